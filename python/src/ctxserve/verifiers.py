"""A taskset for verifiers, with its environment and harness. Its id is `ctxserve-verifiers`. See docs/training.md."""

import itertools
from collections.abc import Iterable, Iterator
from typing import Any

import verifiers.v1 as vf
from pydantic import Field
from verifiers.v1.clients import ModelContext, resolve_client
from verifiers.v1.dialects import ChatDialect
from verifiers.v1.errors import ProviderError
from verifiers.v1.runtimes import ProgramResult, Runtime, SubprocessConfig

from ._chat_policy import REFUSAL_STATUSES, ChatPolicy, ChatReply, RefusedRequest
from ._errors import EnvironmentFault, Overflow
from ._messages import Message
from ._pool import pooled_rollout

__all__ = ["Env", "EnvConfig", "Harness", "HarnessConfig", "Taskset", "TasksetConfig"]


class TaskData(vf.TaskData):
    reset: dict[str, Any]


class Task(vf.Task[TaskData]):
    pass


class TasksetConfig(vf.TasksetConfig):
    settings: dict[str, Any] = Field(default_factory=dict)
    """Keys for every reset, such as the dialect, the split and the tier."""
    resets: list[dict[str, Any]] = Field(default_factory=list)
    """The keys of each task. With none, the taskset is endless, with a task for each seed from 1."""


class Taskset(vf.Taskset[Task, TasksetConfig]):
    def __init__(self, config: TasksetConfig) -> None:
        super().__init__(config)
        self.INFINITE = not config.resets

    def load(self) -> Iterator[Task]:
        resets: Iterable[dict[str, Any]] = self.config.resets or itertools.repeat({})
        for number, own in enumerate(resets, start=1):
            reset = {"seed": number, **self.config.settings, **own}
            # verifiers wants a prompt of every task. The model is sent only the environment's own messages.
            name = f"{reset.get('task', 'ctxserve')}, seed {reset['seed']}"
            yield Task(TaskData.model_validate({"name": name, "prompt": name, "reset": reset}), self.config.task)


class HarnessConfig(vf.HarnessConfig):
    servers: list[str] = Field(default_factory=list)
    """Addresses of running servers. With none, each process starts its own."""
    concurrency: int = Field(32, ge=1)
    """The most episodes that one process has in play."""


class Harness(vf.Harness[HarnessConfig]):
    """Plays the episode in this process.

    verifiers' own harnesses only ever append to a conversation. A dialect drops old screenshots and rewrites its
    history, so each step sends the whole request that `ctxserve run` would, and the trace branches where it differs.
    """

    APPENDS_SYSTEM_PROMPT = True
    EXECUTES_CODE = False
    NEEDS_CONTAINER = False

    async def launch(
        self,
        ctx: ModelContext,
        trace: "vf.Trace[Any]",
        runtime: Runtime,
        endpoint: str,
        secret: str,
        mcp_urls: dict[str, str],
        data: vf.TaskData,
    ) -> ProgramResult:
        """A fault raises, so verifiers marks the trace as an error and it gets no reward."""
        if not isinstance(data, TaskData):
            raise TypeError(f"this harness plays the tasks of ctxserve.verifiers, not {type(data).__name__}")
        options = dict(data.reset)
        if data.system_prompt is not None:
            options["chat_prompt"] = data.system_prompt
        policy = _TracedPolicy(ctx, trace, endpoint, secret)
        episode = await pooled_rollout(self.config.servers, self.config.concurrency, policy, options)

        trace.record_reward("return", episode.reward)
        overflowed = episode.overflow is not None and trace.stop_condition is None
        trace.record_metrics({"success": episode.success, "overflow": overflowed, "steps": len(episode.steps)})
        trace.info["ctxserve"] = episode.info
        if overflowed:
            trace.stop("context_overflow")
        return ProgramResult(exit_code=0, stdout="", stderr="")


class _TracedPolicy(ChatPolicy):
    """Asks through verifiers' interception server, which records each exchange in the trace."""

    def __init__(self, ctx: ModelContext, trace: "vf.Trace[Any]", endpoint: str, secret: str) -> None:
        # The sampling and the time limits are verifiers' to set.
        super().__init__(endpoint, ctx.model, api_key=secret, timeout=None, temperature=None)
        self._ctx = ctx
        self._trace = trace

    async def _ask(self, messages: list[Message]) -> ChatReply:
        try:
            return await super()._ask(messages)
        except RefusedRequest as refusal:
            if self._trace.stop_condition is not None:  # a limit of the user's, such as max_turns
                raise Overflow(str(refusal)) from refusal
            raise

    async def _probe(self, messages: list[Message]) -> None:
        """Goes straight to the model's server. In the trace, the exchange would be trained on."""
        dialect, client = ChatDialect(), resolve_client(self._ctx.client)
        body = dialect.apply_overrides({"messages": messages}, self._ctx.model, self._ctx.sampling)
        try:
            await client.get_response(dialect, body, self._ctx.sampling)
        except ProviderError as error:
            if error.status_code in REFUSAL_STATUSES:
                raise RefusedRequest(str(error)) from error
            raise EnvironmentFault(str(error)) from error
        finally:
            await client.close()


class EnvConfig(vf.EnvConfig):
    # verifiers' default runtime is a rented sandbox, in which this harness would run nothing.
    agent: vf.AgentConfig = vf.AgentConfig(runtime=SubprocessConfig())


class Env(vf.Env[EnvConfig]):
    async def run(self, task: vf.Task[Any], agents: vf.Agents) -> None:
        await agents.agent.run(task)

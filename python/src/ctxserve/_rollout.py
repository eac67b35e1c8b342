"""Plays episodes with a policy. Every trainer's adapter is built on this."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

import numpy as np

from ._async_env import TASK_KEYS, AsyncEnv, Info, check_same_task, draw_seed
from ._errors import EnvironmentFault, InvalidRequest, Overflow
from ._loop import Loop, gather_all
from ._messages import Message
from ._session import Servers

_log = logging.getLogger("ctxserve")


@dataclass
class Reply:
    """What a policy answered. Subclass it to keep more with each step, such as token ids.

    `text` is what is played. Make it "" for a reply that was cut off, which then costs the step.
    """

    text: str


ReplyT = TypeVar("ReplyT", bound=Reply)
Policy = Callable[[list[Message]], Awaitable[ReplyT]]
BatchPolicy = Callable[[list[list[Message]]], Sequence[ReplyT | Overflow]]


@dataclass
class Step(Generic[ReplyT]):
    """One request to the policy, as a chat server takes it, with its answer and what that earned."""

    messages: list[Message] = field(repr=False)
    reply: ReplyT
    reward: float


@dataclass
class Episode(Generic[ReplyT]):
    """An episode that was played to its end, or until the model's context was full. It has at least one step."""

    goal: str
    steps: list[Step[ReplyT]]
    info: Info
    """What a reset's info tells of the task, and the `verdict` unless the episode overflowed."""
    overflow: str | None = None
    """Why the model could not be asked again, if its context was full."""

    @property
    def task_id(self) -> str:
        """It is "" after an overflow if the seed drew the task from a list, as the server tells that at the end."""
        return str(self.info["task_id"])

    @property
    def lib(self) -> str:
        return str(self.info["lib"])

    @property
    def seed(self) -> int:
        return int(self.info["seed"])

    @property
    def reward(self) -> float:
        """The return. An overflow is a failure, and so keeps nothing that was paid for progress."""
        if self.overflow is not None:
            return 0.0
        # Progress that is paid and taken back leaves a rounding error, which would rank equal episodes.
        return round(sum(step.reward for step in self.steps), 9) + 0.0

    @property
    def success(self) -> bool:
        return self.overflow is None and bool(self.info["verdict"]["success"])


class _Rollout(Generic[ReplyT]):
    """An episode in play. `messages` is the next request, and is empty once the episode has ended."""

    def __init__(self, env: AsyncEnv, episode: Episode[ReplyT], messages: list[Message]) -> None:
        self.episode = episode
        self.messages = messages
        self._env = env

    @classmethod
    async def start(cls, env: AsyncEnv, options: Mapping[str, Any]) -> "_Rollout[ReplyT]":
        observation, info = await env.reset(options={**options, "chat": True})
        return cls(env, Episode(observation["goal"], [], {key: info[key] for key in TASK_KEYS}), info["messages"])

    async def advance(self, answer: ReplyT | Overflow) -> None:
        if isinstance(answer, Overflow):
            self._overflow(answer)
            return
        if not isinstance(answer, Reply):
            raise InvalidRequest(f"a policy returns a ctxserve.Reply, not {type(answer).__name__}")
        _, reward, _, _, info = await self._env.step(answer.text)
        self.episode.steps.append(Step(self.messages, answer, reward))
        self.messages = info.get("messages", [])
        self.episode.info.update({key: info[key] for key in ("task_id", "template", "verdict") if key in info})

    def _overflow(self, cause: Overflow) -> None:
        if not self.episode.steps:
            raise InvalidRequest(
                f"the first request of seed {self.episode.seed} does not fit the model; "
                f"give the model a longer context, or lower max_pixels: {cause}"
            )
        self.episode.overflow = str(cause)
        self.messages = []


async def rollout(env: AsyncEnv, policy: Policy[ReplyT], options: Mapping[str, Any] | None = None) -> Episode[ReplyT]:
    """Resets `env` with `options`, and plays the episode.

    The policy raises Overflow when its context is full, which fails the episode; at the first request it is a fault
    of the set-up, and raises InvalidRequest. A fault of the environment or of the model's server raises
    EnvironmentFault, so it cannot be taken for a score.
    """
    playing = await _Rollout[ReplyT].start(env, options or {})
    while playing.messages:
        answer: ReplyT | Overflow
        try:
            answer = await policy(playing.messages)
        except Overflow as overflow:
            answer = overflow
        await playing.advance(answer)
    return playing.episode


async def rollouts(
    servers: Servers,
    policy: Policy[ReplyT],
    resets: Sequence[Mapping[str, Any]],
    *,
    group_size: int = 1,
    concurrency: int = 32,
    **settings: Any,
) -> list[list[Episode[ReplyT]]]:
    """Plays each reset `group_size` times on one seed, and gives a group of episodes for each.

    No episode waits for another. One that met a fault is logged and left out of its group; if all did, this raises
    EnvironmentFault. `concurrency` is the most episodes in play at once, and `settings` are AsyncEnv's arguments.
    """
    if concurrency < 1:
        raise InvalidRequest(f"concurrency must be 1 or more, not {concurrency}")
    places = asyncio.Semaphore(concurrency)

    async def play(options: Mapping[str, Any]) -> Episode[ReplyT] | EnvironmentFault:
        async with places, _new_env(servers, settings) as env:
            try:
                return await rollout(env, policy, options)
            except EnvironmentFault as fault:
                return fault

    tasks = [asyncio.ensure_future(play(options)) for options in _repeat(resets, group_size, settings)]
    try:
        return _group(await asyncio.gather(*tasks), group_size)
    finally:
        # After an error that all episodes would meet, such as a wrong key, the rest stop too.
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


def batched_rollouts(
    servers: Servers,
    policy: BatchPolicy[ReplyT],
    resets: Sequence[Mapping[str, Any]],
    *,
    group_size: int = 1,
    **settings: Any,
) -> list[list[Episode[ReplyT]]]:
    """Is `rollouts` for a model in this process, which answers many requests in one call.

    The policy is called on the caller's thread, with the next request of every episode in play. It returns a Reply,
    or an Overflow, for each. Every episode holds a session until the last has ended.
    """
    all_options = _repeat(resets, group_size, settings)
    envs = [_new_env(servers, settings) for _ in all_options]
    playing: dict[int, _Rollout[ReplyT]] = {}
    results: dict[int, Episode[ReplyT] | EnvironmentFault] = {}

    async def start(i: int) -> None:
        try:
            playing[i] = await _Rollout[ReplyT].start(envs[i], all_options[i])
        except EnvironmentFault as fault:
            results[i] = fault

    async def advance(i: int, answer: ReplyT | Overflow) -> None:
        try:
            await playing[i].advance(answer)
        except EnvironmentFault as fault:
            results[i] = fault
            del playing[i]
            return
        if not playing[i].messages:
            results[i] = playing.pop(i).episode

    loop = Loop()
    try:
        loop.run(gather_all(map(start, range(len(envs)))))
        while playing:
            waiting = sorted(playing)
            answers = policy([playing[i].messages for i in waiting])
            if len(answers) != len(waiting):
                raise InvalidRequest(f"the policy gave {len(answers)} answers to {len(waiting)} requests")
            loop.run(gather_all(map(advance, waiting, answers)))
    finally:
        loop.stop(lambda: gather_all(env.close() for env in envs))
    return _group([results[i] for i in range(len(envs))], group_size)


def _new_env(servers: Servers, settings: Mapping[str, Any]) -> AsyncEnv:
    return AsyncEnv(servers, **{"decode": False, **settings})


def _repeat(
    resets: Sequence[Mapping[str, Any]], group_size: int, settings: Mapping[str, Any]
) -> list[Mapping[str, Any]]:
    """Gives every episode's options. A group that was given no seed draws one."""
    if group_size < 1:
        raise InvalidRequest(f"group_size must be 1 or more, not {group_size}")
    if isinstance(resets, Mapping):
        raise InvalidRequest('resets is a list with a dict for each group, such as [{"seed": 1}, {"seed": 2}]')
    generator = np.random.default_rng()
    repeated: list[Mapping[str, Any]] = []
    for options in resets:
        seed = options.get("seed", settings.get("seed"))
        repeated += [{**options, "seed": draw_seed(generator) if seed is None else seed}] * group_size
    return repeated


def _group(results: Sequence[Episode[ReplyT] | EnvironmentFault], size: int) -> list[list[Episode[ReplyT]]]:
    faults = [result for result in results if isinstance(result, EnvironmentFault)]
    if faults and len(faults) == len(results):
        raise EnvironmentFault(f"no episode could be played: {faults[0]}") from faults[0]
    for fault in faults:
        _log.warning("an episode is left out: %s", fault)

    groups = []
    for first in range(0, len(results), size):
        group = [result for result in results[first : first + size] if isinstance(result, Episode)]
        check_same_task([(episode.goal, episode.info) for episode in group])
        groups.append(group)
    return groups

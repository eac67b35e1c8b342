"""The environment itself. Env and VectorEnv run it on a thread."""

import asyncio
import json
import warnings
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._errors import Error, InvalidRequest, ResetWarning
from ._messages import decode_picture, pictures_in
from ._session import DEFAULT_URL, Servers, Session
from ._wire import Data

Observation = dict[str, Any]
Info = dict[str, Any]
Action = str | Mapping[str, Any]

TEXTS = ("goal", "axtree_txt", "error")

# The server's default is a task's own way to finish, which for some is the first success. Trying everything wins there.
_TRAINING_RULES = {"finish": "agent", "actions_per_step": 1}
TASK_KEYS = (
    "task_id",
    "lib",
    "engine",
    "opener",
    "brand",
    "hazard",
    "seed",
    "suite",
    "split",
    "domain",
    "tier",
    "template",
    "max_steps",
)
_FROM_OBSERVATION = (
    "screenshot_base64",
    "marks",
    "elements",
    "messages",
    "teacher_action",
    "teacher_thought",
    "teacher_reply",
    "warnings",
    "step_count",
    "verdict",
    "task_id",
    "template",
)
# A frame of over 4 MiB closes the socket. This leaves room for the rest of one.
_LONGEST_REPLY_BYTES = 4 * 2**20 - 1024


class AsyncEnv:
    """Plays one episode at a time, with Gymnasium's reset and step as coroutines.

    Args:
        servers: An address, a Server, or a list of them. A faulted episode moves on to the next.
        token: The servers' token, if not $CTXSERVE_TOKEN.
        decode: False leaves `screenshot` out of observations, and saves the time to decode it.
        retries: How often to try again once every server has failed, before raising EnvironmentFault.
        timeout: The seconds that one answer may take, not counting the time in which the server prepares a library.
        settings: The keys of each reset, such as dialect="qwen3". None drops a default of this package.
    """

    def __init__(
        self,
        servers: Servers = DEFAULT_URL,
        *,
        token: str | None = None,
        decode: bool = True,
        retries: int = 3,
        timeout: float = 600,
        **settings: Any,
    ) -> None:
        misnamed = settings.keys() & {"url", "urls", "base_url", "server"}
        if misnamed:
            raise InvalidRequest(f"the address is the first argument, servers, and not {min(misnamed)}")
        self._session = Session(servers, token, retries, timeout)
        self._decode = decode
        self._settings = settings
        self._pictures: dict[str, str] = {}
        self.np_random = np.random.default_rng()

    @property
    def url(self) -> str:
        """The server in use."""
        return self._session.url

    @property
    def faults(self) -> int:
        """The number of faults so far, mended or not."""
        return self._session.faults

    async def connect(self) -> None:
        """Takes a session on the server now, rather than at the first reset."""
        await self._session.connect()

    async def reset(
        self, *, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Starts an episode. The seed is the episode's, and also decides those of later resets that give none."""
        observation, info = await self._start(seed, options)
        pass_on_warnings([info])
        return observation, info

    async def _start(self, seed: int | None, options: Mapping[str, Any] | None) -> tuple[Observation, Info]:
        """Resets without warning. Env and VectorEnv warn on their caller's thread, to name the caller's line."""
        if seed is not None:
            self.np_random = np.random.default_rng(seed)
        drawn = draw_seed(self.np_random)
        given = {**self._settings, **(options or {})}
        # A seed of None must not be left to the server, whose default would give every episode the same task.
        given["seed"] = next(own for own in (seed, given.get("seed"), drawn) if own is not None)
        outcome, state = await self._session.reset(_with_defaults(given))
        self._pictures = {}
        observation, info = await self._read(outcome["observation"])
        return observation, {key: state[key] for key in TASK_KEYS} | info

    async def _sample_observation(self) -> Observation:
        """Gives an observation of the shape that the settings make. It is for use before the first reset."""
        if not self._decode:
            return dict.fromkeys(TEXTS, "")
        try:
            outcome, _ = await self._session.reset(_with_defaults({"seed": 1, **self._settings}))
            observation, _ = await self._read(outcome["observation"])
            return observation
        finally:
            await self.close()

    async def step(self, action: Action) -> tuple[Observation, float, bool, bool, Info]:
        """Takes a model's whole reply, or a step's own keys, such as {"action_str": ...}."""
        outcome = await self._session.step(step_request(action))
        sent = outcome["observation"]
        observation, info = await self._read(sent)
        return observation, float(outcome["reward"]), sent["terminated"], sent["truncated"], info

    async def close(self) -> None:
        """Frees the session on the server."""
        await self._session.close()

    async def __aenter__(self) -> "AsyncEnv":
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def _read(self, sent: Data) -> tuple[Observation, Info]:
        """Splits the server's observation into Gymnasium's observation and info."""
        observation = {key: sent[key] for key in TEXTS}
        if self._decode:
            observation["screenshot"] = await asyncio.to_thread(_pixels, sent["screenshot_base64"])
        info = {key: sent[key] for key in _FROM_OBSERVATION if key in sent}
        if "verdict" in info:
            # JSON writes 0.0 as 0, and Gymnasium's own vector environments would then batch progress as integers.
            info["verdict"]["progress"] = float(info["verdict"]["progress"])
        self._share_pictures(info.get("messages", []))
        return observation, info

    def _share_pictures(self, messages: list[Data]) -> None:
        """A trainer that keeps every step's messages then holds each screenshot once."""
        for picture in pictures_in(messages):
            picture["url"] = self._pictures.setdefault(picture["url"], picture["url"])


def pass_on_warnings(infos: list[Info]) -> None:
    for warning in dict.fromkeys(warning for info in infos for warning in info.get("warnings", ())):
        warnings.warn(warning, ResetWarning, stacklevel=3)


def check_same_task(group: list[tuple[str, Info]]) -> None:
    """Takes the goal and the reset's info of each episode of a group, whose returns are going to be compared."""
    keys = ("lib", "engine", "opener", "brand", "hazard", "max_steps")
    tasks = {(goal, *(info[key] for key in keys)) for goal, info in group}
    if len(tasks) > 1:
        raise Error(f"the servers gave one group different tasks, {sorted(tasks)}; give them one build and equal flags")


def draw_seed(generator: np.random.Generator) -> int:
    """Never 0, which is the task as specified."""
    return int(generator.integers(1, 2**31))


def step_request(action: Action | None) -> Data:
    if isinstance(action, str):
        # A reply is never shortened: its action comes last, and what is left could end in one that the model rejected.
        return {"reply": action if len(json.dumps(action)) <= _LONGEST_REPLY_BYTES else ""}
    if isinstance(action, Mapping):
        return dict(action)
    raise InvalidRequest(f"an action is a model's reply as text, or a dict, not {type(action).__name__}")


def _with_defaults(given: Data) -> Data:
    defaults = dict(_TRAINING_RULES)
    if not any(given.get(key) for key in ("task", "task_id", "task_name")):
        if not given.get("domain"):  # it is in its own split, or in neither
            defaults["split"] = "train"
        if not given.get("template"):  # a template names its own suite
            defaults["suite"] = "challenge"
    return {key: value for key, value in (defaults | given).items() if value is not None}


def _pixels(encoded: str) -> NDArray[np.uint8]:
    return np.array(decode_picture(encoded))

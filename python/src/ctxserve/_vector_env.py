"""Groups of episodes, stepped together."""

from collections.abc import Awaitable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

import gymnasium as gym
import numpy as np
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ._async_env import Action, AsyncEnv, Info, Observation, check_same_task, draw_seed, pass_on_warnings, step_request
from ._errors import InvalidRequest
from ._loop import Loop, gather_all
from ._session import DEFAULT_URL, Servers
from ._spaces import AnyText, check_fits, observation_space

T = TypeVar("T")
Step = tuple[Observation, float, bool, bool, Info]


class VectorEnv(gym.vector.VectorEnv[Observation, Sequence[Action | None], NDArray[Any]]):
    """Plays `groups` tasks at once, each `group_size` times on one seed. Its other arguments are AsyncEnv's.

    Episode i is in group i // group_size, and the episodes are dealt out over the servers. One that has
    ended waits for the next reset: it ignores its action, pays 0, and repeats its last observation and info.
    """

    def __init__(
        self, servers: Servers = DEFAULT_URL, *, groups: int = 1, group_size: int = 1, **settings: Any
    ) -> None:
        if groups < 1 or group_size < 1:
            raise InvalidRequest(f"groups and group_size must be 1 or more, not {groups} and {group_size}")
        if "num_envs" in settings:
            raise InvalidRequest("num_envs is groups times group_size; give those")
        self._loop = Loop()
        self._seed = settings.get("seed")
        self.groups, self.group_size, self.num_envs = groups, group_size, groups * group_size
        self._envs = [AsyncEnv(servers, **settings) for _ in range(self.num_envs)]
        self._last: list[Step] = []  # empty unless a batch is in play
        self.metadata = {"autoreset_mode": gym.vector.AutoresetMode.DISABLED}
        self.single_action_space = AnyText()
        self.single_observation_space = observation_space(settings)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)

    @property
    def active(self) -> list[int]:
        """The episodes that have not ended."""
        return [i for i, (_, _, terminated, truncated, _) in enumerate(self._last) if not (terminated or truncated)]

    @property
    def faults(self) -> int:
        """The number of faults so far, mended or not."""
        return sum(env.faults for env in self._envs)

    def reset(
        self,
        *,
        seed: int | Sequence[int] | None = None,
        options: Mapping[str, Any] | Sequence[Mapping[str, Any]] | None = None,
    ) -> tuple[Observation, Info]:
        """Starts every group. Group g gets seed + g; or give a list, of seeds or of options, with one for each."""
        each = [options or {}] * self.groups if options is None or isinstance(options, Mapping) else options
        if seed is None:
            seeds = [own.get("seed", self._seed) for own in each]
            seeds = [draw_seed(self.np_random) if own is None else own for own in seeds]
        else:
            seeds = list(seed) if isinstance(seed, Iterable) else [seed + g for g in range(self.groups)]
        if len(seeds) != self.groups or len(each) != self.groups:
            raise InvalidRequest(f"a list of seeds or of options needs one for each of the {self.groups} groups")
        if any("reset_mask" in own for own in each):
            raise InvalidRequest("reset_mask would split a group; every episode is reset at once")
        if seed is not None:
            super().reset(seed=int(seeds[0]))

        self._last = []
        size = self.group_size
        starts = self._all(env._start(seeds[i // size], each[i // size]) for i, env in enumerate(self._envs))
        pass_on_warnings([info for _, info in starts])
        for observation, _ in starts:
            check_fits(observation, self.single_observation_space)
        for first in range(0, self.num_envs, size):
            check_same_task([(observation["goal"], info) for observation, info in starts[first : first + size]])
        self._last = [(observation, 0.0, False, False, info) for observation, info in starts]
        observations, *_, infos = self._batch()
        return observations, infos

    def step(
        self, actions: Sequence[Action | None] | Mapping[int, Action]
    ) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]:
        """Takes a list with an action for every episode, or a dict with one for each of `active`."""
        if not (active := self.active):
            raise InvalidRequest("no episode is in play; reset first")
        if not isinstance(actions, Mapping):
            if isinstance(actions, str) or len(actions) != self.num_envs:
                raise InvalidRequest(f"a step needs a list of {self.num_envs} actions, or a dict by index")
            actions = {i: action for i, action in enumerate(actions) if action is not None}
        if missing := [i for i in active if i not in actions]:
            raise InvalidRequest(f"the episodes {missing} are in play, and were given no action")
        requests = [step_request(actions[i]) for i in active]

        # If this fails, some episodes will have moved on unseen, so the batch is over.
        before, self._last = self._last, []
        played = self._all(self._envs[i].step(request) for i, request in zip(active, requests, strict=True))
        self._last = [(step[0], 0.0, *step[2:]) for step in before]
        for i, step in zip(active, played, strict=True):
            self._last[i] = step
        return self._batch()

    def close_extras(self, **_: Any) -> None:
        if hasattr(self, "_envs"):  # Gymnasium also closes one whose constructor failed
            self._loop.stop(lambda: gather_all(env.close() for env in self._envs))

    def __enter__(self) -> "VectorEnv":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _all(self, calls: Iterable[Awaitable[T]]) -> list[T]:
        return self._loop.run(gather_all(calls))

    def _batch(self) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]:
        observations, rewards, terminated, truncated, infos = zip(*self._last, strict=True)
        batch: Observation = {key: tuple(one[key] for one in observations) for key in observations[0]}
        if "screenshot" in batch:
            batch["screenshot"] = np.stack(batch["screenshot"])
        merged: Info = {}
        for i, info in enumerate(infos):
            merged = self._add_info(merged, info, i)
        return batch, np.array(rewards), np.array(terminated), np.array(truncated), merged

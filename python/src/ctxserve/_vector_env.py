"""Groups of episodes, stepped together."""

from collections.abc import Awaitable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

import gymnasium as gym
import numpy as np
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ._async_env import Action, AsyncEnv, Info, Observation, check_same_task, draw_seed, pass_on_warnings, step_request
from ._errors import InvalidRequest
from ._loop import Loop, gather_all
from ._session import DEFAULT_URL, Servers
from ._spaces import AnyText, check_fits, space_of

T = TypeVar("T")


class _Transition(NamedTuple):
    observation: Observation
    reward: float
    terminated: bool
    truncated: bool
    info: Info


class VectorEnv(gym.vector.VectorEnv[Observation, Sequence[Action | None], NDArray[Any]]):
    """Plays `groups` tasks at once, each `group_size` times on one seed. Its other arguments are AsyncEnv's.

    Episode i is in group i // group_size, and the episodes are shared out among the servers. One that has ended
    waits for the next reset: it ignores its action, pays 0, and repeats its last observation and info. It is
    `terminated` or `truncated` in one step only, because Gymnasium's wrappers count an episode at each such flag.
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
        self._last: list[_Transition] = []
        self._active: list[int] = []
        self.metadata = {"autoreset_mode": gym.vector.AutoresetMode.DISABLED}
        self.single_action_space = AnyText()
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._single_observation_space: gym.Space[Any] | None = None

    @property
    def single_observation_space(self) -> gym.Space[Any]:
        """It fits the first reset. Reading it sooner asks the server for a screenshot."""
        if self._single_observation_space is None:
            self._single_observation_space = space_of(self._loop.run(self._envs[0]._sample_observation()))
        return self._single_observation_space

    @single_observation_space.setter
    def single_observation_space(self, space: gym.Space[Any]) -> None:
        self._single_observation_space = space

    @cached_property
    def observation_space(self) -> gym.Space[Any]:  # type: ignore[override]
        return batch_space(self.single_observation_space, self.num_envs)

    @property
    def active(self) -> list[int]:
        """The episodes that have not ended."""
        return list(self._active)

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
        group_options = self._group_options(options)
        seeds = self._group_seeds(seed, group_options)
        if seed is not None:
            super().reset(seed=int(seeds[0]))

        self._active = []
        size = self.group_size
        starts = self._all(env._start(seeds[i // size], group_options[i // size]) for i, env in enumerate(self._envs))
        pass_on_warnings([info for _, info in starts])
        if self._single_observation_space is None:
            self._single_observation_space = space_of(starts[0][0])
        for observation, _ in starts:
            check_fits(observation, self.single_observation_space)
        for first in range(0, self.num_envs, size):
            check_same_task([(observation["goal"], info) for observation, info in starts[first : first + size]])
        self._last = [_Transition(observation, 0.0, False, False, info) for observation, info in starts]
        self._active = list(range(self.num_envs))
        observations, *_, infos = self._batch()
        return observations, infos

    def step(
        self, actions: Sequence[Action | None] | Mapping[int, Action]
    ) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]:
        """Takes a list with an action for every episode, or a dict with one for each of `active`."""
        active = self._active
        if not active:
            raise InvalidRequest("no episode is in play; reset first")
        if not isinstance(actions, Mapping):
            if isinstance(actions, str) or len(actions) != self.num_envs:
                raise InvalidRequest(f"a step needs a list of {self.num_envs} actions, or a dict by index")
            actions = {i: action for i, action in enumerate(actions) if action is not None}
        missing = [i for i in active if i not in actions]
        if missing:
            raise InvalidRequest(f"the episodes {missing} are in play, and were given no action")
        requests = [step_request(actions[i]) for i in active]

        # If this fails, some episodes will have moved on unseen, so the batch is over.
        self._active = []
        played = self._all(self._envs[i].step(request) for i, request in zip(active, requests, strict=True))
        self._last = [last._replace(reward=0.0, terminated=False, truncated=False) for last in self._last]
        for i, transition in zip(active, played, strict=True):
            self._last[i] = _Transition(*transition)
        self._active = [i for i in active if not (self._last[i].terminated or self._last[i].truncated)]
        return self._batch()

    def close_extras(self, **_: Any) -> None:
        if hasattr(self, "_envs"):  # Gymnasium also closes one whose constructor failed
            self._loop.stop(lambda: gather_all(env.close() for env in self._envs))

    def __enter__(self) -> "VectorEnv":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _group_options(
        self, options: Mapping[str, Any] | Sequence[Mapping[str, Any]] | None
    ) -> Sequence[Mapping[str, Any]]:
        if options is None or isinstance(options, Mapping):
            options = [options or {}] * self.groups
        if len(options) != self.groups:
            raise InvalidRequest(f"a list of options needs one for each of the {self.groups} groups")
        if any("reset_mask" in own for own in options):
            raise InvalidRequest("reset_mask would split a group; every episode is reset at once")
        return options

    def _group_seeds(self, seed: int | Sequence[int] | None, options: Sequence[Mapping[str, Any]]) -> list[int]:
        if seed is None:
            given = [own.get("seed", self._seed) for own in options]
            return [draw_seed(self.np_random) if own is None else own for own in given]
        if not isinstance(seed, Iterable):
            return [seed + group for group in range(self.groups)]
        seeds = list(seed)
        if len(seeds) != self.groups:
            raise InvalidRequest(f"a list of seeds needs one for each of the {self.groups} groups")
        return seeds

    def _all(self, calls: Iterable[Awaitable[T]]) -> list[T]:
        return self._loop.run(gather_all(calls))

    def _batch(self) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]:
        observations, rewards, terminated, truncated, infos = zip(*self._last, strict=True)
        batch: Observation = {key: tuple(one[key] for one in observations) for key in observations[0]}
        if "screenshot" in batch:
            batch["screenshot"] = np.stack(batch["screenshot"])
        return batch, np.array(rewards), np.array(terminated), np.array(truncated), self._merge(infos)

    def _merge(self, infos: Sequence[Info]) -> Info:
        """Makes `info[key][i]` episode i's value for every key. Gymnasium would take each verdict apart."""
        merged: Info = {}
        for i, info in enumerate(infos):
            merged = self._add_info(merged, {key: value for key, value in info.items() if key != "verdict"}, i)
        ended = np.array(["verdict" in info for info in infos])
        if ended.any():
            merged["verdict"] = np.array([info.get("verdict") for info in infos], dtype=object)
            merged["_verdict"] = ended
        return merged

"""The Gymnasium environment."""

from typing import Any

import gymnasium as gym

from ._async_env import Action, AsyncEnv, Info, Observation, pass_on_warnings
from ._loop import Loop
from ._session import DEFAULT_URL, Servers
from ._spaces import AnyText, check_fits, space_of


class Env(gym.Env[Observation, Action]):
    """A gymnasium.Env whose actions are a model's replies. It takes AsyncEnv's arguments."""

    def __init__(self, servers: Servers = DEFAULT_URL, **settings: Any) -> None:
        self._env = AsyncEnv(servers, **settings)
        self._loop = Loop()
        self.action_space = AnyText()
        self._observation_space: gym.Space[Any] | None = None

    @property
    def observation_space(self) -> gym.Space[Any]:
        """It fits the first reset. Reading it sooner asks the server for a screenshot."""
        if self._observation_space is None:
            self._observation_space = space_of(self._loop.run(self._env._sample_observation()))
        return self._observation_space

    @observation_space.setter
    def observation_space(self, space: gym.Space[Any]) -> None:
        self._observation_space = space

    @property
    def url(self) -> str:
        """The server in use."""
        return self._env.url

    @property
    def faults(self) -> int:
        """The number of faults so far, mended or not."""
        return self._env.faults

    def connect(self) -> None:
        """Takes a session on the server now, rather than at the first reset."""
        self._loop.run(self._env.connect())

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Observation, Info]:
        """Starts an episode. The seed is the episode's, and also decides those of later resets that give none."""
        super().reset(seed=seed)
        self._env.np_random = self.np_random
        observation, info = self._loop.run(self._env._start(seed, options))
        self._np_random = self._env.np_random
        pass_on_warnings([info])
        if self._observation_space is None:
            self._observation_space = space_of(observation)
        check_fits(observation, self._observation_space)
        return observation, info

    def step(self, action: Action) -> tuple[Observation, float, bool, bool, Info]:
        """Takes a model's whole reply, or a step's own keys, such as {"action_str": ...}."""
        return self._loop.run(self._env.step(action))

    def close(self) -> None:
        """Frees the session on the server."""
        self._loop.stop(self._env.close)

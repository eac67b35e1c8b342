"""A Gymnasium environment on ctxserve's WebSocket. Needs gymnasium, pillow and websockets."""

import base64
import io
import json
import sys
from contextlib import ExitStack
from typing import Any

import gymnasium as gym
import numpy as np
from PIL import Image
from websockets.sync.client import connect

Observation = dict[str, Any]


class AnyText(gym.spaces.Text):
    """Text of any length and script; Gymnasium's own needs a fixed alphabet."""

    def __init__(self) -> None:
        super().__init__(max_length=32)

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)


class EnvironmentFault(RuntimeError):
    """The browser failed. The episode is void, and is not the agent's failure."""


class CtxServeEnv(gym.Env[Observation, str]):
    """Actions are BrowserGym calls. Keywords are defaults for each reset, such as mode="ax_tree"."""

    def __init__(self, url: str = "ws://127.0.0.1:3002/ws", token: str = "", **defaults: Any) -> None:
        headers = {"Authorization": f"Bearer {token}"} if token else None
        self._resources = ExitStack()
        self._socket = self._resources.enter_context(connect(url, additional_headers=headers, max_size=None))
        self._defaults = defaults
        self.action_space = AnyText()
        screenshot = gym.spaces.Box(0, 255, (720, 1280, 3), np.uint8)
        texts = {key: AnyText() for key in ("goal", "axtree_txt", "error")}
        self.observation_space = gym.spaces.Dict({"screenshot": screenshot, **texts})

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Seed 0 is the task as specified. With no seed, each reset draws a fresh variant."""
        super().reset(seed=seed)
        request = {"seed": int(self.np_random.integers(1, 2**31)), **self._defaults, **(options or {})}
        if seed is not None:
            request["seed"] = seed
        observation = self._call("reset", request)["observation"]
        state = self._call("state", {})
        return self._convert(observation), {key: state[key] for key in ("task_id", "lib", "seed")}

    def step(self, action: str) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        reply = self._call("step", {"action_str": action})
        seen = reply["observation"]
        info = {"verdict": seen["verdict"]} if reply["done"] else {}
        return self._convert(seen), float(reply["reward"]), seen["terminated"], seen["truncated"], info

    def close(self) -> None:
        self._resources.close()

    def _call(self, kind: str, data: dict[str, Any]) -> Any:
        self._socket.send(json.dumps({"type": kind, "data": data}))
        reply = json.loads(self._socket.recv())
        if reply["type"] == "error":
            raise (EnvironmentFault if reply["data"]["fault"] else RuntimeError)(reply["data"]["message"])
        return reply["data"]

    @staticmethod
    def _convert(seen: dict[str, Any]) -> Observation:
        image = Image.open(io.BytesIO(base64.b64decode(seen["screenshot_base64"])))
        texts = {key: seen[key] for key in ("goal", "axtree_txt", "error")}
        return {"screenshot": np.array(image.convert("RGB")), **texts}


def main(url: str = "ws://127.0.0.1:3002/ws") -> None:
    """Opens the first menu that the keyboard reaches, and chooses its first item."""
    with CtxServeEnv(url, mode="ax_tree", scoring="dense", max_steps=3) as env:
        observation, info = env.reset(seed=1)
        print(info["task_id"], observation["goal"])
        for key in ("Tab", "Shift+F10", "Enter"):
            observation, reward, terminated, truncated, info = env.step(f"keyboard_press({key!r})")
            print(f"{key}: {reward=} {terminated=} {truncated=}", info)
            if terminated or truncated:
                break


if __name__ == "__main__":
    main(*sys.argv[1:2])

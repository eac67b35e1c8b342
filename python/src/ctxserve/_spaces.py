"""Gymnasium's spaces for observations, with text that its AsyncVectorEnv can share."""

import multiprocessing
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector.utils import create_shared_memory, read_from_shared_memory, write_to_shared_memory

from ._async_env import TEXTS, Observation
from ._errors import Error, InvalidRequest

_SHARED_BYTES = 2**20


class AnyText(spaces.Text):
    """Text of any length and script; Gymnasium's own needs a fixed alphabet."""

    def __init__(self) -> None:
        super().__init__(max_length=32)

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)


def space_of(observation: Observation) -> spaces.Dict:
    """The server decides a screenshot's size, from the screen, the dialect and max_pixels, so one is measured."""
    fields: dict[str, spaces.Space[Any]] = {key: AnyText() for key in TEXTS}
    if "screenshot" in observation:
        fields["screenshot"] = spaces.Box(0, 255, observation["screenshot"].shape, np.uint8)
    return spaces.Dict(fields)


def check_fits(observation: Observation, space: spaces.Space[Any]) -> None:
    if isinstance(space, spaces.Dict) and "screenshot" in observation:
        got, want = observation["screenshot"].shape, space["screenshot"].shape
        if got != want:
            raise InvalidRequest(
                f"the screenshot's shape is {got}, but the observation space has {want}; give viewport, "
                "pixel_ratio, dialect and max_pixels to the constructor, or pass decode=False to let them vary"
            )


class _SharedTexts(Sequence[str]):
    """A live view of the workers' texts.

    AsyncVectorEnv reads its shared memory only once, and deep-copies the result after each step. Strings read
    then would never change, so this reads the memory again whenever it is indexed or copied.
    """

    def __init__(self, memory: list[Any]) -> None:
        self._memory = memory

    def __len__(self) -> int:
        return len(self._memory)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return tuple(self)[index]
        length, data = self._memory[index]
        return data[: length.value].decode()

    def __deepcopy__(self, _: object) -> tuple[str, ...]:
        return tuple(self)


@create_shared_memory.register(AnyText)
def _create(_: AnyText, n: int = 1, ctx: Any = multiprocessing) -> list[Any]:
    return [(ctx.RawValue("i"), ctx.RawArray("c", _SHARED_BYTES)) for _ in range(n)]


@read_from_shared_memory.register(AnyText)
def _read(_: AnyText, shared_memory: list[Any], n: int = 1) -> _SharedTexts:
    return _SharedTexts(shared_memory)


@write_to_shared_memory.register(AnyText)
def _write(_: AnyText, index: int, value: str, shared_memory: list[Any]) -> None:
    encoded = value.encode()
    if len(encoded) > _SHARED_BYTES:
        raise Error(f"a text of {len(encoded)} bytes is over the {_SHARED_BYTES} shared; pass shared_memory=False")
    length, data = shared_memory[index]
    length.value, data[: len(encoded)] = len(encoded), encoded

"""Keeps an episode going through faults, by playing it again on the next server."""

import asyncio
import hashlib
import itertools
import json
import logging
import os
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple, TypeVar

from ._errors import EnvironmentFault, InvalidRequest
from ._wire import Address, Data, Socket

Servers = str | Address | Sequence[str | Address]
T = TypeVar("T")

DEFAULT_URL = "http://127.0.0.1:3002"

# After a fault has moved a session, its resets stay on the other server for this long.
_AWAY_SECONDS = 60

_log = logging.getLogger("ctxserve")
_session_numbers = itertools.count()


class _Call(NamedTuple):
    kind: str
    request: Data
    digest: bytes


class Session:
    """One episode at a time, on whichever server works.

    Each call of the episode in play is kept, with a digest of its answer. After a fault the session connects to the
    next server and makes the calls again. Equal actions give equal observations, so if the digests match, the caller
    cannot tell that the episode has moved. If one differs, the episode is void.
    """

    def __init__(self, servers: Servers, token: str | None, retries: int, timeout: float) -> None:
        token = os.environ.get("CTXSERVE_TOKEN", "") if token is None else token
        listed = [servers] if isinstance(servers, str | Address) else servers
        self._servers = [s if isinstance(s, Address) else Address.parse(s, token) for s in listed]
        if not self._servers or retries < 0 or timeout <= 0:
            raise InvalidRequest("there must be a server, retries cannot be negative, and timeout must be above 0")
        self._retries, self._timeout = retries, timeout
        # Sessions take the servers in turn, and so do the processes of an AsyncVectorEnv.
        self._home = self._current = (os.getpid() + next(_session_numbers)) % len(self._servers)
        self._moved_at = 0.0
        self._socket: Socket | None = None
        self._lock = asyncio.Lock()
        self._episode: list[_Call] = []  # empty unless one is in play
        self._replayed = False  # whether the socket has played all of _episode
        self.faults = 0

    @property
    def url(self) -> str:
        return self._servers[self._current].url

    async def connect(self) -> Socket:
        if self._socket is None:
            self._socket = await Socket.open(self._servers[self._current], self._timeout)
        return self._socket

    async def reset(self, request: Data) -> tuple[Data, Data]:
        """Returns the first outcome, and the state."""

        async def start(socket: Socket) -> tuple[Data, Data]:
            return await socket.call("reset", request), await socket.call("state", {})

        async with self._lock:
            if self._current != self._home and time.monotonic() - self._moved_at > _AWAY_SECONDS:
                self._disconnect()
                self._current = self._home
            outcome, state = await self._with_retries(start)
            self._episode, self._replayed = [_Call("reset", request, _digest(outcome))], True
            return outcome, state

    async def step(self, request: Data) -> Data:
        async def play(socket: Socket) -> Data:
            if not self._replayed:
                await self._replay(socket)
            return await socket.call("step", request)

        async with self._lock:
            if not self._episode:
                raise InvalidRequest("no episode is in play; reset first")
            outcome = await self._with_retries(play)
            self._episode.append(_Call("step", request, _digest(outcome)))
            if outcome["done"]:
                self._episode = []
            return outcome

    async def close(self) -> None:
        socket, self._socket, self._episode = self._socket, None, []
        if socket is not None:
            await socket.close()

    async def _replay(self, socket: Socket) -> None:
        for call in self._episode:
            try:
                outcome = await socket.call(call.kind, call.request)
            except InvalidRequest as error:
                raise EnvironmentFault(f"it refuses what another server played: {error}") from error
            if _digest(outcome) != call.digest:
                raise EnvironmentFault("the episode looks different there; give all servers one build and one Chromium")
        self._replayed = True

    async def _with_retries(self, attempt: Callable[[Socket], Awaitable[T]]) -> T:
        """Tries each server once, and then makes the retries, with growing pauses."""
        causes: dict[str, str] = {}
        failures = 0
        while True:
            try:
                return await attempt(await self.connect())
            except InvalidRequest:
                raise
            except EnvironmentFault as fault:
                self._disconnect()
                self.faults += 1
                causes[self.url] = str(fault)
                failures += 1
                if failures >= len(self._servers) + self._retries:
                    self._episode = []
                    raise EnvironmentFault("; ".join(f"{why} [{url}]" for url, why in causes.items())) from fault
                _log.warning("%s [%s]; trying again", fault, self.url)
                self._current, self._moved_at = (self._current + 1) % len(self._servers), time.monotonic()
            except BaseException:  # cancelled, so the answer would be taken for the next call's
                self._disconnect()
                raise
            if failures >= len(self._servers):
                await asyncio.sleep(min(0.5 * 2 ** (failures - len(self._servers)), 30))

    def _disconnect(self) -> None:
        if self._socket is not None:
            self._socket.abort()
        self._socket, self._replayed = None, False


def _digest(outcome: Data) -> bytes:
    """Covers all that the agent was shown and paid. The address names the episode, and messages repeat the rest."""
    shown = {key: value for key, value in outcome["observation"].items() if key not in ("url", "messages")}
    return hashlib.sha256(json.dumps([shown, outcome["reward"]], sort_keys=True).encode()).digest()

"""One WebSocket to one server: the only code that knows OpenEnv's frames."""

import asyncio
import ipaddress
import json
import urllib.request
from dataclasses import dataclass, field
from http.client import HTTPException
from typing import Any
from urllib.parse import unquote, urlsplit

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import InvalidStatus, WebSocketException

from ._errors import EnvironmentFault, InvalidRequest

Data = dict[str, Any]

_SCHEMES = {"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}
_LOST = (OSError, WebSocketException, asyncio.TimeoutError)
_POLL_SECONDS = 5


@dataclass
class Address:
    url: str
    token: str = field(default="", repr=False)

    @classmethod
    def parse(cls, text: str, token: str) -> "Address":
        """Takes a server's address or its socket's, with or without a scheme and a password."""
        text = text.strip()
        parts = urlsplit(text if "://" in text else f"http://{text}")
        url = parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
        if parts.scheme not in _SCHEMES or not parts.hostname:
            raise InvalidRequest(f"{url!r} is not a server's address, such as http://127.0.0.1:3002")
        return cls(url, unquote(parts.password or "") or token)

    @property
    def socket_url(self) -> str:
        parts = urlsplit(self.url)
        path = parts.path.rstrip("/").removesuffix("/ws") + "/ws"
        return parts._replace(scheme=_SCHEMES[parts.scheme], path=path).geturl()

    def is_preparing(self) -> bool:
        """Whether the server says that it is installing or bundling a library. This blocks."""
        request = urllib.request.Request("http" + self.socket_url[2:].removesuffix("/ws") + "/api/v1/libraries")
        if self.token:
            request.add_unredirected_header("Authorization", f"Bearer {self.token}")
        proxies = urllib.request.ProxyHandler({} if is_loopback(self.url) else None)
        try:
            with urllib.request.build_opener(proxies).open(request, timeout=_POLL_SECONDS) as response:
                return any(library["state"] == "preparing" for library in json.load(response)["libraries"])
        except (OSError, HTTPException, ValueError, KeyError):
            return False


def is_loopback(url: str) -> bool:
    """Such an address is never reached through a proxy."""
    host = urlsplit(url).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


class Socket:
    """A session on a server. After an EnvironmentFault or a cancelled call, it is good only for closing."""

    def __init__(self, connection: ClientConnection, address: Address, timeout: float) -> None:
        self._address = address
        self._connection = connection
        self._timeout = timeout

    @classmethod
    async def open(cls, address: Address, timeout: float) -> "Socket":
        try:
            connection = await connect(
                address.socket_url,
                additional_headers={"Authorization": f"Bearer {address.token}"} if address.token else None,
                proxy=None if is_loopback(address.url) else True,
                compression=None,  # screenshots are compressed already
                max_size=None,
                ping_timeout=60,
                close_timeout=2,
            )
        except _LOST as error:
            if isinstance(error, InvalidStatus) and error.response.status_code in (401, 403, 404):
                why = bytes(error.response.body[:500]).decode(errors="replace").strip()
                raise InvalidRequest(f"{address.url} answered {error.response.status_code}: {why}") from error
            raise EnvironmentFault(f"cannot connect; is ctxserve running there? ({error})") from error
        return cls(connection, address, timeout)

    async def call(self, kind: str, data: Data) -> Data:
        request = json.dumps({"type": kind, "data": data}, default=_plain)
        try:
            reply = json.loads(await self._exchange(request, may_prepare=kind == "reset"))
        except asyncio.TimeoutError as error:
            raise EnvironmentFault(f"no answer within {self._timeout:g} seconds") from error
        except _LOST as error:
            raise EnvironmentFault(f"the connection was lost ({error})") from error
        answer: Data = reply["data"]
        if reply["type"] != "error":
            return answer
        if answer["code"] in ("VALIDATION_ERROR", "INVALID_JSON", "UNKNOWN_TYPE"):
            raise InvalidRequest(answer["message"])
        raise EnvironmentFault(answer["message"])

    async def _exchange(self, request: str, may_prepare: bool) -> str | bytes:
        """A library's first use can take minutes, so a reset's time starts again while one is being prepared."""
        now = asyncio.get_running_loop().time
        deadline = now() + self._timeout
        interval = min(self._timeout / 2, _POLL_SECONDS) if may_prepare else self._timeout
        # Not wait_for, which before Python 3.12 drops a cancellation that comes just as its work ends.
        answer = asyncio.create_task(self._ask(request))
        try:
            while True:
                done, _ = await asyncio.wait([answer], timeout=interval)
                if done:
                    return answer.result()
                if may_prepare and await asyncio.to_thread(self._address.is_preparing):
                    deadline = now() + self._timeout
                elif not answer.done() and (not may_prepare or now() >= deadline):
                    raise asyncio.TimeoutError
        finally:
            answer.cancel()

    async def _ask(self, request: str) -> str | bytes:
        await self._connection.send(request)
        return await self._connection.recv()

    async def close(self) -> None:
        await self._connection.close()

    def abort(self) -> None:
        self._connection.transport.abort()


def _plain(value: Any) -> Any:
    """Lets NumPy's and PyTorch's numbers and arrays through."""
    if not hasattr(value, "tolist"):
        raise InvalidRequest(f"a {type(value).__name__} cannot be sent as JSON")
    return value.tolist()

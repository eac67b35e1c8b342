"""A policy that asks an OpenAI-compatible server, and judges its failures as `ctxserve run` does."""

import asyncio
import contextlib
import functools
import os
import ssl
from dataclasses import dataclass
from typing import Any

import httpx
from PIL import Image

from ._completion import reply_of
from ._errors import EnvironmentFault, Error, InvalidRequest, Overflow
from ._messages import Message, encode_picture, pictures_in
from ._rollout import Reply
from ._wire import is_loopback

# Only these can be about a request's size.
REFUSAL_STATUSES = (400, 413, 422)
_SETUP_STATUSES = (401, 402, 404, 405)
_PASSING_STATUSES = (408, 409, 429)
_FILTER_CODES = ("content_filter", "content_policy_violation", "invalid_prompt")
_STATUS_OF_CODE = {"server_error": 500, "rate_limit_exceeded": 429}
_LONGEST_PAUSE_SECONDS = 120


@dataclass
class ChatReply(Reply):
    """`choice` is the completion's choice as it came, with the message and any log probabilities."""

    choice: dict[str, Any]


class RefusedRequest(Error):
    """The server would not take a request, which may have been too long."""


class _PassingFault(EnvironmentFault):
    """Trying again may help.

    `pause` is the seconds that the server asked for. An error that came with no status of its own `may_be_refusal`,
    and counts as one if it outlasts the retries.
    """

    def __init__(self, message: str, pause: float | None = None, may_be_refusal: bool = False) -> None:
        super().__init__(message)
        self.pause = pause
        self.may_be_refusal = may_be_refusal


class ChatPolicy:
    """A policy for `rollout` and `rollouts`.

    Args:
        base_url: The server, such as http://127.0.0.1:8000/v1.
        model: The model's name there.
        api_key: The server's key, if not $OPENAI_API_KEY.
        retries: How often to try again after a passing fault, before raising EnvironmentFault.
        timeout: The seconds that the server may be silent, or None for no limit.
        fields: More fields of each request, such as max_tokens=512. The temperature is 1; None leaves it out.
    """

    def __init__(
        self,
        base_url: str,
        model: str,
        *,
        api_key: str | None = None,
        retries: int = 3,
        timeout: float | None = 600,
        **fields: Any,
    ) -> None:
        if not base_url.startswith(("http://", "https://")):
            raise InvalidRequest(f"{base_url!r} is not a chat server's address, such as http://127.0.0.1:8000/v1")
        key = os.environ.get("OPENAI_API_KEY") if api_key is None else api_key
        self._url = base_url.rstrip("/").removesuffix("/chat/completions") + "/chat/completions"
        self._headers = {"Authorization": f"Bearer {key}"} if key else {}
        given = {"model": model, "temperature": 1, **fields}
        self._fields = {name: value for name, value in given.items() if value is not None}
        self._retries = retries
        self._timeout = timeout

    async def __call__(self, messages: list[Message]) -> ChatReply:
        """Raises Overflow, EnvironmentFault, or InvalidRequest for a set-up under which no episode can be played.

        Servers word an overflow in too many ways to list, so it is found by trial: a request overflows
        if the server refuses it twice, and takes a tiny one in between.
        """
        with contextlib.suppress(RefusedRequest):
            return await self._ask(messages)
        await self._check_setup(pictures=0)
        try:
            return await self._ask(messages)
        except RefusedRequest as refusal:
            pictures = len(pictures_in(messages))
            if pictures > 1 and "image" in str(refusal).lower():
                await self._check_setup(pictures)
            raise Overflow(str(refusal)) from refusal

    async def _check_setup(self, pictures: int) -> None:
        picture = {"type": "image_url", "image_url": {"url": encode_picture(Image.new("RGB", (64, 64), "white"))}}
        tiny: list[Message] = [
            {"role": "system", "content": "Answer briefly."},
            {"role": "user", "content": [*[picture] * pictures, {"type": "text", "text": "Say OK."}]},
        ]
        try:
            await self._probe(tiny)
        except RefusedRequest as refusal:
            if isinstance(refusal.__cause__, _PassingFault):
                raise EnvironmentFault(str(refusal)) from refusal  # the server is failing, whatever it is asked
            if pictures:
                advice = f"it takes fewer than {pictures} pictures; raise its limit, or lower chat_images"
            else:
                advice = "it refuses even a tiny request; check max_tokens and the other fields"
            raise InvalidRequest(f"{refusal} ({advice})") from refusal

    async def _probe(self, messages: list[Message]) -> None:
        """Sends a request that is no part of an episode."""
        await self._ask(messages)

    async def _ask(self, messages: list[Message]) -> ChatReply:
        tries = 0
        while True:
            try:
                return await self._post(messages)
            except _PassingFault as fault:
                pause = min(0.5 * 2**tries, 8) if fault.pause is None else fault.pause
                tries += 1
                if tries > self._retries or pause > _LONGEST_PAUSE_SECONDS:
                    lasting = RefusedRequest if fault.may_be_refusal else EnvironmentFault
                    raise lasting(str(fault)) from fault
                await asyncio.sleep(pause)

    async def _post(self, messages: list[Message]) -> ChatReply:
        # A client for each request ties the policy to no event loop, and leaves nothing to close.
        client = httpx.AsyncClient(verify=_tls_context(), timeout=self._timeout, trust_env=not is_loopback(self._url))
        try:
            async with client:
                body = {**self._fields, "messages": messages}
                response = await client.post(self._url, json=body, headers=self._headers)
        except httpx.RequestError as error:
            raise _PassingFault(f"no answer from the chat server: {error!r}") from error

        status = _failure_status(response)
        if status is not None:
            raise _failure(status, response)
        try:
            choice = response.json()["choices"][0]
            return ChatReply(reply_of(choice), choice)
        except EnvironmentFault as fault:
            raise _PassingFault(str(fault)) from fault
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise _PassingFault(f"the answer is not a chat completion: {response.text[:500]}") from error


@functools.cache
def _tls_context() -> ssl.SSLContext:
    """Loading the certificates takes too long to do for each request."""
    return httpx.create_ssl_context()


def _failure_status(response: httpx.Response) -> int | None:
    """A failure during generation comes with status 200, and may have the real one as its code."""
    if response.status_code != 200:
        return response.status_code
    try:
        answer = response.json()
        error = answer.get("error") or answer["choices"][0].get("error")
    except (ValueError, LookupError, TypeError, AttributeError):
        return None
    if not error:
        return None
    code = str(error.get("code")) if isinstance(error, dict) else ""
    if code.isdecimal() and 400 <= int(code) < 600:
        return int(code)
    return _STATUS_OF_CODE.get(code, 200)


def _failure(status: int, response: httpx.Response) -> Error:
    message = f"the chat server answered {status}: {response.text[:500].strip()}"
    if any(code in response.text for code in _FILTER_CODES):
        return EnvironmentFault(message)
    if status in REFUSAL_STATUSES:
        return RefusedRequest(message)
    if status in _SETUP_STATUSES or response.is_redirect or "insufficient_quota" in response.text:
        return InvalidRequest(message)
    if status == 200:
        return _PassingFault(message, may_be_refusal=True)
    if status in _PASSING_STATUSES or status >= 500:
        asked = response.headers.get("Retry-After", "")
        return _PassingFault(message, float(asked) if asked.isdecimal() else None)
    return EnvironmentFault(message)

"""Sessions for frameworks that start their rollouts one by one, as many as they like, in processes of their own."""

import asyncio
import functools
import threading
from collections.abc import Mapping, Sequence
from typing import Any

from ._async_env import AsyncEnv
from ._errors import InvalidRequest
from ._rollout import Episode, Policy, ReplyT, rollout
from ._serve import Server, serve
from ._session import Servers

_starting = threading.Lock()


async def pooled_rollout(
    servers: Sequence[str], concurrency: int, policy: Policy[ReplyT], options: Mapping[str, Any]
) -> Episode[ReplyT]:
    """Plays an episode once fewer than `concurrency` are in play in this process.

    With no servers, the process starts one of its own, which stops when it ends.
    """
    if concurrency < 1:
        raise InvalidRequest(f"concurrency must be 1 or more, not {concurrency}")
    async with _places(asyncio.get_running_loop(), concurrency):
        chosen: Servers = servers or await asyncio.to_thread(_own_server, concurrency)
        async with AsyncEnv(chosen, decode=False) as env:
            return await rollout(env, policy, options)


@functools.cache
def _places(_: asyncio.AbstractEventLoop, concurrency: int) -> asyncio.Semaphore:
    """A semaphore belongs to one event loop."""
    return asyncio.Semaphore(concurrency)


def _own_server(concurrency: int) -> Server:
    with _starting:
        return _start_once(concurrency)


@functools.cache
def _start_once(concurrency: int) -> Server:
    # The server frees a session a moment after its socket has closed, when the next may be opening already.
    return serve(max_sessions=2 * concurrency)

"""Runs coroutines for callers that have no event loop, or, as in a notebook, one that is busy."""

import asyncio
import os
import sys
import threading
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from typing import Any, NamedTuple, TypeVar

from ._errors import Error

T = TypeVar("T")


class _Running(NamedTuple):
    loop: asyncio.AbstractEventLoop
    thread: threading.Thread
    pid: int


class Loop:
    """An event loop on a thread, which starts at the first call so that an unused one can be forked or pickled."""

    def __init__(self) -> None:
        self._running: _Running | None = None

    def run(self, coroutine: Coroutine[Any, Any, T]) -> T:
        if self._running is None:
            loop = asyncio.new_event_loop()
            thread = threading.Thread(target=loop.run_forever, name="ctxserve", daemon=True)
            thread.start()
            self._running = _Running(loop, thread, os.getpid())
        loop, _, pid = self._running
        if pid != os.getpid():
            coroutine.close()
            raise Error("this environment is in use in the parent process; make one in each worker")
        future = asyncio.run_coroutine_threadsafe(coroutine, loop)
        try:
            return future.result()
        finally:
            future.cancel()  # after Ctrl-C

    def stop(self, last: Callable[[], Coroutine[Any, Any, object]]) -> None:
        if self._running is None:
            return
        loop, thread, pid = self._running
        # The garbage collector closes a vector environment, at times when its thread cannot answer.
        if pid != os.getpid() or sys.is_finalizing() or thread is threading.current_thread():
            return
        self.run(last())
        self.run(loop.shutdown_default_executor())
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
        self._running = None


async def gather_all(calls: Iterable[Awaitable[T]]) -> list[T]:
    """Waits for all of them, even once one has failed."""
    results = []
    for result in await asyncio.gather(*calls, return_exceptions=True):
        if isinstance(result, BaseException):
            raise result
        results.append(result)
    return results

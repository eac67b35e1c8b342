"""Starts and stops the ctxserve binary."""

import atexit
import logging
import os
import re
import shutil
import site
import subprocess
import sys
import sysconfig
import threading
from collections import deque
from collections.abc import Iterator
from typing import Any

from ._errors import Error
from ._wire import Address

_log = logging.getLogger("ctxserve.server")
_LEVELS = {"DEBUG": logging.DEBUG, "WARN": logging.WARNING, "ERROR": logging.ERROR}
_STOP_SECONDS = 20


class Server(Address):
    """A running ctxserve, which an environment takes as its address. It stops with its block, or with Python."""

    def __init__(self, command: list[str], token: str, timeout: float) -> None:
        super().__init__("", token)
        self._owner = os.getpid()
        self._output: deque[str] = deque(maxlen=20)
        self._ready_or_ended = threading.Event()
        # In a session of its own, it outlives the Ctrl-C that interrupts a notebook's cell.
        self._process = subprocess.Popen(
            command,
            env=os.environ | {"CTXSERVE_TOKEN": token},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            start_new_session=True,
        )
        # This shell waits on a pipe from Python. The pipe closes however Python ends, even by SIGKILL,
        # and the shell then stops the server.
        self._guard = subprocess.Popen(
            ["/bin/sh", "-c", f"read _; kill {self.pid}"], stdin=subprocess.PIPE, start_new_session=True
        )
        atexit.register(self.close)
        threading.Thread(target=self._read_output, name="ctxserve output", daemon=True).start()
        try:
            if not self._ready_or_ended.wait(timeout):
                raise Error(f"ctxserve was not ready within {timeout:g} seconds:\n" + "\n".join(list(self._output)))
            if not self.url:
                raise Error(f"ctxserve ended with status {self._process.wait()}:\n" + "\n".join(self._output))
        except BaseException:
            self.close()
            raise

    @property
    def pid(self) -> int:
        return self._process.pid

    def close(self) -> None:
        """Stops the server and its browsers, and waits for that."""
        if os.getpid() != self._owner:
            return
        atexit.unregister(self.close)
        self._guard.kill()
        self._guard.wait()
        if self._guard.stdin:
            self._guard.stdin.close()
        self._process.terminate()
        try:
            self._process.wait(_STOP_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()

    def __enter__(self) -> "Server":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[type[Address], tuple[str, str]]:
        """Another process gets the address alone."""
        return Address, (self.url, self.token)

    def _read_output(self) -> None:
        assert self._process.stdout is not None
        with self._process.stdout as lines:
            for line in map(str.rstrip, lines):
                self._output.append(line)
                level = re.search(r"\b(DEBUG|INFO|WARN|ERROR)\b", line)
                _log.log(_LEVELS.get(level[1] if level else "", logging.INFO), "%s", line)
                ready = re.fullmatch(r"Serving \d+ tasks at (\S+)", line)
                if ready:
                    self.url = ready[1]
                    self._ready_or_ended.set()
        self._ready_or_ended.set()


def serve(*, binary: str | os.PathLike[str] | None = None, timeout: float = 600, **flags: Any) -> Server:
    """Starts `ctxserve serve` on a free loopback port, and waits until one library, and every plugin, is ready.

    Args:
        binary: The program, if not $CTXSERVE_BINARY, the one installed with this package, or the one on PATH.
        timeout: The seconds that it may take to start. A first start has to install and bundle a library.
        flags: Its flags, such as teacher=True, plugin="my-kit" or tasks=["a.yaml", "b.yaml"].
    """
    program = _find_program(binary or os.environ.get("CTXSERVE_BINARY"))
    token = flags.pop("token", None) or os.environ.get("CTXSERVE_TOKEN", "")  # kept off the command line
    return Server([program, "serve", *_arguments({"addr": "127.0.0.1:0"} | flags)], token, timeout)


def _find_program(named: str | os.PathLike[str] | None) -> str:
    """The wheel's own binary comes before any on PATH, which may be of another version."""
    if named:
        program = shutil.which(os.fspath(named))
    else:
        installed = [sysconfig.get_path("scripts"), os.path.dirname(sys.executable)]
        if site.USER_SITE and __file__.startswith(site.USER_SITE):  # after `pip install --user`
            installed.insert(0, sysconfig.get_path("scripts", sysconfig.get_preferred_scheme("user")))
        program = shutil.which("ctxserve", path=os.pathsep.join([*installed, *os.get_exec_path()]))
    if program is None:
        raise Error(
            f"the program {os.fspath(named or 'ctxserve')!r} was not found; install the wheel that `make wheel` "
            "writes, or run `go install ./cmd/ctxserve`, and put it on PATH or name it in CTXSERVE_BINARY"
        )
    return program


def _arguments(flags: dict[str, Any]) -> Iterator[str]:
    for name, given in flags.items():
        values = given if isinstance(given, list | tuple) else [given]
        if name == "viewport" and given is not None:
            values = ["x".join(map(str, values))]
        for value in values:
            if value is not None:
                yield f"--{name.replace('_', '-')}={str(value).lower() if isinstance(value, bool) else value}"

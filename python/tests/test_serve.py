import os
import socket
import subprocess
import sys
import time
from urllib.parse import urlsplit

import pytest

import ctxserve
from conftest import EXAMPLES, TASK, follow_teacher, serve


def listens(url):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", urlsplit(url).port)) == 0


def test_it_stops_with_its_block_and_guards_with_its_token():
    with serve(token="s3/cret", viewport=(1024, 640), elements=False) as server:
        for address, token in [
            (server, None),
            (server.url, "s3/cret"),
            (server.url.replace("//", "//x:s3%2Fcret@"), ""),
        ]:
            with ctxserve.Env(address, token=token) as env:
                env.connect()
                assert "cret" not in env.url + repr(server)
        with ctxserve.Env(server.url, token="wrong") as env, pytest.raises(ctxserve.InvalidRequest, match="401"):
            env.reset()
    with pytest.raises(ProcessLookupError):
        os.kill(server.pid, 0)


def test_it_stops_when_python_is_killed():
    script = "import ctxserve; print(ctxserve.serve(lib='mantine').url, flush=True); input()"
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as python:
        url = python.stdout.readline().decode().strip()
        assert listens(url)
        python.kill()
    deadline = time.monotonic() + 60
    while listens(url):
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_a_plugin_in_a_folder_is_played_as_any_library():
    with serve(plugin=EXAMPLES / "bootstrap", lib="bootstrap") as server, ctxserve.Env(server, teacher=True) as env:
        _, info = env.reset(options={"task": TASK})
        rewards, _ = follow_teacher(env, info)
        assert (info["lib"], info["engine"], sum(rewards)) == ("bootstrap", "native", 1)


@pytest.mark.parametrize(
    ("flags", "message"),
    [({"scoring": "lenient"}, "status 2:\n.*lenient"), ({"binary": "/absent/ctxserve"}, "go install")],
)
def test_a_failure_to_start_names_its_cause(flags, message):
    with pytest.raises(ctxserve.Error, match=message):
        serve(**flags)


def test_the_binary_beside_the_interpreter_is_found_with_no_path(monkeypatch, tmp_path):
    program = tmp_path / "ctxserve"
    program.write_text("#!/bin/sh\necho beside the interpreter; exit 3\n")
    program.chmod(0o755)
    monkeypatch.delenv("CTXSERVE_BINARY", raising=False)
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr("sysconfig.get_path", lambda *_: str(tmp_path / "absent"))
    monkeypatch.setattr("sys.executable", str(tmp_path / "python"))
    with pytest.raises(ctxserve.Error, match="status 3:\nbeside the interpreter"):
        ctxserve.serve()


def test_a_reset_may_name_a_domain_that_was_served():
    with serve(domains=EXAMPLES / "domain") as server, ctxserve.Env(server, decode=False) as env:
        for domain, split in [("equipment", ""), ("billing", "train")]:
            _, info = env.reset(seed=2, options={"domain": domain})
            assert (info["domain"], info["split"], info["suite"]) == (domain, split, "challenge")
        with pytest.raises(ctxserve.InvalidRequest, match="split"):
            env.reset(options={"domain": "equipment", "split": "train"})

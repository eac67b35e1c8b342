"""Runs the ctxserve command, as a user would."""

import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
PIN_TASKS = Path(__file__).with_name("pin.yaml")


def ctxserve_command(*arguments):
    subprocess.run([os.environ.get("CTXSERVE_BINARY", "ctxserve"), *map(str, arguments)], check=True)


def export_pin(out, *flags, task="pin-center"):
    """Exports the teacher's episode, which is a right-click and a click."""
    ctxserve_command("export", "--out", out, "--tasks", PIN_TASKS, task, "--lib", "mantine", "--parallel", 1, *flags)
    return out

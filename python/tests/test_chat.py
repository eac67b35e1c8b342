"""A trainer and `ctxserve run` must show a model the same requests, and read the same from its answers."""

import os
import re
import subprocess
from pathlib import Path

import pytest

import ctxserve
from conftest import TASK
from stand_in import chat_server, choice


def answers(good):
    """The forms in which a chat server may pass on, or spoil, the reply `good`."""
    call = {"function": {"name": "computer_use", "arguments": '{"action": "key", "keys": ["Tab"]}'}}
    return [
        choice(good, "length"),
        choice(None, reasoning_content=good),
        choice(None, "tool_calls", tool_calls=[call]),
        choice(None, refusal=good),
        choice([{"type": "text", "text": f"<think>Hm.</think>{good}"}]),
        choice(good, reasoning="I should FAIL."),
        choice(good),
    ]


@pytest.mark.parametrize(
    ("settings", "prompt"),
    [
        ({"dialect": "browsergym", "mode": "ax_tree"}, None),
        ({"dialect": "qwen3"}, None),
        ({"dialect": "uitars", "viewport": "1024x640"}, "{{rules}} {{width}} {instruction}"),
    ],
)
def test_the_messages_are_those_of_run(server, tmp_path, settings, prompt):
    settings = settings | {"finish": "agent", "actions_per_step": 1, "max_steps": 7}
    flags = [f"--{key.replace('_', '-')}={value}" for key, value in settings.items()]
    if prompt:
        (tmp_path / "prompt.txt").write_text(prompt)
        flags += [f"--prompt={tmp_path / 'prompt.txt'}", "--images=2"]
        settings |= {"chat_prompt": prompt, "chat_images": 2}

    trained = []
    with ctxserve.Env(server, task=TASK, chat=True, teacher=True, **settings) as env:
        _, info = env.reset(seed=2)
        script = answers(info["teacher_reply"])
        for answer in script:
            trained.append(info["messages"])
            *_, info = env.step(ctxserve.reply_of(answer))

    evaluated = []

    def answer(request):
        evaluated.append(request["messages"])
        return script[len(evaluated) - 1]

    with chat_server(answer) as base_url:
        flags += [f"--base-url={base_url}", f"--out={tmp_path / 'run'}"]
        binary = os.environ.get("CTXSERVE_BINARY", "ctxserve")
        subprocess.run([binary, "run", TASK, "--agent=openai", "--model=m", "--seeds=2", *flags], check=True)
    assert evaluated == trained


def test_a_reply_that_the_chat_server_broke_off_is_not_played():
    with pytest.raises(ctxserve.EnvironmentFault, match="abort"):
        ctxserve.reply_of(choice("report_infeasible('no')", "abort"))


def test_no_reply_is_played_that_run_takes_for_unfinished():
    source = (Path(__file__).resolve().parents[2] / "internal/dialect/vendor.go").read_text(encoding="utf-8")
    reasons = re.findall(r'"(\w+)"', source.partition("func ProblemOf")[2].partition("\n}")[0])
    assert "length" in reasons
    assert [reason for reason in reasons if ctxserve.reply_of(choice("noop()", reason))] == []

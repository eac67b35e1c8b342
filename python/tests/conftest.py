from pathlib import Path

import pytest

import ctxserve

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"

# A right-click on a row and a click on an item solve it.
TASK = "context_menu-mantine-v2-T05"

# In the qwen3 dialect.
GIVE_UP = '<tool_call>{"name": "computer_use", "arguments": {"action": "terminate", "status": "failure"}}</tool_call>'


def serve(**flags):
    """One library is quicker to start than three."""
    return ctxserve.serve(**{"lib": "mantine", "teacher": True} | flags)


@pytest.fixture(scope="session")
def server():
    with serve() as running:
        yield running


def follow_teacher(env, info):
    """Returns the rewards, and the last info."""
    rewards = []
    while "verdict" not in info:
        _, reward, _, _, info = env.step(info["teacher_reply"])
        rewards.append(reward)
    return rewards, info


def teacher_replies(server, **settings):
    """The replies that solve an episode."""
    replies = []
    with ctxserve.Env(server, teacher=True, decode=False, **settings) as env:
        _, info = env.reset()
        while "verdict" not in info:
            replies.append(info["teacher_reply"])
            *_, info = env.step(replies[-1])
    return replies

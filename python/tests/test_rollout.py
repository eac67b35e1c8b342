import asyncio
import subprocess
import sys
import threading
from dataclasses import dataclass

import pytest

import ctxserve
from conftest import TASK, teacher_replies
from stand_in import step_number

SETTINGS = {"task": TASK, "dialect": "qwen3", "scoring": "shaped"}


@dataclass
class Numbered(ctxserve.Reply):
    number: int


@pytest.fixture(scope="module")
def solution(server):
    return teacher_replies(server, seed=1, **SETTINGS)


def scripted(solution, errors):
    """Plays the solution, but raises errors[n] the first time that any episode is at step n."""

    async def policy(messages):
        number = step_number(messages)
        if number in errors:
            raise errors.pop(number)
        return Numbered(solution[number], number)

    return policy


def test_an_overflow_fails_one_episode_and_a_fault_is_left_out(server, solution, caplog):
    policy = scripted(solution, {1: ctxserve.EnvironmentFault("the model crashed"), 2: ctxserve.Overflow("full")})
    [group] = asyncio.run(ctxserve.rollouts(server, policy, [{"seed": 1}], group_size=3, concurrency=2, **SETTINGS))
    failed, won = sorted(group, key=lambda episode: episode.reward)

    assert "the model crashed" in caplog.text
    assert (failed.reward, failed.success, failed.overflow, len(failed.steps)) == (0, False, "full", 2)
    assert failed.steps[0].reward > 0
    assert (won.reward, won.success, won.overflow) == (pytest.approx(1), True, None)
    assert (won.task_id, won.seed, won.info["verdict"]["claim"]) == (TASK, 1, "done")
    assert [step.reply.number for step in won.steps] == [0, 1, 2]

    turns = ctxserve.hf_messages(won.steps[1].messages)
    pictures = [[part["image"].size for part in turn["content"] if part["type"] == "image"] for turn in turns]
    assert pictures == [[], [(1280, 720)], [], [(1280, 720)]]


def test_a_batch_policy_is_called_on_the_callers_thread_with_the_episodes_in_play(server, solution):
    sizes = []

    def policy(requests):
        assert threading.current_thread() is threading.main_thread()
        sizes.append(len(requests))
        answers = [ctxserve.Reply(solution[step_number(messages)]) for messages in requests]
        if len(sizes) == 2:
            answers[0] = ctxserve.Overflow("full")
        return answers

    groups = ctxserve.batched_rollouts(server, policy, [{"seed": 1}] * 2, **SETTINGS)
    assert sizes == [2, 2, 1]
    assert [[episode.success for episode in group] for group in groups] == [[False], [True]]


def test_a_group_draws_one_seed(server):
    def policy(requests):
        return [ctxserve.Reply("report_infeasible('no')")] * len(requests)

    seeds = [{e.seed for e in group} for group in ctxserve.batched_rollouts(server, policy, [{}, {}], group_size=2)]
    assert [len(group) for group in seeds] == [1, 1]
    assert seeds[0] != seeds[1]


@pytest.mark.parametrize(
    ("error", "raised", "message"),
    [
        (ctxserve.Overflow("full"), ctxserve.InvalidRequest, "the first request .* full"),
        (ctxserve.EnvironmentFault("gone"), ctxserve.EnvironmentFault, "no episode could be played: gone"),
        (KeyError("a bug"), KeyError, "a bug"),
    ],
)
def test_a_batch_with_nothing_to_score_raises(server, error, raised, message):
    with pytest.raises(raised, match=message):
        asyncio.run(ctxserve.rollouts(server, scripted([], {0: error}), [{}], **SETTINGS))


def test_importing_the_package_loads_no_adapter():
    script = "import sys, ctxserve; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not [name for name in loaded if {"trl", "verl", "verifiers", "torch"} & set(name.split("."))]

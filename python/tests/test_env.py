import asyncio
import socket

import numpy as np
import pytest

import ctxserve
from conftest import TASK, follow_teacher


def test_the_defaults_are_the_training_rules(server):
    with ctxserve.Env(server, teacher=True) as env:
        _, info = env.reset(seed=1)
        assert (info["suite"], info["split"]) == ("challenge", "train")

        _, info = env.reset(options={"task": TASK})
        observation, *_ = env.step({"action_str": "keyboard_press('Tab'); keyboard_press('Tab')"})
        assert observation["error"]
        rewards, last = follow_teacher(env, info)
        assert rewards == [0, 0, 1]
        assert last["verdict"]["claim"] == "done"

        _, info = env.reset(options={"task": TASK, "finish": None})
        assert follow_teacher(env, info)[0] == [0, 1]


def test_a_drawn_tasks_kind_is_told_at_the_end(server):
    with ctxserve.Env(server, decode=False) as env:
        _, first = env.reset(seed=8)
        *_, last = env.step("report_infeasible('no')")
    assert (first["template"], last["template"]) == ("", "infeasible")
    assert (last["task_id"], last["step_count"], last["verdict"]["success"]) == (first["task_id"], 1, True)


def test_a_curriculum_and_a_screen_size_arrive(server):
    with ctxserve.Env(server, viewport=(1025, 641), pixel_ratio=1.5, elements=True) as env:
        observation, info = env.reset(options={"seed": np.int64(3), "split": "test", "template": "scroll_find"})
        assert [info[key] for key in ("seed", "suite", "split", "template")] == [
            3,
            "componentbench",
            "test",
            "scroll_find",
        ]
        assert observation in env.observation_space
        assert set(info["elements"][0]) == {"role", "name", "box"}
        with pytest.raises(ctxserve.InvalidRequest, match="decode=False"):
            env.reset(options={"viewport": "1280x720", "pixel_ratio": 1})


def test_an_action_after_long_thinking_is_played(server):
    with ctxserve.Env(server, task=TASK, decode=False) as env:
        env.reset()
        *_, info = env.step("<think>" + "Or noop()? " * 100_000 + "</think>report_infeasible('no')")
    assert info["verdict"]["claim"] == "infeasible"


def test_mistakes_reach_the_user_and_a_models_cost_a_step(server):
    with ctxserve.Env(server, task=TASK, max_steps=3) as env:
        with pytest.raises(ctxserve.InvalidRequest, match="reset first"):
            env.step("noop()")
        with pytest.warns(ctxserve.ResetWarning, match="difficulty") as caught:
            _, info = env.reset(options={"difficulty": "hard"})
        assert "difficulty" in info["warnings"][0]
        assert caught[0].filename == __file__
        with pytest.raises(ctxserve.InvalidRequest, match="max_steps"):
            env.reset(options={"mode": "som", "max_steps": -1})
        with pytest.raises(ctxserve.InvalidRequest, match="NoneType"):
            env.step(None)
        for reply in ("", "\ud83d noop() " + "😀" * 100_000, "noop() " + "😀" * 2_000_000):
            observation, _, _, truncated, _ = env.step(reply)
            assert observation["error"]
        assert truncated
        assert env.faults == 0


@pytest.mark.parametrize(
    "arguments",
    [
        {"servers": []},
        {"url": "127.0.0.1:1"},
        {"servers": "ftp://127.0.0.1"},
    ],
)
def test_bad_arguments_are_refused_at_once(arguments):
    with pytest.raises(ctxserve.InvalidRequest):
        ctxserve.Env(**arguments)


@pytest.mark.parametrize("viewport", ["wide", (10**5, 10**5)])
def test_a_bad_screen_is_refused(server, viewport):
    with ctxserve.Env(server, viewport=viewport) as env, pytest.raises(ctxserve.InvalidRequest, match="viewport"):
        env.reset()


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_loopback_goes_past_a_proxy(server, monkeypatch, host):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for name in ("http_proxy", "https_proxy", "ws_proxy"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{deaf.getsockname()[1]}")
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        with ctxserve.Env(server.url.replace("http://127.0.0.1", host), retries=0) as env:
            assert env.reset(options={"task": TASK})[1]["task_id"] == TASK


def test_async_envs_play_side_by_side_and_a_cancelled_step_is_not_played(server):
    async def play(seed):
        async with ctxserve.AsyncEnv(server, task=TASK, teacher=True, dialect="qwen3", decode=False) as env:
            observation, info = await env.reset(seed=seed)
            assert "screenshot" not in observation
            giving_up = asyncio.create_task(env.step({"action_str": "report_infeasible('no')"}))
            for _ in range(3):  # enough turns of the loop to send it
                await asyncio.sleep(0)
            assert giving_up.cancel()
            while "verdict" not in info:
                _, reward, _, _, info = await env.step(info["teacher_reply"])
            return reward

    async def both():
        return await asyncio.gather(play(1), play(2))

    assert asyncio.run(both()) == [1, 1]


def test_the_other_environments_pass_on_warnings_too(server):
    async def start():
        async with ctxserve.AsyncEnv(server, task=TASK, flavour="mint") as env:
            await env.reset()

    with pytest.warns(ctxserve.ResetWarning, match="flavour"):
        asyncio.run(start())
    with ctxserve.VectorEnv(server, task=TASK) as envs, pytest.warns(ctxserve.ResetWarning, match="flavour"):
        envs.reset(options={"flavour": "mint"})


def test_env_works_inside_a_running_loop_as_in_a_notebook(server):
    async def cell():
        with ctxserve.Env(server, task=TASK) as env:
            return env.reset()[1]["task_id"]

    assert asyncio.run(cell()) == TASK

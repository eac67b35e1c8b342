import os
import signal

import numpy as np
import pytest

import ctxserve
from conftest import TASK, follow_teacher, serve


def test_a_group_shares_its_task_and_an_ended_episode_waits(server):
    with ctxserve.VectorEnv(server, groups=2, group_size=2, teacher=True, max_steps=2, scoring="shaped") as envs:
        observations, info = envs.reset()
        assert observations in envs.observation_space
        assert info["seed"][0] == info["seed"][1] != info["seed"][2] == info["seed"][3]
        assert observations["goal"][0] == observations["goal"][1] != observations["goal"][2]

        _, info = envs.reset(seed=7, options=[{"task": TASK}, {"task": TASK, "max_steps": 1}])
        assert list(info["seed"]) == [7, 7, 8, 8]
        with pytest.raises(ctxserve.InvalidRequest, match=r"\[1, 2, 3\]"):
            envs.step({0: "noop()"})
        _, first, terminated, truncated, info = envs.step(["report_infeasible('no')", *info["teacher_reply"][1:]])
        assert (list(terminated), list(truncated)) == ([True, False, False, False], [False, False, True, True])
        assert envs.active == [1]
        assert first[0] == first[2] == 0 < first[1]
        _, second, terminated, truncated, info = envs.step({1: info["teacher_reply"][1]})
        assert list(first + second) == pytest.approx([0, 0, 0, 0])
        assert (list(terminated), list(truncated)) == ([False] * 4, [False, True, False, False])
        assert [verdict["progress"] > 0 for verdict in info["verdict"]] == [False, True, True, True]
        with pytest.raises(ctxserve.InvalidRequest, match="reset first"):
            envs.step([None] * 4)


def test_the_episodes_of_a_killed_server_go_on_elsewhere_and_earn_the_same(server):
    settings = {"teacher": True, "chat": True, "dialect": "uitars", "scoring": "shaped", "task": TASK}
    with serve() as doomed, ctxserve.VectorEnv([doomed, server], group_size=2, **settings) as envs:
        _, info = envs.reset(seed=4)
        _, returns, _, _, info = envs.step(info["teacher_reply"])
        os.kill(doomed.pid, signal.SIGKILL)
        while envs.active:
            assert info["messages"][0] == info["messages"][1]
            _, rewards, _, _, info = envs.step(info["teacher_reply"])
            assert rewards[0] == rewards[1]
            returns += rewards
        assert envs.faults == 1
        assert returns == pytest.approx([1, 1])


def test_an_episode_that_cannot_be_played_again_is_never_scored(server):
    with serve(theme="dark", spacing="compact") as unlike:
        envs = [ctxserve.Env([unlike, server], task=TASK, retries=0) for _ in range(2)]
        env = next(env for env in envs if env.url == unlike.url)
        env.reset(seed=1)
    with env:
        with pytest.raises(ctxserve.EnvironmentFault, match="looks different"):
            env.step("send_msg_to_user('Done.')")
        with pytest.raises(ctxserve.InvalidRequest, match="reset first"):
            env.step("noop()")
        env.reset()
        assert env.url == server.url


def test_a_full_server_or_one_with_no_browser_is_passed_over(server, monkeypatch, tmp_path):
    monkeypatch.setenv("CTXSERVE_CHROMIUM", str(tmp_path / "absent"))
    with serve() as blind, serve(max_sessions=1) as full, ctxserve.Env(full) as tenant:
        tenant.connect()
        with ctxserve.VectorEnv([blind, full], task=TASK, retries=0) as envs:
            with pytest.raises(ctxserve.EnvironmentFault, match="absent") as raised:
                envs.reset()
            assert "sessions" in str(raised.value)
        with ctxserve.VectorEnv([blind, full, server], group_size=3, task=TASK, retries=0) as envs:
            observations, _ = envs.reset()
            assert envs.faults == 3
            assert np.array_equal(observations["screenshot"][0], observations["screenshot"][2])


def test_a_session_that_the_server_dropped_comes_back():
    with serve(session_idle="2s", max_sessions=1) as impatient, ctxserve.Env(impatient, task=TASK, teacher=True) as env:
        _, info = env.reset()
        *_, info = env.step(info["teacher_reply"])
        # The one place is free again only once the first session has been idle for too long.
        with ctxserve.Env(impatient, task=TASK, retries=8) as successor:
            successor.reset()
        assert follow_teacher(env, info)[0] == [0, 1]
        assert env.faults > 0

"""The environments under Gymnasium's own checker, vector environments and wrappers."""

import warnings

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers import vector as wrappers

import ctxserve
from conftest import TASK, teacher_replies


def test_env_passes_the_checker(server):
    with ctxserve.Env(server) as env, warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(env, skip_render_check=True)


@pytest.mark.parametrize("context", [None, "spawn"])
@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
def test_async_vector_env_gets_each_steps_text(server, context):
    envs = gym.vector.AsyncVectorEnv([lambda: ctxserve.Env(server, mode="ax_tree")] * 2, context=context)
    try:
        first, _ = envs.reset(seed=[5, 6])
        second, *_ = envs.step(("click('“é”')", "noop()"))
    finally:
        envs.close()
    with ctxserve.Env(server, mode="ax_tree") as env:
        alone, _ = env.reset(seed=6)
    assert (first["goal"][1], first["axtree_txt"][1]) == (alone["goal"], alone["axtree_txt"])
    assert np.array_equal(first["screenshot"][1], alone["screenshot"])
    assert first["error"] == ("", "")
    assert "“é”" in second["error"][0]
    assert second["error"][1] == ""


def test_sync_vector_env_starts_the_next_episode_by_itself(server):
    envs = wrappers.RecordEpisodeStatistics(gym.vector.SyncVectorEnv([lambda: ctxserve.Env(server, task=TASK)]))
    try:
        envs.reset(seed=1)
        for reply in [*teacher_replies(server, task=TASK, seed=1), "ignored", "report_infeasible('no')"]:
            envs.step([reply])
    finally:
        envs.close()
    assert list(envs.return_queue) == [1, 0]


def test_two_wins_six_steps_apart_count_as_two_episodes(server):
    solution = teacher_replies(server, task=TASK, seed=1)
    with ctxserve.VectorEnv(server, group_size=2, task=TASK, max_steps=9, decode=False) as group:
        envs = wrappers.RecordEpisodeStatistics(group)
        envs.reset(seed=1)
        verdicts = []
        for actions in zip(solution + [None] * 6, ["noop()"] * 6 + solution, strict=True):
            *_, info = envs.step(actions)
            if "verdict" in info:
                verdicts.append([verdict and verdict["success"] for verdict in info["verdict"]])
    assert (envs.episode_count, list(envs.return_queue), list(envs.length_queue)) == (2, [1, 1], [3, 9])
    assert verdicts == [[True, None]] * 6 + [[True, True]]


def test_wrappers_reshape_a_groups_observations_rewards_and_info(server):
    with ctxserve.VectorEnv(server, group_size=2, task=TASK, max_pixels=200_000) as group:
        envs = wrappers.FilterObservation(group, ["screenshot"])
        envs = wrappers.DictInfoToList(wrappers.TransformReward(envs, lambda rewards: rewards - 1))
        observations, infos = envs.reset(seed=1)
        assert observations in envs.observation_space
        assert [info["task_id"] for info in infos] == [TASK] * 2
        _, rewards, _, _, infos = envs.step(["report_infeasible('no')", "noop()"])
    assert list(rewards) == [-1, -1]
    assert infos[0]["verdict"]["claim"] == "infeasible"
    assert "verdict" not in infos[1]


@pytest.mark.parametrize(
    ("settings", "shape"),
    [
        ({"dialect": "uitars"}, (728, 1288, 3)),
        ({"dialect": "qwen3", "max_pixels": 200_704}, (320, 576, 3)),
        ({"viewport": (1025, 641), "pixel_ratio": 1.5}, (962, 1538, 3)),
    ],
)
def test_the_space_is_that_of_the_servers_screenshots_before_any_reset(server, settings, shape):
    with ctxserve.Env(server, task=TASK, **settings) as env:
        assert env.observation_space["screenshot"].shape == shape
        with pytest.raises(ctxserve.InvalidRequest, match="reset first"):
            env.step("noop()")
        assert env.reset()[0] in env.observation_space

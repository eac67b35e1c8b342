"""Runs the launch example with verifiers' own command. The one stand-in is the chat server."""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
import tomli_w
import tomllib

import ctxserve
from conftest import EXAMPLES, GIVE_UP, TASK, teacher_replies
from stand_in import chat_server, choice, pictures_in, step_number

RESET = {"task": TASK, "seed": 1, "lib": "mantine"}


def case_of(request):
    return request["messages"][0]["content"].split()[0]


def evaluate(out, answer, *flags, resets=(), servers=()):
    """Fills in the example's file as a user would. Gives the episodes that verifiers stored."""
    config = tomllib.loads((EXAMPLES / "verifiers/eval.toml").read_text())
    if resets:
        config["env"]["taskset"] |= {"resets": resets, "settings": {"dialect": "qwen3"}}
    config["env"]["agent"]["harness"]["servers"] = servers
    (out / "eval.toml").write_text(tomli_w.dumps(config))
    with chat_server(answer) as base_url:
        command = [Path(sys.executable).with_name("vf-eval"), "@", out / "eval.toml", "--no-rich", "--no-push"]
        command += ["--client.base-url", base_url, "--output-dir", out, "--run.name", "run", *flags]
        subprocess.run(command, check=True)
    return [json.loads(line) for line in (out / "run/traces.jsonl").read_text().splitlines()]


@pytest.fixture(scope="module")
def solution(server):
    return teacher_replies(server, dialect="qwen3", **RESET)


@pytest.fixture(scope="module")
def played(server, solution, tmp_path_factory):
    """Each episode's prompt names what befalls it. Gives the requests, and each case's trace."""
    requests = []

    def answer(request):
        requests.append(request)
        case, step = case_of(request), step_number(request["messages"])
        if (case, step) == ("overflow", 2):
            return 422, '{"error": "`inputs` tokens + `max_new_tokens` must be <= 8192"}'
        if (case, step) == ("fault", 2):
            return 503, "down"
        return choice("I wait." if case == "stall" else solution[step])

    resets = [RESET | {"chat_prompt": case} for case in ("win", "overflow", "fault", "stall")]
    flags = ["-r", "1", "--env.agent.max-turns", "3"]
    episodes = evaluate(tmp_path_factory.mktemp("out"), answer, *flags, resets=resets, servers=[server.url])
    return requests, {episode["task"]["data"]["reset"]["chat_prompt"]: episode["traces"][0] for episode in episodes}


def test_the_model_gets_the_environments_messages_with_screenshots_as_pictures(server, solution, played):
    requests, traces = played
    sent = [request for request in requests if case_of(request) == "win"]
    with ctxserve.Env(server, dialect="qwen3", chat=True, chat_prompt="win", **RESET) as env:
        _, info = env.reset()
        for number, (request, reply) in enumerate(zip(sent, solution, strict=True), start=1):
            assert request["messages"] == info["messages"]
            assert len(pictures_in(request["messages"])) == number
            assert (request["model"], request["max_tokens"]) == ("Qwen/Qwen3-VL-4B-Instruct", 512)
            *_, info = env.step(reply)
    trace = traces["win"]
    assert (trace["ok"], trace["rewards"]["return"]["score"], trace["metrics"]["success"]) == (True, 1, 1)
    assert len(pictures_in([node["message"] for node in trace["nodes"]])) == 3


def test_an_overflow_fails_its_episode_and_the_trial_request_is_not_in_the_trace(played):
    requests, traces = played
    trace = traces["overflow"]
    assert (trace["ok"], trace["rewards"]["return"]["score"], trace["stop_condition"]) == (True, 0, "context_overflow")
    assert "Say OK." in json.dumps(requests)
    assert "Say OK." not in json.dumps(trace)


def test_a_fault_is_never_scored(played):
    trace = played[1]["fault"]
    assert not trace["ok"]
    assert "down" in trace["errors"][-1]["message"]
    assert not trace.get("rewards")


def test_a_limit_of_verifiers_ends_the_episode_as_a_failure(played):
    trace = played[1]["stall"]
    assert (trace["ok"], trace["rewards"]["return"]["score"], trace["stop_condition"]) == (True, 0, "max_turns")
    assert trace["metrics"] == {"success": 0, "overflow": 0, "steps": 3}


def test_the_example_starts_its_own_server_and_draws_a_task_for_each_group(tmp_path):
    requests = []

    def give_up(request):
        requests.append(json.dumps(request["messages"]))
        return choice(GIVE_UP)

    episodes = evaluate(tmp_path, give_up, "-n", "2", "-r", "2")
    played = sorted((episode["traces"][0]["info"]["ctxserve"] for episode in episodes), key=lambda info: info["seed"])
    assert [(info["seed"], info["split"], info["verdict"]["claim"]) for info in played] == [
        (seed, "test", "infeasible") for seed in (1, 1, 2, 2)
    ]
    assert sorted(Counter(requests).values()) == [2, 2]

import asyncio
import socket

import pytest

import ctxserve
from conftest import TASK, teacher_replies
from stand_in import chat_server, choice, pictures_in, step_number

PICTURE = {"type": "image_url", "image_url": {"url": "data:image/png;base64,screenshot"}}
MESSAGES = [{"role": "user", "content": [PICTURE, PICTURE, {"type": "text", "text": "Open the menu."}]}]
OK = choice("OK")
TOO_LONG = 422, '{"error": "`inputs` tokens + `max_new_tokens` must be <= 8192"}'
NO_CODE = 200, '{"error": "too much"}'
IMAGES = 400, '{"message": "At most 1 image(s) may be provided"}'


def ask(script, **fields):
    """Gives the reply or the error, and the requests. The server answers with the script, which must be used up."""
    requests = []

    def answer(request):
        requests.append(request)
        return script[len(requests) - 1]

    with chat_server(answer) as base_url:
        try:
            result = asyncio.run(ctxserve.ChatPolicy(base_url, "m", retries=1, **fields)(MESSAGES))
        except ctxserve.Error as error:
            result = error
    assert len(requests) == len(script)
    return result, requests


@pytest.mark.parametrize(
    "refusal",
    [
        TOO_LONG,
        (400, '{"message": "Input length (9000 tokens) exceeds the maximum allowed length"}'),
        (413, "<html>Zu groß</html>"),
        (200, '{"error": {"code": 400, "message": "no"}}'),
    ],
)
def test_an_overflow_is_found_in_any_wording(refusal):
    error, (first, tiny, again) = ask([refusal, OK, refusal], max_tokens=9)
    assert type(error) is ctxserve.Overflow
    assert refusal[1] in str(error)
    assert first == again == {"model": "m", "temperature": 1, "max_tokens": 9, "messages": MESSAGES}
    assert (tiny["max_tokens"], pictures_in(tiny["messages"])) == (9, [])


@pytest.mark.parametrize(
    ("script", "raised", "message"),
    [
        ([TOO_LONG, TOO_LONG], ctxserve.InvalidRequest, "even a tiny request"),
        ([IMAGES, OK, IMAGES, IMAGES], ctxserve.InvalidRequest, "lower chat_images"),
        ([IMAGES, OK, IMAGES, OK], ctxserve.Overflow, "image"),
        ([(401, "bad key")], ctxserve.InvalidRequest, "bad key"),
        ([(429, '{"error": {"code": "insufficient_quota"}}')], ctxserve.InvalidRequest, "quota"),
        ([(500, "maximum context length")] * 2, ctxserve.EnvironmentFault, "500"),
        ([TOO_LONG, (503, "down"), (503, "down")], ctxserve.EnvironmentFault, "down"),
        ([(400, '{"error": {"code": "content_filter"}}')], ctxserve.EnvironmentFault, "content_filter"),
        ([NO_CODE, NO_CODE, OK, NO_CODE, NO_CODE], ctxserve.Overflow, "too much"),
        ([NO_CODE] * 4, ctxserve.EnvironmentFault, "too much"),
        ([(200, '{"error": {"code": "server_error"}}')] * 2, ctxserve.EnvironmentFault, "server_error"),
        ([(200, "<html>")] * 2, ctxserve.EnvironmentFault, "not a chat completion"),
    ],
)
def test_failures_are_told_apart(script, raised, message):
    error, _ = ask(script)
    assert type(error) is raised
    assert message in str(error)


@pytest.mark.parametrize("before", [[(429, "wait")], [TOO_LONG, OK], [choice("x", "abort")]])
def test_a_passing_fault_costs_nothing(before):
    reply, _ = ask([*before, choice("noop()")])
    assert reply == ctxserve.ChatReply("noop()", choice("noop()"))


def test_loopback_goes_past_a_proxy(monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        assert ask([OK])[0].text == "OK"


def test_one_of_two_episodes_overflows_and_both_are_kept(server):
    settings = {"task": TASK, "dialect": "qwen3"}
    solution = teacher_replies(server, seed=1, **settings)

    def answer(request):
        step = step_number(request["messages"])
        is_wordy = request["messages"][0]["content"].startswith("Wordy")
        return TOO_LONG if is_wordy and step == 1 else choice(solution[step])

    with chat_server(answer) as base_url:
        resets = [{"seed": 1, "chat_prompt": "Wordy"}, {"seed": 1}]
        [failed], [won] = asyncio.run(ctxserve.rollouts(server, ctxserve.ChatPolicy(base_url, "m"), resets, **settings))
    assert (failed.reward, len(failed.steps)) == (0, 1)
    assert "8192" in failed.overflow
    assert (won.reward, [step.reply.choice["message"]["content"] for step in won.steps]) == (1, solution)

"""What `ctxserve run` sends, and what our stand-ins answer, fit the types of the vendors' own packages."""

import functools
import json
import os
import subprocess
import typing
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import anthropic.types.beta
import jsonschema
import openai.types.chat
import openai.types.responses
import pydantic
import pytest
from google.genai import types as genai
from pydantic.json_schema import GenerateJsonSchema

ROOT = Path(__file__).resolve().parents[3]
TASK = "context_menu-mantine-v2-T05"


class GeminiRequest(pydantic.BaseModel):
    """The package has a type for each field of the body, but none for the whole."""

    contents: list[genai.Content]
    systemInstruction: genai.Content
    tools: list[genai.Tool]
    generationConfig: genai.GenerationConfig


# For each API, the types of a request and of its answer.
APIS = {
    "chat": (
        openai.types.chat.completion_create_params.CompletionCreateParamsNonStreaming,
        openai.types.chat.ChatCompletion,
    ),
    "responses": (
        openai.types.responses.response_create_params.ResponseCreateParamsNonStreaming,
        openai.types.responses.Response,
    ),
    "messages": (anthropic.types.message_create_params.MessageCreateParamsNonStreaming, anthropic.types.Message),
    "beta messages": (
        anthropic.types.beta.message_create_params.MessageCreateParamsNonStreaming,
        anthropic.types.beta.BetaMessage,
    ),
    "generateContent": (GeminiRequest, genai.GenerateContentResponse),
}


class ClosedSchema(GenerateJsonSchema):
    """The packages' own validation lets unknown keys and unknown members of enumerations pass. This does not."""

    def typed_dict_schema(self, schema):
        return super().typed_dict_schema(schema) | {"additionalProperties": False}

    def model_schema(self, schema):
        return super().model_schema(schema) | {"additionalProperties": False}

    def handle_invalid_for_json_schema(self, schema, error_info):
        return {"not": {}}  # a file or some other Python object, which no JSON is


@functools.cache
def validator(official_type):
    holder = pydantic.TypeAdapter(list[official_type], config={"arbitrary_types_allowed": True})
    return jsonschema.Draft202012Validator(holder.json_schema(schema_generator=ClosedSchema))


def misfits(value, official_type):
    errors = (jsonschema.exceptions.best_match([error]) for error in validator(official_type).iter_errors([value]))
    return [f"{error.json_path}: {error.message[-200:]}" for error in errors]


# No call is on the page's frame, so none can end the episode early.
BATCH = {"calls": ["mouse_move(5, 5)", "keyboard_press('Escape')", "noop()"]}
EVERY_INPUT = [
    {"calls": [call]}
    for call in [
        "mouse_click(5, 5, 'right')",
        "mouse_dblclick(5, 5)",
        "scroll_at(5, 5, 0, 200)",
        "keyboard_type('a')",
    ]
]
EMPTY = {}
# The first refusal is followed by the tiny request, and then by a repeat.
PASSING_REFUSAL = [{"refusal": "Not now."}, {"calls": ["send_msg_to_user('OK')"]}]
GIVE_UP = {"calls": ["report_infeasible('No.')"]}
VENDOR_SCRIPT = [BATCH, *EVERY_INPUT, EMPTY, *PASSING_REFUSAL]


def claude_calls(*calls):
    content = [{"type": "tool_use", "toolset_name": "computer", "name": name, "input": args} for name, args in calls]
    return {"replies": [json.dumps({"content": content})]}


CLAUDE_SCRIPT = [
    *VENDOR_SCRIPT,
    claude_calls(("zoom", {"region": [0, 0, 99, 99]}), ("cursor_position", {})),
    claude_calls(("left_click", {"coordinate": [9999, 1]}), ("screenshot", {})),
    {**BATCH, "reason": "max_tokens"},
]
FAILING_CLICK = {"type": "click", "button": "left", "x": 9999, "y": 1}
OPENAI_SCRIPT = [
    *VENDOR_SCRIPT,
    {"replies": [json.dumps({"output": [{"type": "computer_call", "actions": [FAILING_CLICK]}]})]},
    {**BATCH, "safety_check": True},
    {**BATCH, "reason": "max_output_tokens"},
]
GEMINI_SCRIPT = [
    *VENDOR_SCRIPT,
    {"replies": [json.dumps({"parts": [{"functionCall": {"name": "click", "args": {"x": 9999, "y": 1}}}]})]},
    {**BATCH, "safety_check": True},
    {**BATCH, "reason": "MAX_TOKENS"},
]
CHAT_SCRIPT = [EVERY_INPUT[0], EMPTY, *PASSING_REFUSAL, EVERY_INPUT[2]]
SAMPLING = "--temperature 0.5 --max-tokens 999"
ACKNOWLEDGE = "--acknowledge-safety-checks"

# For each case: the API, the agent, its dialect, its flags and the stand-in's script.
CASES = {
    "browsergym": ("chat", "openai", "browsergym", f"--mode ax_tree --images 2 {SAMPLING}", CHAT_SCRIPT),
    "uitars": ("chat", "openai", "uitars", "--images 2", CHAT_SCRIPT),
    # Anthropic's types have no temperature, which is sent only if the user gives one.
    "anthropic": ("messages", "anthropic", "anthropic", "--max-tokens 999", CLAUDE_SCRIPT),
    "anthropic, earlier": ("beta messages", "anthropic", "anthropic", "--tool computer_20251124", [BATCH]),
    "anthropic, earliest": ("beta messages", "anthropic", "anthropic", "--tool computer_20250124 --images 2", [BATCH]),
    "openai-cua": ("responses", "openai-cua", "openai", f"{SAMPLING} {ACKNOWLEDGE}", OPENAI_SCRIPT),
    "openai-cua, preview": ("responses", "openai-cua", "openai", "--tool computer_use_preview", [BATCH]),
    "gemini": ("generateContent", "gemini", "gemini", f"{SAMPLING} {ACKNOWLEDGE}", GEMINI_SCRIPT),
}


@pytest.fixture(scope="module")
def exchanges_of(tmp_path_factory):
    """Gives a function that plays a case once, and returns each request with its answer."""
    folder = tmp_path_factory.mktemp("api")
    program = folder / "standin"
    subprocess.run(["go", "build", "-o", program, "./internal/modelapi/modeltest/standin"], cwd=ROOT, check=True)

    @functools.cache
    def play(case):
        _, agent, dialect, flags, script = CASES[case]
        script = [*script, GIVE_UP]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with (
            subprocess.Popen([program, agent, dialect, json.dumps(script)], **pipes) as server,
            ThreadPoolExecutor() as pool,
        ):
            base_url = server.stdout.readline().strip() + ("/v1beta" if agent == "gemini" else "/v1")
            lines = pool.submit(server.stdout.readlines)
            command = [os.environ.get("CTXSERVE_BINARY", "ctxserve"), "run", TASK, "--max-steps", "40", *flags.split()]
            command += ["--agent", agent, "--dialect", dialect, "--model", "m", "--base-url", base_url]
            command += ["--api-key-env", "TEST_KEY", "--out", folder / case]
            try:
                subprocess.run(command, env=os.environ | {"TEST_KEY": "made-up-key"}, check=True)
            finally:
                server.stdin.close()
        exchanges = [json.loads(line) for line in lines.result()]
        assert [e["status"] for e in exchanges] == [400 if "refusal" in answer else 200 for answer in script]
        return exchanges

    return play


@pytest.mark.parametrize("case", CASES)
def test_requests_fit(exchanges_of, case):
    request_type, _ = APIS[CASES[case][0]]
    assert [misfit for e in exchanges_of(case) for misfit in misfits(e["request"], request_type)] == []


@pytest.mark.parametrize("case", CASES)
def test_answers_fit(exchanges_of, case):
    _, answer_type = APIS[CASES[case][0]]
    answers = [e["response"] for e in exchanges_of(case) if e["status"] == 200]
    assert [misfit for answer in answers for misfit in misfits(answer, answer_type)] == []


def test_claudes_calls_fit(exchanges_of):
    """A message's type takes any input for a call, so each is checked against its own."""
    blocks = [block for e in exchanges_of("anthropic") for block in e["response"].get("content", [])]
    calls = [block for block in blocks if block["type"] == "tool_use"]
    assert len({call["name"] for call in calls}) >= 10
    assert [misfit for call in calls for misfit in misfits(call, anthropic.types.ComputerToolUseBlock)] == []


@pytest.mark.parametrize("case", [case for case in CASES if case.startswith("anthropic")])
def test_beta_headers_are_known(exchanges_of, case):
    _, known = typing.get_args(anthropic.types.AnthropicBetaParam)
    betas = [beta for line in exchanges_of(case)[0]["header"].get("Anthropic-Beta", []) for beta in line.split(",")]
    assert set(betas) <= set(typing.get_args(known))
    assert bool(betas) == (CASES[case][0] == "beta messages")


def misspellings(value):
    """Yields a copy of some JSON for each of its keys, with that one misspelt."""
    if isinstance(value, list):
        for i, item in enumerate(value):
            for changed in misspellings(item):
                yield [*value[:i], changed, *value[i + 1 :]]
    elif isinstance(value, dict):
        for key, item in value.items():
            yield {(f"{k}x" if k == key else k): v for k, v in value.items()}
            takes_any_object = key in ("input", "args", "response") and isinstance(item, dict)
            if not takes_any_object:
                for changed in misspellings(item):
                    yield value | {key: changed}


@pytest.mark.parametrize("case", ["uitars", "anthropic", "anthropic, earliest", "openai-cua", "gemini"])
def test_any_misspelt_key_would_be_found(exchanges_of, case):
    exchange = exchanges_of(case)[1]
    for value, official_type in zip([exchange["request"], exchange["response"]], APIS[CASES[case][0]], strict=True):
        assert misfits(value, official_type) == []
        broken = list(misspellings(value))
        assert len(broken) > 10
        assert not any(validator(official_type).is_valid([each]) for each in broken)

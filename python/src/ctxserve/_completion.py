"""Reads a chat completion as `ctxserve run` does."""

import json
from collections.abc import Mapping
from typing import Any

from ._errors import EnvironmentFault

# The reasons for which a reply has decided nothing: it was cut off, refused or malformed.
_UNFINISHED = {
    *("length", "max_tokens", "max_output_tokens", "max_messages", "reasoning_deadline_exceeded"),
    *("model_context_window_exceeded", "pause_turn"),
    *("content_filter", "content_policy_violation", "invalid_prompt", "refusal", "safety", "recitation"),
    *("blocklist", "prohibited_content", "spii", "image_safety", "image_prohibited_content"),
    *("model_armor", "jailbreak"),
    *("malformed_function_call", "malformed_response", "unexpected_tool_call", "too_many_tool_calls"),
    "schema_enforcement_failed",
}


def reply_of(choice: Mapping[str, Any]) -> str:
    """Gives the action for one of a completion's `choices`. With OpenAI's client, pass `choice.model_dump()`.

    A choice that was cut off or refused gives "", which costs the step. One that the chat server
    failed to finish raises EnvironmentFault, since that is not the model's doing.
    """
    reason = (choice.get("finish_reason") or "").lower()
    message = choice.get("message")
    if choice.get("error") or message is None or reason in ("error", "abort"):
        raise EnvironmentFault(f"the chat server did not finish the reply: {choice.get('error') or reason}")
    content = _text(message.get("content"))
    if reason in _UNFINISHED or (not content and message.get("refusal")):
        return ""
    for call in message.get("tool_calls") or ():
        content = f"{content}\n{_tool_call_text(call['function'])}".strip()

    # The environment reads thinking by one rule, so what the chat server took out is put back.
    reasoning = (_text(message.get("reasoning_content")) or _text(message.get("reasoning"))).strip()
    if not reasoning:
        return content
    if not content.strip():
        return f"<think>\n{reasoning}"
    return f"<think>\n{reasoning}\n</think>\n\n{content.strip()}"


def _tool_call_text(function: Mapping[str, Any]) -> str:
    arguments = function.get("arguments") or "{}"
    if not isinstance(arguments, str):
        arguments = json.dumps(arguments)
    return f'<tool_call>\n{{"name": {json.dumps(function["name"])}, "arguments": {arguments}}}\n</tool_call>'


def _text(value: object) -> str:
    if isinstance(value, list):
        return "".join(part.get("text") or "" for part in value)
    return value if isinstance(value, str) else ""

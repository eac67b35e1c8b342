"""Chat messages, in the form that chat servers take and in the form that Hugging Face's processors take."""

import base64
import io
from typing import Any

from PIL import Image

Message = dict[str, Any]


def hf_messages(messages: list[Message]) -> list[Message]:
    """Gives the messages as a processor's `apply_chat_template` takes them.

    Every content is a list of parts, and each screenshot is `{"type": "image", "image": PIL image}` in its own turn.
    """
    return [{**message, "content": [_hf_part(part) for part in _parts(message)]} for message in messages]


def decode_picture(encoded: str) -> Image.Image:
    """Takes base64, alone or in a data URL."""
    with Image.open(io.BytesIO(base64.b64decode(encoded.rpartition(",")[2]))) as image:
        return image.convert("RGB")


def _parts(message: Message) -> list[dict[str, Any]]:
    content = message["content"]
    return [{"type": "text", "text": content}] if isinstance(content, str) else list(content)


def _hf_part(part: dict[str, Any]) -> dict[str, Any]:
    if part["type"] == "image_url":
        return {"type": "image", "image": decode_picture(part["image_url"]["url"])}
    return dict(part)

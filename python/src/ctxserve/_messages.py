"""Chat messages, in the form that chat servers take and in the form that Hugging Face's processors take."""

import base64
import io
from collections.abc import Callable
from typing import Any

from PIL import Image

Message = dict[str, Any]


def decode_picture(encoded: str) -> Image.Image:
    """Takes base64, alone or in a data URL."""
    with Image.open(io.BytesIO(base64.b64decode(encoded.rpartition(",")[2]))) as image:
        return image.convert("RGB")


def encode_picture(image: Image.Image) -> str:
    """Gives a data URL."""
    png = io.BytesIO()
    image.save(png, "PNG")
    return "data:image/png;base64," + base64.b64encode(png.getvalue()).decode()


def pictures_in(messages: list[Message]) -> list[dict[str, str]]:
    """Gives the `image_url` object of each picture."""
    return [part["image_url"] for message in messages for part in _parts(message) if part["type"] == "image_url"]


def hf_messages(messages: list[Message], decode: Callable[[str], Image.Image] = decode_picture) -> list[Message]:
    """Gives the messages as a processor's `apply_chat_template` takes them.

    Every content is a list of parts, and each screenshot is `{"type": "image", "image": PIL image}` in its own turn.
    `decode` turns a data URL into that image; give one with a cache to share the images among an episode's steps.
    """
    return [{**message, "content": [_hf_part(part, decode) for part in _parts(message)]} for message in messages]


def _parts(message: Message) -> list[dict[str, Any]]:
    content = message["content"]
    return [{"type": "text", "text": content}] if isinstance(content, str) else list(content)


def _hf_part(part: dict[str, Any], decode: Callable[[str], Image.Image]) -> dict[str, Any]:
    if part["type"] == "image_url":
        return {"type": "image", "image": decode(part["image_url"]["url"])}
    return dict(part)

"""What `ctxserve export` writes, read by Hugging Face's datasets."""

import json
import os
import subprocess

import datasets
import pytest
from PIL import Image

from conftest import TASK


def export(out, *flags):
    command = [os.environ.get("CTXSERVE_BINARY", "ctxserve"), "export", TASK, "--out", out, "--parallel", "1"]
    subprocess.run([*command, *flags], check=True)


def count_pictures(message, trainer):
    if trainer == "llamafactory":
        return message["content"].count("<image>")
    assert not any("<image>" in (part.get("text") or "") for part in message["content"])
    return sum(part["type"] == "image" for part in message["content"])


@pytest.mark.parametrize("trainer", ["llamafactory", "trl"])
@pytest.mark.parametrize("file_format", ["parquet", "jsonl"])
@pytest.mark.parametrize("kind", ["trajectories", "grounding"])
def test_every_row_loads_with_a_picture_for_each_place(kind, file_format, trainer, tmp_path):
    dialect = ["--dialect", "qwen3"] if kind == "trajectories" else []
    export(tmp_path, "--kind", kind, "--format", file_format, "--trainer", trainer, *dialect)
    rows = datasets.load_dataset(str(tmp_path), split="train")
    assert len(rows) == json.loads((tmp_path / "progress" / "shard-0.json").read_text())["rows"] > 1

    for row in rows:
        pictures = row["images"] if kind == "trajectories" else [row["image"]]
        if file_format == "jsonl":
            pictures = [Image.open(tmp_path / path) for path in pictures]
        assert len(pictures) == (row["step"] + 1 if kind == "trajectories" else 1)
        assert all(picture.convert("RGB").width == 1280 for picture in pictures)
        places = [count_pictures(message, trainer) for message in row["messages"] if message["role"] == "user"]
        assert places == [1] * len(pictures)
        assert (row["task"], row["messages"][-1]["role"]) == (TASK, "assistant")
        if kind == "grounding":
            x, y, width, height = row["box"]
            assert 0 <= x < x + width <= row["width"]
            assert 0 <= y < y + height <= row["height"]


@pytest.mark.parametrize("file_format", ["parquet", "jsonl"])
def test_shards_stream_as_one_dataset(file_format, tmp_path):
    for shard in ("0/2", "1/2"):
        export(tmp_path, "--kind", "trajectories", "--format", file_format, "--seeds", "1-2", "--shard", shard)
    rows = datasets.load_dataset(str(tmp_path), split="train", streaming=True)
    assert sorted(row["seed"] for row in rows if row["step"] == 0) == [1, 2]

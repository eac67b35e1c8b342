"""An export's config, through LLaMA-Factory's own preprocessing, which runs in an environment of its own."""

import json
import os
import subprocess
from pathlib import Path

import datasets
import pytest
import tiny_model
from commands import export_pin

EXPORTS = {
    "parquet": ["--kind", "trajectories", "--dialect", "qwen3"],
    "jsonl": ["--kind", "trajectories", "--dialect", "qwen3", "--format", "jsonl", "--viewport", "1920x1088"],
    "boxes": ["--kind", "grounding", "--trainer", "llamafactory"],
}


@pytest.fixture(scope="module")
def exports(tmp_path_factory):
    return {name: export_pin(tmp_path_factory.mktemp(name), *flags) for name, flags in EXPORTS.items()}


@pytest.fixture(scope="module")
def preprocessed(exports, tmp_path_factory):
    """Each export's rows as the model would get them, and under "defaults" those without the config's two limits."""
    work = tmp_path_factory.mktemp("llamafactory")
    model = [f"model_name_or_path={tiny_model.save(work / 'model')}", "template=qwen3_vl_nothink", "use_cpu=true"]
    commands = {
        name: [str(folder / "llamafactory.yaml"), f"dataset_dir={folder}", f"output_dir={work / name}", *model]
        for name, folder in exports.items()
    }
    commands["defaults"] = [*commands["parquet"], "image_max_pixels=589824", "cutoff_len=2048"]
    script = Path(__file__).with_name("llamafactory_preprocess.py")
    subprocess.run([os.environ["LLAMAFACTORY_PYTHON"], script, json.dumps(commands), work / "rows.json"], check=True)
    return json.loads((work / "rows.json").read_text())


@pytest.mark.parametrize(("name", "size"), [("parquet", [1280, 720]), ("jsonl", [1920, 1088]), ("boxes", [1280, 720])])
def test_no_picture_is_shrunk_and_no_row_is_cut(exports, preprocessed, name, size):
    stored = datasets.load_dataset(str(exports[name]), split="train")["messages"]
    assert len(preprocessed[name]) == len(stored) > 1
    for row, messages in zip(preprocessed[name], stored, strict=True):
        whole = "".join(f"<|im_start|>{message['role']}\n{message['content']}<|im_end|>\n" for message in messages)
        assert row["text"] == whole.replace("<image>", "<|vision_start|><|vision_end|>")
        assert row["learnt"] == messages[-1]["content"] + "<|im_end|>\n"
        assert len(row["sizes"]) == whole.count("<image>")
        for seen in row["sizes"]:
            assert seen == pytest.approx(size, abs=16), "the model rounds a side to 32 pixels, and no more"


def test_the_defaults_would_do_both(preprocessed):
    last = preprocessed["defaults"][-1]
    assert last["sizes"][0] == [1024, 576]
    assert "Pin Cedar." not in last["text"]

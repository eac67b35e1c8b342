"""From an export to a score, with a real pretrained model, the real TRL and a real chat server.

The model learns three episodes by heart, so this shows no transfer. It shows that the prompts, pictures, coordinates
and replies of an export, of `ctxserve run` and of a rollout agree.
"""

import contextlib
import json
import socket
import subprocess
import sys
import time

import datasets
import httpx
import torch
import transformers
import trl
from commands import PIN_TASKS, ctxserve_command, export_pin

import ctxserve
from ctxserve.trl import GRPOTrainer, SFTConfig, load_export

MODEL = "HuggingFaceTB/SmolVLM-256M-Instruct"
TASKS = ["pin-top-left", "pin-center", "pin-bottom-right"]
PROMPT = "Reach the goal with the mouse."
# A 1280x720 screenshot is sent at half its size, so a reply wins only if its point is mapped back.
SETTINGS = {"dialect": "browsergym", "finish": "auto", "max_steps": 2, "max_pixels": 640 * 360}
REPLY_TOKENS = 48
TRAINED_LAYERS = 4
ON_CPU = {"use_cpu": True, "bf16": False, "gradient_checkpointing": False, "save_strategy": "no", "report_to": "none"}


def test_a_model_wins_the_episodes_that_it_learnt_and_grpo_moves_it(tmp_path):
    (tmp_path / "prompt.txt").write_text(PROMPT)
    flags = ["--prompt", tmp_path / "prompt.txt"]
    for name, value in SETTINGS.items():
        flags += ["--" + name.replace("_", "-"), value]

    with timed("export"):
        data = export_pin(tmp_path / "data", "--kind", "trajectories", "--trainer", "trl", *flags, task="pin-*")
        rows = load_export(data)
    with ctxserve.serve(tasks=str(PIN_TASKS), lib="mantine") as server:
        check_that_winning_needs_the_picture(server, data)
        with timed("SFT"):
            before = save_base_model(tmp_path / "before")
            after = fine_tune(before, rows, tmp_path / "after")
        with timed("scoring"), chat_server() as url:
            assert wins(url, before, flags, tmp_path / "run-before") == []
            assert wins(url, after, flags, tmp_path / "run-after") == sorted(TASKS)
        with timed("GRPO"):
            check_that_grpo_moves_the_weights(server, after, tmp_path / "grpo")


@contextlib.contextmanager
def timed(stage):
    start, cpu = time.monotonic(), time.process_time()
    yield
    print(f"{stage} took {time.monotonic() - start:.0f} s, and {time.process_time() - cpu:.0f} s of this process's CPU")


def check_that_winning_needs_the_picture(server, data):
    """The first requests have one text, and no task is won by another's replies."""
    rows = datasets.load_dataset(str(data), split="train").remove_columns("images").to_list()
    assert len({json.dumps(row["messages"][:-1]) for row in rows if row["step"] == 0}) == 1
    with ctxserve.Env(server, decode=False, **SETTINGS) as env:
        for task in TASKS:
            for source in TASKS:
                _, info = env.reset(seed=0, options={"task": task, "chat": True})
                for row in rows:
                    if row["task"] == source:
                        *_, info = env.step(row["messages"][-1]["content"][0]["text"])
                assert info["verdict"]["success"] == (task == source)


def save_base_model(folder):
    """Has the model see a screenshot as one tile of 256 pixels, where it would see 13 of 512."""
    processor = transformers.AutoProcessor.from_pretrained(MODEL, image_seq_len=16)
    processor.image_processor.do_image_splitting = False
    processor.image_processor.size = {"longest_edge": 256}
    processor.image_processor.max_image_size = {"longest_edge": 256}
    processor.save_pretrained(folder)
    transformers.AutoModelForImageTextToText.from_pretrained(MODEL, dtype=torch.float32).save_pretrained(folder)
    return folder


def load_with_last_layers_trainable(folder):
    model = transformers.AutoModelForImageTextToText.from_pretrained(folder)
    model.requires_grad_(False)
    model.model.text_model.layers[-TRAINED_LAYERS:].requires_grad_(True)
    return model, transformers.AutoProcessor.from_pretrained(folder, padding_side="left")


def remember_outputs(module):
    """A frozen module gives a row the same output in every epoch, so that is computed once."""
    forward, outputs = module.forward, {}

    def cached(*args, **kwargs):
        key = hash((args[0] if args else kwargs["pixel_values"]).numpy().tobytes())
        if key not in outputs:
            outputs[key] = forward(*args, **kwargs)
        return outputs[key]

    module.forward = cached


class StopWhenFitted(transformers.TrainerCallback):
    def on_log(self, args, state, control, logs, **_):
        if logs.get("mean_token_accuracy") == 1 and logs["loss"] < 0.01:
            control.should_training_stop = True


def fine_tune(base, rows, out):
    model, processor = load_with_last_layers_trainable(base)
    for frozen in [model.model.vision_model, *model.model.text_model.layers[:-TRAINED_LAYERS]]:
        remember_outputs(frozen)
    config = SFTConfig(
        str(out),
        per_device_train_batch_size=1,
        gradient_accumulation_steps=len(rows),
        learning_rate=1e-3,
        lr_scheduler_type="constant",
        num_train_epochs=120,
        logging_steps=1,
        disable_tqdm=True,
        **ON_CPU,
    )
    trainer = trl.SFTTrainer(
        model, config, train_dataset=rows, processing_class=processor, callbacks=[StopWhenFitted()]
    )
    trainer.train()
    trainer.save_model()
    return out


@contextlib.contextmanager
def chat_server():
    """Starts `transformers serve`, which loads whichever folder a request names."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    serve = [sys.executable, "-m", "transformers.cli.transformers", "serve", "--device", "cpu"]
    with subprocess.Popen([*serve, "--host", "127.0.0.1", "--port", str(port)]) as process:
        try:
            with httpx.Client(transport=httpx.HTTPTransport(), trust_env=False) as client:
                while not is_healthy(client, port):
                    with contextlib.suppress(subprocess.TimeoutExpired):
                        raise AssertionError(f"transformers serve ended with {process.wait(timeout=0.5)}")
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            process.kill()


def is_healthy(client, port):
    try:
        return client.get(f"http://127.0.0.1:{port}/health").is_success
    except httpx.TransportError:
        return False


def wins(url, model, flags, out):
    agent = ["--agent", "openai", "--base-url", url, "--model", model, "--temperature", 0, "--max-tokens", REPLY_TOKENS]
    ctxserve_command(
        "run", "--tasks", PIN_TASKS, *TASKS, "--lib", "mantine", "--parallel", 1, "--out", out, *agent, *flags
    )
    results = [json.loads(line) for path in out.glob("results*.jsonl") for line in path.read_text().splitlines()]
    assert sorted(result["task_id"] for result in results if result["success"] is not None) == sorted(TASKS)
    return sorted(result["task_id"] for result in results if result["success"])


class StopAtFirstGradient(transformers.TrainerCallback):
    """A step whose groups are all tied has nothing to learn from."""

    def on_log(self, args, state, control, logs, **_):
        if logs.get("grad_norm"):
            control.should_training_stop = True


def check_that_grpo_moves_the_weights(server, folder, out):
    model, processor = load_with_last_layers_trainable(folder)
    trainable = {name: weight for name, weight in model.named_parameters() if weight.requires_grad}
    before = {name: weight.detach().clone() for name, weight in trainable.items()}
    config = trl.GRPOConfig(
        str(out),
        per_device_train_batch_size=2,
        gradient_accumulation_steps=3,
        num_generations=6,
        max_completion_length=REPLY_TOKENS,
        temperature=1.3,
        learning_rate=1e-5,
        weight_decay=0,
        max_steps=6,
        logging_steps=1,
        disable_tqdm=True,
        **ON_CPU,
    )
    trainer = GRPOTrainer(
        model,
        config,
        servers=server,
        train_dataset=datasets.Dataset.from_list([{"task": task, "seed": 0} for task in TASKS]),
        settings={**SETTINGS, "chat_prompt": PROMPT},
        processing_class=processor,
        callbacks=[StopAtFirstGradient()],
    )
    trainer.train()
    last = [entry for entry in trainer.state.log_history if "grad_norm" in entry][-1]
    assert 0 < last["episodes/success"] < 1
    moved = [float((weight.detach() - before[name]).abs().max()) for name, weight in trainable.items()]
    print(f"GRPO moved {sum(map(bool, moved))} of {len(moved)} trained tensors, by up to {max(moved):.1e}")
    assert all(moved)

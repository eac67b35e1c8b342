"""ctxserve.trl, `export --trainer trl` and examples/trl, against the installed TRL and a tiny Qwen3-VL."""

import json
import math
import os
import subprocess
import sys

import datasets
import pytest
import tiny_model
import torch
import transformers
import trl
from commands import PIN_TASKS, ROOT, ctxserve_command, export_pin

import ctxserve
from ctxserve.trl import GRPOTrainer, SFTConfig, load_export

ON_CPU = {"use_cpu": True, "bf16": False, "gradient_checkpointing": False, "save_strategy": "no", "report_to": "none"}
PICTURE = "<|vision_start|>"
SETTINGS = {"dialect": "qwen3", "chat_prompt": "Act.", "max_steps": 3, "max_pixels": 200_000}
PIN = {"task": "pin-center", "seed": 0}


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return str(tiny_model.save(tmp_path_factory.mktemp("model")))


@pytest.fixture(scope="module")
def pin_server():
    with ctxserve.serve(tasks=str(PIN_TASKS), lib="mantine", teacher=True) as running:
        yield running


@pytest.fixture(scope="module", params=["parquet", "jsonl"])
def trajectories(request, tmp_path_factory):
    flags = ["--kind", "trajectories", "--trainer", "trl", "--dialect", "qwen3", "--format", request.param]
    return export_pin(tmp_path_factory.mktemp("data"), *flags)


def collate(model, rows, row, out):
    """Gives the text that SFTTrainer makes of a row, the part of it that has a loss, and the tensors."""
    trainer = trl.SFTTrainer(model, SFTConfig(str(out), **ON_CPU), train_dataset=rows)
    batch = trainer.data_collator([rows[row]])
    decode = trainer.processing_class.decode
    return decode(batch["input_ids"][0]), decode(batch["labels"][batch["labels"] != -100]), batch


def test_each_picture_lands_in_its_own_turn(trajectories):
    row = datasets.load_dataset(str(trajectories), split="train")[1]
    messages = trl.prepare_multimodal_messages(row["messages"], row["images"])
    pictures = [[part["image"] for part in message["content"] if part["type"] == "image"] for message in messages]
    assert [message["role"] for message in messages] == ["system", "user", "assistant", "user", "assistant"]
    assert pictures == [[], row["images"][:1], [], row["images"][1:], []]
    assert "<image>" not in json.dumps(row["messages"])


def test_sft_sees_the_whole_row_and_learns_its_last_reply(model, trajectories, tmp_path):
    rows = load_export(trajectories)
    text, learnt, batch = collate(model, rows, 1, tmp_path)
    assert [turn.count(PICTURE) for turn in text.split("<|im_start|>")[1:]] == [0, 1, 0, 1, 0]
    assert "Pin Cedar." in text
    assert learnt == rows[1]["completion"][0]["content"][0]["text"] + "<|im_end|>\n"
    assert "left_click" in learnt
    assert batch["input_ids"].shape[1] > trl.SFTConfig.max_length


@pytest.mark.parametrize("file_format", ["parquet", "jsonl"])
def test_sft_learns_a_box(model, file_format, tmp_path):
    data = export_pin(tmp_path / "data", "--kind", "grounding", "--trainer", "trl", "--format", file_format)
    stored = datasets.load_dataset(str(data), split="train")[0]
    text, learnt, _ = collate(model, load_export(data), 0, tmp_path)
    x, y, width, height = stored["box"]
    corners = [x / 1.28, y / 0.72, (x + width) / 1.28, (y + height) / 0.72]
    assert json.loads(learnt.removesuffix("<|im_end|>\n"))["bbox_2d"] == pytest.approx(corners, abs=0.501)
    assert text.count(PICTURE) == 1
    assert stored["instruction"] in text


def test_a_rollout_asks_what_the_export_taught(pin_server, tmp_path):
    """With the settings of the Training page, SFT and GRPO show a model the same words and pixels."""
    tasks = ["--suite", "challenge", "--split", "train", "--tier", "L1", "--seeds", 1, "--lib", "mantine"]
    ctxserve_command(
        "export", "--kind", "trajectories", "--trainer", "trl", "--dialect", "qwen3", *tasks, "--out", tmp_path
    )
    rows = load_export(tmp_path)
    replies = iter(row[0]["content"][0]["text"] for row in rows["completion"])
    [[episode]] = ctxserve.batched_rollouts(
        pin_server, lambda _: [ctxserve.Reply(next(replies))], [{"seed": 1, "tier": "L1"}], dialect="qwen3"
    )

    def seen(messages):
        return [
            (message["role"], part["text"] if part["type"] == "text" else hash(part["image"].convert("RGB").tobytes()))
            for message in messages
            for part in message["content"]
        ]

    assert episode.success
    for row, step in zip(rows, episode.steps, strict=True):
        taught = trl.prepare_multimodal_messages(row["prompt"], row["images"])
        assert seen(ctxserve.hf_messages(step.messages)) == seen(taught)


def test_other_folders_are_refused(tmp_path):
    with pytest.raises(ctxserve.InvalidRequest, match=r"no export\.json"):
        load_export(tmp_path)
    with pytest.raises(ctxserve.InvalidRequest, match="--trainer trl"):
        load_export(export_pin(tmp_path / "data", "--kind", "trajectories"))


@pytest.fixture(scope="module")
def winning(pin_server):
    """The teacher's three replies: a right-click, a click, and the word that it is done."""
    replies = []
    with ctxserve.Env(pin_server, teacher=True, chat=True, decode=False, **SETTINGS) as env:
        _, info = env.reset(options=PIN)
        while "verdict" not in info:
            replies.append(info["teacher_reply"])
            *_, info = env.step(replies[-1])
    assert len(replies) == 3
    return replies


class Scripted(GRPOTrainer):
    """A random model never wins, so this one's samples are given: a list of replies for each round."""

    def __init__(self, model, out, servers, rounds, *, batch=1, config=(), rows=(PIN,), **arguments):
        sizes = {"per_device_train_batch_size": batch, "gradient_accumulation_steps": 2 // batch}
        # One step of plain SGD at a rate of 1 subtracts the gradient from the weights.
        sgd = {"optim": "sgd", "learning_rate": 1.0, "max_grad_norm": 0, "max_steps": 1, "logging_steps": 1}
        args = trl.GRPOConfig(str(out), num_generations=2, **sizes | sgd | ON_CPU | dict(config))
        dataset = datasets.Dataset.from_list(list(rows))
        super().__init__(model, args, servers=servers, train_dataset=dataset, settings=SETTINGS, **arguments)
        self.rounds = list(rounds)
        self.requests = []

    def _answer(self, requests):
        self.requests.append(requests)
        return super()._answer(requests)

    def _generate_single_turn(self, prompt_ids, *_, **__):
        replies = self.rounds.pop(0)
        assert len(replies) == len(prompt_ids)
        return [self._tokenizer.encode(reply) for reply in replies], None, None

    def update(self):
        """Gives the gradient that was applied, and what was logged."""
        before = flat(self.model.parameters())
        self.train()
        return before - flat(self.model.parameters()), self.state.log_history[0]


def flat(tensors):
    return torch.cat([tensor.detach().flatten() for tensor in tensors])


def ended(reply):
    return reply + "<|im_end|>"


def policy_gradient(folder, samples):
    """Works out the token-averaged policy gradient with no TRL, from (request, reply, advantage)."""
    model = transformers.AutoModelForImageTextToText.from_pretrained(folder)
    processor = transformers.AutoProcessor.from_pretrained(folder)
    tokens = sum(len(processor.tokenizer.encode(reply)) for _, reply, _ in samples)
    for request, reply, advantage in samples:
        messages = ctxserve.hf_messages(request)
        images = [part["image"] for message in messages for part in message["content"] if part["type"] == "image"]
        prompt = processor.apply_chat_template(messages, add_generation_prompt=True)
        inputs = processor(text=prompt + reply, images=images, return_tensors="pt")
        length = len(processor.tokenizer.encode(reply))
        logits = model(**inputs).logits[0, -length - 1 : -1]
        loss = torch.nn.functional.cross_entropy(logits, inputs["input_ids"][0, -length:], reduction="sum")
        (advantage * loss / tokens).backward()
    return flat(torch.zeros_like(weight) if weight.grad is None else weight.grad for weight in model.parameters())


def samples_of(trainer, rounds):
    """Pairs the requests with the replies, for a group of two whose first episode wins and lasts longest."""
    advantage = 0.5 / (math.sqrt(0.5) + 1e-4)
    return [
        (request, reply, sign * advantage)
        for requests, replies in zip(trainer.requests, rounds, strict=True)
        for request, reply, sign in zip(requests, replies, (1, -1), strict=False)
    ]


def assert_close(gradient, expected):
    assert expected.norm() > 0.01
    assert (gradient - expected).norm() < 1e-3 * expected.norm()


# The KL term has no gradient while the model equals its reference.
@pytest.mark.parametrize(("batch", "beta"), [(1, 0.0), (2, 0.1)])
def test_every_step_is_trained_with_its_episodes_advantage(model, pin_server, winning, batch, beta, tmp_path):
    """One episode wins in three steps. The other is cut off in mid-reply, and then claims to be done."""
    open_menu, choose, done = map(ended, winning)
    rounds = [[open_menu, winning[0]], [choose, done], [done]]
    trainer = Scripted(model, tmp_path, pin_server, rounds, batch=batch, config={"beta": beta})
    gradient, logged = trainer.update()
    assert_close(gradient, policy_gradient(model, samples_of(trainer, rounds)))
    assert (logged["episodes/success"], logged["episodes/steps"], logged["episodes/tied_groups"]) == (0.5, 2.5, 0)
    assert "Your last action failed" in json.dumps(trainer.requests[1][1]), "a reply that was cut off was played"


def test_processes_with_unequal_numbers_of_steps_share_one_gradient(model, pin_server, winning, tmp_path):
    open_menu, choose, done = map(ended, winning)
    rounds = [[[open_menu, done], [choose], [done]], [[open_menu, open_menu], [choose, open_menu], [done, done]]]
    launch = [sys.executable, "-m", "torch.distributed.run", "--standalone", "--local-addr=127.0.0.1"]
    arguments = [model, tmp_path, pin_server.url, json.dumps(rounds)]
    subprocess.run([*launch, "--nproc-per-node=2", __file__, *arguments], check=True)
    gradients, samples = zip(*(torch.load(tmp_path / f"{rank}.pt") for rank in range(2)), strict=True)
    assert [len(own) for own in samples] == [4, 6]
    assert torch.equal(*gradients)
    assert_close(gradients[0], policy_gradient(model, samples[0] + samples[1]))


def update_in_one_process(model, out, url, all_rounds):
    rank = int(os.environ["RANK"])
    rounds = json.loads(all_rounds)[rank]
    trainer = Scripted(model, out, url, rounds, rows=[PIN, PIN])
    gradient, _ = trainer.update()
    torch.save((gradient, samples_of(trainer, rounds)), f"{out}/{rank}.pt")


def test_an_overflow_fails_only_its_episode(model, pin_server, winning, tmp_path):
    open_menu, choose, done = map(ended, winning)
    rounds = [[open_menu, "x" * 3000 + open_menu], [choose], [done]]
    gradient, logged = Scripted(model, tmp_path, pin_server, rounds, max_context=3000).update()
    assert (logged["episodes/success"], logged["episodes/overflow"], logged["episodes/fault"]) == (0.5, 0.5, 0)
    assert gradient.norm() > 0


def test_a_fault_is_never_scored(model, pin_server, winning, tmp_path, monkeypatch):
    """Scored as a loss, the broken episode would give the winner an advantage."""
    step = ctxserve.AsyncEnv.step

    async def step_or_break(env, action):
        if action == "break":
            raise ctxserve.EnvironmentFault("the server is gone")
        return await step(env, action)

    monkeypatch.setattr(ctxserve.AsyncEnv, "step", step_or_break)
    open_menu, choose, done = map(ended, winning)
    gradient, logged = Scripted(model, tmp_path, pin_server, [[open_menu, ended("break")], [choose], [done]]).update()
    assert (logged["episodes/success"], logged["episodes/fault"]) == (1, 0.5)
    assert gradient.norm() == 0


@pytest.mark.parametrize(
    "config", [{"num_iterations": 2}, {"scale_rewards": "batch"}, {"max_completion_length": None}], ids=str
)
def test_options_that_cannot_be_honoured_are_refused(model, config, tmp_path):
    with pytest.raises(ctxserve.InvalidRequest, match=next(iter(config))):
        Scripted(model, tmp_path, None, [], config=config)


def test_the_example_runs_sft_and_then_grpo(model, tmp_path):
    data = export_pin(tmp_path / "data", "--kind", "trajectories", "--trainer", "trl", "--max-pixels", 200_000)
    script = ROOT / "examples" / "trl" / "train.py"
    flags = ["--use_cpu", "--bf16=False", "--max_steps=1", "--gradient_accumulation_steps=2"]
    sft = ["sft", "--model", model, "--data", data, "--output_dir", tmp_path / "sft"]
    subprocess.run([sys.executable, script, *sft, *flags], check=True)

    settings = {"lib": "mantine", "max_steps": 2, "max_pixels": 200_000, "chat_prompt": "Act."}
    grpo = ["grpo", "--model", tmp_path / "sft", "--output_dir", tmp_path / "grpo", "--settings", json.dumps(settings)]
    grpo += ["--num_generations=2", "--max_completion_length=4"]
    subprocess.run([sys.executable, script, *grpo, *flags], check=True)

    load = transformers.AutoModelForImageTextToText.from_pretrained
    base, tuned, final = (flat(load(folder).parameters()) for folder in (model, tmp_path / "sft", tmp_path / "grpo"))
    assert not torch.equal(base, tuned)
    assert torch.equal(tuned, final), "no episode won, so there was nothing to learn"


if __name__ == "__main__":
    update_in_one_process(*sys.argv[1:])

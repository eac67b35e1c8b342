"""Trains with TRL: SFT from an export, and GRPO on live episodes. It needs the extra `trl`."""

import json
import math
import os
import statistics
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import datasets
import torch
from accelerate.utils import DistributedType
from trl.trainer import grpo_config, grpo_trainer, sft_config

from ._errors import InvalidRequest, Overflow
from ._messages import Message, hf_messages
from ._rollout import Episode, Reply, Step, batched_rollouts
from ._session import Servers

__all__ = ["GRPOTrainer", "SFTConfig", "load_export"]

_NEWEST_FORMAT = 2


def load_export(folder: str | os.PathLike[str]) -> datasets.Dataset:
    """Opens what `ctxserve export --trainer trl` wrote, as `prompt`, `completion` and `images` for TRL's SFTTrainer.

    The completion is a row's last message. TRL trains on that alone, and so never on a slip in the history.
    """
    root = Path(folder).expanduser().resolve()
    if not (root / "export.json").is_file():
        raise InvalidRequest(f"{folder} is not the folder of an export: it has no export.json")
    manifest = json.loads((root / "export.json").read_text(encoding="utf-8"))
    settings = manifest["settings"]
    if manifest["format_version"] > _NEWEST_FORMAT:
        raise InvalidRequest(f"{folder} was written by a newer ctxserve; upgrade this package")
    if settings.get("trainer") != "trl":
        raise InvalidRequest(f"{folder} was not written for TRL; export it with --trainer trl")

    rows = datasets.load_dataset(str(root), split=settings.get("split", "train"))
    pictures = _pictures(rows, root, in_files=settings["format"] == "jsonl")
    # The pictures are kept out of this map, which would write a copy of them to the cache.
    texts = rows.select_columns("messages").map(
        lambda row: {"prompt": row["messages"][:-1], "completion": row["messages"][-1:]}, remove_columns="messages"
    )
    return datasets.concatenate_datasets([texts, pictures], axis=1)


def _pictures(rows: datasets.Dataset, root: Path, in_files: bool) -> datasets.Dataset:
    """Gives the column `images`, for trajectories and grounding alike."""
    if "images" in rows.column_names and not in_files:
        return rows.select_columns("images")
    column = "images" if "images" in rows.column_names else "image"
    stored = rows.select_columns(column)
    if not in_files:
        stored = stored.cast_column(column, datasets.Image(decode=False))

    def as_list(row: dict[str, Any]) -> dict[str, Any]:
        pictures = row[column] if column == "images" else [row[column]]
        if in_files:
            pictures = [{"bytes": None, "path": str(root / path)} for path in pictures]
        return {"images": pictures}

    return stored.map(
        as_list, remove_columns=column, features=datasets.Features({"images": datasets.List(datasets.Image())})
    )


@dataclass
class SFTConfig(sft_config.SFTConfig):
    """TRL's, but it cuts no row. TRL's own limit is less than a prompt and one screenshot."""

    max_length: int | None = None


@dataclass
class _Completion(Reply):
    """A reply with the very tokens that were read and sampled, since encoding its text again may give others."""

    prompt_ids: list[int]
    completion_ids: list[int]
    logprobs: list[float] | None


@dataclass
class _Sample:
    step: Step[_Completion]
    advantage: float
    is_padding: bool = False


class GRPOTrainer(grpo_trainer.GRPOTrainer):
    """TRL's GRPOTrainer, on whole episodes. A row of `train_dataset` is a reset, such as `{"seed": 3, "tier": "L1"}`.

    Where TRL counts completions, this counts episodes: each update plays `per_device_train_batch_size` times
    `gradient_accumulation_steps` of them in each process, in groups of `num_generations`. A dialect rewrites its
    history, so an episode is not one sequence. Each of its steps is a sample, with the episode's advantage.

    `settings` are those of `ctxserve.AsyncEnv`. An episode fails once a request and `max_completion_length` exceed
    `max_context` tokens, which defaults to the model's own limit. Other arguments are TRL's.
    """

    # TRL's types for these allow None, which is ruled out on construction.
    args: grpo_config.GRPOConfig
    model: Any
    num_generations: int
    max_completion_length: int

    def __init__(
        self,
        model: Any,
        args: grpo_config.GRPOConfig,
        *,
        servers: Servers,
        train_dataset: datasets.Dataset,
        settings: Mapping[str, Any] | None = None,
        max_context: int | None = None,
        **trl_arguments: Any,
    ) -> None:
        self._servers = servers
        self._settings = dict(settings or {})
        self._samples: Sequence[_Sample] = []
        self._tokens_in_update = 0.0
        _check_config(args)
        if "eval_dataset" in trl_arguments:
            raise InvalidRequest("this trainer takes no eval_dataset; score a checkpoint with `ctxserve run`")
        super().__init__(
            model,
            reward_funcs=_no_reward,
            args=args,
            train_dataset=train_dataset,
            rollout_func=self._recorded_tokens,
            **trl_arguments,
        )
        self._max_context = max_context or self.model.config.get_text_config().max_position_embeddings
        if args.use_vllm and args.vllm_max_model_length is not None:
            self._max_context = min(self._max_context, args.vllm_max_model_length)

    def training_step(self, model: Any, inputs: Any, num_items_in_batch: Any = None) -> torch.Tensor:
        """Does a whole update in its last accumulation step.

        TRL passes all of an update's rows to each of its accumulation steps, and expects one sample for each row.
        How many samples there are is known only once the episodes have been played, so the accumulation is done here.
        """
        loss = torch.zeros((), device=self.accelerator.device)
        if not self.accelerator.sync_gradients:
            return loss
        batches = self._in_batches(self._play(inputs))
        self.current_gradient_accumulation_steps = len(batches)
        for batch in batches:
            with nullcontext() if batch is batches[-1] else self.accelerator.no_sync(model):
                loss += super().training_step(model, batch, num_items_in_batch)  # type: ignore[no-untyped-call]
        metrics = self._metrics["train"]
        for name in [name for name in metrics if "reward" in name and not name.startswith("episodes/")]:
            del metrics[name]  # they are about _no_reward
        return loss

    def _play(self, rows: Sequence[Mapping[str, Any]]) -> list[_Sample]:
        size = self.num_generations
        # TRL repeats each row for its group. A dataset gives None for a key that only other rows have.
        resets = [{key: value for key, value in row.items() if value is not None} for row in rows[::size]]
        groups = batched_rollouts(self._servers, self._answer, resets, group_size=size, **self._settings)
        self._log_episodes(groups)
        samples = []
        for group in filter(None, groups):
            rewards = [episode.reward for episode in group]
            scale = 1.0
            if self.scale_rewards == "group" and len(group) > 1:
                scale = statistics.stdev(rewards) + 1e-4
            for episode in group:
                advantage = (episode.reward - statistics.mean(rewards)) / scale
                samples += [_Sample(step, advantage) for step in episode.steps]
        return samples

    def _answer(self, requests: list[list[Message]]) -> list[_Completion | Overflow]:
        prompts = [hf_messages(messages) for messages in requests]
        prompt_ids, images, fields = self._tokenize_prompts(prompts)
        room = self._max_context - self.max_completion_length
        answers: list[_Completion | Overflow] = [
            Overflow(f"{len(ids)} tokens and max_completion_length exceed the context of {self._max_context}")
            for ids in prompt_ids
        ]
        fitting = [i for i, ids in enumerate(prompt_ids) if len(ids) <= room]
        if not fitting:
            return answers
        if len(fitting) < len(prompts):
            prompt_ids, images, fields = self._tokenize_prompts([prompts[i] for i in fitting])
        completion_ids, logprobs, _ = self._generate_single_turn(prompt_ids, images, fields, num_generations=1)  # type: ignore[no-untyped-call]
        for row, i in enumerate(fitting):
            ids = completion_ids[row]
            is_whole = ids[-1] in self.eos_token_ids
            text = self._tokenizer.decode(ids, skip_special_tokens=True) if is_whole else ""
            answers[i] = _Completion(text, prompt_ids[row], ids, logprobs[row] if logprobs else None)
        return answers

    def _log_episodes(self, groups: list[list[Episode[_Completion]]]) -> None:
        episodes = [episode for group in groups for episode in group]
        sums = {
            "reward": sum(episode.reward for episode in episodes),
            "success": sum(episode.success for episode in episodes),
            "steps": sum(len(episode.steps) for episode in episodes),
            "overflow": sum(episode.overflow is not None for episode in episodes),
        }
        metrics, played = self._metrics["train"], self._total(len(episodes))
        for name, value in sums.items():
            metrics[f"episodes/{name}"].append(self._total(value) / played)
        planned = self._total(len(groups) * self.num_generations)
        metrics["episodes/fault"].append(1 - played / planned)
        tied = sum(len({episode.reward for episode in group}) < 2 for group in groups)
        metrics["episodes/tied_groups"].append(self._total(tied) / self._total(len(groups)))

    def _total(self, value: float) -> float:
        """Sums a number over the processes."""
        return float(self.accelerator.reduce(torch.tensor(float(value), device=self.accelerator.device), "sum"))

    def _in_batches(self, samples: list[_Sample]) -> list[list[_Sample]]:
        """Pads the samples to as many whole batches as any process has, since the processes go in step."""
        size = self.args.per_device_train_batch_size
        counts = self.accelerator.gather(torch.tensor([len(samples)], device=self.accelerator.device))
        length = math.ceil(int(counts.max()) / size) * size
        self._tokens_in_update = self._total(sum(len(sample.step.reply.completion_ids) for sample in samples))
        padded = samples + [_Sample(samples[0].step, 0.0, is_padding=True)] * (length - len(samples))
        return [padded[first : first + size] for first in range(0, length, size)]

    def _prepare_inputs(self, batch: Any) -> dict[str, Any]:
        """Has TRL make one batch's tensors from tokens that are already sampled, and puts the advantages in."""
        self._samples = batch
        group_size = self.num_generations
        self.num_generations = 1  # a batch is no whole number of groups
        try:
            inputs: dict[str, Any] = self._generate_and_score_completions([_row(sample.step) for sample in batch])
        finally:
            self.num_generations = group_size
        device = self.accelerator.device
        inputs["advantages"] = torch.tensor([sample.advantage for sample in batch], device=device)
        # TRL's loss multiplies this count by the accumulation steps made over those configured, so that is undone.
        share = self.args.gradient_accumulation_steps / self.current_gradient_accumulation_steps
        inputs["num_items_in_batch"] = torch.tensor(self._tokens_in_update * share, device=device)
        return inputs

    def _recorded_tokens(self, prompts: list[Any], trainer: grpo_trainer.GRPOTrainer) -> dict[str, Any]:
        replies = [sample.step.reply for sample in self._samples]
        return {
            "prompt_ids": [reply.prompt_ids for reply in replies],
            "completion_ids": [reply.completion_ids for reply in replies],
            "logprobs": [reply.logprobs for reply in replies] if self.use_vllm else None,
            "env_mask": [
                [int(not sample.is_padding)] * len(sample.step.reply.completion_ids) for sample in self._samples
            ],
        }


def _row(step: Step[_Completion]) -> dict[str, Any]:
    """Gives a step as a row of a TRL dataset, whose pictures stand apart from its messages."""
    prompt = hf_messages(step.messages)
    images = [part.pop("image") for message in prompt for part in message["content"] if part["type"] == "image"]
    return {"prompt": prompt, "images": images}


def _no_reward(completions: list[Any], **_: Any) -> list[float | None]:
    """TRL needs a reward function, but rewards belong to episodes."""
    return [0.0] * len(completions)


def _check_config(args: grpo_config.GRPOConfig) -> None:
    """Refuses the options under which this trainer would give a wrong gradient, or hang."""
    episodes = args.per_device_train_batch_size * args.gradient_accumulation_steps
    shares_vllm = args.vllm_mode == "server" or args.vllm_tensor_parallel_size > 1
    requirements = {
        "num_iterations=1, and steps_per_generation and generation_batch_size left unset": (
            args.num_iterations == 1 and args.steps_per_generation == args.gradient_accumulation_steps
        ),
        "per_device_train_batch_size times gradient_accumulation_steps to be a multiple of num_generations": (
            args.num_generations is not None and episodes % args.num_generations == 0
        ),
        "a max_completion_length": args.max_completion_length is not None,
        'scale_rewards to be "group" or "none"': args.scale_rewards in ("group", "none"),
        "log_completions=False": not args.log_completions,
        "remove_unused_columns=False": not args.remove_unused_columns,
        "a whole model in each process, so neither DeepSpeed nor FSDP": (
            args.distributed_state.distributed_type not in (DistributedType.DEEPSPEED, DistributedType.FSDP)
            and not (args.deepspeed or args.fsdp)
        ),
        'a vLLM for each process: vllm_mode="colocate" and vllm_tensor_parallel_size=1': (
            not (args.use_vllm and shares_vllm and args.world_size > 1)
        ),
    }
    unmet = [requirement for requirement, is_met in requirements.items() if not is_met]
    if unmet:
        raise InvalidRequest("ctxserve's GRPOTrainer needs " + "; and ".join(unmet))

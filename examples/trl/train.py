"""Trains a vision-language model with TRL: first on an export, and then on its own episodes.

    python train.py sft --data data/sft --output_dir models/sft
    python train.py grpo --model models/sft --output_dir models/grpo --max_steps 200

Any field of TRL's SFTConfig or GRPOConfig is a flag too. For several GPUs, start it with `accelerate launch`.
"""

import json
import sys
from dataclasses import dataclass, field
from typing import Any

import datasets
import peft
import transformers
from trl.trainer.grpo_config import GRPOConfig
from trl.trainer.sft_trainer import SFTTrainer

import ctxserve
from ctxserve.trl import GRPOTrainer, SFTConfig, load_export


@dataclass
class Model:
    model: str = field(default="Qwen/Qwen3-VL-4B-Instruct", metadata={"help": "a name on the Hub, or a folder"})
    lora_rank: int = field(default=16, metadata={"help": "0 trains every weight"})

    def lora(self) -> peft.LoraConfig | None:
        if self.lora_rank == 0:
            return None
        return peft.LoraConfig(r=self.lora_rank, lora_alpha=2 * self.lora_rank, target_modules="all-linear")


@dataclass
class Export:
    data: str = field(metadata={"help": "the folder that `ctxserve export --trainer trl` wrote"})


@dataclass
class Tasks:
    dialect: str = field(default="qwen3", metadata={"help": "the one that the model was fine-tuned in"})
    settings: str = field(default="{}", metadata={"help": 'more settings, as JSON, such as {"tier": "L1"}'})
    seeds: int = field(default=10_000, metadata={"help": "how many fresh tasks an epoch has"})


def parse(flags: list[str], classes: list[Any], **defaults: Any) -> tuple[Any, ...]:
    parser = transformers.HfArgumentParser(classes)
    parser.set_defaults(per_device_train_batch_size=1, logging_steps=1, **defaults)
    return parser.parse_args_into_dataclasses(flags)


def sft(flags: list[str]) -> None:
    model, export, config = parse(flags, [Model, Export, SFTConfig], gradient_accumulation_steps=16, learning_rate=1e-4)
    train(SFTTrainer(model.model, config, train_dataset=load_export(export.data), peft_config=model.lora()))


def grpo(flags: list[str]) -> None:
    model, tasks, config = parse(flags, [Model, Tasks, GRPOConfig], gradient_accumulation_steps=16, learning_rate=1e-5)
    with ctxserve.serve(max_sessions=config.per_device_train_batch_size * config.gradient_accumulation_steps) as server:
        trainer = GRPOTrainer(
            model.model,
            config,
            servers=server,
            train_dataset=datasets.Dataset.from_dict({"seed": range(1, tasks.seeds + 1)}),
            settings={"dialect": tasks.dialect, **json.loads(tasks.settings)},
            peft_config=model.lora(),
        )
        train(trainer)


def train(trainer: Any) -> None:
    """Saves a whole model, with any LoRA merged in, so that a server or the next stage can load the folder."""
    trainer.train(resume_from_checkpoint=trainer.args.resume_from_checkpoint)
    if isinstance(trainer.model, peft.PeftModel):
        trainer.model = trainer.model.merge_and_unload()
    trainer.save_model()


if __name__ == "__main__":
    stages = {"sft": sft, "grpo": grpo}
    if len(sys.argv) < 2 or sys.argv[1] not in stages:
        sys.exit(__doc__)
    stages[sys.argv[1]](sys.argv[2:])

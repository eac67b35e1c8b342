"""Trains a model with GRPO in verl, on fresh challenge tasks. It needs GPUs, and verl's extra for vLLM.

Any further arguments are verl's own overrides, such as trainer.n_gpus_per_node=4. See docs/training.md.
"""

import argparse
from pathlib import Path

from hydra import compose, initialize_config_module
from omegaconf import DictConfig, OmegaConf
from verl.trainer.main_ppo import main as train

from ctxserve.verl import write_dataset

OVERRIDES = [
    "algorithm.adv_estimator=grpo",
    "data.train_batch_size=4",
    "data.max_prompt_length=8192",
    "data.max_response_length=512",
    "actor_rollout_ref.rollout.name=vllm",
    "actor_rollout_ref.rollout.n=8",
    "actor_rollout_ref.rollout.max_model_len=8704",
    "actor_rollout_ref.rollout.tensor_model_parallel_size=1",
    "actor_rollout_ref.rollout.agent.num_workers=4",
    "actor_rollout_ref.rollout.log_prob_micro_batch_size_per_gpu=1",
    "actor_rollout_ref.actor.ppo_mini_batch_size=4",
    "actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu=1",
    "actor_rollout_ref.actor.optim.lr=1e-6",
    "trainer.project_name=ctxserve",
    "trainer.logger=[console]",
    "trainer.total_epochs=1",
    "trainer.test_freq=50",
    "trainer.save_freq=50",
]


def configure(arguments: list[str] | None = None) -> DictConfig:
    """Writes the datasets and the agent loop's file, and composes verl's configuration around them."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="Qwen/Qwen3-VL-4B-Instruct")
    parser.add_argument("--dialect", default="qwen3", help="the format of the model's replies")
    parser.add_argument("--images", type=int, default=2, help="the screenshots in a prompt, as in `ctxserve run`")
    parser.add_argument("--tier", help="how hard the tasks are, such as L1")
    parser.add_argument("--tasks", type=int, default=2000, help="the number of tasks to train on")
    parser.add_argument("--server", action="append", default=[], help="a running ctxserve; repeat it for more")
    parser.add_argument("--out", type=Path, required=True, help="the folder for the datasets and checkpoints")
    parser.add_argument("overrides", nargs="*", help="verl's own settings, as key=value")
    args = parser.parse_intermixed_args(arguments)

    out = args.out.resolve()
    out.mkdir(parents=True, exist_ok=True)
    write_dataset(out / "train.jsonl", ({"seed": seed, "split": "train"} for seed in range(1, args.tasks + 1)))
    write_dataset(out / "val.jsonl", ({"seed": seed, "split": "test"} for seed in range(1, 33)))
    settings = {"dialect": args.dialect, "chat_images": args.images, "tier": args.tier}
    loop = {"name": "ctxserve", "_target_": "ctxserve.verl.AgentLoop", "servers": args.server, "settings": settings}
    OmegaConf.save(OmegaConf.create([loop]), out / "agent_loop.yaml")

    paths = [
        f"actor_rollout_ref.model.path='{args.model}'",
        f"actor_rollout_ref.rollout.agent.agent_loop_config_path='{out / 'agent_loop.yaml'}'",
        f"data.train_files='{out / 'train.jsonl'}'",
        f"data.val_files='{out / 'val.jsonl'}'",
        f"trainer.default_local_dir='{out / 'checkpoints'}'",
    ]
    with initialize_config_module("verl.trainer.config", version_base=None):
        return compose("ppo_trainer", [*OVERRIDES, *paths, *args.overrides])


if __name__ == "__main__":
    train(configure())

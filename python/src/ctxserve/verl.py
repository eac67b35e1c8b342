"""An agent loop for verl's v1 trainer, which gives it one sample for each step. See docs/training.md."""

import asyncio
import functools
import json
import os
import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

from omegaconf import OmegaConf
from PIL import Image
from verl.experimental.agent_loop.agent_loop import AgentLoopBase, AgentLoopMetrics, AgentLoopOutput
from verl.workers.rollout.replica import TokenOutput

from ._errors import EnvironmentFault, InvalidRequest, Overflow
from ._messages import Message, decode_picture, hf_messages
from ._pool import pooled_rollout
from ._rollout import Episode, Reply

__all__ = ["AgentLoop", "write_dataset"]

_AGENT_NAME = "ctxserve"


def write_dataset(path: str | os.PathLike[str], resets: Iterable[Mapping[str, Any]]) -> None:
    """Writes a `.jsonl` file for verl's `data.train_files` or `data.val_files`, with a row for each reset.

    Each reset needs a seed, so that the episodes of its group play one task.
    """
    lines = []
    for index, reset in enumerate(resets):
        if reset.get("seed") is None:
            raise InvalidRequest(f"reset {index} has no seed: {dict(reset)}")
        row = {
            "data_source": _AGENT_NAME,
            "agent_name": _AGENT_NAME,
            # verl wants these two of every row. The real prompt and reward come from the environment.
            "prompt": [{"role": "user", "content": f"ctxserve episode {index}"}],
            "reward_model": {"style": "rule", "ground_truth": ""},
            # As an object, each reset would be given the others' keys as nulls when the file is loaded.
            "extra_info": {"index": index, "reset": json.dumps(dict(reset))},
        }
        lines.append(json.dumps(row) + "\n")
    with open(path, "w", encoding="utf-8") as file:
        file.writelines(lines)


@dataclass
class _Generation(Reply):
    prompt_ids: list[int]
    images: list[Image.Image]
    output: TokenOutput
    seconds: float


class AgentLoop(AgentLoopBase):
    """Plays a row of `write_dataset`. Register it under the name `ctxserve` in `agent.agent_loop_config_path`.

    That file's other keys are these arguments:

    Args:
        servers: Addresses of running servers. With none, each of verl's agent-loop workers starts its own.
        concurrency: The most episodes that one worker has in play.
        settings: Keys for every reset, such as the dialect. A row's own come first.
    """

    tokenizer: Any  # verl declares the class that loads one

    def __init__(
        self,
        *args: Any,
        servers: str | Iterable[str] = (),
        concurrency: int = 16,
        settings: Mapping[str, Any] | None = None,
        name: str = _AGENT_NAME,
        **kwargs: Any,
    ) -> None:
        from_verl = {"trainer_config", "server_manager", "tokenizer", "processor", "hf_model_type"}
        unknown = kwargs.keys() - from_verl - {"dataset_cls", "data_config", "tools"}
        if unknown:
            raise InvalidRequest(f"the agent loop {name} has no key {min(unknown)}; a reset's keys go under settings")
        super().__init__(*args, **kwargs)
        if not self.config.trainer.use_v1:
            raise InvalidRequest("only verl's v1 trainer takes a sample for each step; set trainer.use_v1=True")
        self._servers = [servers] if isinstance(servers, str) else list(servers)
        self._concurrency = concurrency
        self._settings: Any = OmegaConf.to_container(OmegaConf.create(dict(settings or {})), resolve=True)
        # verl makes a loop for each episode, so these are the episode's. One id keeps it on one replica's cache.
        self._request_id = uuid4().hex
        self._decode_once = functools.cache(decode_picture)

    # The v1 trainer takes a list, though the base class does not say so.
    async def run(self, sampling_params: dict[str, Any], **row: Any) -> list[AgentLoopOutput]:  # type: ignore[override]
        """Gives every step the episode's return. A fault raises, and verl then leaves the episode out."""
        reset = row.get("extra_info", {}).get("reset")
        if reset is None:
            raise InvalidRequest("the row has no reset; make the dataset with ctxserve.verl.write_dataset")
        policy = functools.partial(self._generate, sampling_params)
        episode = await pooled_rollout(self._servers, self._concurrency, policy, self._settings | json.loads(reset))
        return [self._sample(episode, step.reply) for step in episode.steps]

    async def _generate(self, sampling_params: dict[str, Any], messages: list[Message]) -> _Generation:
        prompt_ids, images = await asyncio.to_thread(self._tokenize, messages)
        limits = self.rollout_config
        room = limits.prompt_length
        if limits.max_model_len:
            room = min(room, limits.max_model_len - limits.response_length)
        if len(prompt_ids) > room:
            raise Overflow(f"the prompt has {len(prompt_ids)} tokens, and verl's limits leave room for {room}")

        started = time.monotonic()
        output = await self.server_manager.generate(
            request_id=self._request_id,
            prompt_ids=prompt_ids,
            sampling_params=dict(sampling_params),
            image_data=images or None,
            mm_processor_kwargs=self._get_mm_processor_kwargs(),
        )
        if output.stop_reason in ("abort", "aborted") or not output.token_ids:
            raise EnvironmentFault(f"the rollout engine did not finish the reply: {output.stop_reason}")
        # vLLM's replicas report a reply that was cut off as completed.
        cut_off = (
            len(output.token_ids) >= limits.response_length and output.token_ids[-1] != self.tokenizer.eos_token_id
        )
        text = "" if cut_off else self.tokenizer.decode(output.token_ids, skip_special_tokens=True)
        return _Generation(text, prompt_ids, images, output, time.monotonic() - started)

    def _tokenize(self, messages: list[Message]) -> tuple[list[int], list[Image.Image]]:
        """verl's own helper would cut the goal off a long prompt, so this calls the builder behind it."""
        turns = hf_messages(messages, self._decode_once)
        images = [part["image"] for turn in turns for part in turn["content"] if part["type"] == "image"]
        self._assert_mm_supported(bool(images))
        if self.processor is None:  # a text model's template takes no parts
            turns = [{**turn, "content": "\n".join(part["text"] for part in turn["content"])} for turn in turns]
        return self.continuous_token_builder.build_initial_tokens(turns, images=images), images

    def _sample(self, episode: Episode[_Generation], generation: _Generation) -> AgentLoopOutput:
        output = generation.output
        # Not "acc", for which verl's validation counts a fault as a failure.
        outcome = {"success": float(episode.success), "overflow": float(episode.overflow is not None)}
        return AgentLoopOutput(
            prompt_ids=generation.prompt_ids,
            response_ids=output.token_ids,
            response_mask=[1] * len(output.token_ids),
            response_logprobs=output.log_probs,
            routed_experts=output.routed_experts,
            multi_modal_data={"images": generation.images} if generation.images else {},
            mm_processor_kwargs=self._get_mm_processor_kwargs(),
            reward_score=episode.reward,
            num_turns=2 * len(episode.steps),
            metrics=AgentLoopMetrics(generate_sequences=generation.seconds),
            extra_fields={**output.extra_fields, "reward_extra_info": outcome},
        )

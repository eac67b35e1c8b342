"""Runs the launch example's configuration through all of verl that needs no GPU, on a real Ray.

The one stand-in is the vLLM replica behind verl's client and load balancer. The FSDP update is not run.
"""

import runpy
import uuid
from collections import Counter, defaultdict

import numpy as np
import pytest
import ray
import tiny_model
import torch
import transfer_queue as tq
import transformers
from verl import DataProto
from verl.trainer.ppo.utils import create_rl_dataset, need_critic, need_reference_policy
from verl.trainer.ppo.v1 import AgentLoopManagerTQ
from verl.trainer.ppo.v1.replay_buffer import ReplayBuffer
from verl.trainer.ppo.v1.utils import compute_advantage_for_multi_trajectories
from verl.utils import tensordict_utils
from verl.utils.config import validate_config
from verl.utils.dataset.rl_dataset import collate_fn
from verl.workers.rollout.llm_server import LLMServerClient
from verl.workers.rollout.replica import TokenOutput
from verl.workers.rollout.router import get_router_handle

import ctxserve
from conftest import EXAMPLES, GIVE_UP, TASK, teacher_replies
from ctxserve.verl import write_dataset

# Each group's prompt names what befalls it. A token is a byte here, so the long one fits with one screenshot only.
PROMPTS = {"mixed": "mixed", "overflow": "overflow " + "x" * 6400, "abort": "abort", "cut": "cut"}


@ray.remote(num_cpus=0)
class Replica:
    """Answers with the solution, except as the prompt's first word says."""

    def __init__(self, tokenizer, solution):
        self.tokenizer, self.solution, self.asked = tokenizer, solution, Counter()

    def generate(self, request_id, prompt_ids, sampling_params, image_data, video_data):
        prompt = self.tokenizer.decode(prompt_ids)
        case, step = prompt.split()[1].partition("<")[0], prompt.count("<|im_start|>assistant") - 1
        assert [image.size for image in image_data] == [(1280, 720)] * prompt.count("<|vision_start|>")
        self.asked[case, step] += 1
        is_first = self.asked[case, step] == 1
        tokens = self.tokenizer.encode(self.solution[step] + "<|im_end|>")
        if (case, step) == ("mixed", 0) and is_first:
            tokens = self.tokenizer.encode(GIVE_UP + "<|im_end|>")
        if (case, step) == ("abort", 1) and is_first:
            return TokenOutput(token_ids=[], stop_reason="aborted")
        if (case, step) == ("cut", 2):
            tokens = self.tokenizer.encode(self.solution[step].ljust(512))
        extra = {"global_steps": 0}
        return TokenOutput(
            token_ids=tokens, log_probs=[-1.0] * len(tokens), stop_reason="completed", extra_fields=extra
        )


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return tiny_model.save(tmp_path_factory.mktemp("model"))


@pytest.fixture(scope="module")
def config(model, tmp_path_factory):
    configure = runpy.run_path(str(EXAMPLES / "verl/train.py"))["configure"]
    small = ["actor_rollout_ref.rollout.n=2", "actor_rollout_ref.rollout.agent.num_workers=1"]
    small += ["transfer_queue.enable=True", "transfer_queue.backend.SimpleStorage.num_data_storage_units=1"]
    out = tmp_path_factory.mktemp("verl run")
    return configure(["--model", str(model), "--out", str(out), "--tasks", "5", "--images", "3", *small])


@pytest.fixture(scope="module")
def local_ray():
    with pytest.MonkeyPatch.context() as patch:
        # Despite its name, this keeps Ray on loopback on Linux too.
        patch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
        patch.setattr("ray._private.ray_constants.ENABLE_RAY_CLUSTER", False)
        patch.setenv("RAY_USAGE_STATS_ENABLED", "0")
        # Ray's API server asks the clouds' metadata addresses where it runs, even with usage statistics off.
        patch.setattr("ray._private.node.Node.start_api_server", lambda *_, **__: None)
        ray.init("local", num_cpus=4, include_dashboard=False, object_store_memory=2**30, _node_ip_address="127.0.0.1")
        try:
            assert [node["NodeManagerAddress"] for node in ray.nodes()] == ["127.0.0.1"]
            yield
        finally:
            ray.shutdown()


@pytest.fixture(scope="module")
def samples(server, model, config, local_ray, tmp_path_factory):
    """Collects one batch as the v1 trainer does. Gives each case's episodes, each a list of its steps."""
    path = tmp_path_factory.mktemp("data") / "cases.jsonl"
    write_dataset(
        path, [{"task": TASK, "seed": 1, "lib": "mantine", "max_steps": 3, "chat_prompt": p} for p in PROMPTS.values()]
    )
    processor = transformers.AutoProcessor.from_pretrained(model)
    prompts = collate_fn(list(create_rl_dataset(str(path), config.data, processor.tokenizer, processor)))
    prompts["uid"] = np.array([f"{case}-{uuid.uuid4()}" for case in PROMPTS], dtype=object)
    batch = tensordict_utils.get_tensordict(prompts)
    tensordict_utils.assign_non_tensor_data(batch, "global_steps", 1)

    solution = teacher_replies(server, task=TASK, seed=1, dialect="qwen3")
    balancer = get_router_handle({"replica": Replica.remote(processor.tokenizer, solution)})
    tq.init(config.transfer_queue)
    try:
        manager = AgentLoopManagerTQ.create(config=config, llm_client=LLMServerClient(config, balancer))
        tags = [{"is_prompt": True, "status": "pending", "global_steps": 1}] * len(batch)
        tq.kv_batch_put(keys=list(batch["uid"]), partition_id="train", tags=tags)
        manager.generate_sequences(batch)
        buffer = ReplayBuffer("sync", config.trainer.v1.sync, None, "drop", config.trainer.v1.sampler.sampler_kwargs)
        sampled, _ = buffer.sample(global_steps=1, partition_id="train", batch_size=len(batch))
        assert {tag["min_global_steps"] for tag in sampled.tags} == {0}
        stored = tq.kv_batch_get(keys=sampled.keys, partition_id="train")
    finally:
        tq.close()

    padded = DataProto.from_dict(
        {
            "response_mask": stored["response_mask"].to_padded_tensor(0),
            "token_level_rewards": stored["rm_scores"].to_padded_tensor(0),
        },
        {"uid": np.array(list(stored["uid"]), dtype=object)},
    )
    advantages = compute_advantage_for_multi_trajectories(padded, sampled.keys, config.algorithm.adv_estimator)
    episodes = defaultdict(lambda: defaultdict(list))
    for i, key in sorted(enumerate(sampled.keys), key=lambda pair: pair[1]):
        uid, session, _ = key.rsplit("_", 2)
        step = {name: stored[name][i] for name in stored.keys()}  # noqa: SIM118 - a TensorDict iterates over rows
        episodes[uid.split("-")[0]][session].append(step | {"advantage": advantages.batch["advantages"][i, 0].item()})
    return {case: sorted(sessions.values(), key=len) for case, sessions in episodes.items()}


def returns(episodes):
    return [[step["rm_scores"].sum().item() for step in episode] for episode in episodes]


def test_the_example_composes_a_valid_configuration_and_datasets(model, config):
    validate_config(config, need_reference_policy(config), need_critic(config))
    processor = transformers.AutoProcessor.from_pretrained(model)
    for files, count, split in [(config.data.train_files, 5, "train"), (config.data.val_files, 32, "test")]:
        dataset = create_rl_dataset(files, config.data, processor.tokenizer, processor)
        assert len(dataset) == count
        assert f'"split": "{split}"' in dataset[count - 1]["extra_info"]["reset"]


def test_every_step_gets_its_episodes_return_and_advantage(samples):
    lost, won = samples["mixed"]
    assert returns([lost, won]) == [[0], [1, 1, 1]]
    assert [step["advantage"] for step in lost + won] == pytest.approx([-0.7071] + [0.7071] * 3, abs=1e-3)
    assert won[-1]["extra_fields"]["reward_extra_info"] == {"success": 1, "overflow": 0}


def test_an_overflow_fails_its_episode(samples):
    assert returns(samples["overflow"]) == [[0], [0]]
    assert samples["overflow"][0][0]["extra_fields"]["reward_extra_info"] == {"success": 0, "overflow": 1}


def test_a_fault_leaves_one_episode_out(samples):
    assert returns(samples["abort"]) == [[1, 1, 1]]


def test_a_reply_that_was_cut_off_is_not_played(samples):
    assert returns(samples["cut"]) == [[0, 0, 0], [0, 0, 0]]


def test_the_model_takes_a_sample_with_its_pictures(samples, model):
    step = samples["mixed"][1][-1]
    pictures = step["multi_modal_inputs"]
    assert pictures["image_grid_thw"].tolist() == [[1, 44, 80]] * 3
    assert len(pictures["pixel_values"].reshape(3, -1).sum(dim=1).unique()) == 3

    # The model refuses a sample whose picture tokens and pixels differ in number.
    network = transformers.AutoModelForImageTextToText.from_pretrained(model)
    logits = network(
        input_ids=step["input_ids"][None],
        position_ids=step["position_ids"][:, None],
        pixel_values=pictures["pixel_values"],
        image_grid_thw=pictures["image_grid_thw"],
    ).logits
    responses = step["responses"]
    torch.nn.functional.cross_entropy(logits[0, -len(responses) - 1 : -1], responses).backward()
    assert network.model.visual.patch_embed.proj.weight.grad.abs().sum() > 0


def test_a_row_needs_a_seed(tmp_path):
    with pytest.raises(ctxserve.InvalidRequest, match="reset 1 has no seed"):
        write_dataset(tmp_path / "rows.jsonl", [{"seed": 0}, {"tier": "L1"}])

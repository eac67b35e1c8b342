"""Reinforcement-learning environments for ctxserve's context-menu tasks. See docs/training.md.

The adapters ctxserve.trl, ctxserve.verl and ctxserve.verifiers are imported by name, each with its extra installed.
"""

from ._async_env import AsyncEnv
from ._chat_policy import ChatPolicy, ChatReply
from ._completion import reply_of
from ._env import Env
from ._errors import EnvironmentFault, Error, InvalidRequest, Overflow, ResetWarning
from ._messages import Message, hf_messages
from ._rollout import BatchPolicy, Episode, Policy, Reply, Step, batched_rollouts, rollout, rollouts
from ._serve import Server, serve
from ._session import Servers
from ._vector_env import VectorEnv

__all__ = [
    "AsyncEnv",
    "BatchPolicy",
    "ChatPolicy",
    "ChatReply",
    "Env",
    "EnvironmentFault",
    "Episode",
    "Error",
    "InvalidRequest",
    "Message",
    "Overflow",
    "Policy",
    "Reply",
    "ResetWarning",
    "Server",
    "Servers",
    "Step",
    "VectorEnv",
    "batched_rollouts",
    "hf_messages",
    "reply_of",
    "rollout",
    "rollouts",
    "serve",
]

"""Gives ctxserve.verifiers the id `ctxserve-verifiers`: verifiers finds plugins only in top-level modules."""

from ctxserve.verifiers import Env, Harness, Taskset

__all__ = ["Env", "Harness", "Taskset"]

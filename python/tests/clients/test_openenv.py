"""OpenEnv's own clients play against the server."""

import asyncio
import base64
import json

import pytest
from openenv.cli._validation import validate_running_environment
from openenv.core.client_types import StepResult
from openenv.core.env_client import EnvClient
from openenv.core.env_server.mcp_types import CallToolAction, ListToolsAction, ToolErrorType
from openenv.core.env_server.types import Action, Observation, State
from openenv.core.generic_client import GenericEnvClient
from openenv.core.mcp_client import MCPToolClient

from conftest import TASK, serve

PNG = b"\x89PNG"


class MenuAction(Action):
    action_str: str


class MenuObservation(Observation):
    """OpenEnv's models refuse unknown fields, so these are all that a plain episode with the teacher sends."""

    goal: str
    url: str
    screenshot_base64: str
    axtree_txt: str
    text: str
    error: str
    last_action_error: bool
    terminated: bool
    truncated: bool
    step_count: int
    teacher_action: str = ""
    teacher_thought: str = ""
    teacher_reply: str = ""
    verdict: dict | None = None
    task_id: str = ""
    template: str = ""


class TypedClient(EnvClient[MenuAction, MenuObservation, State]):
    def _step_payload(self, action):
        return action.model_dump()

    def _parse_result(self, payload):
        observation = MenuObservation(**payload["observation"], reward=payload["reward"], done=payload["done"])
        return StepResult(observation=observation, reward=payload["reward"], done=payload["done"])

    def _parse_state(self, payload):
        return State(**payload)


def status_of(tool_result):
    assert not tool_result.get("isError"), tool_result
    text, picture = tool_result["content"]
    assert base64.b64decode(picture["data"]).startswith(PNG)
    return json.loads(text["text"])


def test_the_generic_client_plays_to_success(server):
    with GenericEnvClient(base_url=server.url).sync() as env:
        result = env.reset(task=TASK, teacher=True, seed=None, episode_id="mine")
        assert base64.b64decode(result.observation["screenshot_base64"]).startswith(PNG)
        assert (result.reward, result.done) == (None, False)

        result = env.step({"action_str": "noop() noop()"})
        assert result.observation["step_count"] == 2
        while not result.done:
            result = env.step({"action_str": result.observation["teacher_action"]})
        assert result.reward == 1
        assert result.observation["verdict"]["success"]
        state = env.state()
        assert (state["episode_id"], state["step_count"], state["cum_reward"]) == ("mine", 4, 1)


def test_a_mistake_of_the_harness_raises_and_keeps_the_episode(server):
    with GenericEnvClient(base_url=server.url).sync() as env:
        env.reset(task=TASK)
        with pytest.raises(RuntimeError, match=r'did you mean "scoring".*VALIDATION_ERROR'):
            env.reset(scorng="dense")
        assert env.step({"action_str": "tap(1, 2)"}).observation["error"].startswith("NameError")


def test_a_drawn_task_is_named_only_at_its_end(server):
    with GenericEnvClient(base_url=server.url).sync() as env:
        env.reset(suite="challenge", seed=45)
        assert [env.state()[key] for key in ("task_id", "task_name", "template")] == ["", "", ""]
        last = env.step({"action_str": "report_infeasible('No such row')"}).observation
        assert (last["task_id"], last["template"]) == ("context_menu-challenge-T046", "infeasible")


def test_a_typed_client_plays_asynchronously(server):
    async def play():
        async with TypedClient(base_url=server.url) as env:
            result = await env.reset(task=TASK, teacher=True)
            while not result.done:
                result = await env.step(MenuAction(action_str=result.observation.teacher_action))
            return result, await env.state()

    result, state = asyncio.run(play())
    assert result.observation.reward == 1
    assert (state.step_count, state.task_id) == (2, TASK)


def test_the_mcp_client_resets_on_its_socket_and_acts_over_http():
    with serve(max_sessions=1, token="secret") as server:
        for _ in range(2):  # the first client must have freed the only place
            with MCPToolClient(base_url=server.url, headers={"Authorization": "Bearer secret"}).sync() as env:
                assert [tool.name for tool in env.list_tools()] == ["act", "observe"]
                goal = env.reset(task=TASK, teacher=True).observation.goal
                status = status_of(env.call_tool("observe"))
                assert status["goal"] == goal
                with pytest.raises(RuntimeError, match="unknown field"):
                    env.call_tool("act", action_str="noop()", button="right")
                while not status["done"]:
                    status = status_of(env.call_tool("act", action_str=status["teacher_action"]))
                assert status["reward"] == 1
                assert env.state().step_count == 2


def test_the_mcp_client_keeps_its_episode_when_its_socket_drops(server):
    with MCPToolClient(base_url=server.url).sync() as env:
        action = env.reset(task=TASK, teacher=True).observation.teacher_action
        env.disconnect()
        assert [tool.name for tool in env.step(ListToolsAction()).observation.tools] == ["act", "observe"]
        result = env.step(CallToolAction(tool_name="act", arguments={"action_str": action}))
        assert status_of(result.observation.result)["steps"] == 1
        assert env.step(CallToolAction(tool_name="reset")).observation.error.error_type == ToolErrorType.TOOL_NOT_FOUND


def test_the_runtime_validator_passes(server):
    report = validate_running_environment(server.url)
    assert report["passed"], [criterion for criterion in report["criteria"] if not criterion["passed"]]

"""BrowserGym itself plays the pages, and reads success from the banner as ComponentBench's harness does."""

import os
import re

import pytest
from browsergym.core import _set_global_playwright
from browsergym.core.action.highlevel import HighLevelActionSet
from browsergym.core.env import BrowserEnv
from browsergym.core.task import AbstractBrowserTask
from browsergym.utils.obs import flatten_axtree_to_str
from playwright.sync_api import BrowserType, sync_playwright

import ctxserve

# For each task: its target, and then what to click.
SOLUTIONS = {
    "context_menu-antd-v2-T02": ["Shard 3", "Move", "Under Archive", "As child"],
    "context_menu-mui-v2-T08": ["Bookmark 4", "Options", "Pin to top"],
    "context_menu-mantine-v2-T15": ["Draft 2", "Delete draft…", "Delete"],
}


class BannerTask(AbstractBrowserTask):
    def __init__(self, seed, url):
        super().__init__(seed)
        self.url, self.slow_mo, self.timeout = url, 0, 60_000  # a first render can outlast the usual 5 s

    def setup(self, page):
        page.goto(self.url)
        page.wait_for_selector("html[data-ready]")
        return "", {}

    def validate(self, page, chat_messages):
        page.evaluate("window.__ctxserve?.settled()")
        solved = page.locator("#cb-success-banner").count() > 0
        return float(solved), solved, "", {}


@pytest.fixture(scope="module")
def site():
    with ctxserve.serve() as running:
        yield running.url


@pytest.fixture(scope="module")
def playwright():
    """BrowserGym would never stop its own, whose event loop keeps later tests from starting one."""
    with sync_playwright() as running:
        _set_global_playwright(running)
        yield
        _set_global_playwright(None)


@pytest.fixture
def browser(monkeypatch, playwright):
    """Returns a function that opens a page. BrowserGym has no setting for the browser of its chat window."""
    launch = BrowserType.launch
    chromium = os.environ["CTXSERVE_CHROMIUM"]
    monkeypatch.setattr(
        BrowserType, "launch", lambda self, **options: launch(self, executable_path=chromium, **options)
    )
    opened = []

    def start(url):
        actions = HighLevelActionSet(["bid", "nav"], multiaction=False)
        opened.append(BrowserEnv(BannerTask, {"url": url}, action_mapping=actions.to_python_code))
        return opened[-1], opened[-1].reset(seed=0)[0]

    yield start
    for env in opened:
        env.close()


def bid(observation, label):
    tree = flatten_axtree_to_str(observation["axtree_object"])
    found = re.findall(rf"\[(\w+)\] (?:menuitem\w*|button) '{re.escape(label)}'", tree) or re.findall(
        rf"\[(\w+)\] \w+ '{re.escape(label)}\b", tree
    )
    assert found, f"{label!r} is not in the tree:\n{tree}"
    return found[-1]


def choose(env, observation, target, *labels):
    """Returns the last observation, and each step's reward."""
    rewards = []
    for label, button in [(target, "right"), *((label, "left") for label in labels)]:
        observation, reward, *_ = env.step(f"click('{bid(observation, label)}', button='{button}')")
        rewards.append(reward)
    return observation, rewards


@pytest.mark.parametrize("task", SOLUTIONS)
def test_each_library_is_solved_by_id(site, browser, task):
    env, observation = browser(f"{site}/task/{task}?mode=benchmark")
    _, rewards = choose(env, observation, *SOLUTIONS[task])
    assert rewards == [0] * (len(rewards) - 1) + [1]


@pytest.mark.parametrize(("query", "reward"), [("", 0), ("&scoring=published", 1)])
def test_deleting_the_wrong_draft_first_pays_only_under_the_published_rules(site, browser, query, reward):
    env, observation = browser(f"{site}/task/context_menu-mantine-v2-T15?mode=benchmark{query}")
    observation, wrong = choose(env, observation, "Draft 1", "Delete draft…", "Delete")
    _, right = choose(env, observation, "Draft 2", "Delete draft…", "Delete")
    assert wrong + right == [0, 0, 0, 0, 0, reward]


def test_goto_finds_no_answer(site, browser):
    env, _ = browser(f"{site}/task/context_menu-mui-v2-T08?mode=benchmark")
    episode = env.page.get_attribute("html", "data-episode")
    env.step(f"goto('{site}/api/v1/episodes/{episode}/task')")
    assert env.page.url.endswith("/task")
    assert "Pin to top" not in env.page.content()

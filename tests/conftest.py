import os
import random

import pytest
from hypothesis import settings

from core.mission.file import read_mission
from core.rules.registry import CLASSES, find_ruleset
from tests.samples import COLD_STORAGE

pytest_plugins = ["tests.pace"]

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile("repeatable", deadline=None, derandomize=True, database=None)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Keeps every test away from the real settings and recovery files."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("BREACHPLAN_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def same_luck():
    """For the seeds that the window picks by itself, such as the generator's."""
    random.seed(0)


@pytest.fixture(scope="session")
def ruleset():
    return find_ruleset("human-interface")


@pytest.fixture(scope="session")
def cold_storage():
    return read_mission(COLD_STORAGE)


@pytest.fixture
def snowballs(monkeypatch):
    """The example ruleset, as if it were in the registry."""
    monkeypatch.setitem(CLASSES, "snowballs", "tests.snowballs.ruleset:Snowballs")
    return find_ruleset("snowballs")

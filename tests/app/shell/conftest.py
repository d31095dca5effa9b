import shutil

import pytest

from core.mission.file import write_mission
from tests.samples import COLD_STORAGE


@pytest.fixture
def mine(tmp_path):
    return shutil.copy(COLD_STORAGE, tmp_path / "R&D Łódź.mission.json")


@pytest.fixture
def other(tmp_path, cold_storage):
    write_mission(cold_storage.but(title="Other"), path := tmp_path / "another.mission.json")
    return path


@pytest.fixture
def opened(user, mine):
    """A mission from a file."""
    user.will_pick(mine)
    user.keys("Ctrl+O")
    return user.window.editor.document


@pytest.fixture
def changed(user, opened):
    """A mission from a file, with a change that has not been saved."""
    user.fill("Title", "Changed")
    return opened

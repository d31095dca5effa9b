import pytest

from app.lab import estimate
from app.lab.crew import Crew, crew
from core.lab.workers import InProcess
from core.mission.file import write_mission


@pytest.fixture(autouse=True)
def one_process(monkeypatch, qapp):
    """Workers take seconds to start, and are tested by themselves."""
    monkeypatch.setattr(Crew, "workers", InProcess())
    monkeypatch.setattr(estimate, "_PAUSE_MILLISECONDS", 0)
    yield
    crew().set_estimating(False)


@pytest.fixture
def lab(user, tmp_path):
    """Opens a mission and goes to one of the Lab's pages, where every run is as long as `games`."""

    def open_at(mission, page, games=20):
        write_mission(mission, path := tmp_path / "errand.mission.json")
        user.window.open_file(path)
        user.keys("Ctrl+4")
        for each in user.window.lab.pages:
            each.lengths = dict.fromkeys(each.lengths, games)
        user.open_tab(page)
        return user.window.lab

    return open_at


@pytest.fixture
def answered(user, qtbot):
    def wait():
        qtbot.waitUntil(lambda: not user.window.lab.page.watch.is_running, timeout=60_000)
        return user.window.lab.page.watch.study

    return wait

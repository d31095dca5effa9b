import pytest

from app.shell.views import View
from core.mission.file import read_mission, shipped_missions
from core.play.sitting import Sitting
from tests.app.table.player import Player
from tests.ui import settle


@pytest.fixture(scope="session")
def skirmish():
    return next(each for each in map(read_mission, shipped_missions("human-interface")) if each.mode == "skirmish")


@pytest.fixture
def seat(user):
    def seat(sitting):
        user.window.show_view(View.TABLE)
        user.window.table.host.seat(sitting)
        user.return_to_window()
        player = Player(user)
        player.wait()
        settle()
        player.table.board.fit()
        return player

    return seat


@pytest.fixture
def sit(seat, ruleset, cold_storage):
    """`bots={}` seats a person on every side."""

    def sit(seed=0, mission=cold_storage, bots=None, typed=False):
        return seat(Sitting.new(ruleset.prepare(mission), seed, bots, typed=typed))

    return sit

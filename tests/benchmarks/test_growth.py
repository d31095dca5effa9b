"""How costs grow with the board: Cold Storage, and ten copies of it joined by doors."""

from itertools import count

import pytest
from PySide6.QtWidgets import QApplication

from core.board.board import Board
from core.board.squares import Square
from core.board.work import finished
from core.mission.checks import check
from core.mission.file import write_mission
from tests.benchmarks.boards import joined
from tests.ui import user, window

__all__ = ["user", "window"]

_serials = count()


def unmet(mission):
    """With every tile renamed, so that no cache has met its layout."""
    serial = next(_serials)
    tiles = [tile.but(name=f"{tile.name} {serial}") for tile in mission.board.tiles]
    return mission.but(board=mission.board.but(tiles=tiles))


@pytest.fixture(params=[1, 10], ids="{}x".format)
def mission(request, cold_storage):
    mission = joined(cold_storage, request.param)
    reached = Board(mission.board).routes.distances([Square.named("B11")])
    assert len(reached) == request.param * len(Board(cold_storage.board).plan.tile_at)
    return mission


def test_opening(benchmark, user, mission, tmp_path):
    """From the file to its picture and its problems, in a window that is already up."""
    window = user.window
    window.resize(1600, 900)
    user.new_mission()
    document = window.editor.document

    def prepare():
        document.close(document.draft)
        QApplication.processEvents()
        write_mission(unmet(mission), path := tmp_path / f"{next(_serials)}.mission.json")
        return (path,), {}

    def open_file(path):
        window.open_file(path)
        QApplication.processEvents()

    benchmark.pedantic(open_file, setup=prepare, rounds=6, warmup_rounds=1)
    assert len(document.mission.board.tiles) == len(mission.board.tiles)


def test_checking(benchmark, mission, ruleset):
    def prepare():
        return (unmet(mission), ruleset, ruleset.cards), {}

    problems = benchmark.pedantic(check, setup=prepare, rounds=10, warmup_rounds=1)
    assert not [problem.message for problem in problems if problem.is_error]


def test_one_squares_sight(benchmark, mission, ruleset):
    """From the middle of the atrium, on a board where nothing has been seen yet."""

    def prepare():
        return (ruleset.survey(mission, ruleset.cards, Board(mission.board)),), {}

    assert benchmark.pedantic(lambda survey: finished(survey.sight(Square.named("N12"))), setup=prepare, rounds=20)

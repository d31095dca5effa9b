"""How costs grow with the board: Cold Storage, and ten copies of it joined by doors."""

from itertools import count

import pytest
from PySide6.QtWidgets import QApplication

from core.board.board import Board
from core.board.squares import Square
from core.board.work import finished
from core.mission.checks import check
from core.mission.file import write_mission
from editor.edits.motion import Motion
from editor.edits.relocating import relocated
from editor.edits.things import everything_placed
from tests.ui import user, window

__all__ = ["user", "window"]

COLUMNS, ROWS = 30, 22
VAULT_WALL, GARAGE_WALL = Square.named("AD10"), Square.named("K22")
_serials = count()


def joined(mission, copies):
    """Five to a row. Each has its own doors, markers and guards, and only the first has Security Terminals."""
    layout = mission.board
    parts = {
        part: list(getattr(layout, part)) for part in ("tiles", "walls", "openings", "doors", "terminals", "markers")
    }
    opposition = list(mission.opposition)
    for n in range(1, copies):
        row, column = divmod(n, 5)
        offset = column * COLUMNS, row * ROWS
        copy = relocated(mission, everything_placed(mission), Motion(offset))
        parts["tiles"] += [tile.but(id=f"{tile.id}-{n}", area=f"{tile.area_id}-{n}") for tile in copy.board.tiles]
        parts["walls"] += copy.board.walls
        parts["openings"] += copy.board.openings
        parts["doors"] += [door.but(id=f"{door.id}-{n}") for door in copy.board.doors]
        parts["terminals"] += [each.but(id=f"{each.id}-{n}", number=None) for each in copy.board.terminals]
        parts["markers"] += [each.but(id=f"{each.id}-{n}") for each in copy.board.markers if each.kind != "start"]
        opposition += copy.opposition
        if column:
            west = VAULT_WALL.shifted(*offset).shifted(-COLUMNS, 0)
            parts["doors"].append({"id": f"west-{n}", "edges": [[west, west.shifted(1, 0)]]})
        if row:
            north = GARAGE_WALL.shifted(*offset).shifted(0, -ROWS)
            parts["doors"].append({"id": f"north-{n}", "edges": [[north, north.shifted(0, 1)]]})
    return mission.but(board=layout.but(**parts), opposition=opposition)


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
    user.keys("Ctrl+N")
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

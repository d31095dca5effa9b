"""Edits to everything at once, on a 100×100 board with 400 rooms and about 3,500 things."""

import pytest

from core.board.motion import Motion
from core.board.squares import Square
from editor.edits.areas import merge
from editor.edits.fragments import copied, cut, pasted
from editor.edits.moving import Load, move
from editor.edits.removing import remove_all
from editor.edits.things import everything_placed
from tests.editor.edits.boards import room, written

EDITS = {
    "move": lambda load, _: move(load, Motion((1, 0))),
    "cut": lambda load, _: cut(load),
    "paste": lambda load, rules: pasted(load.mission, copied(load), Motion((100, 0)), rules),
    "delete": lambda load, rules: remove_all(load.mission, load.selection, rules),
    "merge": lambda load, rules: merge(load.mission, load.tiles, rules),
}


@pytest.fixture(scope="module")
def crowded():
    corners = [Square(column, row) for row in range(0, 100, 5) for column in range(0, 100, 5)]
    rooms = list(enumerate(corners, 1))
    return written(
        tiles=[room(f"room-{n}", at, 5, 5, name=f"Room {n}") for n, at in rooms],
        doors=[{"id": f"door-{n}", "edges": [[at.shifted(-1, 1), at.shifted(0, 1)]]} for n, at in rooms if at.column],
        walls=[[at.shifted(1, row), at.shifted(2, row)] for at in corners for row in range(3)],
        terminals=[{"id": f"terminal-{n}", "at": at} for n, at in rooms],
        markers=[{"id": f"token-{n}", "kind": "token", "tag": str(n), "at": at.shifted(1, 1)} for n, at in rooms],
        opposition=[{"card": "tanken-n1", "at": [at.shifted(column, 3) for at in corners for column in (0, 1)]}],
    )


@pytest.mark.parametrize("edit", EDITS)
def test_editing_all_that_is_on_a_crowded_board(benchmark, crowded, ruleset, edit):
    assert benchmark(lambda: EDITS[edit](Load(crowded, everything_placed(crowded)), ruleset)) != crowded

"""Missions that are hard to draw."""

from core.board.squares import Square
from core.mission.model import Mission


def mission(tiles=(), *, board=None, **parts):
    return Mission.model_validate({"title": "Test", "board": {"tiles": tiles, **(board or {})}, **parts})


def city_block():
    """100×100 squares: a hundred rooms, each with a door, a marker and a guard."""
    corners = [Square(column, row) for row in range(0, 100, 10) for column in range(0, 100, 10)]
    tiles = [
        {"id": f"Room {n}", "at": at, "size": [10, 10], "tac": n % 4, "kind": "room" if n % 7 else "hallway"}
        for n, at in enumerate(corners)
    ]
    doors = [
        {"id": at.name, "edges": [[at.shifted(-1, 4), at.shifted(0, 4)]], "terminal": n % 4 + 1, "locked": n % 3 == 0}
        for n, at in enumerate(corners)
        if at.column
    ]
    markers = [{"id": at.name, "kind": "entry", "at": at.shifted(1, 1)} for at in corners]
    guards = {"card": "black-site-agent", "at": [at.shifted(7, 7) for at in corners]}
    return mission(tiles, board={"doors": doors, "markers": markers}, opposition=[guards])


def shambles():
    """Every mistake that a file can hold and still be read."""
    return mission(
        [
            {"id": "a", "name": "<b>Żółć & Склад</b>", "at": "B2", "size": [7, 5]},
            {"id": "a", "at": "G4", "size": [5, 5], "tac": -2},
            {"id": "buried", "at": "C3", "size": [2, 2]},
            {"id": "cupboard", "name": "A cupboard with a very long name", "at": "M2", "size": [1, 1]},
            {"id": "chequer", "at": "B9", "shape": ["#.#", ".#.", "#.#"], "kind": "hallway"},
        ],
        board={
            "walls": [["A1", "C3"], ["P1", "P2"], ["B2", "B2"]],
            "openings": [["B2", "A2"]],
            "doors": [
                {"id": "far", "edges": [["B2", "H8"]], "terminal": 99},
                {"id": "bent", "edges": [["D5", "E5"], ["F2", "F3"]], "terminal": 7, "open": True, "locked": True},
                {"id": "bent", "edges": [["K8", "L8"]]},
            ],
            "terminals": [{"id": "t", "at": "P6", "number": 3}, {"id": "u", "at": "J7"}],
            "markers": [{"id": "m", "kind": "portal", "at": "C5"}, {"id": "n", "kind": "lift", "at": "N9"}],
        },
        teams=[{"id": "crew", "members": [{"card": "nobody"}, {"card": "morgan", "equipment": ["spoon"]}]}],
        opposition=[{"card": "dragon", "at": ["H6", "H6", "O4"]}, {"card": "kruger-r7", "count": 0}],
        objectives=[{"id": "o", "kind": "dance"}, {"id": "p", "kind": "secure", "target": "gone"}],
    )

"""Missions to edit."""

from core.board.motion import Box
from core.mission.model import Mission
from editor.edits.floor import lay_floor
from tests.editor.places import at


def with_room(mission, corner, opposite):
    return lay_floor(mission, "room", at(corner), Box.round((at(corner), at(opposite))).squares()).mission


def with_terrain(mission):
    """Some in every room."""
    floor = [square for tile in mission.board.tiles for square in tile.squares()]
    heights = [{"inches": 2, "squares": floor[1::5]}, {"inches": 4, "sheer": True, "squares": floor[2::5]}]
    return mission.but(board=mission.board.but(obstacles=floor[::7], heights=heights))


def written(*, tiles, opposition=(), objectives=(), triggers=(), **board):
    """As if by hand."""
    lists = {"opposition": opposition, "objectives": objectives, "triggers": triggers}
    return Mission.model_validate({"title": "By hand", "board": {"tiles": tiles, **board}, **lists})


def room(tile_id, corner, columns=3, rows=3, **more):
    return {"id": tile_id, "at": corner, "size": (columns, rows), **more}


FAULTY = written(
    tiles=[
        room("a", "B2", 5, 5, later="kept"),
        room("a", "G2", 4, 4),
        room("under", "C3", 2, 2),
        room("over", "E5", 5, 4, area="under"),
        room("hidden", "B2", 1, 1),
        {"id": "margins", "at": "A9", "shape": ["......", "..##..", "..#", "", "....#."]},
        room("boxed", "L2", source={"tile": "no-such-tile", "side": 7, "rotation": 45}),
    ],
    walls=[["B2", "D6"], ["C3", "C3"], ["C3", "C4"], ["C3", "C4"], ["P9", "P10"]],
    openings=[["C3", "C4"], ["F2", "G3"], ["A1", "B1"]],
    doors=[
        {"id": "d", "edges": [["F2", "G2"], ["B5", "B6"]], "terminal": 9},
        {"id": "d", "edges": [["F2", "G2"]], "terminal": 1},
        {"id": "far", "edges": [["A1", "M4"]]},
        {"id": "twice", "edges": [["H4", "H5"], ["H4", "H5"]], "locked": True},
    ],
    terminals=[{"id": "t", "at": "C3", "number": 1}, {"id": "t", "at": "N9", "number": 1}],
    markers=[
        {"id": "m", "kind": "start", "at": "C3", "team": "nobody"},
        {"id": "m", "kind": "mystery", "at": "A1", "tag": "A"},
        {"id": "x", "kind": "token", "at": "H3", "tag": "A"},
    ],
    obstacles=["C3", "C3", "A1", "P12"],
    heights=[{"inches": 2, "squares": ["C3", "A1", "N11"], "later": "kept"}, {"inches": 3, "squares": ["C3", "H3"]}],
    labels=[{"at": "H3", "text": ""}, {"at": "K10", "text": "<b>\nbold"}],
    opposition=[
        {"card": "tanken-n1"},
        {"id": "g", "card": "no-such-card", "at": ["D5", "D5", "O7"], "count": 1},
        {"id": "g", "card": "tanken-n1", "at": ["I3"], "count": 0},
    ],
    objectives=[
        {"id": "o", "kind": "secure", "target": "m", "after": ["o"]},
        {"id": "o", "kind": "mystery", "target": "gone"},
    ],
    triggers=[{"id": "r", "when": "mystery", "at": "nowhere", "do": [{"verb": "spawn", "at": "C3", "group": "g"}]}],
)

AT_THE_LIMIT = written(
    tiles=[
        room("near", "A1", 4, 4),
        room("far", "IS253", 4, 4),
        {"id": "margins", "at": "IM250", "shape": ["##....", "#.....", "......"]},
    ],
    doors=[{"id": "out", "edges": [["IV255", "IV256"]]}],
    markers=[{"id": "m", "kind": "lift", "at": "IV256"}],
    obstacles=["IV255"],
    heights=[{"inches": 24, "squares": ["IV256", "A1", "IV1"]}],
    triggers=[{"when": "enters", "at": "IV256", "do": []}],
)

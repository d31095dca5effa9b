"""Reads the JSON of Watabou's One Page Dungeon. There a door is a square, so it is moved to one edge of that square."""

from collections import Counter
from collections.abc import Iterator
from enum import IntEnum
from math import floor
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field

from core.board.layout import Door, Marker
from core.board.regions import beside, regions_of
from core.board.squares import BOARD_LIMIT, MAX_SIDE, Edge, Square
from core.files.errors import UnreadableError
from core.files.faults import explaining
from core.interchange.foreign import Choices, Conversion, ForeignMap, title_from
from core.interchange.limits import Coordinate, Whole, need_board_size
from core.interchange.report import Fate, Report
from core.interchange.rooms import Ids, Room, laid_out
from core.mission.model import Mission, Note

_LIST = Field(max_length=9999, fail_fast=True)
_Way = IntEnum("_Way", "GAP DOOR ARCH ENTRANCE PORTCULLIS LOCKED SECRET BARRED EXIT STEPS", start=0)
_DOORLESS = (_Way.GAP, _Way.ARCH, _Way.ENTRANCE, _Way.EXIT)
_LOCKED = (_Way.PORTCULLIS, _Way.LOCKED, _Way.BARRED)
_FLUSH = (_Way.SECRET, _Way.BARRED)
"""These are set in the wall of the room that they lead from."""
_STAIRS: dict[int, tuple[str, str]] = {_Way.ENTRANCE: ("start", "the entrance"), _Way.EXIT: ("exit", "the stairs")}


class _Rect(BaseModel):
    x: Whole
    y: Whole
    w: Annotated[int, Field(ge=1)]
    h: Annotated[int, Field(ge=1)]
    rotunda: bool = False
    ending: bool = False


class _Heading(BaseModel):
    x: Annotated[int, Field(ge=-1, le=1)]
    y: Annotated[int, Field(ge=-1, le=1)]


class _Door(BaseModel):
    x: Whole
    y: Whole
    dir: _Heading
    type: int = _Way.DOOR


class _Place(BaseModel):
    x: Coordinate
    y: Coordinate


class _Note(BaseModel, coerce_numbers_to_str=True):
    text: str
    ref: str = ""
    pos: _Place


class _Dungeon(BaseModel):
    title: str = ""
    story: str = ""
    rects: Annotated[list[_Rect], Field(min_length=1, max_length=MAX_SIDE**2, fail_fast=True)]
    doors: Annotated[list[_Door], _LIST] = []
    notes: Annotated[list[_Note], Field(max_length=4999, fail_fast=True)] = []
    columns: list[Any] = []
    water: list[Any] = []


class Watabou(ForeignMap):
    format = "watabou"
    tool = "One Page Dungeon"

    def __init__(self, data: dict[str, Any], path: Path) -> None:
        data = {name: value for name, value in data.items() if value is not None}
        with explaining(str(path), data):
            self._dungeon = dungeon = _Dungeon.model_validate(data)
        self._title, rects = dungeon.title.strip() or title_from(path), dungeon.rects
        if any(max(rect.w, rect.h) > MAX_SIDE for rect in rects) or sum(r.w * r.h for r in rects) > 8 * MAX_SIDE**2:
            raise UnreadableError(f"{path}: its rooms reach past {BOARD_LIMIT}.")
        self._left, self._top = min(rect.x for rect in rects), min(rect.y for rect in rects)
        self.columns = max(rect.x + rect.w for rect in rects) - self._left
        self.rows = max(rect.y + rect.h for rect in rects) - self._top
        need_board_size(self.columns, self.rows, str(path))

        self._floor = {square for rect in rects for square in self._squares(rect)}
        self._chamber_at: dict[Square, int] = {}
        """Squares that are in none are passages."""
        for number, rect in enumerate(rects):
            if min(rect.w, rect.h) > 1:
                self._chamber_at |= {s: number for s in self._squares(rect) if s not in self._chamber_at}
        self._ways = {square: door for door in dungeon.doors if (square := self._at(door.x, door.y)) in self._floor}

    def convert(self, choices: Choices) -> Conversion:
        doors, ids = self._doors(), Ids()
        stairs = ((square, *_STAIRS[way.type]) for square, way in self._ways.items() if way.type in _STAIRS)
        markers = [Marker(id=ids.take(kind), kind=kind, name=name, at=square) for square, kind, name in stairs]
        layout = laid_out(self._rooms(set(doors)), set(), list(doors.values())).but(markers=markers)
        mission = Mission(title=self._title, briefing=self._dungeon.story, board=layout, notes=tuple(self._notes()))
        return Conversion(mission, self._report(doors))

    def _at(self, x: float, y: float) -> Square:
        return Square(floor(x) - self._left, floor(y) - self._top)

    def _squares(self, rect: _Rect) -> Iterator[Square]:
        return (self._at(rect.x + across, rect.y + down) for down in range(rect.h) for across in range(rect.w))

    def _doors(self) -> dict[Edge, Door]:
        doors: dict[Edge, Door] = {}
        for square, way in self._ways.items():
            if way.type not in _DOORLESS:
                sides = [square.shifted(way.dir.x, way.dir.y), square.shifted(-way.dir.x, -way.dir.y)]
                # Between a room and a passage, the door is the room's.
                if way.type in _FLUSH or (sides[1] in self._chamber_at and sides[0] not in self._chamber_at):
                    sides.reverse()
                edges = (Edge.between(square, side) for side in sides if side in self._floor)
                if edge := next((edge for edge in edges if edge.side_by_side and edge not in doors), None):
                    doors[edge] = Door(id=f"door-{len(doors) + 1}", edges=(edge,), locked=way.type in _LOCKED or None)
        return doors

    def _rooms(self, doorways: set[Edge]) -> list[Room]:
        chambers: dict[int, list[Square]] = {}
        for square, number in self._chamber_at.items():
            chambers.setdefault(number, []).append(square)
        passages = []
        for passage in regions_of(self._floor - self._chamber_at.keys(), doorways):
            first = passage[0]
            open_to = [s for s in beside(first) if s in self._chamber_at and Edge.between(first, s) not in doorways]
            if len(passage) == 1 and open_to:
                chambers[min(self._chamber_at[square] for square in open_to)].append(first)
            else:
                passages.append(Room(passage, kind="hallway"))
        names = {number: "Final room" for number, rect in enumerate(self._dungeon.rects) if rect.ending}
        for note in reversed(self._dungeon.notes):
            if note.ref and (square := self._at(note.pos.x, note.pos.y)) in self._chamber_at:
                names[self._chamber_at[square]] = f"Room {note.ref}"
        return [Room(squares, names.get(number, ""), "room") for number, squares in chambers.items()] + passages

    def _notes(self) -> Iterator[Note]:
        for note in sorted(self._dungeon.notes, key=lambda note: (len(note.ref), note.ref)):
            square, text = self._at(note.pos.x, note.pos.y), f"{note.ref}. {note.text}" if note.ref else note.text
            yield Note(text=text, at=square if square in self._floor else None)
        secrets = [square for square, way in self._ways.items() if way.type == _Way.SECRET]
        yield from (Note(text="This was a secret door.", at=square) for square in secrets[:4999])

    def _report(self, doors: dict[Edge, Door]) -> Report:
        dungeon, report, ways = self._dungeon, Report(), Counter(way.type for way in self._ways.values())
        changed, dropped = Fate.APPROXIMATED, Fate.DROPPED
        report.count(changed, len(doors), "door", ", moved from the middle of a square to its edge")
        report.count(changed, ways[_Way.PORTCULLIS] + ways[_Way.BARRED], "barred way", ", now locked like any door")
        report.count(changed, ways[_Way.SECRET], "secret door", ", now in plain sight and marked with a note")
        report.count(changed, ways[_Way.STEPS], "stairway", " between levels, now level and with a door")
        report.count(changed, sum(n for way, n in ways.items() if way not in list(_Way)), "door", " of an unknown type")
        report.count(changed, sum(rect.rotunda for rect in dungeon.rects), "round room", ", made square")
        wanted = sum(way.type not in _DOORLESS for way in dungeon.doors)
        report.count(dropped, wanted - len(doors), "door", " with no floor on one side")
        report.count(dropped, len(dungeon.columns), "column")
        report.count(dropped, len(dungeon.water), "square", " of water, now dry floor")
        report.count(Fate.NOTED, len(dungeon.notes), "note", ", kept for the designer and not shown to players")
        report.count(Fate.NOTED, sum(bool(d.locked) for d in doors.values()), "locked door", " with no terminal yet")
        return report

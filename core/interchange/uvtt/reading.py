"""Reads Universal VTT. It has only walls and doors, so floor and rooms are worked out from what they enclose."""

import base64
import re
from math import ceil
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field

from core.board.layout import Backdrop
from core.board.regions import regions_of
from core.board.squares import MAX_SIDE, Square
from core.files.faults import explaining
from core.interchange.doorways import Doorway, Doorways
from core.interchange.foreign import Choices, Conversion, ForeignMap, Region, title_from
from core.interchange.limits import Coordinate, need_board_size
from core.interchange.report import Fate, Report
from core.interchange.rooms import Room, laid_out
from core.interchange.tracing import Frame, Point, Segment, cracks_between, segments_of
from core.mission.model import Mission

_LIST = Field(max_length=2 * MAX_SIDE**2, fail_fast=True)
_MAP_SIZE = re.compile(r'"map_size"\s*:\s*\{\s*"x"\s*:\s*(\d+\.?\d*)\s*,\s*"y"\s*:\s*(\d+\.?\d*)\s*\}')


class _Point(BaseModel):
    x: Coordinate
    y: Coordinate

    def less(self, origin: "_Point") -> Point:
        return self.x - origin.x, self.y - origin.y


class _Size(BaseModel):
    x: float
    y: float


class _Resolution(BaseModel):
    map_origin: _Point = _Point(x=0, y=0)
    map_size: _Size


class _Header(BaseModel):
    resolution: _Resolution


class _Portal(BaseModel):
    bounds: tuple[_Point, _Point]
    closed: bool = True


_Lines = Annotated[list[Annotated[list[_Point], _LIST]], _LIST]


class _Contents(BaseModel):
    line_of_sight: _Lines = []
    objects_line_of_sight: _Lines = []
    portals: Annotated[list[_Portal], _LIST] = []
    lights: list[Any] = []
    image: str = ""


class UniversalVtt(ForeignMap):
    format = "uvtt"
    tool = "Universal VTT"

    def __init__(self, data: dict[str, Any], path: Path) -> None:
        source, self._title = str(path), title_from(path)
        data = {name: value for name, value in data.items() if value is not None}
        with explaining(source, data):
            resolution = _Header.model_validate(data).resolution
            self._size = round(resolution.map_size.x, 2), round(resolution.map_size.y, 2)
            need_board_size(*self._size, source)
            contents = _Contents.model_validate(data)
        self.columns, self.rows = map(ceil, self._size)
        self._findings = Report()
        self._trace(contents, resolution.map_origin, source)
        self._find_regions()
        self.picture = _decoded(contents.image)
        if contents.image and not self.picture:
            self._findings.say(Fate.DROPPED, "The picture, which the file names but does not hold.")
        self._findings.count(Fate.DROPPED, len(contents.lights), "light")

    def region_at(self, square: Square) -> int | None:
        return self._region_at.get(square)

    def convert(self, choices: Choices) -> Conversion:
        report = Report(list(self._findings.remarks))
        rooms = [Room(region.squares) for n, region in enumerate(self.regions) if self.is_floor(n, choices)]
        doors = self._doorways.doors({square for room in rooms for square in room.squares}, report)
        layout = laid_out(rooms, self._barriers, doors)
        if choices.backdrop:
            layout = layout.but(backdrop=Backdrop(picture=choices.backdrop, size=self._size))
        elif choices.backdrop is not None:
            report.say(Fate.DROPPED, "The picture, which is damaged, too large, or not PNG, JPEG or WebP.")
        report.count(
            Fate.NOTED, sum(door.open for door in doors), "open door", ". Some tools write windows as open doors"
        )
        unreached = sum(not (r.starts_as_floor or self.is_floor(n, choices)) for n, r in enumerate(self.regions))
        report.count(Fate.NOTED, unreached, "region", " that no door touches, left as void")
        if not self._doorways.edges:
            report.say(Fate.NOTED, "The map has no doors, so all of it starts as floor.")
        return Conversion(Mission(title=self._title, board=layout), report)

    def _trace(self, contents: _Contents, origin: _Point, source: str) -> None:
        frame = Frame(self.columns, self.rows)
        lines, objects = (
            [[point.less(origin) for point in line] for line in some]
            for some in (contents.line_of_sight, contents.objects_line_of_sight)
        )
        doorways = [
            Doorway(Segment(portal.bounds[0].less(origin), portal.bounds[1].less(origin)), open=not portal.closed)
            for portal in contents.portals
        ]
        spans, segments = [doorway.line for doorway in doorways], segments_of(lines)
        frame.need_little_enough([*segments, *segments_of(objects), *spans], source)
        walls = frame.walls(segments, self._findings)
        walls.update(edge for crack in cracks_between([*lines, *spans]) for edge in frame.crossed(crack))
        outlines = [
            {edge for segment in segments_of([line]) for edge in frame.crossed(segment)}
            for line in objects
            if any(map(frame.holds, line))
        ]
        walls.update(*outlines)
        large = sum(map(bool, outlines))
        self._findings.count(Fate.APPROXIMATED, large, "sight-blocking object", ", made into walls")
        self._findings.count(Fate.DROPPED, len(outlines) - large, "object", " too small to block a square")
        self._doorways = Doorways(doorways, frame, walls, frame.is_inner)
        self._barriers = walls | self._doorways.barriers

    def _find_regions(self) -> None:
        doorsteps = {square for edge in self._doorways.edges for square in edge}
        self.regions = [
            Region(squares, starts_as_floor=not doorsteps or not doorsteps.isdisjoint(squares))
            for squares in regions_of(Frame(self.columns, self.rows).squares(), self._barriers)
        ]
        self._region_at = {square: number for number, region in enumerate(self.regions) for square in region.squares}


def refuse_at_a_glance(text: str, source: str) -> None:
    """A file with a large picture takes seconds to parse, but usually says at its top whether the map is too large."""
    if size := _MAP_SIZE.search(text, 0, 1024):
        need_board_size(round(float(size[1]), 2), round(float(size[2]), 2), source)


def _decoded(image: str) -> bytes:
    """Nothing for the name of a file, which is never opened."""
    encoded = image.partition(",")[2] if image.startswith("data:") else image
    try:
        return b"" if "." in encoded else base64.b64decode(encoded + "==")
    except ValueError:
        return b""

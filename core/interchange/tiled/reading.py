"""Makes a mission of a Tiled map: a square with a tile is floor, and all else comes from objects."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from pytiled_parser import layer as tiled

from core.board.squares import Square
from core.files.faults import explaining
from core.interchange.foreign import Choices, Conversion, ForeignMap, Layer, Role, title_from
from core.interchange.limits import FARTHEST, need_board_size
from core.interchange.report import Fate, Report
from core.interchange.tiled.document import Document, explaining_layer
from core.interchange.tiled.figures import Figure, figure_of
from core.interchange.tiled.furnishing import furnished, sort_of
from core.interchange.tracing import Frame, Point, segments_of
from core.mission.model import Mission, Team

_TILE = 0x0FFFFFFF
"""The four bits above these say how it is flipped."""
_TILE_ROLES = (Role.FLOOR, Role.WALL, Role.IGNORED)
_OBJECT_ROLES = (Role.OBJECTS, Role.WALL, Role.IGNORED)


@dataclass
class _Contents:
    tiles: NDArray[np.int64] = field(default_factory=lambda: np.empty((0, 2), np.int64))
    """The column and the row of each."""
    figures: list[Figure] = field(default_factory=list)
    group: str = ""
    """The name of the group that it is in."""


class TiledMap(ForeignMap):
    format = "tiled"
    tool = "Tiled"

    def __init__(self, document: Document, path: Path) -> None:
        self._source, self._title = str(path), document.properties.get("title", "").strip() or title_from(path)
        self.ruleset = document.properties.get("ruleset", "").strip()
        self._equal_diagonals = document.properties.get("diagonals") == "equal"
        self._tile = document.header.tilewidth, document.header.tileheight
        self._pictures = self._nudged = 0
        self._templated = document.templated
        found = list(self._flattened(document.layers, (0, 0), ""))
        self.layers, self._contents = [layer for layer, _ in found], [contents for _, contents in found]
        header = document.header
        declared = [] if header.infinite else [np.array([[0, 0], [header.width - 1, header.height - 1]], np.int64)]
        every = np.concatenate([*declared, *(each.tiles for each in self._contents), _Contents().tiles])
        first, last = (every.min(axis=0), every.max(axis=0)) if len(every) else (np.zeros(2, np.int64),) * 2
        self.columns, self.rows = (last - first + 1).tolist()
        need_board_size(self.columns, self.rows, self._source)
        left, top = first.tolist()
        for each in self._contents:
            each.tiles -= first
            each.figures = [replace(f, points=tuple((x - left, y - top) for x, y in f.points)) for f in each.figures]
        self._frame = Frame(self.columns, self.rows)
        lines = (figure.points for each in self._contents for figure in each.figures)
        self._frame.need_little_enough(segments_of(lines), self._source)

    def convert(self, choices: Choices) -> Conversion:
        report, covered = Report(), {role: np.zeros((self.columns, self.rows), bool) for role in _TILE_ROLES}
        figures: dict[str, list[Figure]] = {}
        for number, (layer, contents) in enumerate(zip(self.layers, self._contents, strict=True)):
            role = self.role(number, choices)
            if role in covered:
                covered[role][tuple(contents.tiles.T)] = True
            for figure in contents.figures if role is not Role.IGNORED else ():
                sort = "wall" if role is Role.WALL else sort_of(figure, layer.name) or sort_of(figure, contents.group)
                figures.setdefault(sort, []).append(figure)
            if role is Role.FLOOR and "wall" in layer.name.lower():
                report.say(Fate.NOTED, f"“{layer.name}” counts as floor. If its tiles are solid, mark it as wall.")
        floor = {Square(*place) for place in np.argwhere(covered[Role.FLOOR] & ~covered[Role.WALL]).tolist()}
        with explaining(self._source, None):
            layout = furnished(floor, figures, self._frame, report)
            layout = layout.but(diagonals="equal") if self._equal_diagonals else layout
            teams = dict.fromkeys(marker.team for marker in layout.markers if marker.team)
            mission = Mission(title=self._title, board=layout, teams=tuple(Team(id=team) for team in teams))
        report.count(Fate.APPROXIMATED, self._nudged, "layer", " set off the grid, moved to the nearest whole square")
        report.count(Fate.DROPPED, self._templated, "object", " from templates. Detach templates in Tiled first")
        report.count(Fate.DROPPED, self._pictures, "image layer")
        report.say(Fate.DROPPED, "The pictures on the tiles: Breachplan draws its own floor.")
        return Conversion(mission, report)

    def _flattened(self, layers: Iterable[tiled.Layer], shift: Point, group: str) -> Iterator[tuple[Layer, _Contents]]:
        for layer in layers:
            name = str(layer.name or "")
            with explaining_layer(self._source, name):
                offset = shift[0] + float(layer.offset.x), shift[1] + float(layer.offset.y)
                if isinstance(layer, tiled.LayerGroup):
                    yield from self._flattened(layer.layers or (), offset, name)
                elif isinstance(layer, tiled.TileLayer):
                    yield Layer(name, _TILE_ROLES), _Contents(tiles=self._tiles(layer, offset))
                elif isinstance(layer, tiled.ObjectLayer):
                    figures = [figure_of(thing, offset, self._tile) for thing in layer.tiled_objects]
                    yield Layer(name, _OBJECT_ROLES), _Contents(figures=figures, group=group)
                else:
                    self._pictures += 1

    def _tiles(self, layer: tiled.TileLayer, offset: Point) -> NDArray[np.int64]:
        across, down = offset[0] / self._tile[0], offset[1] / self._tile[1]
        self._nudged += bool(across % 1 or down % 1)
        blocks = [(tuple(chunk.coordinates), chunk.data) for chunk in layer.chunks or ()]
        found = [_Contents().tiles]
        for (x, y), data in [*blocks, *([((0, 0), layer.data)] if layer.data else [])]:
            if not (abs(x + across) <= FARTHEST and abs(y + down) <= FARTHEST):
                raise ValueError(f"it is not within the limit of {FARTHEST:,} squares from the origin")
            places = np.argwhere((np.array(data, np.int64) & _TILE).T)
            found.append(places + np.array([int(x) + round(across), int(y) + round(down)]))
        return np.concatenate(found)

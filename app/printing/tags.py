"""What a printed map says in the corner of a room: which tile it is, and whose zone it lies in."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from core.board.board import Board
from core.board.layout import Terminal, Tile
from core.board.squares import Square
from core.content.tiles import has_tiles
from core.mission.features import Feature
from core.mission.rules import MissionRules
from core.mission.scene import Scene
from editor.drawing.brushwork import Brushwork
from editor.drawing.colours import mixed
from editor.drawing.fonts import BLACK
from editor.drawing.labels import Label
from editor.drawing.lettering import Lettering
from editor.drawing.notes import note_rect
from editor.drawing.shapes import centre_of, pen, polygon, squares_under
from editor.edits.tile_sources import side_of

_LETTERS = Lettering(0.4, BLACK)
_DIAMOND = polygon((0, -0.36), (0.36, 0), (0, 0.36), (-0.36, 0))


class Tag(NamedTuple):
    at: Square
    text: str
    terminal: int | None = None
    """For a zone's."""


def tile_tag(tile: Tile, number: int) -> str:
    """Its place in the mission's list, from 1, and which side of a boxed tile is up."""
    side = side_of(tile)
    return f"{number}{side[1] if side and len(side[1]) == 1 and side[1].isalpha() else ''}"


def zone_of(terminal: Terminal, board: Board, rules: MissionRules) -> list[str]:
    """Its areas, in a game whose terminals have zones."""
    return board.zone(terminal) if Feature.TERMINAL_ZONES in rules.features else []


def tags(board: Board, scene: Scene, labels: Iterable[Label], rules: MissionRules) -> Iterator[Tag]:
    """Each takes the first square of its room that nothing else is on. In a crowded room it is left out."""
    layout, plan = board.layout, board.plan
    taken = {thing.at for things in (layout.markers, layout.terminals, scene.pieces) for thing in things}
    taken.update(plan.obstacles)
    for rect in (*(label.rect for label in labels), *map(note_rect, layout.labels)):
        taken.update(squares_under(rect))
    doorways = {square for door in layout.doors for edge in door.edges for square in edge}

    def place(squares: Iterable[Square], text: str, terminal: int | None = None) -> Iterator[Tag]:
        free = [square for square in squares if square not in taken]
        if square := next((square for square in free if square not in doorways), next(iter(free), None)):
            taken.add(square)
            yield Tag(square, text, terminal)

    zones = {(area, terminal.number or 0) for terminal in layout.terminals for area in zone_of(terminal, board, rules)}
    for area, number in sorted(zones, reverse=True):
        yield from place(reversed(plan.areas[area].squares), str(number), number)
    for number, tile in enumerate(layout.tiles if has_tiles(rules.card_kinds) else (), 1):
        yield from place((square for square in tile.squares() if plan.tile_at[square] is tile), tile_tag(tile, number))


def paint_tag(work: Brushwork, centre: QPointF, text: str, terminal: int | None = None) -> None:
    painter, colours = work.painter, work.colours
    colour = colours.terminal(terminal) if terminal else colours.muted
    painter.setPen(pen(colour, 0.045))
    painter.setBrush(mixed(colours.room, colour, 0.14) if terminal else QColor(colours.room))
    if terminal:
        painter.drawPolygon(_DIAMOND.translated(centre))
    else:
        half = max(0.27, _LETTERS.width(text) / 2 + 0.08)
        painter.drawRoundedRect(QRectF(-half, -0.27, 2 * half, 0.54).translated(centre), 0.27, 0.27)
    _LETTERS.draw(painter, text, centre, colour)


def paint_tags(work: Brushwork, every_tag: Iterable[Tag], part: QRectF) -> None:
    for at, text, terminal in every_tag:
        if part.contains(centre := centre_of(at)):
            paint_tag(work, centre, text, terminal)

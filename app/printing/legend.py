"""The key to the map, which lists only what is on it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from app.printing.blocks import Block, hanging
from app.printing.maps import symbol
from app.printing.tags import paint_tag, tile_tag
from app.printing.text import Style, paragraph
from core.board.layout import Layout
from core.board.squares import Edge, Square
from core.content.tiles import has_tiles
from core.mission.features import Feature
from core.mission.model import Mission
from core.mission.rules import MissionRules
from core.mission.scene import DoorState, Piece, Scene
from core.script.wording import listed, sentence_case
from editor.drawing.brushwork import Brushwork
from editor.drawing.doors import paint_door
from editor.drawing.fixtures import paint_marker, paint_terminal
from editor.drawing.fonts import REGULAR
from editor.drawing.lettering import Lettering
from editor.drawing.obstacles import paint_obstacle
from editor.drawing.pieces import paint_piece
from editor.drawing.platforms import paint_sample_platform
from editor.drawing.shapes import pen

_SYMBOL = 17
_STYLE = Style(Lettering(7.2, REGULAR), 9)
_SAMPLE_EDGE = Edge(Square(0, -1), Square(0, 0))


@dataclass(frozen=True)
class Entry:
    draw: Callable[[Brushwork, QPointF], None]
    label: str
    meaning: str

    def blocks(self, width: float) -> list[Block]:
        indent = _SYMBOL + 6
        lines = paragraph(self.meaning, width - indent, _STYLE, lead=f"{self.label}.")
        if len(lines) == 1:
            lines = paragraph(self.meaning, width - indent, replace(_STYLE, leading=_SYMBOL), lead=f"{self.label}.")
        return hanging(symbol(self.draw, _SYMBOL), indent, lines)


def legend(mission: Mission, scene: Scene, rules: MissionRules) -> Iterator[Entry]:
    layout = mission.board
    yield from _markers(mission, rules)
    if enemy := next((piece for piece in scene.pieces if not piece.neutral), None):
        yield Entry(partial(draw_piece, enemy), "Enemy", f"Listed by its letter under {rules.opposition_title}.")
    if neutrals := [piece for piece in scene.pieces if piece.neutral]:
        meaning = listed([f"{piece.name} at {piece.at}" for piece in neutrals]) + "."
        yield Entry(partial(draw_piece, neutrals[0]), "Neutral", meaning)
    if numbers := [terminal.number for terminal in layout.terminals if terminal.number]:
        works_doors = any(door.terminal for door in layout.doors)
        meaning = "Works the locks of the doors with its number." if works_doors else "Known by its number."
        yield Entry(partial(paint_terminal, number=min(numbers)), rules.terminal_title, meaning)
    if any(terminal.number is None for terminal in layout.terminals):
        yield Entry(partial(paint_terminal, number=None), "Basic terminal", "Works no doors.")
    yield from _doors(layout, scene)
    yield from _terrain(layout, rules)
    if numbers and Feature.TERMINAL_ZONES in rules.features:
        zone = partial(paint_tag, text=str(min(numbers)), terminal=min(numbers))
        yield Entry(zone, "Zone", "This area is in that terminal’s zone.")
    if layout.tiles and has_tiles(rules.card_kinds):
        side = ", and its side" if any(tile.source for tile in layout.tiles) else ""
        meaning = f"Its number in the list of pieces{side}."
        yield Entry(partial(paint_tag, text=tile_tag(layout.tiles[0], 1)), "Tile", meaning)
    if any(tile.kind == "hallway" for tile in layout.tiles):
        yield Entry(_draw_hallway, "Hallway", "Shaded, where a room is white.")


def draw_piece(piece: Piece, work: Brushwork, centre: QPointF) -> None:
    paint_piece(work, piece, centre)


def _markers(mission: Mission, rules: MissionRules) -> Iterator[Entry]:
    """One entry to a kind, but a team's own markers and those with a letter are told apart by their squares."""
    teams = {team.id: team.title for team in mission.teams} if len(mission.teams) > 1 else {}
    ownable = ("start", "exit") if mission.mode == "skirmish" else ("start",)
    alike: dict[tuple[str, str, str, str], list[str]] = {}
    for marker in sorted(mission.board.markers, key=lambda marker: (len(marker.tag), marker.tag)):
        owner = marker.team if marker.kind in ownable and marker.team in teams else None
        name = marker.name if marker.tag or marker.kind == "token" else ""
        alike.setdefault((marker.kind, owner or "", marker.tag, name), []).append(marker.at.name)
    for (kind, team, tag, name), squares in alike.items():
        known = rules.marker_kinds.get(kind)
        label, meaning = (known.label, known.meaning) if known else (kind, f"A marker that {rules.title} lacks.")
        label = " ".join(filter(None, (label, tag, team and f"for {teams[team]}")))
        if team or tag or name:
            places = f"{name}, at {listed(squares)}." if name else f"at {listed(squares)}."
            meaning = sentence_case(places) + (f" {meaning}" if kind != "token" and not team else "")
        place = mission.team_ids.index(team) if team else 0
        draw = partial(
            paint_marker, kind=kind, tag=tag, team=place, numbered=bool(team), icon=known.icon if known else ""
        )
        yield Entry(draw, label, meaning)


def _terrain(layout: Layout, rules: MissionRules) -> Iterator[Entry]:
    if layout.obstacles and Feature.OBSTACLES in rules.features:
        yield Entry(paint_obstacle, "Low obstacle", "It can be seen over, and gives cover.")
    for sheer, label, sides in ((False, "Raised floor", "can be"), (True, "Sheer block", "cannot be")):
        inches = [height.inches for height in layout.heights if height.sheer is sheer and height.squares]
        if inches and Feature.HEIGHTS in rules.features:
            meaning = f"The number is its height in inches. Its sides {sides} climbed."
            yield Entry(partial(paint_sample_platform, inches=min(inches), sheer=sheer), label, meaning)


def _doors(layout: Layout, scene: Scene) -> Iterator[Entry]:
    entries: dict[str, Entry] = {}
    for door in layout.doors:
        state = scene.doors[door.id]
        word = "open" if state.open else "locked" if state.locked else "closed"
        meaning = "Starts closed, but not locked." if word == "closed" else f"Starts {word}."
        if door.terminal:
            meaning += " The number is its terminal’s."
        entries.setdefault(word, Entry(partial(draw_door, state, door.terminal), f"{word.title()} door", meaning))
    yield from entries.values()


def draw_door(state: DoorState, terminal: int | None, work: Brushwork, centre: QPointF) -> None:
    work.painter.translate(0, centre.y())
    paint_door(work, [_SAMPLE_EDGE], state, terminal)


def _draw_hallway(work: Brushwork, centre: QPointF) -> None:
    work.painter.setPen(pen(work.colours.line, 0.04))
    work.painter.setBrush(QColor(work.colours.hallway))
    work.painter.drawRect(QRectF(centre.x() - 0.38, centre.y() - 0.38, 0.76, 0.76))

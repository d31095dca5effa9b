"""The pieces that a mission is laid out with: for the checklist on its sheet, and for cutting out."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor

from app.cards.strokes import marked
from app.printing.edition import Edition, arrivals
from app.printing.forces import token_of
from app.printing.legend import draw_door, draw_piece
from app.printing.muster import is_crowd
from app.printing.special_rules import SpecialRule
from app.printing.tags import tile_tag
from core.board.layout import Tile
from core.board.squares import Square
from core.content.tiles import TileCard, has_tiles
from core.mission.features import Feature
from core.mission.scene import DoorState, opposition_tag
from core.script.wording import sentence_case
from editor.drawing.brushwork import Brushwork
from editor.drawing.fixtures import paint_marker, paint_terminal
from editor.drawing.icons import draw_glyph
from editor.drawing.obstacles import paint_obstacle
from editor.drawing.platforms import paint_sample_platform, platforms_of
from editor.drawing.shapes import outline, pen
from editor.edits.tile_sources import side_of, side_title


class Lot(NamedTuple):
    """Pieces that are alike."""

    draw: Callable[[Brushwork, QPointF], None]
    name: str
    copies: int = 1


def tiles(edition: Edition) -> Iterator[tuple[str, Lot]]:
    """With their tags. A game that has no tiles needs a table of the board's size instead."""
    plan = edition.board.plan
    if plan.tile_at and not has_tiles(edition.rules.card_kinds):
        left, top = map(min, zip(*plan.tile_at, strict=True))
        size = f"{plan.columns - left}×{plan.rows - top}{edition.rules.range_unit or ' squares'}"
        yield "", Lot(partial(_draw_glyph, "grid"), f"A board of {size}")
        return
    odd_one = "draw " if any(tile.source for tile in edition.mission.board.tiles) else ""
    for number, tile in enumerate(edition.mission.board.tiles, 1):
        name = "{} ({}{}×{})".format(tile.name or tile.kind.capitalize(), odd_one, *tile.extent)
        if (side := side_of(tile)) and (card := edition.cards.find(side[0], TileCard)):
            name = marked(side_title(side, edition.cards), card.invented("sides"))
        yield tile_tag(tile, number), Lot(partial(_draw_tile, tile), name)


def doors(edition: Edition) -> Iterator[Lot]:
    alike = Counter((door.terminal or 0, len(door.edges)) for door in edition.mission.board.doors)
    for (number, edges), copies in sorted(alike.items()):
        name = ("Wide door" if edges > 1 else "Door") + (f" {number}" if number else "")
        yield Lot(partial(draw_door, DoorState(open=False, locked=False), number or None), name, copies)


def fixtures(edition: Edition) -> Iterator[Lot]:
    layout, kinds = edition.mission.board, edition.rules.marker_kinds
    for number, copies in sorted(Counter(terminal.number or 0 for terminal in layout.terminals).items()):
        name = f"Terminal {number}" if number else "Basic terminal"
        yield Lot(partial(paint_terminal, number=number or None), name, copies)
    for (kind, tag, own), copies in Counter(
        (m.kind, m.tag, m.name) for m in layout.markers if m.kind != "start"
    ).items():
        label = kinds[kind].label if kind in kinds else kind
        name = sentence_case(own) or f"{label} {tag}".strip()
        yield Lot(
            partial(paint_marker, kind=kind, tag=tag, icon=kinds[kind].icon if kind in kinds else ""), name, copies
        )


def terrain(edition: Edition) -> Iterator[Lot]:
    """With one lot for all the platforms of a height and a size."""
    plan, features = edition.board.plan, edition.rules.features
    if plan.obstacles and Feature.OBSTACLES in features:
        yield Lot(paint_obstacle, "Low obstacle", len(plan.obstacles))
    alike = Counter((each.inches, each.sheer, _extent(each.squares)) for each in platforms_of(plan))
    for (inches, sheer, (long, wide)), copies in sorted(alike.items()) if Feature.HEIGHTS in features else ():
        name = f"{'Sheer block' if sheer else 'Raised floor'} {long}×{wide}, {inches}″ high"
        yield Lot(partial(paint_sample_platform, inches=inches, sheer=sheer), name, copies)


def members(edition: Edition, *, briefly: bool = False) -> Iterator[Lot]:
    """`briefly`, a large team goes by its cards and not by its names."""
    for place, team in enumerate(edition.mission.teams):
        named = not (briefly and is_crowd(team.members))
        alike = Counter((member.card, member.name if named else "") for member in team.members)
        for (card, name), copies in alike.items():
            yield Lot(
                partial(draw_piece, token_of(edition.cards, card, place, "")), name or edition.cards.name(card), copies
            )


def others(edition: Edition, rules: Sequence[SpecialRule]) -> Iterator[Lot]:
    """The opposition and the neutral models, with as many as these rules would bring on if each fired once."""
    cards, mission = edition.cards, edition.mission
    effects = [effect for rule in rules for effect in rule.source.effects()]
    spawns = [effect for effect in effects if effect.verb == "spawn"]
    more = [(each, each.count or 1) for each in spawns if not each.card]
    more += [(each, max(0, each.amount or 0)) for each in effects if each.verb == "security-protocol"]
    for number, group in edition.groups(rules):
        token = token_of(cards, group.card, None, opposition_tag(number))
        if copies := group.total + sum(n for each, n in more if (each.group == group.id if each.group else not number)):
            yield Lot(partial(draw_piece, token), cards.name(group.card), copies)
    for card in arrivals(rules):
        copies = sum(each.count or 1 for each in spawns if each.card == card)
        yield Lot(partial(draw_piece, token_of(cards, card, None, "")), cards.name(card), copies)
    for neutral in mission.neutrals:
        token = replace(token_of(cards, neutral.card, None, ""), neutral=True)
        yield Lot(partial(draw_piece, token), cards.name_of(neutral))


def decks(edition: Edition, rules: Sequence[SpecialRule]) -> Iterator[Lot]:
    return (Lot(partial(_draw_glyph, "cards"), deck.name) for deck in edition.decks(rules))


def _extent(squares: Iterable[Square]) -> tuple[int, ...]:
    """The longer side first."""
    return tuple(sorted((max(axis) - min(axis) + 1 for axis in zip(*squares, strict=True)), reverse=True))


def _draw_tile(tile: Tile, work: Brushwork, centre: QPointF) -> None:
    """All but the largest are to one scale."""
    painter, colours, (columns, rows) = work.painter, work.colours, tile.extent
    scale = 0.94 / max(8, columns, rows)
    painter.translate(centre)
    painter.scale(scale, scale)
    painter.translate(-tile.at.column - columns / 2, -tile.at.row - rows / 2)
    painter.setPen(pen(colours.wall, 0.04 / scale))
    painter.setBrush(QColor(colours.grid if tile.kind == "hallway" else colours.room))
    painter.drawPath(outline(tile.squares()))


def _draw_glyph(glyph: str, work: Brushwork, centre: QPointF) -> None:
    draw_glyph(work.painter, glyph, centre, 0.85, work.colours.muted)

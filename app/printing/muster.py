"""Large teams, a line or two to each model, with what they carry set out once for them all."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from app.cards.strokes import marked
from app.printing.blocks import Block, Cell, balanced, hanging, height_of, kept, spaced
from app.printing.forces import ailments_of, item_blocks, note_blocks, sheet_stats, token_of
from app.printing.legend import draw_piece
from app.printing.maps import symbol
from app.printing.text import ASIDE, SMALL, Style, fitting, paragraph
from core.content.cards import Card, Fact
from core.content.catalogue import Catalogue
from core.mission.model import Member, Team
from core.play.ruleset import Ruleset
from core.script.wording import listed
from editor.drawing.colours import PAPER
from editor.drawing.fonts import BLACK, BOLD, MEDIUM
from editor.drawing.lettering import Lettering
from editor.drawing.shapes import pen

_MOST_CARDS, _MOST_IN_ALL = 5, 8
"""In a team, and in a mission. Past these, a card to each model takes pages."""
_TOKEN, _INDENT, _COLUMN, _HEAD = 17, 22, 33, 12
_LONG_NOTE = 48
_NAME = Style(Lettering(9.5, BOLD), 12)
_LABEL, _VALUE = Lettering(6.5, MEDIUM, spacing=0.03), Lettering(10, BLACK)


def is_crowd(members: Sequence[Member]) -> bool:
    return len(members) > _MOST_CARDS


def needs_muster(teams: Sequence[Team]) -> bool:
    return any(is_crowd(team.members) for team in teams) or sum(len(team.members) for team in teams) > _MOST_IN_ALL


def lookalikes(members: Sequence[Member]) -> list[list[Member]]:
    """In groups that differ only in their names."""
    groups: dict[Member, list[Member]] = {}
    for member in members:
        groups.setdefault(member.but(name=""), []).append(member)
    return list(groups.values())


def title_of(group: Sequence[Member], cards: Catalogue) -> str:
    """Such as "3 × Scout: Ada, Bo and Cy", or "Ada (Scout)"."""
    kind = cards.name(group[0].card)
    names = [member.name for member in group if member.name not in ("", kind)]
    if len(group) == 1:
        return f"{names[0]} ({kind})" if names else kind
    return f"{len(group)} × {kind}" + (f": {listed(names)}" if names else "")


class Muster:
    def __init__(self, teams: Sequence[Team], rules: Ruleset) -> None:
        self._cards = cards = rules.cards
        self._stats = cache(partial(sheet_stats, rules=rules))
        self._ailments = partial(ailments_of, rules=rules)
        self._members = [member for team in teams for member in team.members if member.card in cards]
        notes = dict.fromkeys(note for member in self._members for note in cards[member.card].face().notes)
        labels = Counter(note.label for note in notes)
        self._shared = [n for n in notes if not n.aside and labels[n.label] == 1 and len(n.value) > _LONG_NOTE]
        """Those that a row gives by their label alone."""

    def table(self, team: Team, place: int, width: float) -> list[Block]:
        """Members who are alike share a row, and rows with the same values share a heading. It keeps to one page."""
        by_labels: dict[tuple[str, ...], list[list[Member]]] = {}
        for group in lookalikes(team.members):
            by_labels.setdefault(tuple(stat.label for stat in self._stats(group[0])), []).append(group)
        blocks = []
        for labels, groups in by_labels.items():
            if labels:
                blocks.append(Block(_HEAD, partial(_paint_labels, labels, width), space_before=4))
            blocks += [line for group in groups for line in self._row(group, place, width)]
        return [*kept(blocks[:-1]), *blocks[-1:]]

    def armoury(self, width: float, tallest: float) -> list[Block]:
        items = {item.id: item for m in self._members for item in self._cards.loadout(m.card, m.equipment)}
        cells: list[Cell] = [partial(_item, item) for item in sorted(items.values(), key=lambda i: (i.kind, i.name))]
        cells += [partial(_note, note) for note in self._shared]
        return balanced(cells, width, tallest)

    def _row(self, group: Sequence[Member], place: int, width: float) -> list[Block]:
        member = group[0]
        token, stats = token_of(self._cards, member.card, place, ""), self._stats(member)
        room = width - _INDENT - _column(len(stats), width) * len(stats) - 6
        title = paragraph(title_of(group, self._cards), room, _NAME)
        lines = hanging(symbol(partial(draw_piece, token), _TOKEN), _INDENT, title)
        lines = hanging(partial(_paint_values, stats, width), 0, lines)
        lines += hanging(lambda _: None, _INDENT, self._details(member, width - _INDENT))
        invented = any(stat.placeholder for stat in stats)
        return [replace(each, has_placeholder=each.has_placeholder or invented) for each in _ruled(lines, width)]

    def _details(self, member: Member, width: float) -> list[Block]:
        cards = self._cards
        if member.card not in cards:
            return paragraph("There is no such card.", width, ASIDE)
        notes = [note for note in cards[member.card].face().notes if not note.aside]
        guessed = member.equipment is None and cards[member.card].invented("equipment")
        kit = Counter(item.name for item in cards.loadout(member.card, member.equipment))
        comma = "; " if any("," in name for name in kit) else ", "
        carried = comma.join(f"{n} × {name}" if n > 1 else name for name, n in kit.items())
        parts = [marked(carried, guessed)] if kit else []
        parts += [marked(n.label, n.placeholder) + (f": {n.value}" if n not in self._shared else "") for n in notes]
        parts += filter(None, [self._ailments(member)])
        invented = (guessed and bool(kit)) or any(note.placeholder for note in notes)
        return [replace(line, has_placeholder=invented) for line in paragraph(" · ".join(parts), width, SMALL)]


def _item(item: Card, width: float) -> list[Block]:
    return spaced(3, item_blocks(item, width, invented=item.invented("name")))


def _note(note: Fact, width: float) -> list[Block]:
    return spaced(3, note_blocks(note, width))


def _ruled(lines: list[Block], width: float) -> list[Block]:
    def paint(painter: QPainter) -> None:
        painter.setPen(pen(PAPER.line, 0.4))
        painter.drawLine(QLineF(0, 0, width, 0))

    return [*spaced(2.5, lines), Block(0, paint, space_before=max(2, _TOKEN + 1 - height_of(lines)))]


def _column(count: int, width: float) -> float:
    return min(_COLUMN, 0.66 * width / max(1, count))


def _paint_labels(labels: Sequence[str], width: float, painter: QPainter) -> None:
    painter.fillRect(QRectF(0, 0, width, _HEAD), QColor(PAPER.hallway))
    _paint_across([label.upper() for label in labels], _LABEL, PAPER.muted, width, painter)


def _paint_values(stats: Sequence[Fact], width: float, painter: QPainter) -> None:
    _paint_across([marked(stat.value, stat.placeholder) for stat in stats], _VALUE, PAPER.text, width, painter)


def _paint_across(words: Sequence[str], lettering: Lettering, colour: str, width: float, painter: QPainter) -> None:
    step = _column(len(words), width)
    for place, word in enumerate(words):
        centre = QPointF(width - (len(words) - place - 0.5) * step, _HEAD / 2)
        fitting(lettering, word, step - 2).draw(painter, word, centre, colour)

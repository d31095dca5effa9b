"""Large teams, a line or two to each model, with what they carry set out once for them all."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from app.printing.blocks import Block, Cell, balanced, hanging, height_of, kept, spaced
from app.printing.forces import Profile, item_blocks, note_blocks, sheet_stats
from app.printing.legend import draw_piece
from app.printing.maps import symbol
from app.printing.text import ASIDE, SMALL, Style, fitting, marked, paragraph
from core.content.cards import Card, Fact
from core.mission.model import Member, Team
from core.play.ruleset import Ruleset
from editor.drawing.colours import PAPER
from editor.drawing.fonts import BLACK, BOLD, MEDIUM
from editor.drawing.lettering import Lettering
from editor.drawing.shapes import pen

_MOST_CARDS = 5
"""In a team. Past this, a card to each model takes pages."""
_TOKEN, _INDENT, _COLUMN, _HEAD = 17, 22, 30, 12
_LONG_NOTE = 48
_NAME = Style(Lettering(9.5, BOLD), 12)
_LABEL, _VALUE = Lettering(6.5, MEDIUM, spacing=0.03), Lettering(10, BLACK)


def is_crowd(teams: Sequence[Team]) -> bool:
    return any(len(team.members) > _MOST_CARDS for team in teams)


class Muster:
    def __init__(self, teams: Sequence[Team], rules: Ruleset) -> None:
        self._cards = cards = rules.cards
        self._stats = cache(partial(sheet_stats, rules=rules))
        self._members = [member for team in teams for member in team.members if member.card in cards]
        notes = dict.fromkeys(note for member in self._members for note in cards[member.card].face().notes)
        labels = Counter(note.label for note in notes)
        self._shared = [n for n in notes if not n.aside and labels[n.label] == 1 and len(n.value) > _LONG_NOTE]
        """Those that a row gives by their label alone."""

    def table(self, team: Team, place: int, width: float) -> list[Block]:
        """Members who are alike share a row, and rows with the same values share a heading. It keeps to one page."""
        alike, blocks = Counter(team.members), list[Block]()
        by_labels: dict[tuple[str, ...], list[Member]] = {}
        for member in alike:
            by_labels.setdefault(tuple(stat.label for stat in self._stats(member)), []).append(member)
        for labels, members in by_labels.items():
            if labels:
                blocks.append(Block(_HEAD, partial(_paint_labels, labels, width), space_before=4))
            blocks += (line for member in members for line in self._row(member, alike[member], place, width))
        return [*kept(blocks[:-1]), *blocks[-1:]]

    def armoury(self, width: float, tallest: float) -> list[Block]:
        items = {item.id: item for m in self._members for item in self._cards.loadout(m.card, m.equipment)}
        cells: list[Cell] = [partial(_item, item) for item in sorted(items.values(), key=lambda i: (i.kind, i.name))]
        cells += [partial(_note, note) for note in self._shared]
        return balanced(cells, width, tallest)

    def _row(self, member: Member, copies: int, place: int, width: float) -> list[Block]:
        profile, stats = Profile.of_member(member, place, self._cards), self._stats(member)
        room = width - _INDENT - _column(len(stats), width) * len(stats) - 6
        title = f"{copies} × " * (copies > 1) + profile.title + f" ({profile.orders})" * bool(profile.orders)
        lines = hanging(symbol(partial(draw_piece, profile.token), _TOKEN), _INDENT, paragraph(title, room, _NAME))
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
        parts = [marked(", ".join(f"{n} × " * (n > 1) + name for name, n in kit.items()), guessed)] * bool(kit)
        parts += [marked(n.label, n.placeholder) + f": {n.value}" * (n not in self._shared) for n in notes]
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

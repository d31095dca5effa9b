"""The opposition and the teams, a card to each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from app.cards.strokes import even_rows, marked
from app.printing.blocks import Block, hanging, height_of, kept, shrunk, spaced
from app.printing.legend import draw_piece
from app.printing.maps import symbol
from app.printing.text import ASIDE, NAME, SMALL, paragraph, unbroken
from core.board.board import Board
from core.board.squares import Square
from core.content.cards import Card, Fact, ItemCard, ModelCard
from core.content.catalogue import Catalogue
from core.mission.model import Member, Neutral, Opposition
from core.mission.scene import Piece, opposition_tag
from core.play.ruleset import Ruleset
from core.script.wording import listed
from editor.drawing.colours import PAPER
from editor.drawing.fonts import BLACK, MEDIUM
from editor.drawing.lettering import Lettering

_TOKEN = 24
_STAT_HEIGHT = 17
_STAT_LABEL = Lettering(6.5, MEDIUM, spacing=0.03)
_STAT_VALUE = Lettering(10.5, BLACK)


@dataclass(frozen=True)
class Profile:
    """A model's card, as this mission equips it."""

    cards: Catalogue
    card_id: str
    equipment: Sequence[str] | None
    token: Piece
    title: str
    orders: str
    stats: Sequence[Fact] = ()
    """In place of its card's."""

    @classmethod
    def of_opposition(cls, group: Opposition, number: int, board: Board, cards: Catalogue) -> "Profile":
        token = token_of(cards, group.card, None, opposition_tag(number))
        title = (f"{group.total} × " if group.total else "") + cards.name(group.card)
        return cls(cards, group.card, group.equipment, token, title, _deployment(group, board))

    @classmethod
    def of_arrival(cls, card: str, rules: Sequence[str], cards: Catalogue) -> "Profile":
        """A model of no group, which the special rules with these names bring on."""
        orders = f"Brought on by {listed([f'“{name}”' for name in rules])}. Losses are not replaced."
        return cls(cards, card, None, token_of(cards, card, None, ""), cards.name(card), orders)

    @classmethod
    def of_neutral(cls, neutral: Neutral, board: Board, cards: Catalogue) -> "Profile":
        token, name = replace(token_of(cards, neutral.card, None, ""), neutral=True), cards.name(neutral.card)
        orders = (f"{name}. " if neutral.name else "") + f"Set up at {board.place_name(neutral.at)}."
        return cls(cards, neutral.card, None, token, cards.name_of(neutral), orders)

    @classmethod
    def of_member(cls, member: Member, team: int, cards: Catalogue) -> "Profile":
        name, known_as = cards.name(member.card), cards.name_of(member)
        orders = "" if known_as == name else name
        token = token_of(cards, member.card, team, "")
        return cls(cards, member.card, member.equipment, token, known_as, orders)

    @classmethod
    def at_the_start(cls, member: Member, team: int, rules: Ruleset) -> "Profile":
        """A member as they begin the game, with any injuries."""
        profile = cls.of_member(member, team, rules.cards)
        orders = " · ".join(filter(None, (profile.orders, ailments_of(member, rules))))
        return replace(profile, orders=orders, stats=sheet_stats(member, rules))

    def blocks(self, width: float) -> list[Block]:
        return [*self.head(width), *self.card(width), *self.kit(width)]

    def head(self, width: float) -> list[Block]:
        indent = _TOKEN + 6
        head = paragraph(self.title, width - indent, NAME)
        if self.orders:
            head += paragraph(self.orders, width - indent, SMALL)
        elif len(head) == 1:
            head = paragraph(self.title, width - indent, replace(NAME, leading=_TOKEN))
        return kept(hanging(symbol(partial(draw_piece, self.token), _TOKEN), indent, head))

    def card(self, width: float) -> Iterator[Block]:
        if self.card_id not in self.cards:
            yield from spaced(4, paragraph("There is no such card.", width, ASIDE))
            return
        card = self.cards[self.card_id]
        face = card.opposing_face() if isinstance(card, ModelCard) and self.token.team is None else card.face()
        if face.stats:
            yield stat_row(self.stats or face.stats, width)
        for note in (note for note in face.notes if not note.aside):
            yield from note_blocks(note, width)

    def kit(self, width: float) -> Iterator[Block]:
        """Where the card's own list of equipment is a placeholder, so is each thing on it."""
        items = self.cards.loadout(self.card_id, self.equipment)
        guessed = bool(items) and self.equipment is None and self.cards[self.card_id].invented("equipment")
        for item in items:
            yield from spaced(3.5, item_blocks(item, width, invented=guessed or item.invented("name")))
        for unknown in (item for item in self.equipment or () if item not in self.cards):
            yield from spaced(3.5, paragraph("There is no such card.", width, ASIDE, lead=unknown))


def figures_of(member: Member, rules: Ruleset) -> Sequence[Fact]:
    """The numbers that one with a known card begins a game with. Unknown equipment counts for nothing."""
    cards = rules.cards
    kit = None if member.equipment is None else [item for item in member.equipment if cards.find(item, ItemCard)]
    return rules.campaign_steps({}, cards).figures(member.but(equipment=kit))


def sheet_stats(member: Member, rules: Ruleset) -> Sequence[Fact]:
    """Its card's numbers, as its condition leaves them."""
    if (card := rules.cards.find(member.card, ModelCard)) is None:
        return ()
    if rules.paperwork.counts_kit_in:
        figures = figures_of(member, rules)
    else:
        bare = member.but(equipment=())
        as_new = figures_of(bare.but(condition={}), rules)
        figures = [each for each in figures_of(bare, rules) if each not in as_new]
    by_label = {each.label: each for each in figures}
    return [by_label.get(stat.label, stat) for stat in card.face().stats]


def ailments_of(member: Member, rules: Ruleset) -> str:
    """What it brings from earlier games, as a sentence. Empty if it is fit."""
    known = rules.cards.find(member.card, ModelCard)
    ailments = rules.campaign_steps({}, rules.cards).fitness(member).ailments if known else ()
    return f"Carried over: {', '.join(ailments)}." if ailments else ""


def token_of(cards: Catalogue, card_id: str, team: int | None, tag: str) -> Piece:
    return Piece("", "", Square(0, 0), cards[card_id].icon if card_id in cards else "", team, tag)


def stat_row(stats: Sequence[Fact], width: float) -> Block:
    invented = any(stat.placeholder for stat in stats)
    rows = even_rows(stats, lambda row: sum(map(_stat_width, row)) <= width)
    lines = [Block(_STAT_HEIGHT + 2, partial(_paint_stats, row, width)) for row in rows]
    return Block(height_of(lines) + 2, shrunk(lines).paint, 5, has_placeholder=invented)


def _deployment(group: Opposition, board: Board) -> str:
    sentences = [] if group.total else ["None is set up at the start."]
    if group.at:
        sentences.append(f"Set up at {listed([board.place_name(square) for square in group.at])}.")
    if (others := group.total - len(group.at)) > 0:
        sentences.append(f"Set up {others}{' more' if group.at else ''} at the entries.")
    sentences.append("Losses are replaced." if group.reinforce else "Losses are not replaced.")
    return " ".join(sentences)


def note_blocks(note: Fact, width: float) -> list[Block]:
    lines = paragraph(note.value, width, SMALL, lead=f"{marked(note.label, note.placeholder)}:")
    return _flagged(lines, note.placeholder)


def item_blocks(item: Card, width: float, *, invented: bool, copies: int = 1) -> list[Block]:
    face = item.face()
    stats = ", ".join(unbroken(f"{stat.label} {marked(stat.value, stat.placeholder)}") for stat in face.stats)
    shown = tuple(note for note in face.notes if not note.aside)
    labels = [marked(note.label, note.placeholder) for note in shown]
    notes = [n.value if label == item.name else f"{label}: {n.value}" for label, n in zip(labels, shown, strict=True)]
    name = (f"{copies} × " if copies > 1 else "") + marked(item.name, invented)
    lines = paragraph(f"· {stats}" if stats else "", width, SMALL, lead=name)
    lines += [line for note in notes for line in paragraph(note, width, ASIDE)]
    return _flagged(lines, invented or any(fact.placeholder for fact in face.stats + shown))


def _flagged(blocks: list[Block], placeholder: bool) -> list[Block]:
    return [replace(block, has_placeholder=placeholder) for block in blocks]


def _stat_width(stat: Fact) -> float:
    return _STAT_LABEL.width(stat.label.upper()) + _STAT_VALUE.width(marked(stat.value, stat.placeholder)) + 11.5


def _paint_stats(stats: Sequence[Fact], width: float, painter: QPainter) -> None:
    """The boxes are alike, unless one needs more than its share."""
    needs, left = [_stat_width(stat) for stat in stats], 0.0
    needs = [0.0] * len(stats) if max(needs) * len(stats) <= width else needs
    for stat, need in zip(stats, needs, strict=True):
        box = QRectF(left, 0, need + (width + 2 - sum(needs)) / len(stats) - 2, _STAT_HEIGHT)
        left = box.right() + 2
        value, middle = marked(stat.value, stat.placeholder), box.center().y()
        label = _STAT_LABEL.elided(stat.label.upper(), box.width() - _STAT_VALUE.width(value) - 9)
        painter.fillRect(box, QColor(PAPER.hallway))
        half = min(box.width() - 8, _STAT_LABEL.width(label) + _STAT_VALUE.width(value) + 5) / 2
        _STAT_LABEL.draw(painter, label, QPointF(box.center().x() - half, middle), PAPER.muted, anchor=0)
        _STAT_VALUE.draw(painter, value, QPointF(box.center().x() + half, middle), PAPER.text, anchor=1)

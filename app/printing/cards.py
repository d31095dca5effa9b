"""Sheets of cards to cut out, nine to a page, with their backs for printing on both sides."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from app.printing.blocks import Paint
from app.printing.card_faces import CARD, back, fronts
from app.printing.edition import Edition, arrivals
from app.printing.muster import is_crowd
from app.printing.paper import CardSet, Order
from app.printing.printout import MM, Printout, notice, size_of
from core.content.cards import BoxCard, Card, Deck, ItemCard, ModelCard, Origin
from core.content.catalogue import Catalogue
from core.content.tiles import TileCard
from core.files.errors import RefusedError
from core.library.decks import kinds_in_decks
from core.mission.model import Member
from core.play.ruleset import Ruleset
from editor.drawing.colours import PAPER
from editor.drawing.fonts import REGULAR
from editor.drawing.lettering import Lettering
from editor.drawing.marks import saved
from editor.drawing.shapes import pen

_SIDE = 3
_MOST_CARDS = 1800
_MARGIN_NOTE = Lettering(6, REGULAR)


class Print(NamedTuple):
    """One copy of a card."""

    card: Card
    deck: Deck | None = None
    """All of a deck's have one back."""
    opposing: bool = False
    name: str = ""
    """In place of the card's own."""
    innate: tuple[ItemCard, ...] = ()
    """What a model's card is built with."""


def mission_cards(edition: Edition, order: Order) -> Printout:
    cards, mission = edition.cards, edition.mission
    if order.cards is CardSet.MODELS:
        foes = [Member(card=group.card, equipment=group.equipment) for _, group in edition.groups(edition.known_rules)]
        foes += [Member(card=card) for card in arrivals(edition.known_rules)]
        foes += [Member(card=neutral.card, name=neutral.name) for neutral in mission.neutrals]
        prints = [
            each for team in mission.teams for each in of_models(team.members, cards, sharing=is_crowd(team.members))
        ]
        prints += of_models(dict.fromkeys(foes), cards, opposing=True)
        left_out = {card.id for card in cards} - {each.card.id for each in prints}
        prints += (Print(cards[card]) for card in edition.paperwork.handouts(mission) if card in left_out)
    elif order.cards is CardSet.DECKS:
        prints = [*_of_decks(edition.decks(edition.known_rules), cards)]
    else:
        dealt = kinds_in_decks(cards)
        held = (card for card in cards if isinstance(card, ModelCard | ItemCard) or card.kind not in dealt)
        loose = (Print(card) for card in held if not isinstance(card, TileCard | BoxCard))
        prints = [*loose, *_of_decks(cards.decks.values(), cards)]
    return card_sheets(edition.title, prints, edition.rules, order)


def of_models(
    models: Iterable[Member], cards: Catalogue, *, opposing: bool = False, sharing: bool = False
) -> Iterator[Print]:
    """Each with its equipment; then, once for them all, any other cards that those name.

    If they are `sharing`, their equipment too is printed once for them all.
    """
    cited: dict[str, Card] = {}
    for model in models:
        if card := cards.find(model.card, ModelCard):
            loadout = cards.loadout(model.card, model.equipment)
            kit = [item for item in loadout if not item.innate]
            yield Print(card, opposing=opposing, name=model.name, innate=tuple(item for item in loadout if item.innate))
            yield from map(Print, () if sharing else kit)
            cited |= {item.id: item for item in kit if sharing}
            cited |= {other.id: other for each in (card, *kit) for other in cards.cited_by(each)}
    yield from map(Print, cited.values())


def card_sheets(title: str, prints: Sequence[Print], rules: Ruleset, order: Order) -> Printout:
    if not 0 < len(prints) <= _MOST_CARDS:
        many = f"That is {len(prints):,} cards, past the limit of {_MOST_CARDS:,}."
        raise RefusedError(many if prints else f"“{title}” has no cards of that kind to print.")
    copies, paperwork, grey = {_key(each): each for each in prints}, rules.paperwork(rules.cards), order.greyscale

    @cache
    def sides(key: object) -> list[tuple[Paint, Paint]]:
        card, deck, opposing, name, innate = copies[key]
        card = card.built_with(innate) if isinstance(card, ModelCard) else card
        face = card.opposing_face() if opposing and isinstance(card, ModelCard) else card.face()
        turned = None if opposing or deck else paperwork.reverse(card)
        if name and name != card.name:
            face, card = replace(face, subtitle=f"{card.name} · {face.subtitle}"), _renamed(card, name)
        icon = rules.cards[min(deck.cards)].icon if deck else card.icon
        plain = back(deck.name if deck else card.kind_title, icon, greyscale=grey)
        backs = iter(fronts(card, turned, greyscale=grey, turned=True) if turned else ())
        return [(front, next(backs, plain)) for front in fronts(card, face, greyscale=grey)]

    pairs = [pair for each in prints for pair in sides(_key(each))]
    sheets = [pairs[start : start + _SIDE**2] for start in range(0, len(pairs), _SIDE**2)]
    name, pages = _MARGIN_NOTE.elided(title, 2 * CARD.width() / 3), []
    for number, sheet in enumerate(sheets, 1):
        notes = notice(rules), f"{name} · {number} / {len(sheets)}"
        pages.append(partial(_paint_sheet, [pair[0] for pair in sheet], size_of(order.paper), notes))
        if order.backs:
            pages.append(partial(_paint_sheet, [pair[1] for pair in sheet], size_of(order.paper), None))
    return Printout(title, order, pages)


def _renamed(card: Card, name: str) -> Card:
    return card.model_copy(update={"name": name, "origins": card.origins | {"name": Origin.OWNER}})


def _key(each: Print) -> object:
    return each.card.id, each.deck and each.deck.id, each.opposing, each.name, *(item.id for item in each.innate)


def _of_decks(decks: Iterable[Deck], cards: Catalogue) -> Iterator[Print]:
    return (Print(cards[card], deck) for deck in decks for card in deck.copies())


def _paint_sheet(cards: Sequence[Paint], paper: QSizeF, notes: tuple[str, str] | None, painter: QPainter) -> None:
    """With no `notes` they are backs, and run from right to left for a page that is turned on its long edge."""
    block = QRectF(QPointF(), CARD * _SIDE)
    block.moveCenter(QPointF(paper.width() / 2, paper.height() / 2))
    for paint, (row, column) in zip(cards, product(range(_SIDE), repeat=2), strict=False):
        with saved(painter):
            across = column if notes else _SIDE - 1 - column
            painter.translate(block.topLeft() + QPointF(across * CARD.width(), row * CARD.height()))
            paint(painter)
    if notes:
        _paint_cut_marks(painter, block)
        painter.translate(block.left() - 2 * MM, block.bottom())
        painter.rotate(-90)
        _MARGIN_NOTE.draw(painter, notes[1], QPointF(8, 0), PAPER.text, anchor=0)
        _MARGIN_NOTE.draw(painter, notes[0], QPointF(block.height() / 2, 0), PAPER.muted)


def _paint_cut_marks(painter: QPainter, block: QRectF) -> None:
    """Ticks in the margins, and a small cross at every corner for when the margins have been cut away."""
    painter.setPen(pen(PAPER.text, 0.3))
    for column, row in product(range(_SIDE + 1), repeat=2):
        at = block.topLeft() + QPointF(column * CARD.width(), row * CARD.height())
        left, right, up, down = (
            MM * (4 if outer else 1.2) for outer in (not column, column == _SIDE, not row, row == _SIDE)
        )
        painter.drawLine(QLineF(at.x() - left, at.y(), at.x() + right, at.y()))
        painter.drawLine(QLineF(at.x(), at.y() - up, at.x(), at.y() + down))

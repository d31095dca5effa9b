"""A model's cards, laid out as on a real dashboard."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from PySide6.QtWidgets import QGraphicsOpacityEffect, QHBoxLayout, QVBoxLayout, QWidget

from app.cards.widget import CARD_WIDTH, CardWidget
from core.content.cards import Card, CardFace, ModelCard
from core.content.catalogue import Catalogue
from core.play.presentation.status import Dashboard
from editor.widgets.labels import section

_GAP, _CAPTION = 10, 32
_FACE_DOWN_OPACITY = 0.7


class _OneFace(ModelCard):
    """A model's card, turned to one face."""

    shown: CardFace

    def face(self) -> CardFace:
        return self.shown


class _OpposingFace(_OneFace):
    opposition: ClassVar[bool] = True


def columns_in(width: int) -> int:
    return max(1, (width + _GAP) // (CARD_WIDTH + _GAP))


def spread(dashboard: Dashboard, cards: Catalogue, columns: int) -> QWidget:
    """Each card goes under the shortest column so far."""
    page, stacks, heights = QWidget(), [QVBoxLayout() for _ in range(columns)], [0] * columns
    row = QHBoxLayout(page)
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(_GAP)
    for caption, card, in_use in _captioned(dashboard, cards):
        widget, shortest = CardWidget(card), heights.index(min(heights))
        widget.setAccessibleName(f"{card.name}: {caption}")
        if not in_use:
            widget.setGraphicsEffect(QGraphicsOpacityEffect(widget, opacity=_FACE_DOWN_OPACITY))
        stacks[shortest].addWidget(section(caption))
        stacks[shortest].addWidget(widget)
        stacks[shortest].addSpacing(_GAP)
        heights[shortest] += widget.heightForWidth(CARD_WIDTH) + _CAPTION
    for stack in stacks:
        stack.setSpacing(4)
        stack.addStretch(1)
        row.addLayout(stack, stretch=1)
    return page


def _captioned(dashboard: Dashboard, cards: Catalogue) -> Iterator[tuple[str, Card, bool]]:
    """Each with whether it is in use."""
    kit = cards.loadout(dashboard.card, [held.card for held in dashboard.holdings])
    own, innate = cards.get(dashboard.card, ModelCard).built_with(kit), {item.id for item in kit if item.innate}
    whole, titles = own.face(), {side.title for side in dashboard.sides}
    notes = tuple(note for note in whole.notes if note.label not in titles and not note.aside)
    for side in dashboard.sides:
        face = replace(whole, stats=side.stats, notes=notes)
        yield f"{side.title} · face up" if side.up else side.title, _turned(own, face, dashboard), side.up
    if not dashboard.sides:
        yield "Card", _turned(own, whole if dashboard.commander else own.opposing_face(), dashboard), True
    for held in (each for each in dashboard.holdings if each.card not in innate):
        yield " · ".join(filter(None, (held.heading, held.remark))), cards[held.card], held.working


def _turned(card: ModelCard, face: CardFace, dashboard: Dashboard) -> Card:
    kind = _OpposingFace if dashboard.piece.team is None and not dashboard.piece.neutral else _OneFace
    origins = {"name": card.origin("name")}
    alike = card.model_dump(include={"id", "name", "kind", "icon", "picture"})
    return kind.model_construct(**alike, origins=origins, shown=face)

"""A card for sale, over its buttons and what it would do."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from app.cards.widget import CardWidget
from app.roster.results.lines import prose
from app.roster.team.deals import Deal
from app.roster.team.dragging import card_cargo, make_draggable
from core.content.cards import Card, Fact, ModelCard
from core.content.catalogue import Catalogue
from editor.widgets.buttons import icon_button


class Offer(QWidget):
    """It works out its preview only when it is in sight, so a purchase costs the same on a shelf of any length."""

    compared = Signal(bool)

    def __init__(self, card: Card, cards: Catalogue, deal: Callable[[], Deal]) -> None:
        super().__init__()
        self.card, self._deal, self._stale = card, deal, True
        verb = "Hire" if isinstance(card, ModelCard) else "Buy"
        self._button = QPushButton(verb)
        self._button.setAccessibleName(f"{verb} {card.name}")
        self._button.clicked.connect(lambda: deal().make())
        tip = "A custom price, a gift, or against the rules"
        haggle = icon_button(f"{verb} {card.name} on other terms", "tag-edit-outline", lambda: deal().haggle(), tip)
        self.compare = icon_button(f"Compare {card.name}", "compare-horizontal", self._announce, "Compare")
        self.compare.setCheckable(True)
        self._verdict, self._effects = prose("", "muted"), prose("", "footnote")
        face = CardWidget(card, notes=kit_of(card, cards), price=True)
        face.setCursor(Qt.CursorShape.OpenHandCursor)
        make_draggable(face, lambda: card_cargo(card.id))
        foot = QHBoxLayout()
        foot.setSpacing(2)
        foot.addWidget(self._button, 1)
        foot.addWidget(haggle)
        foot.addWidget(self.compare)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 8)
        column.setSpacing(3)
        column.addWidget(face)
        column.addSpacing(2)
        column.addLayout(foot)
        column.addWidget(self._verdict)
        column.addWidget(self._effects)
        column.addStretch()

    def invalidate(self) -> None:
        self._stale = True
        if not self.visibleRegion().isEmpty():
            self.preview()

    def preview(self) -> None:
        if self._stale:
            self._stale, deal = False, self._deal()
            quote = deal.quote
            trouble = quote.refusal or " ".join(quote.advice)
            self._verdict.setText(trouble or f"Leaves {quote.roster.money(quote.leaves)}")
            self._verdict.set_role("warning" if trouble else "muted")
            self._effects.setText("\n".join(deal.effects))
            self._effects.setVisible(bool(deal.effects))
            self._button.setText(f"{deal.verb} anyway…" if quote.refusal else deal.verb)
            self._button.setAccessibleDescription("\n".join(deal.preview))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._stale:
            QTimer.singleShot(0, self, self.preview)

    def _announce(self) -> None:
        self.compared.emit(self.compare.isChecked())


def kit_of(card: Card, cards: Catalogue) -> tuple[Fact, ...]:
    kit = ", ".join(item.name for item in cards.loadout(card.id))
    return (Fact("Comes with", kit, card.invented("equipment")),) if kit else ()

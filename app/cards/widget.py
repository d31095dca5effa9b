"""A card to read, and cards to click."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from app.cards.picture import CardPicture
from core.content.cards import LEGEND, Card, Fact
from editor.widgets.labels import Label, literal, muted, tooltip

CARD_WIDTH = 214
COMPACT_WIDTH = 140


class CardWidget(QWidget):
    """Fills the width that it is given, and asks for the height that its words then need."""

    def __init__(
        self,
        card: Card,
        *,
        title: str = "",
        notes: tuple[Fact, ...] = (),
        price: bool = False,
        compact: bool = False,
        art: bool = True,
    ) -> None:
        super().__init__()
        self.card = card
        self._picture = CardPicture(card, title=title, notes=notes, price=price, compact=compact, art=art)
        self._width = max(COMPACT_WIDTH, self._picture.least_width) if compact else CARD_WIDTH
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setMinimumWidth(self._width)
        self.setAccessibleDescription(self._picture.words)
        self.setToolTip(tooltip(self._picture.words))

    def heightForWidth(self, width: int) -> int:
        return self._picture.height(width)

    def sizeHint(self) -> QSize:
        return QSize(self._width, self.heightForWidth(self._width))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._picture.paint(painter, QRectF(self.rect()))


class CardButton(QAbstractButton):
    """A compact card that can be clicked or checked. Its tooltip has the whole card."""

    def __init__(self, card: Card, *, title: str = "") -> None:
        super().__init__()
        self.card = card
        self._picture = CardPicture(card, title=title, compact=True)
        self.setText(literal(title or card.name))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.disable_because("")

    def disable_because(self, reason: str) -> None:
        """Disables the card and shows the reason. With no reason, enables it."""
        self.setEnabled(not reason)
        self.setToolTip(tooltip(f"{reason}\n\n{self._picture.words}".strip()))

    def sizeHint(self) -> QSize:
        width = max(COMPACT_WIDTH, self._picture.least_width)
        return QSize(width, self._picture.height(width))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.55)
            self._picture.paint(painter, QRectF(self.rect()), lit=self._lit)

    @property
    def _lit(self) -> bool:
        return self.isChecked() or (self.isEnabled() and (self.underMouse() or self.hasFocus()))


class CardStrip(CardButton):
    """A card as one line, as if tucked under the card of whoever carries it."""

    _copies = 1

    def set_copies(self, copies: int) -> None:
        """How many it stands for."""
        if copies != self._copies:
            self._copies = copies
            self.setAccessibleDescription(f"{copies} copies" if copies > 1 else "")
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(COMPACT_WIDTH, 28)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._picture.paint_strip(painter, QRectF(self.rect()), lit=self._lit, copies=self._copies)


def placeholder_legend() -> Label:
    """Explains the mark. It belongs near any cards that are shown."""
    return muted(LEGEND)

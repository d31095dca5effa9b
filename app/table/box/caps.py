"""The buttons that stand for cards."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QSizePolicy, QWidget

from app.table.tones import tone_colour
from core.play.presentation.dice import Die
from core.play.presentation.draws import Card
from core.play.presentation.lines import Tone
from editor.drawing.colours import Colours, current_colours, mixed
from editor.drawing.dice import paint_die
from editor.drawing.fonts import BLACK, BOLD, MEDIUM, REGULAR
from editor.drawing.lettering import Lettering
from editor.widgets.labels import tooltip

_NUMBER, _NAME, _RESULT = Lettering(21, BLACK), Lettering(15, BOLD), Lettering(11, BOLD)
_SMALL_NAME, _COUNT = Lettering(12, MEDIUM), Lettering(11, REGULAR)


class Cap(QAbstractButton):
    """It is kept from one draw to the next, and given another card."""

    def __init__(self) -> None:
        super().__init__()
        self.card, self.key, self.lit = Card("", ""), "", False
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def stand_for(self, card: Card, key: str, *, lit: bool) -> None:
        if (card, key, lit) == (self.card, self.key, self.lit):
            return
        renamed, self.card, self.key, self.lit = card.name != self.card.name, card, key, lit
        facts = (f"{card.name}  (key {key})" if key else card.name, "" if card.left is None else f"{card.left} left")
        self.setAccessibleName(card.name)
        self.setAccessibleDescription(", ".join(filter(None, (card.result, facts[1]))))
        self.setToolTip(tooltip("\n".join(filter(None, (*facts, card.text)))))
        if renamed:
            self.updateGeometry()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, card = current_colours(), self.card
        tint = colours.muted if card.tone is Tone.PLAIN else tone_colour(card.tone, colours)
        gone = card.left == 0
        fill = mixed(colours.panel if gone else colours.raised, tint, 0 if gone or card.tone is Tone.PLAIN else 0.14)
        edge = (colours.warning if card.doubt and self.lit else colours.accent) if self.lit or self.underMouse() else ""
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(mixed(fill, edge, 0.2) if edge else fill)
            painter.setPen(QColor(edge) if edge else mixed(colours.line, tint, 0 if gone else 0.3))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
            painter.setOpacity(0.5 if gone and not edge else 1)
            self.paint_face(painter, colours)

    def paint_face(self, painter: QPainter, colours: Colours) -> None:
        """Its name, and how many are left."""
        middle, count = self.height() / 2, self._count
        room = self.width() - 20 - (_COUNT.width(count) + 6 if count else 0)
        _NAME.draw(painter, _NAME.elided(self.card.name, room), QPointF(10, middle), colours.text, anchor=0)
        _COUNT.draw(painter, count, QPointF(self.width() - 9, middle), colours.muted, anchor=1)

    def sizeHint(self) -> QSize:
        return QSize(min(230, round(_NAME.width(self.card.name)) + (22 if self.card.left is None else 44)), 38)

    @property
    def _count(self) -> str:
        return "" if self.card.left is None else f"×{self.card.left}"


class NumberCap(Cap):
    def paint_face(self, painter: QPainter, colours: Colours) -> None:
        card, width = self.card, self.width()
        level = 15 if card.result else self.height() / 2
        _NUMBER.draw(painter, card.name, QPointF(8, level), colours.text, anchor=0)
        _COUNT.draw(painter, self._count, QPointF(width - 6, level), colours.muted, anchor=1)
        ink = colours.muted if card.tone is Tone.PLAIN else tone_colour(card.tone, colours)
        _RESULT.draw(painter, _RESULT.elided(card.result, width - 10), QPointF(8, 33), ink, anchor=0)
        if self._hint:
            _SMALL_NAME.draw(
                painter, self._hint, QPointF(_NUMBER.width(card.name) + 13, level), colours.accent, anchor=0
            )

    def sizeHint(self) -> QSize:
        return QSize(70 + round(_SMALL_NAME.width(self._hint)), 42)

    def minimumSizeHint(self) -> QSize:
        return QSize(self.sizeHint().width() - 6 if self._hint else 0, 42)

    @property
    def _hint(self) -> str:
        return "" if self.key == self.card.name else f"key {self.key}"


class FaceCap(Cap):
    """A face of a die."""

    sides = 6

    def paintEvent(self, event: QPaintEvent) -> None:
        die = Die(self.sides, int(self.card.digit), "plain" if self.lit or self.underMouse() else "miss")
        with QPainter(self) as painter:
            paint_die(painter, die, QRectF(self.rect()).center(), min(38, self.width()), current_colours())

    def sizeHint(self) -> QSize:
        return QSize(46, 42)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 42)


class LetterCap(Cap):
    def paint_face(self, painter: QPainter, colours: Colours) -> None:
        middle, name = self.height() / 2, _SMALL_NAME.elided(self.card.name, self.width() - 23)
        _SMALL_NAME.draw(painter, name, QPointF(6, middle), colours.text, anchor=0)
        _RESULT.draw(painter, self.key, QPointF(self.width() - 9, middle), colours.accent)

    def sizeHint(self) -> QSize:
        return QSize(round(_SMALL_NAME.width(self.card.name)) + 27, 21)


class CapRow(QWidget):
    """Its caps shrink if there is too little room."""

    picked = Signal(Card)

    def __init__(self, kind: type[Cap]) -> None:
        super().__init__()
        self._kind = kind
        self._caps: list[Cap] = []
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(4)
        self._row.addStretch()

    def fill(self, cards: list[Card], keys: dict[str, Card] | None = None, lit: Card | None = None) -> None:
        key_of = {card.outcome: key for key, card in (keys or {}).items()}
        while len(self._caps) < len(cards):
            self._add_cap()
        for cap, card in zip(self._caps, cards, strict=False):
            cap.stand_for(card, key_of.get(card.outcome, ""), lit=card == lit)
        for number, cap in enumerate(self._caps):
            cap.setVisible(number < len(cards))

    def _add_cap(self) -> None:
        cap = self._kind()
        cap.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        cap.clicked.connect(lambda: self.picked.emit(cap.card))
        self._row.insertWidget(len(self._caps), cap)
        self._caps.append(cap)


class FaceRow(CapRow):
    def __init__(self) -> None:
        super().__init__(FaceCap)

    def show_die(self, faces: list[Card], lit: str = "") -> None:
        self.fill(faces, lit=next((face for face in faces if face.digit == lit), None))
        for cap in self.findChildren(FaceCap):
            cap.sides = len(faces)
        self.update()

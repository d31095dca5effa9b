"""The widgets that rules are listed with: a rule's card, the line for one of its terms, and a branch."""

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QEnterEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from editor.drawing.colours import current_colours, faded
from editor.drawing.icons import draw_glyph
from editor.drawing.shapes import NO_BRUSH, NO_PEN, pen
from editor.panels.form import Form
from editor.widgets.buttons import RowButton, icon_button
from editor.widgets.labels import Label

_GLYPH_ROOM = 24


def bring_into_view(area: QScrollArea, part: QWidget) -> None:
    """As much of it as fits, from its top."""
    if page := area.widget():
        top = part.mapTo(page, part.rect().topLeft()).y()
        area.ensureVisible(0, top + part.height(), 0, 8)
        area.ensureVisible(0, top, 0, 8)


class Line(RowButton):
    """Words that wrap, after a glyph, with a button for its menu. A click opens or shuts what it stands for."""

    menu_wanted = Signal()

    def __init__(self, name: str, *labels: Label) -> None:
        super().__init__()
        self.glyph, self.tint = "chevron-right", "muted"
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        tip = "Duplicate, move or delete"
        self.more = icon_button(f"More for {name.lower()}", "dots-vertical", self.menu_wanted.emit, tip)
        self.more.setFixedSize(22, 24)
        first, *others = labels
        top = QHBoxLayout()
        top.setSpacing(0)
        top.addWidget(first, 1)
        top.addWidget(self.more, alignment=Qt.AlignmentFlag.AlignTop)
        first.setContentsMargins(_GLYPH_ROOM, 3, 0, 3)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(3)
        self.column.addLayout(top)
        for label in others:
            label.setContentsMargins(0, 0, 4, 0)
            self.column.addWidget(label)
        for label in labels:
            label.setMinimumWidth(1)
            label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_glyph(self, glyph: str, tint: str) -> None:
        """`tint` is the name of a field of `Colours`."""
        if (glyph, tint) != (self.glyph, self.tint):
            self.glyph, self.tint = glyph, tint
            self.update()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, margins = current_colours(), self.column.contentsMargins()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen(colours.accent, 1) if self.hasFocus() else NO_PEN)
            painter.setBrush(faded(colours.text, 0.05) if self.underMouse() else NO_BRUSH)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
            room = QRectF(margins.left(), margins.top(), 18, 24)
            draw_glyph(painter, self.glyph, room.center(), 16, getattr(colours, self.tint))


class Card(QFrame):
    """A rule's sentence and its problems. While it is selected, its fields are under them."""

    hovered = Signal(bool)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._title, self._sentence, self._small_print = Label(), Label(), Label(role="muted")
        self._errors, self._warnings = Label(role="danger"), Label(role="warning")
        bold = self._title.font()
        bold.setBold(True)
        self._title.setFont(bold)
        self.head = Line(name, self._title, self._sentence, self._small_print, self._errors, self._warnings)
        self.head.column.setContentsMargins(9, 5, 4, 9)
        self.body: Form | None = None
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._column.addWidget(self.head)

    def say(self, title: str, sentence: str, small_print: str, errors: str, warnings: str) -> None:
        labels = (self._title, self._sentence, self._small_print, self._errors, self._warnings)
        for label, text in zip(labels, (title, sentence, small_print, errors, warnings), strict=True):
            label.setText(text)
            if label.isHidden() == bool(text):
                label.setHidden(not text)
        self.head.setAccessibleDescription(sentence)

    def hold(self, body: Form | None) -> None:
        if self.body is not None:
            self.body.retire()
        self.body = body
        if body is not None:
            body.setContentsMargins(9, 8, 8, 6)
            self._column.addWidget(body)
            body.show()
        self.update()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.hovered.emit(True)

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered.emit(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.body is not None:
            colours = current_colours()
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(pen(colours.accent, 1))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
                painter.fillRect(QRectF(1, self.body.y() - 1, self.width() - 2, 1), colours.line)


class Branch(QWidget):
    """Sets what it holds a step in, beside a rule that shows how far it goes."""

    def __init__(self, inside: QWidget) -> None:
        super().__init__()
        column = QVBoxLayout(self)
        column.setContentsMargins(14, 0, 0, 2)
        column.addWidget(inside)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(QRectF(8, 0, 1, self.height() - 4), faded(current_colours().muted, 0.45))

"""Dims the window but for one part at a time, with a card that says what that part is for."""

from collections.abc import Sequence
from functools import reduce

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from app.shell.tour.stops import Stop
from editor.drawing import marks
from editor.drawing.colours import current_colours, faded
from editor.drawing.shapes import pen
from editor.widgets.keys import ENTER
from editor.widgets.labels import Label, body, heading
from editor.widgets.speech import announce
from editor.widgets.steps import StepMeter

_WIDTH, _GAP, _ROUNDING = 380, 14, 8
_UNSETTLING = (QEvent.Type.FocusOut, QEvent.Type.Resize, QEvent.Type.Move, QEvent.Type.LayoutRequest)


class Tour(QWidget):
    """It has the mouse and the keyboard until it ends, which it also does if its view is left."""

    def __init__(self, view: QWidget, stops: Sequence[Stop]) -> None:
        super().__init__(view.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAccessibleName("Tour")
        self._view, self._stops, self._place = view, stops, 0
        self.lit = QRect()
        self.card = QFrame(self)
        self._title, self._count, self._text = heading(), Label(role="muted", wrap=False), body()
        self._meter = StepMeter()
        self._skip, self._back, self._next = map(QPushButton, ("Skip the tour", "Back", "Next"))
        self._lay_out()
        # Panels find their places only after the window has found its own.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._follow)
        for watched in (
            self.window(),
            view,
            self._skip,
            self._back,
            self._next,
            *(part for stop in stops for part in stop.parts()),
        ):
            watched.installEventFilter(self)
        self.show()
        self._go(0)

    def end(self) -> None:
        self._view.setFocus()
        self.close()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _UNSETTLING:
            self._soon.start()
        elif event.type() is QEvent.Type.Hide and watched is self._view and not event.spontaneous():
            self.close()
        return False

    def event(self, event: QEvent) -> bool:
        # Shortcuts would otherwise reach the editor, unseen.
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.ShortcutOverride and not _quits(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.end()
        elif event.key() in ENTER and isinstance(focus := self.focusWidget(), QPushButton):
            focus.click()

    def focusNextPrevChild(self, next: bool) -> bool:
        """Tab and the arrow keys go round the card's own buttons."""
        buttons = [button for button in (self._skip, self._back, self._next) if button.isVisible()]
        if not buttons:  # Qt also asks as the tour is hidden.
            return super().focusNextPrevChild(next)
        here = max((place for place, button in enumerate(buttons) if button.hasFocus()), default=0)
        buttons[(here + (1 if next else -1)) % len(buttons)].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click on what is lit is someone who wants to try it."""
        if self.lit.contains(event.position().toPoint()) and not self.card.underMouse():
            self.end()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, shade, hole = current_colours(), QPainterPath(), QRectF(self.lit).adjusted(1, 1, -1, -1)
        shade.addRect(QRectF(self.rect()))
        shade.addRoundedRect(hole, _ROUNDING, _ROUNDING)
        with QPainter(self) as painter, marks.saved(painter):
            painter.fillPath(shade, faded(colours.shadow, 0.62 if colours.dark else 0.5))
            painter.setPen(pen(colours.accent, 2))
            painter.drawRoundedRect(hole, _ROUNDING, _ROUNDING)

    def _lay_out(self) -> None:
        self.card.setProperty("role", "card")
        self._skip.setProperty("role", "quiet")
        self._next.setProperty("role", "primary")
        self._skip.clicked.connect(self.end)
        self._back.clicked.connect(lambda: self._go(self._place - 1))
        self._next.clicked.connect(lambda: self._go(self._place + 1))
        head, foot, column = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self.card)
        head.addWidget(self._title, 1)
        head.addWidget(self._count)
        foot.addWidget(self._skip)
        foot.addStretch()
        foot.addWidget(self._back)
        foot.addWidget(self._next)
        column.setContentsMargins(18, 14, 18, 14)
        column.setSpacing(10)
        column.addLayout(head)
        column.addWidget(self._meter)
        column.addWidget(self._text)
        column.addLayout(foot)

    def _go(self, place: int) -> None:
        if place == len(self._stops):
            self.end()
            return
        self._place, stop, last = place, self._stops[place], place + 1 == len(self._stops)
        self._title.setText(stop.title)
        self._count.setText(f"{place + 1} of {len(self._stops)}")
        self._text.setText(stop.text)
        self._meter.show_step(place + 1, len(self._stops))
        self._next.setText("Done" if last else "Next")
        if not (place and self._back.hasFocus()):
            self._next.setFocus()
        self._back.setVisible(place > 0)
        self._skip.setVisible(not last)
        self._follow()
        words = f"Tour, step {self._count.text()}. {stop.title}. {self._text.text()}"
        self._next.setAccessibleDescription(words)
        announce(self, words)

    def _follow(self) -> None:
        if self.isHidden():
            return
        window = self.window()
        self.setGeometry(window.rect())
        parts = [part for part in self._stops[self._place].parts() if part.isVisible()]
        self.lit = reduce(QRect.united, (QRect(part.mapTo(window, QPoint()), part.size()) for part in parts), QRect())
        self.lit = self.lit.adjusted(-3, -3, 3, 3) & self.rect()
        self.card.setGeometry(_beside(self.lit, QRect(0, 0, _WIDTH, self.card.heightForWidth(_WIDTH)), self.rect()))
        if not self.isAncestorOf(window.focusWidget()):
            self._next.setFocus()
        self.raise_()
        self.update()


def _quits(press: QKeyEvent) -> bool:
    return press.key() == Qt.Key.Key_Q and press.modifiers() == Qt.KeyboardModifier.ControlModifier


def _beside(lit: QRect, card: QRect, room: QRect) -> QRect:
    """Under it, or at a side, or above. Where there is no room at all, on its middle."""
    room, middle = room.adjusted(_GAP, _GAP, -_GAP, -_GAP), lit.center() - card.center()
    for x, y in (
        (middle.x(), lit.bottom() + _GAP),
        (lit.right() + _GAP, middle.y()),
        (lit.left() - _GAP - card.width(), middle.y()),
        (middle.x(), lit.top() - _GAP - card.height()),
    ):
        x = max(room.left(), min(x, room.right() - card.width()))
        y = max(room.top(), min(y, room.bottom() - card.height()))
        if not (placed := card.translated(x, y)).intersects(lit):
            return placed
    return card.translated(middle)

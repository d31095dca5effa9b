"""One problem in the list: what is wrong, and a button if there is an obvious fix."""

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QEnterEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from core.mission.problems import Problem
from editor.drawing.colours import current_colours
from editor.drawing.icons import draw_glyph
from editor.widgets.labels import Label, literal, tooltip

_LEFT, _RIGHT, _GAP = 38, 8, 5
_ICON = 17


class ProblemRow(QWidget):
    """It places its own parts, so that its height for a width is known before it is shown."""

    pointed_at = Signal(bool)

    def __init__(self) -> None:
        super().__init__()
        self._is_error, self._fix = False, ""
        self._message = Label()
        self._message.setParent(self)
        self._message.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.button = QPushButton(self)
        self.button.setStyleSheet("QPushButton { padding: 2px 8px; }")
        self.button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        # So that Enter presses it while it has the focus.
        self.button.setAutoDefault(True)

    def show_problem(self, problem: Problem, fix: str) -> None:
        """`fix` is what the button is to say, if there is to be one."""
        if (problem.is_error, problem.message, fix) != (self._is_error, self._message.text(), self._fix):
            self._is_error, self._fix = problem.is_error, fix
            self._message.setText(problem.message)
            self.button.setVisible(bool(fix))
            self.button.setAccessibleName(fix)
            self._place_parts()
            self.update()

    def heightForWidth(self, width: int) -> int:
        button = self.button.sizeHint().height() + _GAP if self._fix else 0
        return self._message.heightForWidth(width - _LEFT - _RIGHT) + button + 2 * _GAP

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_parts()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed_at.emit(True)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed_at.emit(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = current_colours()
        glyph, colour = ("close-octagon", colours.danger) if self._is_error else ("alert-outline", colours.warning)
        with QPainter(self) as painter:
            draw_glyph(painter, glyph, QPointF(_LEFT - _ICON, _GAP + self.fontMetrics().height() / 2), _ICON, colour)

    def _place_parts(self) -> None:
        width = self.width() - _LEFT - _RIGHT
        self._message.setGeometry(_LEFT, _GAP, width, self._message.heightForWidth(width))
        words = self.button.fontMetrics().elidedText(self._fix, Qt.TextElideMode.ElideRight, width - 20)
        self.button.setText(literal(words))
        self.button.setToolTip("" if words == self._fix else tooltip(self._fix))
        self.button.resize(self.button.sizeHint())
        self.button.move(_LEFT, self._message.geometry().bottom() + 1 + _GAP)

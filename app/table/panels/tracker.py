"""Which turn it is, and which step."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from app.table.host import Host
from core.play.presentation.status import Status
from editor.drawing import marks
from editor.drawing.colours import current_colours, faded
from editor.drawing.fonts import BLACK, MEDIUM
from editor.drawing.lettering import Lettering

_TURN, _STEP = Lettering(15, BLACK, spacing=0.04), Lettering(12, MEDIUM)
_MARGIN, _PADDING = 16, 9
_NO_STEP = -1


class Tracker(QWidget):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self.setFixedHeight(38)
        host.shown.connect(lambda moment: self.show_status(moment.status, moment.scenario.mission.turn_limit))
        self._turn = ""
        self._steps: tuple[str, ...] = ()
        self._step = 0

    def show_status(self, status: Status, turn_limit: int | None) -> None:
        if status.turn:
            self._turn = f"Turn {status.turn}" + (f" of {turn_limit}" if turn_limit else "")
            self.setAccessibleName(f"{self._turn}, {status.steps[status.step]}")
        else:
            self._turn = "Setting up"
            self.setAccessibleName(self._turn)
        self._steps, self._step = status.steps, status.step if status.turn else _NO_STEP
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, middle = current_colours(), self.height() / 2
        with QPainter(self) as painter, marks.saved(painter):
            painter.fillRect(self.rect(), QColor(colours.panel))
            painter.fillRect(QRectF(0, self.height() - 1, self.width(), 1), QColor(colours.line))
            _TURN.draw(painter, self._turn.upper(), QPointF(_MARGIN, middle), colours.text, anchor=0)
            left = _TURN.width(self._turn.upper()) + 2 * _MARGIN
            for number, name in enumerate(self._names(self.width() - left)):
                box = QRectF(left, middle - 11, _STEP.width(name) + 2 * _PADDING, 22)
                if number == self._step:
                    painter.setBrush(QColor(colours.accent))
                    painter.drawRoundedRect(box, 11, 11)
                ink = faded(colours.muted, 0.6 if number < self._step else 1)
                _STEP.draw(painter, name, box.center(), colours.on_accent if number == self._step else ink)
                left = box.right()

    def _names(self, room: float) -> list[str]:
        """Where there is no room for them all, only the current step is named."""
        names = [f"{number} {step}" for number, step in enumerate(self._steps, 1)]
        if sum(_STEP.width(name) + 2 * _PADDING for name in names) <= room:
            return names
        return [name if number == self._step else str(number + 1) for number, name in enumerate(names)]

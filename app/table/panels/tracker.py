"""Which turn it is, and which step. Each step says what happens in it."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from app.table.host import Host
from app.table.moment import Moment, Phase
from core.play.presentation.status import TurnStep
from editor.drawing import marks
from editor.drawing.colours import current_colours, faded
from editor.drawing.fonts import BLACK, MEDIUM
from editor.drawing.lettering import Lettering
from editor.drawing.shapes import NO_PEN, pen
from editor.widgets.labels import tooltip

_TURN, _STEP = Lettering(15, BLACK, spacing=0.04), Lettering(12, MEDIUM)
_MARGIN, _PADDING, _PILL = 14, 8, 22
_ARROWS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class Tracker(QWidget):
    """It asks for no width, and shortens its words to fit what it is given."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self.setFixedHeight(38)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._turn = ""
        self._last_turn = False
        self._steps: tuple[TurnStep, ...] = ()
        self._step: int | None = None
        self._taught = 0
        """The step that the arrow keys are on."""
        host.shown.connect(self._show_moment)

    def boxes(self) -> list[tuple[str, QRectF]]:
        """Each step's label and place. Where there is no room for them all, only the current one is named."""
        left = _TURN.width(self._turn.upper()) + 2 * _MARGIN
        numbered = list(enumerate(self._steps, 1))
        for labels in (
            [f"{number} {step.name}" if len(numbered) > 1 else step.name for number, step in numbered],
            [f"{number} {step.short_name}" for number, step in numbered],
            [step.short_name for step in self._steps],
            [f"{number} {step.short_name}" if number - 1 == self._step else str(number) for number, step in numbered],
        ):
            if left + sum(_STEP.width(label) + 2 * _PADDING for label in labels) <= self.width():
                break
        boxes = []
        for label in labels:
            boxes.append((label, QRectF(left, (self.height() - _PILL) / 2, _STEP.width(label) + 2 * _PADDING, _PILL)))
            left = boxes[-1][1].right()
        return boxes

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = current_colours()
        with QPainter(self) as painter, marks.saved(painter):
            ink = colours.warning if self._last_turn else colours.text
            _TURN.draw(painter, self._turn.upper(), QPointF(_MARGIN, self.height() / 2), ink, anchor=0)
            for number, (label, box) in enumerate(self.boxes()):
                current, to_come = number == self._step, self._step is not None and number > self._step
                painter.setBrush(QColor(colours.accent) if current else Qt.BrushStyle.NoBrush)
                painter.setPen(pen(colours.text, 1) if self.hasFocus() and number == self._taught else NO_PEN)
                painter.drawRoundedRect(box, _PILL / 2, _PILL / 2)
                played = self._steps[number].played
                shade = faded(colours.text, 0.85) if to_come and played else QColor(colours.muted)
                _STEP.draw(painter, label, box.center(), colours.on_accent if current else shade)
                if not played:
                    painter.fillRect(QRectF(box.left() + 6, box.center().y(), box.width() - 12, 1), shade)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() is QEvent.Type.ToolTip:
            self._teach_at(QPointF(event.pos()))
            return True
        return super().event(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._teach_at(event.position())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS and self._steps:
            self._teach((self._taught + _ARROWS[event.key()]) % len(self._steps))
        else:
            super().keyPressEvent(event)

    def _teach_at(self, point: QPointF) -> None:
        for number, (_, box) in enumerate(self.boxes()):
            if box.left() <= point.x() < box.right():
                self._teach(number)

    def _teach(self, number: int) -> None:
        step, (_, box), self._taught = self._steps[number], self.boxes()[number], number
        words = tooltip(f"Step {number + 1}: {step.name}\n{step.lesson}")
        QToolTip.showText(self.mapToGlobal(box.bottomLeft().toPoint()), words, self)
        self.update()

    def _show_moment(self, moment: Moment) -> None:
        status, limit, over = moment.status, moment.scenario.last_turn, moment.phase is Phase.OVER
        word = moment.scenario.turn_word.capitalize()
        turn = f"{word} {status.turn}" + (f" of {limit}" if limit else "") if status.turn else "Setting up"
        step = status.step if status.turn and not over else None
        if (turn, status.steps, step) == (self._turn, self._steps, self._step):
            return
        self._turn, self._steps, self._step, self._taught = turn, status.steps, step, step or 0
        self._last_turn = status.turn == limit and not over
        self.setAccessibleName(turn if step is None else f"{turn}, {status.steps[step].name}")
        self.setAccessibleDescription("" if step is None else status.steps[step].lesson)
        self.update()

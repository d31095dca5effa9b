"""The dice that were last rolled, beside the board so that they hide nothing."""

from collections import deque

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame

from app.shell.workspace import Menus
from app.table.board.sheet import wrapped
from app.table.host import Host
from app.table.stage import Stage
from core.play.presentation.dice import in_words
from core.play.presentation.lines import Line
from editor.drawing import marks
from editor.drawing.colours import Colours, current_colours
from editor.drawing.dice import LaidThrow
from editor.drawing.fonts import BOLD, REGULAR
from editor.drawing.lettering import Lettering
from editor.drawing.shapes import pen
from editor.widgets.actions import Action

_WIDTH, _MARGIN, _PADDING, _HEAD, _BETWEEN = 184, 8, 8, 30, 20
_LATEST_SIZES, _EARLIER_SIZES = (44, 34, 26, 20), (26, 22)
"""Of a die. A roll takes the largest at which it is not too tall."""
_KEPT, _MOST_LINES, _LINE = 5, 3, 14
_HEADING, _ASIDE = Lettering(11, BOLD, spacing=0.08), Lettering(11, REGULAR)


class DiceTray(QFrame):
    """The latest roll is at the top. Those before it stay below, since an attack is often two or three."""

    def __init__(self, host: Host, stage: Stage) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.setAccessibleName("Dice tray")
        self.setFixedWidth(_WIDTH)
        self._host = host
        self._rolls: deque[Line] = deque(maxlen=_KEPT)
        self._recalled: Line | None = None
        tip = "The last rolls, beside the board."
        self._toggle = Action(self, "Dice tra&y", self._switch, "D", tip=tip, checkable=True)
        self._toggle.setVisible(False)
        stage.lay_beside(self)
        host.seated.connect(self._start_over)
        host.told.connect(self._add)
        host.retold.connect(self._retell)
        host.recalled.connect(self._recall)

    def menus(self) -> Menus:
        return {"View": [self._toggle]} if self._toggle.isVisible() else {}

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        colours, top = current_colours(), float(_HEAD)
        with QPainter(self) as painter, marks.saved(painter):
            heading = "FROM THE LOG" if self._recalled else "DICE"
            _HEADING.draw(painter, heading, QPointF(_MARGIN + 4, _HEAD / 2 + 1), colours.muted, anchor=0)
            if not self._shown:
                _ASIDE.draw(painter, "None rolled yet.", QPointF(_MARGIN + 4, top + 8), colours.muted, anchor=0)
            for number, line in enumerate(self._shown):
                ways = [_Roll(line, size) for size in (_EARLIER_SIZES if number else _LATEST_SIZES)]
                roll = next((way for way in ways if way.height <= self.height() * 0.55), ways[-1])
                if number and top + roll.height > self.height():
                    break
                painter.setOpacity(0.8 if number else 1)
                roll.paint(painter, top, colours, lit=not number)
                top += roll.height + _MARGIN

    @property
    def _shown(self) -> list[Line]:
        return [self._recalled] if self._recalled else list(reversed(self._rolls))

    def _start_over(self) -> None:
        """People who roll their own have the dice in front of them, and need the room for other things."""
        self._toggle.setVisible(self._host.has_dice)
        self._toggle.setChecked(self._host.has_dice and not self._host.sitting.typed)
        self._switch()

    def _switch(self) -> None:
        self.setVisible(self._toggle.isChecked())

    def _retell(self, lines: list[Line]) -> None:
        self._rolls.clear()
        self._add(lines)

    def _add(self, lines: list[Line]) -> None:
        self._rolls.extend(line for line in lines if line.throws)
        self._refresh()

    def _recall(self, line: Line | None) -> None:
        self._recalled = line if line and line.throws else None
        self._refresh()

    def _refresh(self) -> None:
        self.setAccessibleDescription("\n".join(" against ".join(map(in_words, line.throws)) for line in self._shown))
        self.update()


class _Roll:
    """What it decided, over its throws. The sides of an opposed roll face each other across a line."""

    def __init__(self, line: Line, die_size: int) -> None:
        room = _WIDTH - 2 * _MARGIN - _PADDING
        words = list(wrapped(line.sentence, _ASIDE, room - _PADDING))
        rest = _ASIDE.elided(" ".join(words[_MOST_LINES - 1 :]), room - _PADDING)
        self._words = [*words[: _MOST_LINES - 1], *filter(None, [rest])]
        self._throws = [LaidThrow(throw, room, die_size) for throw in line.throws]
        self._words_height = _LINE * len(self._words) + 4
        throws = sum(throw.size.height() + _BETWEEN for throw in self._throws) - _BETWEEN
        self.height = self._words_height + throws + 2 * _PADDING

    def paint(self, painter: QPainter, top: float, colours: Colours, *, lit: bool) -> None:
        box = QRectF(_MARGIN, top, _WIDTH - 2 * _MARGIN, self.height)
        painter.setBrush(QColor(colours.ground if colours.dark else colours.raised))
        painter.setPen(pen(colours.accent if lit else colours.line, 1))
        painter.drawRoundedRect(box, 7, 7)
        middle = box.center().x()
        for number, words in enumerate(self._words):
            _ASIDE.draw(painter, words, QPointF(middle, top + _PADDING + 5 + number * _LINE), colours.muted)
        top += _PADDING + self._words_height
        for number, throw in enumerate(self._throws):
            if number:
                level, gap = top - _BETWEEN / 2, _ASIDE.width("against") / 2 + 6
                _ASIDE.draw(painter, "against", QPointF(middle, level), colours.muted)
                for left in (box.left() + _PADDING, middle + gap):
                    painter.fillRect(QRectF(left, level, box.width() / 2 - gap - _PADDING, 1), QColor(colours.line))
            throw.paint(painter, QPointF(middle - throw.size.width() / 2, top), colours)
            top += throw.size.height() + _BETWEEN

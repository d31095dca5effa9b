"""A teaching mission's lesson: what it is about, what to do just now, and where on the board."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from app.table.board.canvas import PlayBoard
from app.table.column import Column
from app.table.host import Host
from app.table.moment import Moment, Phase
from core.board.squares import Square
from core.play.presentation.status import Lesson
from editor.drawing import marks
from editor.drawing.colours import current_colours, mixed
from editor.drawing.icons import draw_glyph
from editor.drawing.shapes import centre_of
from editor.widgets.actions import action_button
from editor.widgets.keys import naming_keys
from editor.widgets.labels import Label, body
from editor.widgets.speech import announce
from editor.widgets.steps import StepMeter
from editor.widgets.symbols import Symbol

_TITLE_HEIGHT, _TALLEST, _TIP_HEIGHT, _TALLEST_TIP = 22, 170, 68, 90
_ARROW = 0.9
"""In squares."""
_FAREWELL = "Well done", "That was the last lesson.\nWhere next?"
_TIPS = {
    Phase.ASKING: "Draw what is asked for.",
    Phase.PLAYING: "Watch the board. The log tells what happens.",
    Phase.HANDING_OVER: "Once the others are looking away, press S.",
    Phase.PAUSED: "The game is paused. Press Enter to play on.",
}
"""For when there is no decision to make."""


class LessonPanel(QWidget):
    """It follows the game's state and keeps none of its own, so it is right after an undo or a reload too."""

    teaching = Signal(bool)
    """Emitted as the first lesson is given, or the last is put away."""

    def __init__(self, host: Host, board: PlayBoard) -> None:
        super().__init__()
        self.setAccessibleName("Lesson")
        self._host, self._board = host, board
        self.lesson: Lesson | None = None
        self._written: tuple[int, str, str, bool] | None = None
        self._title, self._count = Label(role="heading", wrap=False), Label(role="muted", wrap=False)
        self._title.setMinimumWidth(1)
        for label in (self._title, self._count):
            label.setFixedHeight(_TITLE_HEIGHT)
        self._meter, self._tip = StepMeter(), _Tip()
        self._words = Column(_TALLEST)
        self._words.setAccessibleName("The lesson’s text")
        self._onward = QWidget()
        self._offers = QVBoxLayout(self._onward)
        self._offers.setContentsMargins(0, 0, 0, 0)
        self._offers.setAlignment(Qt.AlignmentFlag.AlignTop)
        head, column = QHBoxLayout(), QVBoxLayout(self)
        head.addWidget(self._title, 1)
        head.addWidget(self._count)
        column.setContentsMargins(14, 10, 14, 12)
        column.setSpacing(8)
        column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetMinAndMaxSize)
        column.addLayout(head)
        for part in (self._meter, self._words, self._tip, self._onward):
            column.addWidget(part)
        board.underlays.insert(0, self._paint_floor)
        board.overlays.insert(0, self._paint_arrows)
        host.shown.connect(self._show_moment)

    def in_place_of(self, usual: QWidget) -> QWidget:
        """What holds the two, and shows `usual` while there is no lesson."""
        column = QVBoxLayout(holder := QWidget())
        column.setContentsMargins(0, 0, 0, 0)
        column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetMinAndMaxSize)
        column.addWidget(self)
        column.addWidget(usual)
        self.hide()

        def swap(teaching: bool) -> None:
            """One goes before the other comes, or the window would grow to hold both."""
            (usual if teaching else self).hide()
            (self if teaching else usual).show()

        self.teaching.connect(swap)
        return holder

    def offer_afterwards(self, first: QAction, *others: QAction) -> None:
        """What is offered when a mission that teaches has been won."""
        for action in (first, *others):
            button = action_button(action, primary=action is first)
            button.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
            self._offers.addWidget(button)

    def _show_moment(self, moment: Moment) -> None:
        lesson, before = moment.status.lesson, self.lesson
        won = moment.phase is Phase.OVER and self._host.sitting.game.result(moment.side) == "win"
        self.lesson = lesson
        if lesson and self._written != (words := (lesson.number, lesson.title, lesson.text, won)):
            self._written = words
            self._write(lesson, won=won)
        self._onward.setVisible(won)
        self._tip.setVisible(moment.phase is not Phase.OVER)
        if lesson and self._tip.words.text() != (tip := naming_keys(_tip_for(moment))):
            self._tip.words.setText(tip)
            if moment.question:
                announce(self, tip)
        if (lesson is None) != (before is None):
            self.teaching.emit(lesson is not None)

    def _write(self, lesson: Lesson, *, won: bool) -> None:
        """Of several paragraphs, the last is the task."""
        title, text = _FAREWELL if won else (lesson.title, lesson.text)
        *before, last = [line for line in naming_keys(text).splitlines() if line.strip()] or [""]
        self._title.setText(title)
        self._count.setText(f"{lesson.number} of {lesson.total}")
        self._meter.show_step(lesson.number, lesson.total)
        self._words.fill([*map(body, before), Label(last, "name" if before else "")])
        announce(self, f"Lesson {self._count.text()}: {title}. {text}")

    def _paint_floor(self, painter: QPainter) -> None:
        if self.lesson and self.lesson.area:
            marks.wash(painter, self.lesson.area, current_colours().objective, opacity=0.13)

    def _paint_arrows(self, painter: QPainter) -> None:
        if lesson := self.lesson:
            colour = current_colours().objective
            marks.door_highlight(painter, lesson.door, colour)
            for squares in _pointed_at(lesson):
                centres = [centre_of(square) for square in squares]
                middle, top = sum(at.x() for at in centres) / len(centres), min(at.y() for at in centres) - 0.5
                place = QRectF(middle - _ARROW / 2, top - _ARROW, _ARROW, _ARROW)
                draw_glyph(painter, "arrow-down-bold", place.center(), _ARROW, colour)


class _Tip(QWidget):
    """It keeps one height for all but the longest, so that the panels below do not jump at every click."""

    def __init__(self) -> None:
        super().__init__()
        self.words = Label()
        self.words.setAccessibleName("What to do")
        self.words.setMinimumHeight(_TIP_HEIGHT - 10)
        holder = Column(_TALLEST_TIP)
        holder.setAccessibleName("Tip")
        holder.setStyleSheet("QScrollArea, QScrollArea > QWidget > QWidget { background: transparent; }")
        row = QHBoxLayout(self)
        row.setSizeConstraint(QHBoxLayout.SizeConstraint.SetMinAndMaxSize)
        row.setContentsMargins(10, 5, 10, 5)
        row.setSpacing(10)
        row.addWidget(Symbol("cursor-default-click-outline", 22, "objective"))
        row.addWidget(holder, 1)
        holder.fill([self.words])

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = current_colours()
        with QPainter(self) as painter, marks.saved(painter):
            painter.setPen(mixed(colours.panel, colours.objective, 0.55))
            painter.setBrush(mixed(colours.panel, colours.objective, 0.1))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)


def _pointed_at(lesson: Lesson) -> list[Sequence[Square]]:
    """An area has an arrow only if nothing in particular does."""
    door = [square for edge in lesson.door for square in edge]
    return [*([spot] for spot in lesson.spots), *filter(None, [door])] or [*filter(None, [lesson.area])]


def _tip_for(moment: Moment) -> str:
    """A question that the mission has no tip for is put in the game's own words."""
    if moment.question:
        prompt = moment.question.prompt
        press = "Choose below the board, or press" if {*moment.question.buttons} - {prompt.usual} else "Press"
        usual = f"{press} Enter for “{moment.question.preview(prompt.usual).label}”." if prompt.usual else ""
        return prompt.tip or f"{prompt.text or prompt.title + '.'} {usual}".strip()
    return _TIPS.get(moment.phase, "")

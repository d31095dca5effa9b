"""Acts out on the board what has just happened, one line at a time."""

from PySide6.QtCore import QLineF, QObject, QVariantAnimation
from PySide6.QtGui import QPainter

from app.shell.settings import Settings
from app.shell.workspace import Menus
from app.table.acting import scene_after
from app.table.board.canvas import PlayBoard
from app.table.chronicle.speed import Speed, SpeedChoice
from app.table.host import Host
from app.table.tones import tone_colour
from core.play.presentation.lines import Line
from editor.drawing import marks
from editor.drawing.colours import current_colours
from editor.drawing.shapes import centre_of

_STEP_MS, _PAUSE_MS, _READING_MS = 90, 600, 900
_THROW_MS, _LONGEST_ROLL_MS = 500, 2000


class Playback(QObject):
    """Works on the scene that the board already shows. The host shows the true one afterwards."""

    def __init__(self, host: Host, board: PlayBoard, settings: Settings) -> None:
        super().__init__(board)
        self._host, self._board = host, board
        self._line: Line | None = None
        self._animation = QVariantAnimation(self)
        self._animation.setStartValue(0.0)
        self._animation.setEndValue(1.0)
        self._animation.valueChanged.connect(self._show_progress)
        self._animation.finished.connect(self._next)
        self._choice = SpeedChoice(self, settings)
        self._choice.changed.connect(self._follow_the_speed)
        self.speed_button = self._choice.button()
        self._follow_the_speed()
        host.performing.connect(self._next)
        host.halted.connect(self._stop)
        board.underlays.append(self._paint_ground)
        board.overlays.append(self._paint)

    def menus(self) -> Menus:
        return {"View": [self._choice.menu_item]}

    def _follow_the_speed(self) -> None:
        self._host.animated = self._choice.speed is not Speed.SKIPPED
        if not self._host.animated:
            self._host.skip()

    def _stop(self) -> None:
        self._line = None
        self._animation.stop()
        self._board.show_moving({})

    def _next(self) -> None:
        self._stop()
        while line := self._host.next_line():
            self._board.show_scene(scene_after(self._board.shown_scene, line))
            if milliseconds := _duration(line):
                self._line = line
                self._board.reveal(*(line.places[:1] if line.explains else line.places))
                self._animation.setDuration(round(milliseconds * self._choice.speed.value))
                self._animation.start()
                self._show_progress(0.0)
                return

    def _paint_ground(self, painter: QPainter) -> None:
        if self._line and self._line.explains and self._line.places:
            actor, *goal = self._line.places
            marks.wash(painter, goal, current_colours().opposition, opacity=0.12)
            marks.ring(painter, actor, current_colours().opposition)

    def _paint(self, painter: QPainter) -> None:
        colours = current_colours()
        if self._line and self._line.shot:
            marks.line(painter, *self._line.shot, colours.warning)
        if self._line and self._line.callout:
            marks.callout(painter, *self._line.callout, tone_colour(self._line.tone, colours))

    def _show_progress(self, share: float) -> None:
        if self._line and self._line.walk and len(self._line.walk[1]) > 1:
            piece, path = self._line.walk
            along = share * (len(path) - 1)
            step = min(int(along), len(path) - 2)
            stride = QLineF(centre_of(path[step]), centre_of(path[step + 1]))
            self._board.show_moving({piece: stride.pointAt(along - step)})


def _duration(line: Line) -> int:
    if line.throws:
        return min(_LONGEST_ROLL_MS, _PAUSE_MS + _THROW_MS * len(line.throws))
    if line.walk:
        return _STEP_MS * (len(line.walk[1]) - 1)
    return _READING_MS if line.explains else _PAUSE_MS if line.shot or line.callout else 0

"""Acts out on the board what has just happened, one line at a time."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QLineF, QObject, QVariantAnimation, Signal

from app.table.board import PlayBoard
from core.mission.scene import Scene
from core.play.presentation import Line
from editor.drawing.shapes import centre_of

_STEP_MS = 75
_PAUSE_MS = 520


class Playback(QObject):
    """Works on the scene that the board already shows. Its owner shows the true one when it has `finished`."""

    told = Signal(Line)
    finished = Signal()

    def __init__(self, board: PlayBoard) -> None:
        super().__init__(board)
        self._board = board
        self._waiting: deque[Line] = deque()
        self._line: Line | None = None
        self._animation = QVariantAnimation(self)
        self._animation.setStartValue(0.0)
        self._animation.setEndValue(1.0)
        self._animation.valueChanged.connect(self._show_progress)
        self._animation.finished.connect(self._next)

    @property
    def running(self) -> bool:
        return self._line is not None

    def play(self, lines: Iterable[Line]) -> None:
        self._waiting.extend(lines)
        self._next()

    def skip(self) -> None:
        if self.running:
            unseen = list(self._waiting)
            self.stop()
            for line in unseen:
                self.told.emit(line)
            self.finished.emit()

    def stop(self) -> None:
        self._line = None
        self._animation.stop()
        self._waiting.clear()
        self._board.show_moving({})
        self._board.act_out(None)

    def _next(self) -> None:
        while self._waiting:
            self._line = line = self._waiting.popleft()
            self.told.emit(line)
            self._board.show_moving({})
            self._board.show_scene(_after(self._board.shown_scene, line))
            self._board.act_out(line)
            if line.walk or line.shot or line.callout:
                self._animation.setDuration(_STEP_MS * (len(line.walk[1]) - 1) if line.walk else _PAUSE_MS)
                self._animation.start()
                self._show_progress(0.0)
                return
        self.stop()
        self.finished.emit()

    def _show_progress(self, share: float) -> None:
        if self._line and self._line.walk:
            piece, path = self._line.walk
            along = share * (len(path) - 1)
            step = min(int(along), len(path) - 2)
            stride = QLineF(centre_of(path[step]), centre_of(path[step + 1]))
            self._board.show_moving({piece: stride.pointAt(along - step)})


def _after(scene: Scene, line: Line) -> Scene:
    pieces = tuple(piece for piece in scene.pieces if piece.id != line.gone)
    if line.walk:
        mover, path = line.walk
        pieces = tuple(replace(piece, at=path[-1]) if piece.id == mover else piece for piece in pieces)
    doors = dict(scene.doors)
    if line.door:
        door, is_open = line.door
        doors[door] = replace(doors[door], open=is_open)
    return replace(scene, pieces=pieces, doors=doors)

"""A picture of a shipped mission."""

from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, QTimer, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from core.mission.file import read_mission
from core.mission.model import Mission
from editor.drawing.colours import Colours, current_colours


@cache
def shipped_mission(path: Path) -> Mission:
    return read_mission(path)


class MissionPicture(QWidget):
    """Drawn just after it is first seen, so that the window need not wait, and again when the theme changes."""

    drawn = Signal()

    def __init__(self, path: Path, size: QSize) -> None:
        super().__init__()
        self._path = path
        self._image, self._waiting = QImage(), False
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._draw)
        self.setFixedSize(size)

    def wait_for(self, other: "MissionPicture") -> None:
        """It is not drawn until that one has been."""
        self._waiting = True
        other.drawn.connect(self._stop_waiting)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._image = QImage()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._image.size() != self._pixels and not self._waiting:
            self._soon.start()
        with QPainter(self) as painter:
            painter.drawImage(self.rect(), self._image)

    @property
    def _pixels(self) -> QSize:
        return self.size() * self.devicePixelRatioF()

    def _stop_waiting(self) -> None:
        self._waiting = False
        self._soon.start()

    def _draw(self) -> None:
        self._image = _picture(self._path, self._pixels.width(), self._pixels.height(), current_colours())
        self.update()
        self.drawn.emit()


@lru_cache(maxsize=32)
def _picture(path: Path, width: int, height: int, colours: Colours) -> QImage:
    from core.rules.registry import find_ruleset
    from editor.drawing.thumbnail import thumbnail

    mission = shipped_mission(path)
    rules = find_ruleset(mission.ruleset)
    return thumbnail(mission, rules.cards, QSize(width, height), replace(colours, ground=colours.panel), rules)

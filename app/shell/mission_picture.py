"""A picture of a shipped mission."""

from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from campaign.format import DESIGN_FORMAT
from core.mission.file import read_mission
from core.mission.model import Mission
from editor.drawing.colours import Colours, current_colours


@cache
def shipped_mission(path: Path) -> Mission:
    """For a campaign's design, its first."""
    if path.name.endswith(DESIGN_FORMAT.suffix):
        from campaign.design.file import read_design

        return read_design(path).chapters[0].mission
    return read_mission(path)


class MissionPicture(QWidget):
    """Drawn just after it is first seen, so that the window need not wait, and again when the theme changes."""

    def __init__(self, path: Path, size: QSize, *, held: bool = False, flexible: bool = False) -> None:
        """One that is `held` stays blank until it is told to `draw`. A `flexible` one shrinks to fit its layout."""
        super().__init__()
        self._path, self._size = path, size
        self._image, self._held = QImage(), held
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self.draw)
        if not flexible:
            self.setFixedSize(size)

    def draw(self) -> None:
        self._image = _picture(self._path, self._pixels.width(), self._pixels.height(), current_colours())
        self._held = False
        self.update()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._image = QImage()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._image.size() != self._pixels and not self._held:
            self._soon.start()
        place = QRect(QPoint(), self._size.scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio))
        place.moveCenter(self.rect().center())
        if not self._image.isNull():
            # A painter's own scaling would skip pixels, and so break thin walls.
            pixels, smoothly = place.size() * self.devicePixelRatioF(), Qt.TransformationMode.SmoothTransformation
            with QPainter(self) as painter:
                painter.drawImage(place, self._image.scaled(pixels, mode=smoothly))

    @property
    def _pixels(self) -> QSize:
        return self._size * self.devicePixelRatioF()


@lru_cache(maxsize=32)
def _picture(path: Path, width: int, height: int, colours: Colours) -> QImage:
    from core.rules.registry import find_ruleset
    from editor.drawing.thumbnail import thumbnail

    mission = shipped_mission(path)
    rules = find_ruleset(mission.ruleset)
    return thumbnail(mission, rules.cards, QSize(width, height), replace(colours, ground=colours.panel), rules)

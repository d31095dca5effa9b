"""The map alone, as a picture."""

from dataclasses import fields, replace
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter, QTransform, qGray
from PySide6.QtSvg import QSvgGenerator

from app.printing.printout import one_line
from core.board.board import Board
from core.files.errors import RefusedError
from core.files.markup import xml_bytes
from core.files.writing import write_atomically
from core.mission.model import Mission
from core.mission.rules import MissionRules
from core.mission.scene import opening_scene
from editor.drawing.colours import DARK, PAPER, Colours
from editor.drawing.fonts import MEDIUM
from editor.drawing.images import encoded
from editor.drawing.lettering import Lettering
from editor.drawing.painter import BoardPainter
from editor.drawing.rulers import paint_square_names
from editor.drawing.shapes import grown

LONGEST_SIDE = 16_384
"""In pixels. Few programs open a larger picture."""
_MARGIN = 1
_LEAST_DETAIL = 24


class MapPicture:
    """It has a margin of one square, for the squares' names."""

    def __init__(self, mission: Mission, rules: MissionRules, *, dark: bool = False, greyscale: bool = False) -> None:
        self._title, self._scene = one_line(mission.title, "Untitled mission"), opening_scene(mission, rules.cards)
        self._painter = BoardPainter(Board(mission.board), mission.team_ids, rules)
        colours = DARK if dark else PAPER
        self._colours = _greyed(colours) if greyscale else colours
        self._squares = self._painter.bounds(self._scene)
        if self._squares.isEmpty():
            raise RefusedError(f"“{self._title}” has no rooms yet, so there is no map to export.")
        self.whole = grown(self._squares, _MARGIN)

    @property
    def most_pixels(self) -> int:
        return int(LONGEST_SIDE // max(self.whole.width(), self.whole.height()))

    def size(self, pixels: float) -> QSize:
        return (self.whole.size() * pixels).toSize()

    def image(self, pixels: float) -> QImage:
        size = self.size(pixels)
        if (longest := max(size.width(), size.height())) > LONGEST_SIDE:
            raise RefusedError(
                f"The picture would be {longest:,} pixels across, past the limit of {LONGEST_SIDE:,}. "
                f"This map can have up to {self.most_pixels} to a square."
            )
        image = QImage(size, QImage.Format.Format_RGB32)
        if image.isNull():
            raise RefusedError("There is not enough memory for a picture of that size. Give it fewer pixels.")
        with QPainter(image) as painter:
            self._paint(painter, pixels, self._colours, pixels)
        return image

    def write_png(self, path: Path, pixels: int) -> None:
        write_atomically(path, encoded(self.image(pixels), b"png"))

    def write_svg(self, path: Path, pixels: int) -> None:
        """Flat, because glows and textures would go in as bitmaps."""
        buffer, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
        buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        generator.setOutputDevice(buffer)
        generator.setResolution(96)
        generator.setSize(size := self.size(pixels))
        generator.setViewBox(QRect(0, 0, size.width(), size.height()))
        generator.setTitle(self._title)
        generator.setDescription("Made with Breachplan, an unofficial tool.")
        with QPainter(generator) as painter:
            self._paint(painter, pixels, replace(self._colours, flat=True), max(pixels, _LEAST_DETAIL))
        write_atomically(path, xml_bytes(bytes(buffer.data().data()).decode()))

    def _paint(self, painter: QPainter, pixels: float, colours: Colours, detail: float) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        to_picture = QTransform.fromScale(pixels, pixels).translate(-self.whole.left(), -self.whole.top())
        painter.fillRect(QRectF(QPointF(), self.size(pixels).toSizeF()), QColor(colours.ground))
        frame, names = to_picture.mapRect(grown(self._squares, 0.62)), Lettering(pixels * 0.36, MEDIUM)
        for corner in (frame.topLeft(), frame.bottomRight()):
            paint_square_names(painter, self._squares, to_picture, corner, names, colours)
        painter.setTransform(to_picture)
        self._painter.paint(painter, self._scene, colours, detail)


def _greyed(colours: Colours) -> Colours:
    def grey(value: object) -> object:
        if isinstance(value, str):
            return QColor(*[qGray(QColor(value).rgb())] * 3).name()
        return tuple(map(grey, value)) if isinstance(value, tuple) else value

    greys = {field.name: grey(getattr(colours, field.name)) for field in fields(colours)}
    return replace(colours, **greys | {"greyscale": True})  # type: ignore[arg-type]

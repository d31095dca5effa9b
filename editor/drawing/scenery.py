"""A mission's backdrop picture: bright where there is floor, and dim where there is none. Paper does without it."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QTransform

from core.board.layout import Backdrop
from editor.drawing.brushwork import Brushwork
from editor.drawing.colours import faded
from editor.drawing.floors import Floor, Lighting, paint_floor
from editor.drawing.images import decoded
from editor.drawing.labels import LEGIBLE, Label, paint_label
from editor.drawing.marks import saved
from editor.drawing.shapes import grown

_VOID_OPACITY = 0.3


class _Pyramid:
    """A picture and its halvings, since smoothing alone would leave it grainy when it is drawn small."""

    def __init__(self, image: QImage) -> None:
        self._levels = [image]

    def at_least(self, width: float) -> QImage:
        levels = self._levels
        while levels[-1].width() >= 2 * width and min(levels[-1].width(), levels[-1].height()) > 1:
            size, smoothly = levels[-1].size() / 2, Qt.TransformationMode.SmoothTransformation
            levels.append(levels[-1].scaled(size, Qt.AspectRatioMode.IgnoreAspectRatio, smoothly))
        return next((level for level in reversed(levels) if level.width() >= width), levels[0])


@dataclass(frozen=True)
class Scenery:
    rect: QRectF
    pyramid: _Pyramid

    def brush(self, work: Brushwork) -> QBrush:
        rect = self.rect
        image = self.pyramid.at_least(rect.width() * work.zoom * work.painter.device().devicePixelRatioF())
        brush = QBrush(image)
        across, down = rect.width() / image.width(), rect.height() / image.height()
        brush.setTransform(QTransform(across, 0, 0, down, rect.left(), rect.top()))
        work.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        work.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        return brush


def scenery_of(backdrop: Backdrop | None) -> Scenery | None:
    pyramid = _pyramid(backdrop.picture) if backdrop else None
    return Scenery(QRectF(*backdrop.offset, *backdrop.size), pyramid) if backdrop and pyramid else None


@lru_cache(maxsize=3)
def _pyramid(picture: str) -> _Pyramid | None:
    image = decoded(picture)
    return None if image.isNull() else _Pyramid(image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))


def paint_surround(work: Brushwork, scenery: Scenery) -> None:
    if not work.colours.flat:
        with saved(work.painter):
            brush = scenery.brush(work)
            work.painter.fillRect(scenery.rect, QColor(work.colours.ground))
            work.painter.setOpacity(_VOID_OPACITY)
            work.painter.fillRect(scenery.rect, brush)


def paint_pictured_floor(work: Brushwork, floor: Floor, lighting: Lighting, scenery: Scenery) -> None:
    if work.colours.flat or not scenery.rect.contains(floor.bounds):
        paint_floor(work, floor, lighting)
    if not work.colours.flat:
        with saved(work.painter):
            brush = scenery.brush(work)
            work.painter.setClipRect(scenery.rect, Qt.ClipOperation.IntersectClip)
            work.painter.fillPath(floor.shape, QColor(work.colours.room))
            work.painter.fillPath(floor.shape, brush)
            floor.paint_over_picture(work, alarmed=lighting.alarmed)


def paint_label_on(work: Brushwork, label: Label) -> None:
    (paint_label if work.colours.flat else paint_plated_label)(work, label)


def paint_plated_label(work: Brushwork, label: Label) -> None:
    """It can be read against any picture."""
    with saved(work.painter):
        work.painter.setBrush(faded(work.colours.ground, 0.88 * work.detail(LEGIBLE, 15)))
        work.painter.drawRoundedRect(grown(label.rect, 0.1), 0.12, 0.12)
    paint_label(work, label)

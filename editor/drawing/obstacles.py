"""Low obstacles: crates, cases and consoles. They keep clear of their squares' edges, so none is taken for a wall."""

from collections.abc import Sequence
from zlib import crc32

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor

from core.board.squares import Square
from editor.drawing.brushwork import Brushwork
from editor.drawing.colours import faded, mixed
from editor.drawing.marks import saved
from editor.drawing.shapes import NO_BRUSH, NO_PEN, centre_of, grown, pen

_BODY = QRectF(-0.4, -0.39, 0.8, 0.78)
_LID = _BODY.adjusted(0, 0, 0, -0.13)
_PANEL = grown(_LID, -0.1)
_ROUNDING = 0.06
_BRACES = [QLineF(_PANEL.topLeft(), _PANEL.bottomRight()), QLineF(_PANEL.topRight(), _PANEL.bottomLeft())]
_RIBS = [QLineF(x, _PANEL.top(), x, _PANEL.bottom()) for x in (-0.15, 0, 0.15)]
_KEYS = [QLineF(x, 0.06, x + 0.1, 0.06) for x in (-0.21, -0.05, 0.11)]
_KEYS.append(QLineF(_PANEL.left(), -0.05, _PANEL.right(), -0.05))
_LIDS = (_BRACES, _BRACES, _RIBS, _KEYS)


def paint_obstacles(work: Brushwork, squares: Sequence[Square]) -> None:
    """Each looks the same every time that it is drawn. On paper all are crates, as in the legend."""
    for square in squares:
        lot = 0 if work.colours.flat else crc32(square.name.encode()) >> 5
        paint_obstacle(work, centre_of(square), _LIDS[lot % len(_LIDS)])


def paint_obstacle(work: Brushwork, centre: QPointF, lid: Sequence[QLineF] = _BRACES) -> None:
    painter, colours = work.painter, work.colours
    metal = mixed(colours.door, colours.muted, 0.6)
    top = mixed(colours.room, metal, 0.16 if colours.flat else 0.4)
    side = mixed(top, colours.shadow, 0.55 if colours.dark else 0.4)
    with saved(painter):
        painter.translate(centre)
        if work.zoom < 8:
            painter.fillRect(_BODY, mixed(top, metal, 0.4))
            return
        if opacity := work.ornament(8, 16):
            painter.setBrush(faded(colours.shadow, (0.3 if colours.dark else 0.11) * opacity))
            for spread in (0.06, 0.02):
                painter.drawRoundedRect(grown(_BODY, spread).translated(0.04, 0.06), 0.12, 0.12)
        painter.setPen(pen(colours.shadow if colours.dark else metal, work.at_least(0.03)))
        painter.setBrush(side)
        painter.drawRoundedRect(_BODY, _ROUNDING, _ROUNDING)
        painter.setPen(pen(mixed(top, metal, 0.7), work.at_least(0.03)))
        painter.setBrush(top)
        painter.drawRoundedRect(_LID, _ROUNDING, _ROUNDING)
        if opacity := work.detail(9, 15):
            _paint_lid(work, lid, faded(side, 0.4 * opacity), faded(metal, 0.8 * opacity))


def _paint_lid(work: Brushwork, lines: Sequence[QLineF], recess: QColor, ink: QColor) -> None:
    painter = work.painter
    painter.setPen(NO_PEN)
    painter.setBrush(NO_BRUSH if work.colours.flat else recess)
    painter.drawRect(_PANEL)
    painter.setPen(pen(ink, work.at_least(0.035)))
    painter.setBrush(NO_BRUSH)
    painter.drawRect(_PANEL)
    painter.drawLines(lines)

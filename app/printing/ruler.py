"""A ruler, by which to tell that a page has been printed at its true size."""

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter

from app.printing.blocks import Block
from app.printing.printout import MM, POINTS_PER_INCH
from editor.drawing.colours import PAPER
from editor.drawing.fonts import MEDIUM
from editor.drawing.lettering import Lettering
from editor.drawing.shapes import pen

_FIGURES = Lettering(6.5, MEDIUM)
_INCHES = 6


def ruler() -> Block:
    """In millimetres below its edge, and in inches above."""

    def paint(painter: QPainter) -> None:
        painter.translate(4, 20)
        paint_ruler(painter, 160)
        for eighth in range(8 * _INCHES + 1):
            x = eighth * POINTS_PER_INCH / 8
            painter.drawLine(QLineF(x, 0, x, -3 if eighth % 4 else -5.5 if eighth % 8 else -8))
            if not eighth % 8:
                label = f"{eighth // 8}" + (" in" if eighth == 8 * _INCHES else "")
                _FIGURES.draw(painter, label, QPointF(x, -13), PAPER.text)

    return Block(40, paint)


def paint_ruler(painter: QPainter, millimetres: int) -> None:
    painter.setPen(pen(PAPER.text, 0.35))
    painter.drawLine(QLineF(0, 0, millimetres * MM, 0))
    painter.drawLines([QLineF(n * MM, 0, n * MM, 3 if n % 5 else 5.5 if n % 10 else 8) for n in range(millimetres + 1)])
    for mark in range(0, millimetres + 1, 10):
        _FIGURES.draw(painter, f"{mark}" + (" mm" if mark == millimetres else ""), QPointF(mark * MM, 13), PAPER.text)

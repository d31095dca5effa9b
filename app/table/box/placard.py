"""The chores, in type that can be read from across a table."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from app.table.box.chores import Chore
from editor.drawing.colours import current_colours, mixed
from editor.drawing.fonts import BLACK, BOLD, MEDIUM, REGULAR
from editor.drawing.lettering import Lettering

_TALLEST, _SHORTEST = 60, 36
"""Of a row."""
_NOTHING = "Nothing to move."


class Placard(QWidget):
    """Its rows shrink so that all of them fit, as far as they stay legible."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("On the real board")
        self._chores: list[Chore] = []

    def show_chores(self, chores: list[Chore]) -> None:
        """Fresh moves come first, so they are never what has to be scrolled to."""
        chores = sorted(chores, key=lambda chore: (not chore.fresh, chore.piece is None))
        if chores != self._chores:
            self._chores = chores
            self.setAccessibleDescription("\n".join(map(str, chores)))
            self.setMinimumHeight(_SHORTEST * len(chores))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        height = min(_TALLEST, self.height() // max(1, len(self._chores)))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, chore in enumerate(self._chores):
                _paint(painter, chore, QRectF(0, number * height, self.width(), height - 3))
            if not self._chores:
                Lettering(15, REGULAR).draw(painter, _NOTHING, QPointF(0, 14), current_colours().muted, anchor=0)


def _paint(painter: QPainter, chore: Chore, box: QRectF) -> None:
    colours, piece, height = current_colours(), chore.piece, box.height()
    tint = colours.door if piece is None or piece.neutral else colours.side(piece.team)
    painter.setOpacity(1 if chore.fresh else 0.62)
    painter.fillRect(box, mixed(colours.raised, tint, 0.1))
    painter.fillRect(QRectF(box.left(), box.top(), 4, height), QColor(tint))
    where = _fitted(chore.where, Lettering(height * 0.72, BLACK), box.width() * 0.52, 16)
    leaving = piece is not None and piece.down
    ink = colours.danger if leaving else colours.text
    where.draw(painter, chore.where, QPointF(box.right() - 7, box.center().y()), ink, anchor=1)
    room = box.width() - where.width(chore.where) - 24
    name = _fitted(chore.name, Lettering(max(15, height * 0.35), BOLD), room, 13)
    deed = Lettering(max(12, height * 0.25), MEDIUM)
    name.draw(
        painter, _shortened(chore.name, name, room), QPointF(11, box.top() + height * 0.31), colours.text, anchor=0
    )
    ink = colours.danger if leaving else colours.muted
    deed.draw(painter, deed.elided(chore.deed, room), QPointF(11, box.top() + height * 0.74), ink, anchor=0)


def _fitted(text: str, lettering: Lettering, room: float, least: float) -> Lettering:
    share = min(1, room / max(1, lettering.width(text) + 1))
    return Lettering(max(least, lettering.size * share), lettering.weight)


def _shortened(name: str, lettering: Lettering, room: float) -> str:
    """Keeps the number that tells a model from others of its kind."""
    rest, _, last = name.rpartition(" ")
    if lettering.width(name) <= room or not last[-1:].isdigit():
        return lettering.elided(name, room)
    return f"{lettering.elided(rest, room - lettering.width(f' {last}'))} {last}"

"""The chores, in type that can be read from across a table."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from app.table.box.chores import Chore
from editor.drawing.colours import current_colours, mixed
from editor.drawing.fonts import BLACK, BOLD, MEDIUM, REGULAR
from editor.drawing.lettering import Lettering

_TALLEST, _TWO_LINES, _ONE_LINE = 60, 36, 20
"""Heights of a row."""


class Placard(QWidget):
    """Its rows shrink so that all of them fit. Only fresh moves get more than a line."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("On the real board")
        self._chores: list[Chore] = []
        self._otherwise = ""

    def show_chores(self, chores: list[Chore], otherwise: str) -> None:
        """Fresh ones come first, and doors before the models that go through them. `otherwise` stands in for none."""
        chores = sorted(chores, key=lambda chore: (not chore.fresh, chore.piece is not None))
        if (chores, otherwise) != (self._chores, self._otherwise):
            self._chores, self._otherwise = chores, otherwise
            self.setAccessibleDescription("\n".join(map(str, chores)) or otherwise)
            self.setMinimumHeight(_ONE_LINE * len(chores))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        large = [chore for chore in self._chores if chore.fresh and chore.piece]
        spare = self.height() - _ONE_LINE * len(self._chores)
        small = _ONE_LINE + min(6, spare // max(1, 3 * len(self._chores)))
        tall, top = min(_TALLEST, small + (self.height() - small * len(self._chores)) // max(1, len(large))), 0
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for chore in self._chores:
                height = tall if chore in large else small
                _paint(painter, chore, QRectF(0, top, self.width(), height - 2))
                top += height
            if not self._chores:
                Lettering(15, REGULAR).draw(painter, self._otherwise, QPointF(0, 14), current_colours().muted, anchor=0)


def _paint(painter: QPainter, chore: Chore, box: QRectF) -> None:
    colours, piece, height = current_colours(), chore.piece, box.height()
    tint = colours.door if piece is None or piece.neutral else colours.side(piece.team)
    painter.setOpacity(1 if chore.fresh else 0.62)
    painter.fillRect(box, mixed(colours.raised, tint, 0.1))
    painter.fillRect(QRectF(box.left(), box.top(), 4, height), QColor(tint))
    where = _fitted(chore.where, Lettering(height * 0.72, BLACK), box.width() * 0.52, 13)
    leaving = piece is not None and piece.down
    ink = colours.danger if leaving else colours.text
    where.draw(painter, chore.where, QPointF(box.right() - 7, box.center().y()), ink, anchor=1)
    room = box.width() - where.width(chore.where) - 24
    deed, ink = Lettering(max(12, height * 0.25), MEDIUM), colours.danger if leaving else colours.muted
    if height >= _TWO_LINES - 2:
        name, level = _fitted(chore.name, Lettering(max(15, height * 0.35), BOLD), room, 13), box.top() + height * 0.31
        deed.draw(painter, deed.elided(chore.deed, room), QPointF(11, box.top() + height * 0.74), ink, anchor=0)
    else:
        name, level, words = Lettering(13, BOLD), box.center().y(), chore.deed.removeprefix("move ")
        deed.draw(painter, words, QPointF(room + 13, level), ink, anchor=1)
        room -= deed.width(words) + 3
    name.draw(painter, _shortened(chore.name, name, room), QPointF(11, level), colours.text, anchor=0)


def _fitted(text: str, lettering: Lettering, room: float, least: float) -> Lettering:
    share = min(1, room / max(1, lettering.width(text) + 1))
    return Lettering(max(least, lettering.size * share), lettering.weight)


def _shortened(name: str, lettering: Lettering, room: float) -> str:
    """Keeps the number that tells a model from others of its kind."""
    rest, _, last = name.rpartition(" ")
    if lettering.width(name) <= room or not last[-1:].isdigit():
        return lettering.elided(name, room)
    return f"{lettering.elided(rest, room - lettering.width(f' {last}'))} {last}"

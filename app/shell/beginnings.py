"""The three ways to begin, at the top of the Home page."""

from itertools import product

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from app.shell.mission_picture import MissionPicture
from campaign.format import STARTER
from core.mission.file import tutorial
from editor.drawing import marks
from editor.drawing.colours import current_colours, faded
from editor.drawing.icons import draw_glyph
from editor.drawing.shapes import pen
from editor.widgets.buttons import tile_button
from editor.widgets.labels import Label, heading, muted

_PICTURE = QSize(380, 200)
_SKETCH = QRectF(0, 0, 15, 8)
_DRAWN, _DRAGGED = (QRectF(1, 2, 4, 5), QRectF(5, 3, 3, 2)), QRectF(8, 1, 6, 5)


class Beginnings(QWidget):
    def __init__(self, learn: QAction, campaign: QAction, new: QAction) -> None:
        super().__init__()
        self.pictures = [MissionPicture(path, _PICTURE, held=True, flexible=True) for path in (tutorial(), STARTER)]
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(12)
        words = {
            "Learn to play": "A short game of Human Interface that teaches moving, doors, a fight and a hack.",
            "Play the campaign": "Keepalive: six missions to keep forty thousand hearts beating.",
            "New mission": "Draw your own for any of the games, or have one generated.",
        }
        pictures: list[QWidget] = [*self.pictures, _Sketch()]
        for (title, text), action, picture in zip(words.items(), (learn, campaign, new), pictures, strict=True):
            row.addWidget(_card(title, text, action, picture, first=action is learn), 1)


def _card(title: str, text: str, action: QAction, picture: QWidget, *, first: bool) -> QPushButton:
    card = tile_button(title, "", action.trigger)
    card.setAccessibleDescription(text)
    card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    head, column, line = QHBoxLayout(), QVBoxLayout(card), muted(text)
    head.addWidget(heading(title), 1)
    if first:
        head.addWidget(Label("START HERE", "badge", wrap=False))
    line.setAlignment(Qt.AlignmentFlag.AlignTop)
    line.setFixedHeight(2 * line.fontMetrics().lineSpacing() + 2)
    column.setContentsMargins(14, 8, 14, 10)
    column.setSpacing(4)
    column.addWidget(picture, 1)
    column.addLayout(head)
    column.addWidget(line)
    return card


class _Sketch(QWidget):
    """A room being dragged out on the editor's grid."""

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, zoom = current_colours(), min(self.width() / _SKETCH.width(), self.height() / _SKETCH.height())
        with QPainter(self) as painter, marks.saved(painter):
            painter.translate(QRectF(self.rect()).center())
            painter.scale(zoom, zoom)
            painter.translate(-_SKETCH.center())
            painter.setBrush(faded(colours.muted, 0.4))
            for column, row in product(range(1, int(_SKETCH.width())), range(1, int(_SKETCH.height()))):
                painter.drawEllipse(QPointF(column, row), 0.06, 0.06)
            painter.setPen(pen(colours.wall, 0.16))
            for room, floor in zip(_DRAWN, (colours.room, colours.hallway), strict=True):
                painter.setBrush(faded(floor, 1))
                painter.drawRect(room)
            painter.setPen(pen(colours.accent, 0.12, dashes=(0.4, 0.25)))
            painter.setBrush(faded(colours.accent, 0.14))
            painter.drawRect(_DRAGGED)
            draw_glyph(painter, "plus", _DRAGGED.center(), 2.4, colours.accent)
            draw_glyph(painter, "cursor-default", _DRAGGED.bottomRight() + QPointF(0.25, 0.6), 1.5, colours.text)

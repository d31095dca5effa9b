"""Buttons as wide as their panel: the heading of a section that folds, and a link whose words wrap."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout

from editor.drawing.colours import current_colours, mixed
from editor.drawing.fonts import MEDIUM, REGULAR, font
from editor.drawing.icons import draw_glyph
from editor.widgets.buttons import RowButton
from editor.widgets.labels import Label
from editor.widgets.symbols import Symbol


class _PlateButton(RowButton):
    def paint_plate(self, painter: QPainter, *, filled: bool) -> None:
        colours = current_colours()
        fill = mixed(colours.raised, colours.text, 0.08) if self.underMouse() else QColor(colours.raised)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(fill if filled or self.underMouse() else Qt.GlobalColor.transparent)
        painter.setPen(colours.accent if self.hasFocus() else colours.line if filled else Qt.GlobalColor.transparent)
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)


class Link(_PlateButton):
    def __init__(self, glyph: str) -> None:
        super().__init__()
        self._words = Label(role="link")
        self._words.setMinimumWidth(200)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(4, 4, 4, 4)
        layout.addWidget(Symbol(glyph, 16), alignment=Qt.AlignmentFlag.AlignTop)
        layout.addWidget(self._words, 1)

    def say(self, words: str) -> None:
        self._words.setText(words)
        self.setAccessibleName(words)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint_plate(painter, filled=False)


class Heading(_PlateButton):
    """Checked while what is under it shows. A `minor` one heads an item of a list rather than a section."""

    def __init__(self, *, minor: bool) -> None:
        super().__init__()
        self.setCheckable(True)
        self._minor = minor
        self.glyph = self.title = self.summary = ""
        self.warns = False

    def say(self, glyph: str, title: str, summary: str, *, warns: bool = False) -> None:
        if (glyph, title, summary, warns) != (self.glyph, self.title, self.summary, self.warns):
            self.glyph, self.title, self.summary, self.warns = glyph, title, summary, warns
            self.setAccessibleDescription(f"{title}: {summary}")
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(120, 28 if self._minor else 32)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = current_colours()
        room = QRectF(self.rect()).adjusted(2 if self._minor else 6, 0, -4 if self._minor else -10, 0)
        chevron = "chevron-down" if self.isChecked() else "chevron-right"
        glyphs = [(chevron, colours.muted), (self.glyph, colours.accent if self.isChecked() else colours.muted)]
        if self.warns:
            glyphs[1] = "alert-outline", colours.warning
        with QPainter(self) as painter:
            self.paint_plate(painter, filled=not self._minor)
            for glyph, colour in glyphs:
                draw_glyph(painter, glyph, QRectF(room.left(), 0, 16, room.height()).center(), 16, colour)
                room.adjust(21, 0, 0, 0)
            # A title that the designer wrote may be long, and gives way to the summary.
            painter.setFont(font(12))
            used = write_fitted(painter, room, self.summary, colours.muted, Qt.AlignmentFlag.AlignRight)
            painter.setFont(font(13, REGULAR if self._minor else MEDIUM))
            write_fitted(
                painter, room.adjusted(1, 0, -used - 6, 0), self.title, colours.text, Qt.AlignmentFlag.AlignLeft
            )


def write_fitted(painter: QPainter, room: QRectF, words: str, colour: str, side: Qt.AlignmentFlag) -> int:
    """Returns the width that it took."""
    fitted = painter.fontMetrics().elidedText(words, Qt.TextElideMode.ElideRight, int(room.width()))
    painter.setPen(colour)
    painter.drawText(room, side | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, fitted)
    return painter.fontMetrics().horizontalAdvance(fitted)

"""Laying a photo on a side of a tile."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QSpinBox, QVBoxLayout, QWidget

from app.library.tiles.corners import CornerPicker
from app.library.tiles.photos import WHOLE_PICTURE, art_from, go_round, rectified, turned
from app.library.tiles.sides import LONGEST, is_rectangle, resized
from app.roster.dialogs import Form
from app.roster.results.lines import prose
from core.board.motion import Box
from core.content.tiles import TileSide
from editor.drawing.colours import current_colours, faded
from editor.drawing.marks import saved
from editor.drawing.shapes import bounds_of, joined_lines, outline, pen, rect_of
from editor.drawing.tile_sides import paint_gaps
from editor.widgets.buttons import quiet_button
from editor.widgets.labels import section
from editor.widgets.rows import side_by_side

_ADVICE = (
    "Drag a ring onto each corner of the tile’s squares, until the grid lies on its lines. "
    "If it is no rectangle, mark the corners of the rectangle round it."
)
_CROSSED = "The corners cross or fold in. They go clockwise round the tile, from its top left."
_VERB = "Lay it on"
_FIRST_CORNERS = [corner * 0.7 + QPointF(0.15, 0.15) for corner in WHOLE_PICTURE]
_PREVIEW, _SKETCH = 330, 900
"""In pixels: the preview's side, and that of the copy of the photo which it is made from."""


def size_field(squares: int) -> QSpinBox:
    field = QSpinBox(minimum=1, maximum=max(LONGEST, squares))
    field.setValue(squares)
    return field


class PhotoDialog(Form):
    def __init__(self, parent: QWidget, side: TileSide, photo: QImage) -> None:
        super().__init__(parent, f"Lay a photo on “{side.name}”", _ADVICE, _VERB)
        self._first = self._side = side
        smoothly = Qt.TransformationMode.SmoothTransformation
        self._photo, self._sketch = photo, photo.scaled(_SKETCH, _SKETCH, Qt.AspectRatioMode.KeepAspectRatio, smoothly)
        self._picker, self._preview, self._fault = CornerPicker(), _Preview(), prose(_CROSSED, "danger")
        box = Box.round(side.floor)
        self._columns, self._rows = size_field(box.columns), size_field(box.rows)
        self._lay_out()
        self._picker.moved.connect(self._follow)
        for field in (self._columns, self._rows):
            field.valueChanged.connect(self._resize)
        self._picker.show_photo(photo, _FIRST_CORNERS)

    def pictured_side(self) -> TileSide | None:
        """Waits. None if the user thinks better of it."""
        if self.ask() != _VERB:
            return None
        _, columns, rows = Box.round(self._side.floor)
        return self._side.but(art=art_from(self._photo, self._picker.corners, columns, rows))

    def _lay_out(self) -> None:
        size, column, row = QFormLayout(), QVBoxLayout(), QHBoxLayout()
        for label, field in (("Columns", self._columns), ("Rows", self._rows)):
            field.setAccessibleName(label)
            size.addRow(label, field)
            size.setRowVisible(field, is_rectangle(self._side) and field.value() <= LONGEST)
        buttons = (
            quiet_button("Turn left", "rotate-left", lambda: self._turn(-1)),
            quiet_button("Turn right", "rotate-right", lambda: self._turn(1)),
            quiet_button("It fills the picture", "crop-free", lambda: self._picker.put(WHOLE_PICTURE)),
        )
        for button in buttons:
            button.setAutoDefault(False)
        row.setSpacing(16)
        row.addWidget(self._picker, 1)
        row.addLayout(column)
        self.content.addLayout(row, 1)
        for part in (section("As it will look"), self._preview, side_by_side(*buttons, spacing=0, flush_left=True)):
            column.addWidget(part)
        column.addLayout(size)
        column.addWidget(self._fault)
        column.addStretch()
        self._picker.setMinimumHeight(490)
        self.setMinimumWidth(1100)

    def _turn(self, quarter_turns: int) -> None:
        turn = QTransform().rotate(90 * quarter_turns)
        self._photo, self._sketch = self._photo.transformed(turn), self._sketch.transformed(turn)
        self._picker.show_photo(self._photo, turned(self._picker.corners, quarter_turns))

    def _resize(self) -> None:
        self._side = resized(self._first, self._columns.value(), self._rows.value())
        self._follow()

    def _follow(self) -> None:
        corners = self._picker.corners
        fits = go_round(corners)
        self.refuse_because("" if fits else _CROSSED)
        self._fault.setVisible(not fits)
        self._picker.show_floor(self._side.floor)
        self._preview.show_art(
            self._side, rectified(self._sketch, corners, QSize(_PREVIEW, _PREVIEW) * 2) if fits else None
        )


class _Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("The tile as it will look")
        self.setFixedSize(_PREVIEW, _PREVIEW)
        self._shown: tuple[TileSide, QImage | None] | None = None

    def show_art(self, side: TileSide, art: QImage | None) -> None:
        self._shown = side, art
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown is None:
            return
        (side, art), colours = self._shown, current_colours()
        bounds, shape = bounds_of(side.floor), outline(side.floor)
        zoom = (_PREVIEW - 24) / max(bounds.width(), bounds.height())
        with QPainter(self) as painter, saved(painter):
            painter.setBrush(QColor(colours.ground))
            painter.drawRoundedRect(self.rect(), 6, 6)
            painter.translate(QRectF(self.rect()).center())
            painter.scale(zoom, zoom)
            painter.translate(-bounds.center())
            with saved(painter):
                painter.setClipPath(shape)
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                if art:
                    painter.drawImage(bounds, art)
                painter.setPen(pen(faded(colours.accent, 0.7), 1 / zoom))
                painter.drawRects([rect_of(square) for square in side.floor])
            painter.strokePath(shape, pen(colours.wall, 3 / zoom))
            painter.setPen(pen(colours.wall, 3 / zoom))
            painter.drawLines(joined_lines(side.walls))
            paint_gaps(painter, (gap.between for gap in side.openings), colours)

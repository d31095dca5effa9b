"""The palette of the tiles in the game's box."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QToolButton, QVBoxLayout

from core.content.cards import MARK
from core.content.tiles import TileCard
from editor.document import Document
from editor.drawing.colours import current_colours
from editor.drawing.fonts import MEDIUM
from editor.drawing.icons import icon
from editor.drawing.lettering import Lettering
from editor.drawing.shapes import grown, pen
from editor.drawing.tile_sides import side_picture
from editor.edits.boxed_tiles import left_in_box
from editor.palettes.dragging import ToolDrag
from editor.palettes.palette import Palette
from editor.toolbox import Toolbox
from editor.tools.holding import TileTool
from editor.widgets.buttons import leave_to_keys
from editor.widgets.labels import literal, muted, tooltip

_COLUMNS = 2
_PICTURE = QSize(80, 64)
_LARGEST_ZOOM = 9
_PLACEHOLDER = f"{MARK} Its shape is a placeholder, and not from the real box."
_NAME, _STOCK = Lettering(11, MEDIUM), Lettering(10.5, MEDIUM)


class TilePalette(Palette):
    def __init__(self, document: Document, toolbox: Toolbox) -> None:
        super().__init__(toolbox)
        self._document = document

    def fill(self, column: QVBoxLayout) -> None:
        cards = sorted(self._document.ruleset.cards.of(TileCard), key=lambda card: card.invented("sides"))
        column.addLayout(grid := QGridLayout())
        grid.setSpacing(6)
        for place, card in enumerate(cards):
            grid.addWidget(_TileButton(TileTool(self._document, card), self.toolbox), *divmod(place, _COLUMNS))
        if any(card.invented("sides") for card in cards):
            note = muted(f"{MARK} These shapes are placeholders, and not those of the tiles in the real box.")
            note.setContentsMargins(4, 8, 4, 0)
            column.addWidget(note)


class _TileButton(QAbstractButton):
    """The side that is up, and how many of the tile the box has left."""

    def __init__(self, tool: TileTool, toolbox: Toolbox) -> None:
        super().__init__()
        self._tool, self._toolbox = tool, toolbox
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: toolbox.take(tool))
        self._flip = QToolButton(self)
        leave_to_keys(self._flip, "F")
        self._flip.setIcon(icon("autorenew", current_colours().muted))
        self._flip.clicked.connect(self._turn_over)
        ToolDrag(self, tool, toolbox)
        toolbox.tool_changed.connect(self._follow)
        tool.document.changed.connect(self._follow)
        self._follow()

    def sizeHint(self) -> QSize:
        return _PICTURE + QSize(8, 44)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._flip.setGeometry(self.width() - 25, self.height() - 24, 23, 22)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, left = current_colours(), self._left
        side, ratio = self._tool.card.sides[self._tool.side], self.devicePixelRatioF()
        chosen, near = self._toolbox.tool is self._tool or self.hasFocus(), self.underMouse()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(QColor(colours.ground))
            painter.setPen(pen(colours.accent if chosen else colours.muted if near else colours.line, 1 + chosen / 2))
            painter.drawRoundedRect(grown(QRectF(self.rect()), -1), 6, 6)
            place = QRectF(QPointF((self.width() - _PICTURE.width()) / 2, 5), _PICTURE.toSizeF())
            painter.setOpacity(1 if left > 0 else 0.5)
            painter.drawImage(place, side_picture(side, _PICTURE, _LARGEST_ZOOM, ratio, colours))
            painter.setOpacity(1)
            mark = MARK * self._tool.card.invented("sides")
            name = _NAME.elided(side.name, self.width() - 12 - _NAME.width(mark)) + mark
            _NAME.draw(painter, name, QPointF(7, self.height() - 29), colours.text, anchor=0)
            ink = colours.muted if left >= 0 else colours.warning
            _STOCK.draw(painter, _stock(left), QPointF(7, self.height() - 13), ink, anchor=0)

    @property
    def _left(self) -> int:
        document = self._tool.document
        return left_in_box(document.mission, self._tool.card, document.ruleset.cards)

    def _turn_over(self) -> None:
        self._tool.flip()
        self._toolbox.take(self._tool)

    def _follow(self) -> None:
        tool = self._tool
        up, down = tool.card.sides[tool.side], tool.card.sides[1 - tool.side]
        self.setText(literal(up.name))
        self.setAccessibleDescription(_stock(self._left))
        tip = f"{up.name}\nA {up.kind} with TAC {up.tac}. Click it, or drag it onto the board."
        self.setToolTip(tooltip(f"{tip}\n{_PLACEHOLDER}" if tool.card.invented("sides") else tip))
        self._flip.setAccessibleName(f"Flip to {down.name}")
        self._flip.setToolTip(tooltip(f"Flip to {down.name}  (F)"))
        self.update()


def _stock(left: int) -> str:
    return f"{left} left" if left > 0 else f"{-left} too many" if left else "None left"

"""The board being edited, under a line that says what the tool in hand does."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from core.board.squares import Square
from core.mission.scene import opening_scene
from editor.document import Document
from editor.drawing import marks
from editor.drawing.canvas import BoardCanvas
from editor.drawing.colours import current_colours
from editor.drawing.pointer import Pointer
from editor.overlays.switchboard import Overlays
from editor.toolbox import Toolbox
from editor.tools.picking import outline_thing
from editor.widgets.labels import Label, muted

_FIRST_STEPS = "Drag with the Room tool to draw your first room\nThen add doors, a start and an objective"


class BoardView(QWidget):
    refused = Signal(str)

    def __init__(self, document: Document, toolbox: Toolbox, overlays: Overlays) -> None:
        super().__init__()
        self._document, self._toolbox = document, toolbox
        self._shown = document.mission
        self._overlays = overlays
        self._options: dict[object, QWidget] = {}
        self._hint, self._place = Label(), muted()
        self._hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._place.setWordWrap(False)
        self._place.setMaximumWidth(200)
        strip = QFrame()
        strip.setProperty("role", "panel")
        strip.setFixedHeight(40)
        self._strip = QHBoxLayout(strip)
        self._strip.setContentsMargins(14, 0, 14, 0)
        self._strip.setSpacing(14)
        self._strip.addWidget(self._hint, 1)
        self._strip.addWidget(self._place)

        self.canvas = BoardCanvas(grid=True)
        self.canvas.set_underlay(overlays.paint_under)
        self.canvas.set_overlay(self._paint_tool)
        self.canvas.hovered.connect(self._hover)
        self.canvas.dragged.connect(self._hover)
        self.canvas.left.connect(lambda: self._hover(None))
        self.canvas.pressed.connect(self._press)
        self.canvas.double_clicked.connect(self._press)
        self.canvas.released.connect(self._release)
        self.setFocusProxy(self.canvas)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(strip)
        column.addWidget(self.canvas, 1)
        column.addWidget(overlays.key)

        document.loaded.connect(self._show_afresh)
        document.changed.connect(self._follow)
        document.revealed.connect(self._reveal)
        overlays.changed.connect(self.canvas.refresh)
        toolbox.stocked.connect(self._make_options)
        toolbox.tool_changed.connect(self._show_tool)
        self._make_options()
        self._show_tool()

    def _show_afresh(self) -> None:
        self._follow()
        self.canvas.fit()

    def _follow(self) -> None:
        document = self._document
        if document.mission is not self._shown:
            self._shown = document.mission
            self._toolbox.tool.cancel()
        self.canvas.show_board(document.board, opening_scene(document.mission, document.ruleset.cards))

    def _reveal(self, squares: tuple[Square, ...]) -> None:
        if squares:
            self.canvas.reveal(squares[0])

    def _make_options(self) -> None:
        for widget in self._options.values():
            widget.hide()
            widget.deleteLater()
        self._options = {tool: options for tool in self._toolbox.actions if (options := tool.make_options())}
        for widget in self._options.values():
            # The keys go on choosing tools.
            widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self._strip.insertWidget(0, widget)

    def _show_tool(self) -> None:
        self._hint.setText(self._toolbox.tool.hint)
        for tool, widget in self._options.items():
            widget.setVisible(tool is self._toolbox.tool)
        self.canvas.setFocus()
        self.canvas.refresh()

    def _hover(self, at: Pointer | None) -> None:
        self._toolbox.tool.hover(at)
        self._overlays.hover(at)
        self._place.setText(self._document.board.place_name(at.square) if at and at.square.within_limit else "")
        self.canvas.refresh()

    def _press(self, at: Pointer) -> None:
        self._toolbox.tool.press(at)
        self.canvas.refresh()

    def _release(self, at: Pointer) -> None:
        if refusal := self._toolbox.tool.release(at):
            self.refused.emit(refusal)
        self.canvas.refresh()

    def _paint_tool(self, painter: QPainter) -> None:
        self._overlays.paint_over(painter)
        for thing in self._document.selection:
            outline_thing(painter, self._document.mission, thing, current_colours().accent)
        if not self._document.mission.board.tiles and self._toolbox.tool.start is None:
            marks.callout(painter, self.canvas.visible_squares().center(), _FIRST_STEPS)
        self._toolbox.tool.paint(painter)

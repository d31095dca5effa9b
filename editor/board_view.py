"""The board being edited, under a line that says what the tool in hand does."""

from weakref import WeakKeyDictionary

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QVBoxLayout, QWidget

from core.board.squares import Square
from core.content.tiles import has_tiles
from core.mission.rules import MissionRules
from core.mission.scene import opening_scene
from editor.document import Document
from editor.draft import Draft
from editor.drawing import marks
from editor.drawing.canvas import BoardCanvas
from editor.drawing.colours import current_colours
from editor.drawing.navigation import Viewpoint
from editor.drawing.pins import paint_pins, spell_out
from editor.drawing.pointer import Pointer
from editor.edge_scrolling import EdgeScrolling
from editor.edits.things import footprint
from editor.overlays.switchboard import Overlays
from editor.tool_strip import ToolStrip
from editor.toolbox import Toolbox
from editor.tools.highlight import Highlight
from editor.tools.linking import paint_links


def _first_steps(rules: MissionRules) -> str:
    floor = ", or bring a tile from the left" if has_tiles(rules.card_kinds) else " to lay some floor"
    return f"Drag with the Room tool{floor}\nThen add doors, a start and an objective"


class BoardView(QWidget):
    def __init__(self, document: Document, toolbox: Toolbox, overlays: Overlays) -> None:
        super().__init__()
        self._document, self._toolbox, self._overlays = document, toolbox, overlays
        self.pointer: Pointer | None = None
        """Where the mouse or the caret is, while it is over the board."""
        self._draft = document.draft
        self._viewpoints: WeakKeyDictionary[Draft, Viewpoint | None] = WeakKeyDictionary()
        self._selected = Highlight(document.mission, ())
        self._spotlit: tuple[Square, ...] = ()
        self._strip = ToolStrip(toolbox)

        self.canvas = BoardCanvas(grid=True)
        self.canvas.set_underlay(overlays.paint_under)
        self.canvas.set_overlay(self._paint_tool)
        self.canvas.hovered.connect(self._hover)
        self.canvas.dragged.connect(self._hover)
        self.canvas.left.connect(lambda: self._hover(None))
        self.canvas.pressed.connect(self._press)
        self.canvas.double_clicked.connect(lambda at: toolbox.tool.double_click(at))
        self.canvas.released.connect(self._release)
        self.canvas.caret.stops_at = lambda edge: toolbox.tool.stops_at(edge)
        self.canvas.caret.remark = self._remark
        EdgeScrolling(self.canvas)
        self.setFocusProxy(self.canvas)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self._strip)
        column.addWidget(self.canvas, 1)
        column.addWidget(overlays.key)

        document.loaded.connect(self._show_draft)
        document.changed.connect(self._follow)
        document.shifted.connect(self.canvas.follow_shift)
        document.revealed.connect(lambda squares: self.canvas.reveal(*squares))
        document.spotlit.connect(self._spotlight)
        overlays.changed.connect(self.canvas.refresh)
        toolbox.tool_changed.connect(self._show_tool)
        toolbox.taken.connect(self.canvas.setFocus)
        toolbox.carried.connect(lambda point: self._hover(self.canvas.pointer_at(point)))
        toolbox.dropped.connect(self._drop)
        self._show_tool()
        self.canvas.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter does what a click would, or ends a drag."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and (at := self._toolbox.tool.pointer):
            if self._toolbox.tool.start is None:
                self._press(at)
            self._release(at)
        else:
            super().keyPressEvent(event)

    def show_caret(self) -> None:
        """On what is selected, if anything is."""
        selected = footprint(self._document.mission, self._document.selection)
        self.canvas.setFocus(Qt.FocusReason.ShortcutFocusReason)
        self.canvas.caret.put(min(selected, default=self.canvas.caret.square))

    def _remark(self) -> str:
        tool = self._toolbox.tool
        return tool.refusal or (tool.note(tool.start or tool.pointer, tool.pointer) if tool.pointer else "")

    def _show_draft(self) -> None:
        had_caret = self.canvas.caret.is_shown
        self.canvas.caret.put_away()
        self._viewpoints[self._draft] = self.canvas.viewpoint
        self._draft, self._spotlit = self._document.draft, ()
        self._follow()
        self.canvas.look_from(self._viewpoints.get(self._draft))
        if had_caret:
            self._hover(None)

    def _follow(self) -> None:
        document = self._document
        self._end_a_cancelled_drag()
        self._selected = Highlight(document.mission, document.selection)
        scene = opening_scene(document.mission, document.ruleset.cards)
        self.canvas.show_board(document.board, scene, document.mission.team_ids, document.ruleset)
        self._name_the_place()

    def _name_the_place(self) -> None:
        at = self.pointer
        self._strip.place.setText(self._document.board.place_name(at.square) if at and at.square.within_limit else "")

    def _end_a_cancelled_drag(self) -> None:
        if self._toolbox.tool.start is None:
            self.canvas.caret.let_go()

    def _spotlight(self, squares: tuple[Square, ...]) -> None:
        self._spotlit = squares
        self.canvas.refresh()

    def _show_tool(self) -> None:
        tool = self._toolbox.tool
        self._end_a_cancelled_drag()
        if tool.pointer is None:
            # What is pasted must show at once, even if the mouse is still at the menu.
            tool.hover(self.pointer or (Pointer(self.canvas.visible_squares().center()) if tool.once else None))
        self.canvas.setCursor(tool.cursor)
        self.canvas.refresh()

    def _hover(self, at: Pointer | None) -> None:
        self.pointer = at
        self._toolbox.tool.hover(at)
        self._overlays.hover(at)
        self._strip.tell_keys(self.canvas.caret.is_shown)
        self._name_the_place()
        self.canvas.refresh()

    def _press(self, at: Pointer) -> None:
        self._toolbox.tool.press(at)
        self.canvas.refresh()

    def _release(self, at: Pointer) -> None:
        tool = self._toolbox.tool
        if tool.start is None:
            # The gesture was cancelled, or was begun with another tool.
            return
        if refusal := tool.release(at):
            self._document.said.emit(refusal)
        elif tool.once and self._toolbox.tool is tool:
            self._toolbox.put_down()
        self.canvas.refresh()

    def _drop(self, point: QPoint) -> None:
        tool, at = self._toolbox.tool, self.canvas.pointer_at(point)
        self._toolbox.put_down()
        if at:
            tool.press(at)
            if refusal := tool.release(at):
                self._document.said.emit(refusal)

    def _paint_tool(self, painter: QPainter) -> None:
        document, colours = self._document, current_colours()
        self._overlays.paint_over(painter)
        marks.wash(painter, self._spotlit, colours.warning, opacity=0.22)
        paint_links(painter, document.mission, set(document.selection))
        self._selected.paint(painter, colours.accent)
        if not (document.mission.board.tiles or self._toolbox.tool.start or self._toolbox.is_borrowing):
            marks.callout(painter, self.canvas.visible_squares().center(), _first_steps(document.ruleset))
        paint_pins(painter, document.mission.notes)
        if self.pointer and self._toolbox.tool.start is None:
            spell_out(painter, document.mission.notes, self.pointer.square, document.ruleset.turn_word)
        self._toolbox.tool.paint(painter)

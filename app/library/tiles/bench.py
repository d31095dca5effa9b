"""The middle of the Tiles page: a tab for each side, the pens, and the side itself."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QFrame, QHBoxLayout, QTabBar, QVBoxLayout

from app.library.tiles.canvas import SideCanvas
from app.library.tiles.pens import PENS, Pen
from app.roster.results.lines import prose
from app.shell.notice import Notice
from core.content.tiles import SIDES, TileCard
from editor.widgets.actions import Action, tool_button
from editor.widgets.labels import literal


class Bench(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "ground")
        self.canvas = SideCanvas()
        self.shapes_differ, self.out_of_date = Notice("information-outline", "accent"), Notice("update")
        self.tabs = QTabBar(expanding=False, usesScrollButtons=False, elideMode=Qt.TextElideMode.ElideRight)
        self.pens = [
            Action(self, pen.label, partial(self._take, pen), pen.key, icon=pen.glyph, tip=pen.hint, checkable=True)
            for pen in PENS
        ]
        self._hint = prose(PENS[0].hint, "footnote")
        group = QActionGroup(self)
        for action in self.pens:
            group.addAction(action)
        self.pens[0].setChecked(True)
        self._lay_out()

    @property
    def up(self) -> int:
        return self.tabs.currentIndex()

    def turn_over(self) -> None:
        self.tabs.setCurrentIndex(1 - self.up)

    def show_card(self, card: TileCard) -> None:
        for place, (letter, side) in enumerate(zip(SIDES, card.sides, strict=True)):
            self.tabs.setTabText(place, literal(f"{letter} · {side.name}"))
        self.canvas.show_side(card.sides[self.up])

    def _take(self, pen: Pen) -> None:
        self._hint.setText(pen.hint)
        self.canvas.take(pen)
        self.canvas.setFocus(Qt.FocusReason.MouseFocusReason)

    def _lay_out(self) -> None:
        self.tabs.setAccessibleName("Sides")
        for letter in SIDES:
            self.tabs.addTab(letter)
        head = QFrame()
        head.setProperty("role", "head")
        bar, column = QHBoxLayout(head), QVBoxLayout(self)
        bar.setContentsMargins(4, 3, 8, 0)
        bar.setSpacing(2)
        bar.addWidget(self.tabs, 1, Qt.AlignmentFlag.AlignBottom)
        for button in map(tool_button, self.pens):
            button.setProperty("role", "tool")
            button.setIconSize(QSize(22, 22))
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            bar.addWidget(button)
        self._hint.setContentsMargins(12, 4, 8, 6)
        self._hint.setFixedHeight(40)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        for strip in (head, self.canvas, self.shapes_differ, self.out_of_date, self._hint):
            column.addWidget(strip, stretch=strip is self.canvas)

"""The line above the board: the options and the hint of the tool in hand, and the square under the pointer."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QWidget

from editor.toolbox import Toolbox
from editor.tools.tool import Tool
from editor.widgets.labels import Label, muted
from editor.widgets.rows import refill

_KEYS = "Enter clicks, and Space begins a drag."


class ToolStrip(QFrame):
    def __init__(self, toolbox: Toolbox) -> None:
        super().__init__()
        self._toolbox = toolbox
        self._options: dict[Tool, QWidget] = {}
        self._by_keys = False
        self._hint, self.place = Label(), muted()
        self._hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.place.setWordWrap(False)
        self.place.setFixedWidth(140)
        self.place.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.setProperty("role", "panel")
        self.setFixedHeight(40)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(14, 0, 14, 0)
        self._row.setSpacing(14)
        self._row.addWidget(self._hint, 1)
        self._row.addWidget(self.place)
        toolbox.stocked.connect(self._forget)
        toolbox.tool_changed.connect(self._follow)
        self._follow()

    def tell_keys(self, by_keys: bool) -> None:
        """A hint speaks of the mouse, so it needs a gloss while the caret is in use."""
        if by_keys != self._by_keys:
            self._by_keys = by_keys
            self._follow()

    def _forget(self) -> None:
        refill(self._row, self._options.values(), ())
        self._options.clear()

    def _follow(self) -> None:
        tool = self._toolbox.tool
        self._hint.setText(f"{tool.hint} {_KEYS}" if self._by_keys else tool.hint)
        if tool not in self._options and (options := tool.make_options()):
            # The keys go on choosing tools.
            options.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self._row.insertWidget(0, options)
            self._options[tool] = options
        for owner, widget in self._options.items():
            widget.setVisible(owner is tool)

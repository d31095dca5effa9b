"""The palette of markers, terminals and models."""

from textwrap import fill

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QToolButton, QVBoxLayout

from editor.drawing.colours import current_colours
from editor.drawing.icons import icon
from editor.palettes.dragging import ToolDrag
from editor.palettes.palette import Palette
from editor.tools.placing import ModelTool, PlacingTool
from editor.widgets.labels import literal, section

_LETTERS_IN_A_ROW = 22
_COLUMNS = 3
_TOP = Qt.AlignmentFlag.AlignTop


class PiecePalette(Palette):
    def fill(self, column: QVBoxLayout) -> None:
        for title, tools in self.toolbox.pieces.items():
            if not tools:
                continue
            heading = section(title)
            heading.setContentsMargins(6, 10 if column.count() else 2, 0, 3)
            column.addWidget(heading)
            column.addLayout(grid := QGridLayout())
            # A card's name needs a row to itself.
            columns = 1 if isinstance(tools[0], ModelTool) else _COLUMNS
            for place, tool in enumerate(tools):
                grid.addWidget(self._button(tool, in_a_row=columns == 1), *divmod(place, columns), _TOP)

    def _button(self, tool: PlacingTool, *, in_a_row: bool) -> QToolButton:
        action, button, style = self.toolbox.actions[tool], QToolButton(), Qt.ToolButtonStyle
        action.setIcon(icon(tool.glyph, tool.colour(current_colours())))
        label = literal(tool.label)
        action.setIconText(fill(label, _LETTERS_IN_A_ROW) if in_a_row else label.replace(" ", "\n", 1))
        button.setDefaultAction(action)
        button.setProperty("role", "" if in_a_row else "tool")
        button.setToolButtonStyle(style.ToolButtonTextBesideIcon if in_a_row else style.ToolButtonTextUnderIcon)
        button.setIconSize(QSize(28, 17) if in_a_row else QSize(24, 24))
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        ToolDrag(button, tool, self.toolbox)
        return button

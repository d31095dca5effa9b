"""The editor's toolbar."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolBar, QToolButton, QWidget

from editor.drawing.icons import icon
from editor.overlays.switchboard import Overlays
from editor.toolbox import Toolbox
from editor.widgets.actions import action_button, remove_actions


class EditorToolbar(QToolBar):
    def __init__(self, toolbox: Toolbox, overlays: Overlays, history: Sequence[QAction], play: QAction) -> None:
        super().__init__("Tools", movable=False, iconSize=QSize(22, 22))
        self.setObjectName("Tools")
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self._toolbox, self._overlays, self._history, self._play = toolbox, overlays, history, play
        toolbox.stocked.connect(self._fill)
        overlays.stocked.connect(self._fill)
        self._fill()

    def _fill(self) -> None:
        remove_actions(self)
        for place, shelf in enumerate(self._toolbox.shelves):
            if place:
                self.addSeparator()
            self.addActions([self._toolbox.actions[tool] for tool in shelf])
        self.addWidget(self._overlay_button())
        self.addSeparator()
        self.addActions(self._history)
        for action in self.actions():
            if isinstance(button := self.widgetForAction(action), QToolButton):
                button.setProperty("role", "tool")
                button.style().unpolish(button)
                button.style().polish(button)
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.addWidget(gap)
        play = action_button(self._play, primary=True)
        play.setMinimumWidth(84)
        self.addWidget(play)

    def _overlay_button(self) -> QToolButton:
        button = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        button.setIconSize(self.iconSize())
        button.setText("Overlays")
        button.setIcon(icon("layers-outline"))
        button.setToolTip("Show what the rules make of the board")
        button.setToolButtonStyle(self.toolButtonStyle())
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setMenu(menu := QMenu(button))
        for action in self._overlays.actions:
            menu.addAction(action or menu.addSeparator())
        return button

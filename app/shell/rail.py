"""The slim bar at the left that switches between views."""

from collections.abc import Iterable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QToolButton, QVBoxLayout


class Rail(QFrame):
    def __init__(self, views: Iterable[QAction], find: QAction) -> None:
        super().__init__()
        self.setObjectName("rail")
        column = QVBoxLayout(self)
        column.setContentsMargins(4, 6, 4, 6)
        column.setSpacing(4)
        for action in views:
            column.addWidget(_button(action))
        column.addStretch()
        find.setIconText("Find")
        column.addWidget(_button(find))


def _button(action: QAction) -> QToolButton:
    button = QToolButton()
    button.setIconSize(QSize(24, 24))
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
    button.setDefaultAction(action)
    button.setFixedWidth(64)
    return button

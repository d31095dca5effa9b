"""What a view or a panel shows when it has nothing yet: what to do next."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from editor.widgets.actions import action_button
from editor.widgets.labels import heading, muted
from editor.widgets.symbols import Symbol


class EmptyState(QWidget):
    def __init__(self, title: str, advice: str, *actions: QAction, icon: str = "") -> None:
        """The first of the actions is the primary one. `icon` is a Material Design name."""
        super().__init__()
        self.title, self.advice = heading(title), muted(advice)
        column = QVBoxLayout(self)
        column.setContentsMargins(20, 12, 20, 12)
        column.setSpacing(8)
        column.addStretch()
        if icon:
            column.addWidget(Symbol(icon, 44), alignment=Qt.AlignmentFlag.AlignHCenter)
        for label in (self.title, self.advice):
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            column.addWidget(label)
        self.title.setVisible(bool(title))
        if actions:
            buttons = QHBoxLayout()
            buttons.addStretch()
            for action in actions:
                buttons.addWidget(action_button(action, primary=action is actions[0]))
            buttons.addStretch()
            column.addSpacing(8)
            column.addLayout(buttons)
        column.addStretch()

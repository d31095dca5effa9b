"""A few buttons in a row, of which one is down."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from editor.widgets.labels import literal, tooltip

T = TypeVar("T")


class Switch(QWidget, Generic[T]):
    def __init__(self, labels: Mapping[T, str], choose: Callable[[T], object], tips: Mapping[T, str]) -> None:
        """Whoever is told to `choose` answers with `show_choice`."""
        super().__init__()
        self._buttons = {value: QPushButton(literal(label)) for value, label in labels.items()}
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(3)
        for value, button in self._buttons.items():
            button.setCheckable(True)
            button.setStyleSheet("QPushButton { padding: 6px 4px; }")
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setToolTip(tooltip(tips[value]))
            button.clicked.connect(partial(_call, choose, value))
            row.addWidget(button)

    def show_choice(self, chosen: T) -> None:
        for value, button in self._buttons.items():
            button.setChecked(value == chosen)


def _call(choose: Callable[[T], object], value: T, *_: object) -> None:
    choose(value)

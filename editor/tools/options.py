"""The small controls that stand beside a tool's hint."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QToolButton, QWidget

from editor.widgets.labels import literal
from editor.widgets.rows import side_by_side

T = TypeVar("T")


def one_of(choices: Mapping[str, T], choose: Callable[[T], object]) -> QWidget:
    """A row of buttons, by their labels. The first starts chosen."""
    row = side_by_side(spacing=2)
    group, layout = QButtonGroup(row), row.layout()
    assert layout
    for label, value in choices.items():
        button = QToolButton()
        button.setCheckable(True)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setText(literal(label))
        button.setChecked(not group.buttons())
        button.clicked.connect(partial(lambda value, _=False: choose(value), value))
        group.addButton(button)
        layout.addWidget(button)
    return row

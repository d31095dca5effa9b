"""A widget for each kind of control that a ruleset gives a designer."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QCheckBox, QHBoxLayout, QMenu, QPushButton, QSizePolicy, QWidget

from core.play.decisions import Intervention
from core.play.designer import Change, Choice, Control, Dial
from editor.widgets.actions import Action
from editor.widgets.buttons import icon_button
from editor.widgets.labels import Label, literal, tooltip

Intervene: TypeAlias = Callable[[Intervention], object]
_Button = TypeVar("_Button", bound=QAbstractButton)


def knob(control: Control, intervene: Intervene) -> QWidget:
    if isinstance(control, Dial):
        return _dial(control, intervene)
    return menu_knob(control, intervene) if isinstance(control, Choice) else _button(control, intervene)


def menu_knob(choice: Choice, intervene: Intervene, chosen: str = "") -> QPushButton:
    button = _named(QPushButton(), choice.name, f"{choice.name}: {chosen}" if chosen else choice.name)
    menu = QMenu(button)
    for change in choice.changes:
        menu.addAction(Action(menu, literal(change.name), partial(intervene, change.intervention)))
    button.setMenu(menu)
    return button


def _button(change: Change, intervene: Intervene) -> QWidget:
    button = _named(QPushButton() if change.on is None else QCheckBox(), change.name, change.name)
    button.setChecked(bool(change.on))
    button.clicked.connect(lambda: intervene(change.intervention))
    return button


def _named(button: _Button, name: str, text: str) -> _Button:
    button.setAccessibleName(name)
    button.setText(literal(text))
    button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return button


def _dial(dial: Dial, intervene: Intervene) -> QWidget:
    def notch(name: str, glyph: str, value: int) -> QWidget:
        button = icon_button(f"{name}: {dial.name}", glyph, partial(intervene, dial.turned_to(value)))
        if not 0 <= value <= dial.highest:
            button.setEnabled(False)
            button.setToolTip(tooltip(f"It goes from 0 to {dial.highest}."))
        return button

    reading, widget = Label(str(dial.value), wrap=False), QWidget()
    reading.setAlignment(Qt.AlignmentFlag.AlignCenter)
    reading.setMinimumWidth(18)
    row = QHBoxLayout(widget)
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(0)
    row.addWidget(Label(dial.name), stretch=1)
    for part in (notch("Less", "minus", dial.value - 1), reading, notch("More", "plus", dial.value + 1)):
        row.addWidget(part)
    return widget

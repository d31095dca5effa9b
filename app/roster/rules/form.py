"""The settings between missions, as fields made from what the ruleset says of them."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from pydantic import JsonValue
from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QHBoxLayout, QSpinBox, QVBoxLayout, QWidget

from core.mission.options import Options
from editor.widgets.labels import Label, heading, literal


class HouseRulesForm(QWidget):
    changed = Signal(dict)
    """Carries the one setting that the user has changed, by its name in a file."""

    def __init__(self, options: type[Options], columns: int = 1) -> None:
        super().__init__()
        self._options = options
        self._fields: dict[str, QCheckBox | QSpinBox] = {}
        groups: dict[str, dict[str, Any]] = {}
        for name, schema in options.model_json_schema()["properties"].items():
            groups.setdefault(schema["group"], {})[name] = schema
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(12)
        stacks, heights = [QVBoxLayout() for _ in range(columns)], [0] * columns
        for title, settings in groups.items():
            shortest = heights.index(min(heights))
            stacks[shortest].addWidget(self._group(title, settings))
            heights[shortest] += len(settings) + 1
        for stack in stacks:
            stack.setSpacing(12)
            stack.addStretch()
            row.addLayout(stack, 1)

    def show_settings(self, settings: Mapping[str, JsonValue]) -> None:
        for name, value in self._options.of(settings).model_dump(by_alias=True).items():
            with QSignalBlocker(field := self._fields[name]):
                if isinstance(field, QCheckBox):
                    field.setChecked(value)
                elif field.value() != value:
                    field.setValue(value)

    def _group(self, title: str, settings: Mapping[str, Mapping[str, Any]]) -> QFrame:
        card = QFrame()
        card.setProperty("role", "card")
        column = QVBoxLayout(card)
        column.setContentsMargins(14, 10, 14, 12)
        column.setSpacing(1)
        column.addWidget(heading(title))
        for name, schema in settings.items():
            column.addSpacing(8)
            line = QHBoxLayout()
            field: QCheckBox | QSpinBox
            if schema["type"] == "boolean":
                field = QCheckBox(literal(schema["title"]))
                field.toggled.connect(partial(self._announce, name))
            else:
                field = _Number(minimum=schema["minimum"], maximum=schema["maximum"])
                field.setKeyboardTracking(False)
                field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
                field.setFixedWidth(86)
                field.valueChanged.connect(partial(self._announce, name))
                line.addWidget(Label(schema["title"]), 1)
            field.setAccessibleName(schema["title"])
            line.addWidget(field)
            column.addLayout(line)
            column.addWidget(Label(schema["description"], "footnote"))
            self._fields[name] = field
        return card

    def _announce(self, name: str, value: JsonValue) -> None:
        self.changed.emit({name: value})


class _Number(QSpinBox):
    """Scrolling past it does not change it."""

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()

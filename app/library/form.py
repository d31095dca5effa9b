"""A card's plain values, each beside its origin. They are edited at each keystroke."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QGridLayout, QWidget

from app.library.inputs import Input, input_for
from app.library.librarian import Librarian
from app.library.origins import OriginButton
from app.roster.results.lines import prose
from core.content.catalogue import Key
from core.library.fields import CardField
from core.library.placeholders import placeholders
from editor.widgets.buttons import leave_to_keys
from editor.widgets.keys import shortcut
from editor.widgets.labels import Label

_ORIGIN_KEYS = "Ctrl+I"


class ValuesForm(QWidget):
    """Enter confirms a placeholder as it stands and goes on, so a card can be checked without the mouse."""

    def __init__(self, librarian: Librarian, fields: Iterable[CardField]) -> None:
        super().__init__()
        self._librarian = librarian
        self._key: Key | None = None
        self._rows = [(each, OriginButton(librarian, field)) for field in fields if (each := input_for(field))]
        self._refusal, self._grid = prose("", "danger"), QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(4)
        self._grid.setColumnStretch(1, 1)
        self._refusal.hide()
        for place, (each, origin) in enumerate(self._rows):
            for column, part in enumerate((Label(each.field.label, "muted", wrap=False), each, origin)):
                self._grid.addWidget(part, 2 * place, column)
            each.edited.connect(partial(self._write, place))
            each.entered.connect(partial(self._confirm, place))
            leave_to_keys(origin, _ORIGIN_KEYS)
            QShortcut(shortcut(_ORIGIN_KEYS), each, origin.open).setContext(
                Qt.ShortcutContext.WidgetWithChildrenShortcut
            )

    def show_record(self, key: Key) -> None:
        library, is_another = self._librarian.library, key != self._key
        self._key = key
        self._refusal.hide()
        for each, origin in self._rows:
            each.visit = object() if is_another else each.visit
            each.show_value(each.field.of(library[key]), library.cards)
            origin.show_for(key)

    def start_at(self, name: str) -> None:
        for each in (each for each, _ in self._rows if each.field.name == name):
            each.start_typing()

    def _write(self, place: int, value: Any) -> None:
        key, each = self._key, self._rows[place][0]
        assert key
        step = f"Change {each.field.label.lower()} of {self._librarian.library[key].name}"
        if value == "" and each.field.required:
            self._refuse(place, "It should not be empty.")
        elif refusal := self._librarian.attempt(
            step, lambda it: it.changed({key: {each.field.name: value}}), each.visit
        ):
            self.show_record(key)
            self._refuse(place, refusal)

    def _confirm(self, place: int) -> None:
        key, each = self._key, self._rows[place][0]
        assert key
        if self._is_placeholder(key, each):
            step = f"Confirm {each.field.label.lower()}"
            self._refuse(
                place, self._librarian.attempt(step, lambda library: library.confirmed(key, [each.field.name]))
            )
        each.control.focusNextChild()

    def _is_placeholder(self, key: Key, each: Input) -> bool:
        return each.field in placeholders(self._librarian.library[key])

    def _refuse(self, place: int, reason: str) -> None:
        self._grid.addWidget(self._refusal, 2 * place + 1, 0, 1, 3)
        self._refusal.setText(reason)
        self._refusal.setVisible(bool(reason))

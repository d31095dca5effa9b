"""The widget that edits each sort of value."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QLineEdit, QPushButton, QSizePolicy, QWidget

from app.roster.team.popups import popup
from core.content.cards import BoxCard, Card
from core.content.catalogue import Catalogue
from core.library.cells import nameable, to_text
from core.library.fields import CardField, Sort
from core.script.wording import sentence_case
from editor.drawing.icons import card_glyph, card_icons, icon
from editor.panels.number_field import NumberField
from editor.widgets.actions import Action
from editor.widgets.boxes import narrow_box
from editor.widgets.labels import literal, tooltip


class Input(QWidget):
    edited = Signal(object)
    """Carries the value, as JSON."""
    entered = Signal()
    """Enter was pressed in it."""

    def __init__(self, field: CardField, control: QWidget) -> None:
        super().__init__()
        self.field, self.control, self.visit = field, control, object()
        control.setAccessibleName(field.label)
        control.setToolTip(tooltip(field.meaning))
        control.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        control.setAcceptDrops(False)
        control.installEventFilter(self)
        self.setFocusProxy(control)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(control)

    def show_value(self, value: Any, cards: Catalogue) -> None:
        raise NotImplementedError

    def start_typing(self) -> None:
        """What is typed next takes the place of the value."""
        self.setFocus()
        if isinstance(self.control, QLineEdit | NumberField):
            self.control.selectAll()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            self.visit = object()
        elif event.type() == QEvent.Type.Wheel:  # Scrolling the form must not change what passes under the pointer.
            event.ignore()
            return True
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            return event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if is_enter := event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
                self.entered.emit()
            return is_enter
        return False


class _Text(Input):
    def __init__(self, field: CardField) -> None:
        self._line = QLineEdit()
        super().__init__(field, self._line)
        self._line.textEdited.connect(lambda text: self.edited.emit(text.strip()))

    def show_value(self, value: Any, cards: Catalogue) -> None:
        if self._line.text().strip() != value:
            self._line.setText(value)
            self._line.setCursorPosition(0)


class _Number(Input):
    def __init__(self, field: CardField) -> None:
        self._spin = NumberField(field.least, field.most, "None" if field.optional else "")
        super().__init__(field, self._spin)
        self._spin.edited.connect(self.edited)

    def show_value(self, value: Any, cards: Catalogue) -> None:
        with QSignalBlocker(self._spin):
            self._spin.show_value(value)


class _Switch(Input):
    def __init__(self, field: CardField) -> None:
        self._tick = QCheckBox()
        super().__init__(field, self._tick)
        self._tick.clicked.connect(lambda: self.edited.emit(self._tick.isChecked()))

    def show_value(self, value: Any, cards: Catalogue) -> None:
        self._tick.setChecked(value)


class _One(Input):
    def __init__(self, field: CardField) -> None:
        self._box, self._offered = narrow_box(field.label), list[tuple[str, Any]]()
        super().__init__(field, self._box)
        self._box.activated.connect(lambda index: self.edited.emit(self._offered[index][1]))

    def show_value(self, value: Any, cards: Catalogue) -> None:
        offered = self._choices(cards)
        if all(each != value for _, each in offered):
            offered.append((str(value), value))
        if offered != self._offered:
            self._offered = offered
            self._box.clear()
            for label, each in offered:
                self._box.addItem(label)
                if self.field.sort is Sort.ICON and each:
                    self._box.setItemIcon(self._box.count() - 1, icon(card_glyph(each)))
        self._box.setCurrentIndex([each for _, each in offered].index(value))

    def _choices(self, cards: Catalogue) -> list[tuple[str, Any]]:
        if self.field.sort is Sort.CHOICE:
            choices = [(str(choice) or "None", choice) for choice in self.field.choices]
            return [("None", None), *choices] if self.field.optional else [*choices]
        if self.field.sort is Sort.ICON:
            return [("None", ""), *((sentence_case(word), word) for word in card_icons())]
        nothing = "The game’s own" if self.field.names is BoxCard else "None"
        named = [(each.name, each.id) for each in nameable(self.field, cards)]
        return [(nothing, None), *named] if self.field.optional else [*named]


class _Several(Input):
    """A button that lists them, and whose menu adds or takes away one."""

    def __init__(self, field: CardField) -> None:
        self._button, self._words = QPushButton(), ""
        self._offer: Callable[[], None] = lambda: None
        super().__init__(field, self._button)
        self._button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._button.setStyleSheet("QPushButton { text-align: left; padding-left: 8px; font-weight: normal; }")
        self._button.clicked.connect(lambda: self._offer())

    def show_value(self, value: Any, cards: Catalogue) -> None:
        words = to_text(self.field, value, cards) or "None"
        self._button.setText(literal(words))
        self._button.setToolTip(tooltip(words))
        self._offer = (
            partial(self._offer_items, value, cards)
            if self.field.sort is Sort.REFERENCES
            else partial(self._offer_ticks, value)
        )

    def _offer_ticks(self, value: Sequence[str | int]) -> None:
        with popup(self._button) as menu:
            for choice in self.field.choices:
                toggled = [each for each in value if each != choice] if choice in value else [*value, choice]
                menu.addAction(
                    tick := Action(menu, literal(str(choice)), partial(self.edited.emit, toggled), checkable=True)
                )
                tick.setChecked(choice in value)

    def _offer_items(self, value: Sequence[str], cards: Catalogue) -> None:
        items = sorted(
            (each for each in nameable(self.field, cards) if isinstance(each, Card)), key=lambda each: each.name
        )
        with popup(self._button) as menu:
            for place, item in enumerate(value):
                rest = partial(self.edited.emit, [*value[:place], *value[place + 1 :]])
                menu.addAction(Action(menu, literal(f"Remove {cards.name(item)}"), rest, icon="close"))
            menu.addSeparator()
            for kind in sorted({each.kind_title for each in items}):
                inner = menu.addMenu(icon("plus"), f"Add {kind.lower()}")
                for each in (each for each in items if each.kind_title == kind):
                    inner.addAction(Action(inner, literal(each.name), partial(self.edited.emit, [*value, each.id])))


_INPUTS: dict[Sort, Callable[[CardField], Input]] = {
    Sort.TEXT: _Text,
    Sort.NUMBER: _Number,
    Sort.SWITCH: _Switch,
    **dict.fromkeys((Sort.CHOICE, Sort.REFERENCE, Sort.ICON), _One),
    **dict.fromkeys((Sort.CHOICES, Sort.REFERENCES), _Several),
}


def input_for(field: CardField) -> Input | None:
    """None for a value that has an editor of its own."""
    return _INPUTS[field.sort](field) if field.sort in _INPUTS else None

"""Fields that show the document and edit it at each keystroke, so that nothing typed is ever waiting to be saved."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from editor.panels.binding import MIXED, Binding, Editable
from editor.panels.number_field import NumberField
from editor.panels.story_field import StoryField
from editor.widgets.boxes import NarrowBox
from editor.widgets.labels import Label, literal, section
from editor.widgets.roles import restyle

Choices = Sequence[tuple[str, Any]]
"""Each label with the value that it stands for."""

W = TypeVar("W", bound=QWidget)
_Keys = QKeySequence.StandardKey
_LABEL_WIDTH = 62
"""So that the fields of forms that are nested in one another line up."""


class Form(QWidget):
    """Each method that makes a field takes the field's name, which is also what the undo step is called after."""

    def __init__(self, document: Editable) -> None:
        super().__init__()
        self.document = document
        self.rows = QFormLayout(self)
        self.rows.setContentsMargins(0, 0, 0, 0)
        self.rows.setSpacing(6)
        self.rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.rows.setLabelAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self._updates: list[tuple[QWidget, Callable[[], None]]] = []
        self._visit = object()
        self._selection = document.selection

    def refresh(self) -> None:
        if self._selection != self.document.selection:
            # The same field now edits something else.
            self._visit, self._selection = object(), self.document.selection
        for widget, update in self._updates:
            with QSignalBlocker(widget):
                update()

    def carry_on(self, gesture: object) -> None:
        """The visit to the field that has just been given the keyboard is part of this gesture."""
        self._visit = gesture

    def retire(self) -> str:
        """Takes it away for good. Returns the name of the field that had the focus, if one of its own did."""
        # A field may finish an edit as the focus leaves it, and by now its binding leads to something else.
        for widget in self.findChildren(QWidget):
            widget.blockSignals(True)
        focused, holder = self.window().focusWidget(), self.parentWidget()
        had_focus = focused is not None and self.isAncestorOf(focused)
        if had_focus and holder:
            holder.setFocus()  # Left to Qt, it would jump to some other field and scroll the panel there.
        # One of its buttons may be in the middle of the click that led here.
        self.hide()
        self.deleteLater()
        return focused.accessibleName() if had_focus else ""

    def add(self, field: QWidget, label: str = "") -> None:
        """A row with a label at its left: by default, the field's name."""
        words = Label(label or field.accessibleName(), "muted", wrap=False)
        words.setMinimumWidth(max(_LABEL_WIDTH, words.fontMetrics().horizontalAdvance(words.text())))
        self.rows.addRow(words, field)

    def add_buttons(self, *buttons: QWidget) -> None:
        """A row of them, at the left."""
        line = QHBoxLayout()
        for button in buttons:
            line.addWidget(button)
        line.addStretch()
        self.rows.addRow(line)

    def add_section(self, title: str) -> None:
        label = section(title)
        label.setContentsMargins(0, 14, 0, 2)
        self.rows.addRow(label)

    def add_note(self, read: Callable[[], str], role: str = "muted") -> None:
        """A row of words, which takes no room while there are none."""
        label = self.words(read, role)
        self.rows.addRow(label)
        self.keep(label, lambda: self._show_row(label, bool(label.text())))

    def nest(
        self, shape: Callable[[], object], build: Callable[["Form"], None], shown: Callable[[], bool] = lambda: True
    ) -> "LiveForm":
        """Adds rows that are made anew when `shape` changes, while those around them stay."""
        inner = LiveForm(self.document, shape, build)
        self.rows.addRow(inner)

        def update() -> None:
            if shown():
                inner.follow()
            self._show_row(inner, shown())

        return self.keep(inner, update)

    def keep(self, widget: W, update: Callable[[], None]) -> W:
        """`update` brings the widget up to date, at each refresh."""
        self._updates.append((widget, update))
        return widget

    def words(self, read: Callable[[], str], role: str = "") -> Label:
        label = Label(role=role)
        label.setMinimumWidth(1)
        return self._kept(label, "", lambda: label.setText(read()))

    def line(self, name: str, binding: Binding, prompt: str = "") -> QLineEdit:
        field = QLineEdit()
        field.textEdited.connect(lambda text: self._write(name, binding, text, self._visit))

        def update() -> None:
            value = binding.read()
            text = "" if value is MIXED else value
            field.setPlaceholderText("Mixed" if value is MIXED else prompt)
            if field.text() != text:
                field.setText(text)

        return self._kept(field, name, update)

    def paragraphs(self, name: str, binding: Binding, prompt: str) -> StoryField:
        field = StoryField(prompt)
        field.textChanged.connect(lambda: self._write(name, binding, field.story, self._visit))
        return self._kept(field, name, lambda: field.show_story(binding.read()))

    def number(self, name: str, binding: Binding, least: int, most: int, *, none: str = "") -> QSpinBox:
        """With `none`, one step below `least` shows those words and stands for no number."""
        field = NumberField(least, most, none)
        field.edited.connect(lambda number: self._write(name, binding, number, self._visit))
        return self._kept(field, name, lambda: field.show_value(binding.read()))

    def tick(self, name: str, binding: Binding) -> QCheckBox:
        field = QCheckBox(literal(name))
        field.clicked.connect(lambda checked: self._write(name, binding, checked))
        states = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked, MIXED: Qt.CheckState.PartiallyChecked}

        def update() -> None:
            value = binding.read()
            field.setCheckState(states[value])
            field.setTristate(value is MIXED)

        return self._kept(field, name, update)

    def choice(self, name: str, binding: Binding, choices: Callable[[], Choices], other: str = "{}") -> QComboBox:
        """A value that is not among the choices is shown as `other` words it, and is kept until it is changed."""
        field = NarrowBox()
        field.setMaxVisibleItems(16)
        field.setPlaceholderText("Mixed")
        offered: list[tuple[str, object]] = []
        field.activated.connect(lambda index: self._write(name, binding, offered[index][1]))

        def update() -> None:
            current, fresh = binding.read(), list(choices())
            if current is not MIXED and all(value != current for _, value in fresh):
                fresh = (
                    [("Choose one", None), *fresh] if current is None else [*fresh, (other.format(current), current)]
                )
            if fresh != offered:
                offered[:] = fresh
                field.clear()
                field.addItems([label for label, _ in offered])
            restyle(field, "mixed" if current is MIXED else "")
            field.setCurrentIndex(-1 if current is MIXED else [value for _, value in offered].index(current))

        return self._kept(field, name, update)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            self._visit = object()
        elif event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            return _menus_come_first(event)
        elif event.type() == QEvent.Type.Wheel and isinstance(watched, QSpinBox | QComboBox):
            # Scrolling the panel must not change whatever passes under the pointer.
            event.ignore()
            return True
        return False

    def _kept(self, widget: W, name: str, update: Callable[[], None]) -> W:
        if name:
            widget.setAccessibleName(name)
            widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            widget.setAcceptDrops(False)  # A dropped file is for the window to open.
            widget.installEventFilter(self)
        return self.keep(widget, update)

    def _show_row(self, widget: QWidget, shown: bool) -> None:
        if self.rows.isRowVisible(widget) != shown:
            self.rows.setRowVisible(widget, shown)

    def _write(self, name: str, binding: Binding, value: object, gesture: object = None) -> None:
        if value != binding.read():
            self.document.change(f"Change {name.lower()}", binding.write(value), gesture)


class LiveForm(QWidget):
    """Its fields are made anew only when `shape` changes, so the one being typed in keeps its focus."""

    def __init__(self, document: Editable, shape: Callable[[], object], build: Callable[[Form], None]) -> None:
        super().__init__()
        self._document, self._shape_now, self._build = document, shape, build
        self._shape: object = None
        self._form: Form | None = None
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)

    def follow(self) -> None:
        old, shape = self._form, self._shape_now()
        if old is not None and shape == self._shape:
            old.refresh()
            return
        self._shape, self._form = shape, Form(self._document)
        self._build(self._form)
        self._form.refresh()
        focused = old.retire() if old else ""
        self._column.addWidget(self._form)
        self._form.show()
        for field in self._form.findChildren(QWidget) if focused else ():
            if field.accessibleName() == focused and field.isVisibleTo(self):
                field.setFocus()
                break


def row(main: QWidget, *others: QWidget) -> QHBoxLayout:
    layout = QHBoxLayout()
    layout.addWidget(main, 1)
    for widget in others:
        layout.addWidget(widget, alignment=Qt.AlignmentFlag.AlignVCenter)
    return layout


def beside(field: QWidget, *others: QWidget) -> QWidget:
    """A `row` that can take the place of one field."""
    line = row(field, *others)
    line.setContentsMargins(0, 0, 0, 0)
    line.setSpacing(1)
    both = QWidget()
    both.setLayout(line)
    return both


def _menus_come_first(press: QKeyEvent) -> bool:
    """A field would keep Undo for a history of its own, and on Linux takes Ctrl+E and Ctrl+K as Emacs does."""
    if any(map(press.matches, (_Keys.Cut, _Keys.Copy, _Keys.Paste, _Keys.SelectAll))):
        return False
    command = press.modifiers() == Qt.KeyboardModifier.ControlModifier and Qt.Key.Key_A <= press.key() <= Qt.Key.Key_Z
    return command or press.matches(_Keys.Undo) or press.matches(_Keys.Redo)

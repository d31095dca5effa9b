"""Fields that show the document and edit it at each keystroke, so that nothing typed is ever waiting to be saved."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QTextCursor
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QPlainTextEdit, QSpinBox, QWidget

from core.files.record import Record
from core.mission.model import Mission
from editor.document import Document, Edit
from editor.widgets.labels import Label, section

Choices = Sequence[tuple[str, Any]]
"""Each label with the value that it stands for."""

W = TypeVar("W", bound=QWidget)
_Keys = QKeySequence.StandardKey


@dataclass(frozen=True)
class Binding:
    read: Callable[[], Any]
    write: Callable[[Any], Mission]


@dataclass(frozen=True)
class Subject:
    """One record of the mission as it now stands. `subject["name"]` binds a field of it."""

    record: Callable[[], Record]
    change: Callable[..., Mission]

    def __getitem__(self, field: str) -> Binding:
        return Binding(lambda: getattr(self.record(), field), lambda value: self.change(**{field: value}))


class Form(QWidget):
    """Each method that makes a field takes the field's name, which is also what the undo step is called after."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self.rows = QFormLayout(self)
        self.rows.setContentsMargins(14, 12, 14, 14)
        self.rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.rows.setLabelAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self._updates: list[tuple[QWidget, Callable[[], None]]] = []
        self._visit = object()

    def refresh(self) -> None:
        for widget, update in self._updates:
            with QSignalBlocker(widget):
                update()

    def add(self, field: QWidget) -> None:
        """A row with the field's name at its left."""
        self.rows.addRow(Label(field.accessibleName(), "muted", wrap=False), field)

    def add_section(self, title: str) -> None:
        label = section(title)
        label.setContentsMargins(0, 14, 0, 2)
        self.rows.addRow(label)

    def words(self, read: Callable[[], str], role: str = "") -> Label:
        label = Label(role=role)
        label.setMinimumWidth(1)
        return self._kept(label, "", lambda: label.setText(read()))

    def line(self, name: str, binding: Binding) -> QLineEdit:
        field = QLineEdit()
        field.textEdited.connect(lambda text: self._write(name, binding, text, self._visit))

        def update() -> None:
            if field.text() != binding.read():
                field.setText(binding.read())

        return self._kept(field, name, update)

    def paragraphs(self, name: str, binding: Binding, prompt: str) -> QPlainTextEdit:
        field = QPlainTextEdit(placeholderText=prompt, tabChangesFocus=True, undoRedoEnabled=False)
        field.setFixedHeight(92)
        field.textChanged.connect(lambda: self._write(name, binding, field.toPlainText(), self._visit))

        def update() -> None:
            if field.toPlainText() != binding.read():
                field.setPlainText(binding.read())
                if field.hasFocus():
                    field.moveCursor(QTextCursor.MoveOperation.End)

        return self._kept(field, name, update)

    def number(self, name: str, binding: Binding, least: int, most: int, *, none: str = "") -> QSpinBox:
        """With `none`, one step below `least` shows those words and stands for no number."""
        field = QSpinBox(minimum=least - bool(none), maximum=most)
        field.setSpecialValueText(none)
        field.valueChanged.connect(lambda n: self._write(name, binding, None if n < least else n, self._visit))

        def update() -> None:
            value = field.minimum() if binding.read() is None else min(binding.read(), most)
            if field.value() != value:
                field.setValue(value)

        return self._kept(field, name, update)

    def tick(self, name: str, binding: Binding) -> QCheckBox:
        field = QCheckBox(name)
        field.clicked.connect(lambda checked: self._write(name, binding, checked))
        return self._kept(field, name, lambda: field.setChecked(binding.read()))

    def choice(self, name: str, binding: Binding, choices: Callable[[], Choices], other: str = "{}") -> QComboBox:
        """A value that is not among the choices is shown as `other` words it, and is kept until it is changed."""
        field = QComboBox(minimumContentsLength=6, maxVisibleItems=16)
        field.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        offered: list[tuple[str, object]] = []
        field.activated.connect(lambda index: self._write(name, binding, offered[index][1]))

        def update() -> None:
            current, fresh = binding.read(), list(choices())
            if all(value != current for _, value in fresh):
                fresh.append((other.format(current), current))
            if fresh != offered:
                offered[:] = fresh
                field.clear()
                field.addItems([label for label, _ in offered])
            field.setCurrentIndex([value for _, value in offered].index(current))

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
        self._updates.append((widget, update))
        return widget

    def _write(self, name: str, binding: Binding, value: object, gesture: object = None) -> None:
        if value != binding.read():
            self.document.push(Edit(f"Change {name.lower()}", binding.write(value), self.document.selection), gesture)


def _menus_come_first(press: QKeyEvent) -> bool:
    """A field would keep Undo for a history of its own, and on Linux takes Ctrl+E and Ctrl+K as Emacs does."""
    if any(map(press.matches, (_Keys.Cut, _Keys.Copy, _Keys.Paste, _Keys.SelectAll))):
        return False
    command = press.modifiers() == Qt.KeyboardModifier.ControlModifier and Qt.Key.Key_A <= press.key() <= Qt.Key.Key_Z
    return command or press.matches(_Keys.Undo) or press.matches(_Keys.Redo)

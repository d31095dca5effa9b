"""Finds any command in the menus by a few of its letters."""

from collections import deque
from collections.abc import Iterable, Iterator

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QDialog, QHeaderView, QLineEdit, QMenu, QTreeWidget, QTreeWidgetItem, QVBoxLayout, QWidget

from editor.widgets.actions import label_of
from editor.widgets.labels import muted

_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


def commands_in(menus: Iterable[QMenu]) -> Iterator[tuple[str, QAction]]:
    """Each with the title of its menu. Those of the submenus come last."""
    waiting = deque(menus)
    while waiting:
        menu = waiting.popleft()
        menu.aboutToShow.emit()  # Some are filled only then.
        for action in menu.actions():
            # `QAction.menu()` would hand a submenu over to Python, which would delete it.
            if isinstance(inner := action.parent(), QMenu) and inner.menuAction() is action:
                if action.isEnabled():
                    waiting.append(inner)
            elif action.isVisible() and action.text():
                yield label_of(menu.menuAction()), action


class CommandPalette(QDialog):
    def __init__(self, parent: QWidget, commands: Iterable[tuple[str, QAction]]) -> None:
        """Each command comes with the title of its menu."""
        super().__init__(parent)
        self.setWindowTitle("Find a command")
        self.resize(560, 420)
        self._commands = list(commands)
        self._found: list[QAction] = []
        self._search = QLineEdit(placeholderText="Type a command")
        self._search.setAccessibleName("Command")
        self._list = QTreeWidget(columnCount=3)
        self._list.setAccessibleName("Commands")
        self._list.setHeaderHidden(True)
        self._list.setRootIsDecorated(False)
        self._list.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._list.header().setStretchLastSection(False)
        self._list.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self._list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self._note = muted()
        column = QVBoxLayout(self)
        for widget in (self._search, self._list, self._note):
            column.addWidget(widget)
        self._search.textChanged.connect(self._filter)
        self._search.returnPressed.connect(self._choose)
        self._list.itemClicked.connect(self._choose)
        self._list.itemActivated.connect(self._choose)
        self._list.currentItemChanged.connect(self._explain)
        self._filter("")

    def run(self) -> None:
        """The command runs once the palette has closed, so that it finds the focus where the user left it."""
        chosen = self._current() if self.exec() else None
        self.deleteLater()
        if chosen:
            chosen.trigger()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _LIST_KEYS:
            self._list.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _filter(self, typed: str) -> None:
        typed = typed.casefold().strip()
        matches = [
            (menu, action)
            for menu, action in self._commands
            if all(word in f"{label_of(action)} {menu}".casefold() for word in typed.split())
        ]
        matches.sort(key=lambda match: (not label_of(match[1]).casefold().startswith(typed), not match[1].isEnabled()))
        self._list.clear()
        self._found = [action for _, action in matches]
        for menu, action in matches:
            keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            item = QTreeWidgetItem(self._list, [label_of(action), menu, keys])
            for column in (1, 2) if action.isEnabled() else (0, 1, 2):
                item.setForeground(column, self.palette().placeholderText())
        if first := self._list.topLevelItem(0):
            self._list.setCurrentItem(first)
        self._explain()

    def _current(self) -> QAction | None:
        row = self._list.currentIndex().row()
        return self._found[row] if 0 <= row < len(self._found) else None

    def _explain(self) -> None:
        action = self._current()
        if action is None:
            self._note.setText("No command has those words. Each view has commands of its own.")
        else:
            self._note.setText("Enter runs it." if action.isEnabled() else action.statusTip() or "It cannot run now.")

    def _choose(self) -> None:
        action = self._current()
        if action and action.isEnabled():
            self.accept()

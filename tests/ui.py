"""Drives the interface as a user does: by squares, keys and the words on the screen."""

from collections import deque

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QGraphicsView,
    QLabel,
    QLineEdit,
    QWidget,
)

from core.board.squares import Square
from editor.widgets.actions import label_of

LEFT = Qt.MouseButton.LeftButton


class User:
    """Say how a dialog is to be answered before doing what opens it. `leave` fails on any that was not expected."""

    def __init__(self, window):
        self.window = window
        self.read = []
        """The words of each dialog that has been answered."""
        self._answers = deque()
        self._faults = []
        self._watch = QTimer(interval=1, timeout=self._answer_dialog)
        self._watch.start()
        window.show()
        self.return_to_window()

    def leave(self):
        self._watch.stop()
        assert not self._faults, self._faults
        assert not self._answers, "an expected dialog never opened"

    def return_to_window(self):
        """With no window manager, nothing else gives the focus back after a dialog."""
        QApplication.processEvents()
        if self.window.isVisible() and not self.window.isActiveWindow():
            self.window.activateWindow()
            assert QTest.qWaitForWindowActive(self.window)

    # Dialogs

    def will(self, answer):
        """`answer` is given the next dialog, and must close it."""
        self._answers.append(answer)

    def will_press(self, label):
        self.will(lambda dialog: self.press(label, dialog))

    def will_cancel(self):
        self.will(lambda dialog: dialog.reject())

    def will_pick(self, path):
        def pick(dialog):
            assert isinstance(dialog, QFileDialog), words_in(dialog)
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
            dialog.accept()

        self.will(pick)

    def _answer_dialog(self):
        dialog = QApplication.activeModalWidget() or QApplication.activePopupWidget()
        if dialog is None:
            return
        self.read.append(words_in(dialog))
        try:
            assert self._answers, f"unexpected dialog: {self.read[-1]}"
            self._answers.popleft()(dialog)
            assert not dialog.isVisible(), f"the answer left a dialog open: {self.read[-1]}"
        except Exception as fault:
            self._faults.append(fault)
            dialog.close()

    # Menus, buttons and fields

    def menu_item(self, path):
        """`path` is such as "File > Save As"."""
        menu = self.window.menuBar()
        for label in path.split(" > "):
            items = {label_of(action): action for action in menu.actions()}
            assert label in items, f"no “{label}” among {list(items)}"
            menu = items[label].menu()
        return items[label]

    def choose(self, path):
        item = self.menu_item(path)
        assert item.isEnabled(), f"{path} is disabled"
        item.trigger()
        self.return_to_window()

    def find(self, name, kind=QWidget, within=None):
        """The one showing widget with this accessible name, or the one button with this label."""
        found = [w for w in (within or self.window).findChildren(kind) if w.isVisible() and name in _names(w)]
        assert len(found) == 1, f"{len(found)} widgets are called “{name}”"
        return found[0]

    def press(self, label, within=None):
        button = self.find(label, QAbstractButton, within)
        assert button.isEnabled(), f"{label} is disabled"
        QTest.mouseClick(button, LEFT, pos=QPoint(8, button.height() // 2))
        if within is None:
            self.return_to_window()

    def keys(self, shortcut):
        self.return_to_window()
        QTest.keySequence(QApplication.focusWidget() or self.window, QKeySequence(shortcut))
        self.return_to_window()

    def fill(self, name, text):
        """Types over what a field holds, and stays in it."""
        field = self.find(name)
        field.setFocus()
        field.selectAll()
        for letter in str(text):
            QTest.sendKeyEvent(QTest.KeyAction.Click, field, Qt.Key.Key_unknown, letter, Qt.KeyboardModifier.NoModifier)

    def select(self, name, label, within=None):
        box = self.find(name, QComboBox, within)
        index = box.findText(label)
        assert index >= 0, f"no “{label}” among {[box.itemText(i) for i in range(box.count())]}"
        box.setCurrentIndex(index)
        box.activated.emit(index)
        QApplication.processEvents()

    @property
    def sees(self):
        QApplication.processEvents()
        return words_in(self.window)

    # The board. A place is a square, "B2", or the edge between two, "B2|C2".

    @property
    def canvas(self):
        (canvas,) = (view for view in self.window.findChildren(QGraphicsView) if view.isVisible())
        return canvas

    def point(self, place):
        names = place.split("|") if isinstance(place, str) else [place.name]
        points = [self.canvas.point_of(Square.named(name)) for name in names]
        point = points[0] + (points[-1] - points[0]) * 0.45
        assert self.canvas.viewport().rect().contains(point), f"{place} is out of sight"
        return point

    def hover(self, place):
        QTest.mouseMove(self.window.windowHandle(), self.canvas.viewport().mapTo(self.window, self.point(place)))

    def hold(self, place, button=LEFT):
        self.hover(place)
        QTest.mousePress(self.canvas.viewport(), button, pos=self.point(place))

    def let_go(self, place, button=LEFT):
        QTest.mouseMove(self.canvas.viewport(), self.point(place))
        QTest.mouseRelease(self.canvas.viewport(), button, pos=self.point(place))
        self.return_to_window()

    def drag(self, start, end):
        self.hold(start)
        self.let_go(end)

    def click(self, *places):
        for place in places:
            self.drag(place, place)


def words_in(widget):
    """The text of every label that is showing."""
    return "\n".join(label.text() for label in widget.findChildren(QLabel) if label.isVisible() and label.text())


def _names(widget):
    label = widget.text().replace("&&", "&").removesuffix("…") if isinstance(widget, QAbstractButton) else None
    return widget.accessibleName(), label

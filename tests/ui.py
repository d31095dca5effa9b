"""Drives the interface as a user does: by squares, keys and the words on the screen."""

from collections import deque
from contextlib import contextmanager

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QContextMenuEvent, QKeySequence, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QGraphicsView,
    QLabel,
    QLineEdit,
    QMenu,
    QTabBar,
    QWidget,
)

from app.shell.collector import collector_held
from app.shell.settings import Settings
from app.shell.window import Window
from core.board.squares import Square
from editor.drawing.colours import DARK, use_colours
from editor.drawing.fonts import font
from editor.widgets.actions import label_of

LEFT = Qt.MouseButton.LeftButton


class _Unpainted(QObject):
    """Drops a window's requests to be painted again, which take a third of a test's time. `grab` still paints it."""

    def eventFilter(self, watched, event):
        return event.type() is QEvent.Type.UpdateRequest


@pytest.fixture
def window(qtbot, qapp, every_frame):
    """The app as it first opens, on the smallest screen that it is meant for. An exception in a slot fails the test."""
    qapp.setFont(font(13))
    window = Window(Settings.of_the_user())
    window.resize(1366, 768)
    if not every_frame:
        window.installEventFilter(_Unpainted(window))
    yield window
    discard(window)
    use_colours(DARK)


@pytest.fixture
def user(window):
    user = User(window)
    yield user
    user.leave()


def settle():
    """Runs timers that are due, and the layouts that they ask for. Each round may call for another."""
    for _ in range(8):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def discard(window):
    """Ends a window without its question about unsaved work."""
    window.hide()
    for workspace in window.workspaces.values():
        workspace.release()
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class User:
    """Say how a dialog is to be answered before doing what opens it. `leave` fails on any that was not expected."""

    def __init__(self, window):
        self.window = window
        self.read = []
        """The words of each dialog that has been answered."""
        self._answers = deque()
        self._faults = []
        self._modifiers = Qt.NoModifier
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

    def will_choose(self, path):
        """From a menu that pops up. `path` is such as "Secure a marker > Secure the objective at B2"."""

        def choose(menu):
            item = _item_in(menu, path)
            assert item.isEnabled(), f"{path} is disabled"
            item.trigger()
            menu.close()

        self.will(choose)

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
        return _item_in(self.window.menuBar(), path)

    def choose(self, path):
        item = self.menu_item(path)
        assert item.isEnabled(), f"{path} is disabled"
        item.trigger()
        self.return_to_window()

    def new_mission(self, game="Human Interface"):
        self.will_press(game)
        self.keys("Ctrl+N")
        self.read.pop()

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

    def until_answered(self):
        """For a dialog or a menu that opens without holding up what opened it."""
        for _ in range(200):
            if self._answers:
                QTest.qWait(5)
        self.return_to_window()

    @property
    def status(self):
        return self.window.statusBar().currentMessage()

    @property
    def sees(self):
        QApplication.processEvents()
        return words_in(self.window)

    # The board. A place is a square, "B2", or the edge between two, "B2|C2".

    @property
    def canvas(self):
        (canvas,) = (view for view in self.window.findChildren(QGraphicsView) if view.isVisible() and _is_a_map(view))
        return canvas

    def point(self, place):
        squares = map(Square.named, place.split("|")) if isinstance(place, str) else [place]
        points = [self.canvas.point_of(square) for square in squares]
        point = points[0] + (points[-1] - points[0]) * 0.45
        assert self.canvas.viewport().rect().contains(point), f"{place} is out of sight"
        return point

    def hover(self, place):
        point, held = QPointF(self.point(place)), QApplication.mouseButtons()
        move = QMouseEvent(QEvent.Type.MouseMove, point, point, Qt.MouseButton.NoButton, held, self._modifiers)
        QApplication.sendEvent(self.canvas.viewport(), move)

    def leave_board(self):
        QApplication.sendEvent(self.canvas, QEvent(QEvent.Type.Leave))

    def hold(self, place, button=LEFT):
        self.hover(place)
        QTest.mousePress(self.canvas.viewport(), button, self._modifiers, pos=self.point(place))

    def let_go(self, place, button=LEFT):
        self.hover(place)
        QTest.mouseRelease(self.canvas.viewport(), button, self._modifiers, pos=self.point(place))
        self.return_to_window()

    def drag(self, start, *onward):
        self.hold(start)
        for place in onward:
            self.hover(place)
        self.let_go(onward[-1])

    @contextmanager
    def holding(self, key):
        """`key` is "Shift" or "Ctrl"."""
        self._modifiers = {"Shift": Qt.ShiftModifier, "Ctrl": Qt.ControlModifier}[key]
        yield
        self._modifiers = Qt.NoModifier

    def double_click(self, place):
        self.click(place)
        QTest.mouseDClick(self.canvas.viewport(), LEFT, pos=self.point(place))
        self.let_go(place)

    def right_click(self, place):
        board, point = self.canvas.viewport(), self.point(place)
        self.hover(place)
        QApplication.sendEvent(board, QContextMenuEvent(QContextMenuEvent.Mouse, point, board.mapToGlobal(point)))
        self.until_answered()

    def bring(self, label, place):
        """Drags a button of a palette onto the board."""
        button = self.find(label, QAbstractButton)
        there = self.canvas.viewport().mapToGlobal(self.point(place))
        QTest.mousePress(button, LEFT, pos=QPoint(8, 8))
        move = QMouseEvent(QEvent.MouseMove, button.mapFromGlobal(there), there, Qt.NoButton, LEFT, Qt.NoModifier)
        QApplication.sendEvent(button, move)
        QTest.mouseRelease(button, LEFT, pos=button.mapFromGlobal(there))
        self.return_to_window()

    def open_tab(self, label):
        bars = (bar for bar in self.window.findChildren(QTabBar) if bar.isVisible())
        ((bar, index),) = ((bar, n) for bar in bars for n in range(bar.count()) if bar.tabText(n) == label)
        QTest.mouseClick(bar, LEFT, pos=bar.tabRect(index).center())
        self.return_to_window()

    def type(self, text):
        """Into whatever has the keyboard."""
        QTest.keyClicks(QApplication.focusWidget(), text)

    def colour_at(self, place):
        picture = self.canvas.viewport().grab().toImage()
        return picture.pixelColor(self.point(place)).name() if self.canvas.sharp else self.colour_at(place)

    def click(self, *places):
        for place in places:
            self.drag(place, place)


def words_in(widget):
    """The text of every label that is showing."""
    return "\n".join(label.text() for label in widget.findChildren(QLabel) if label.isVisible() and label.text())


def every(kind):
    with collector_held():
        return [widget for widget in QApplication.allWidgets() if isinstance(widget, kind)]


def _item_in(menu, path):
    label, _, rest = path.partition(" > ")
    items = {label_of(action): action for action in menu.actions()}
    assert label in items, f"no “{label}” among {list(items)}"
    if not rest:
        return items[label]
    # `QAction.menu()` would hand the menu over to Python, which deletes it along with the action's wrapper.
    (submenu,) = (each for each in every(QMenu) if each.menuAction() is items[label])
    return _item_in(submenu, rest)


def _is_a_map(view):
    return not view.inherits("PlotWidget")


def _names(widget):
    return widget.accessibleName(), label_of(widget) if isinstance(widget, QAbstractButton) else None

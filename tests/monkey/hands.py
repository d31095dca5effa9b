"""The mouse and the keyboard. Events go in by way of a window, so Qt routes them just as it does a person's."""

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent, QHelpEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

PLAIN = Qt.KeyboardModifier.NoModifier


class Hands:
    def __init__(self, window):
        self._window = window
        self._at, self._pressed_in = QPoint(), None
        self.cargo = None
        """What the app is dragging. Offscreen, Qt would give up a drag as soon as it began."""

    @property
    def front(self):
        """What takes the next event."""
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self._window

    def move(self, point):
        self._at = point
        QTest.mouseMove(*self._under_the_pointer())

    def press(self, button, modifiers=PLAIN):
        self._pressed_in, point = self._under_the_pointer()
        QTest.mousePress(self._pressed_in, button, modifiers, point)

    def double_click(self):
        window, point = self._under_the_pointer()
        QTest.mouseDClick(window, Qt.MouseButton.LeftButton, PLAIN, point)

    def ask_for_a_tip(self):
        """As if the pointer had rested."""
        if widget := QApplication.widgetAt(self._at):
            QApplication.sendEvent(widget, QHelpEvent(QEvent.Type.ToolTip, widget.mapFromGlobal(self._at), self._at))

    def release(self, button, modifiers=PLAIN):
        window, point = self._under_the_pointer()
        self._pressed_in = None
        QTest.mouseRelease(window, button, modifiers, point)

    def turn_the_wheel(self, notches, modifiers):
        window, point = self._under_the_pointer()
        QTest.wheelEvent(window, QPointF(point), QPoint(0, 120 * notches), QPoint(), modifiers)

    def keys(self, shortcut):
        QTest.keySequence(self._with_the_keyboard(), QKeySequence(shortcut))

    def type(self, letters):
        QTest.sendKeyEvent(QTest.KeyAction.Click, self._with_the_keyboard(), Qt.Key.Key_unknown, letters, PLAIN)

    def pick_up(self, cargo):
        self.cargo = QMimeData()
        for kind in cargo.formats():
            self.cargo.setData(kind, cargo.data(kind))

    def drop(self):
        (window, point), cargo, self.cargo = self._under_the_pointer(), self.cargo, None
        for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
            event = kind(point, Qt.DropAction.CopyAction, cargo, Qt.MouseButton.LeftButton, PLAIN)
            QApplication.sendEvent(window, event)

    def _under_the_pointer(self):
        """The window in which a button went down keeps the mouse, for as long as it lasts."""
        held = self._pressed_in
        window = held if held and isValid(held) and held.isVisible() else self.front.windowHandle()
        point = window.mapFromGlobal(self._at)
        # To `QTest` the origin means the middle, and it warns of a point outside the window.
        return window, QPoint(min(max(point.x(), 1), window.width() - 1), min(max(point.y(), 1), window.height() - 1))

    def _with_the_keyboard(self):
        """With no window manager, nothing else gives the focus back after a dialog."""
        holder = QApplication.activeModalWidget() or self._window
        if not holder.isActiveWindow() and not QApplication.activePopupWidget():
            holder.activateWindow()
            QApplication.processEvents()
        return (QApplication.activeModalWidget() or self._window).windowHandle()

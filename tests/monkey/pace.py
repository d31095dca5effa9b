"""Keeps the monkey going, inside dialogs too."""

from PySide6.QtCore import QEvent, QEventLoop, QObject, QThread, QTimer
from PySide6.QtWidgets import QDialog


class Pace(QObject):
    """Sends events from a timer, which goes on firing inside the event loop of any dialog that one of them opens."""

    def __init__(self, events, hands, window):
        super().__init__()
        self._events, self._hands, self._window, self._loop = events, hands, window, QEventLoop()
        self._next = QTimer(self, singleShot=True)
        self._sending = []
        """The depth of event loops at which each event that has not yet returned was sent."""
        self._choosing, self._own_depth = False, QThread.currentThread().loopLevel() + 1

    def run(self):
        self._window.installEventFilter(self)
        self._next.timeout.connect(self._tick)
        # PySide calls no slot while an exception is on its way out of an event, so a tick can be lost.
        spare = QTimer(interval=50, timeout=self._next.start)
        spare.start()
        self._loop.exec()
        spare.stop()
        self._next.stop()

    def eventFilter(self, watched, event):
        """The window is not to close, whatever is pressed."""
        if closing := event.type() is QEvent.Type.Close:
            event.ignore()
        return closing

    def _leave(self):
        """Through whatever is still open."""
        if (front := self._hands.front) is not self._window:
            front.reject() if isinstance(front, QDialog) else front.close()
        elif QThread.currentThread().loopLevel() == self._own_depth:
            self._loop.quit()

    def _tick(self):
        depth = QThread.currentThread().loopLevel()
        has_opened_something = self._sending and depth > self._sending[-1] and self._hands.front is not self._window
        busy = self._choosing or (self._sending and not has_opened_something)
        self._next.start(int(bool(busy)))
        if busy:
            return
        self._choosing = True
        try:
            send = next(self._events, self._leave)
        finally:
            self._choosing = False
        self._sending.append(depth)
        try:
            send()
        finally:
            self._sending.pop()

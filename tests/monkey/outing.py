"""One window, from its opening to its end, with the monkey at it."""

import sys
from collections import deque
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from PySide6.QtCore import QEvent, QEventLoop, QObject, QThread, QTimer
from PySide6.QtGui import QDrag
from PySide6.QtWidgets import QDialog

from app.shell.settings import Settings
from app.shell.views import View
from app.shell.window import Window
from core.rules.registry import RULESETS
from editor.drawing.colours import DARK, use_colours
from tests.monkey.cage import caged
from tests.monkey.faults import faults_heard
from tests.monkey.habits import Habits
from tests.monkey.hands import Hands
from tests.monkey.promises import Promises
from tests.monkey.starts import Start
from tests.ui import discard, settle

_LINES_KEPT = 25


@dataclass
class Outing:
    view: View
    seed: int
    """It also chooses the game: four in a row give each of them."""
    start: str = ""
    steps: int = 0
    tried: set = field(default_factory=set)
    last_lines: deque = field(default_factory=lambda: deque(maxlen=_LINES_KEPT))
    faults: list = field(default_factory=list)

    @property
    def story(self):
        """Of its first fault."""
        replay = f"python -m tests.monkey {self.view.name.lower()} --seed {self.seed} --steps {self.steps}"
        return "\n".join([self.start, *self.last_lines, "", *self.faults[:1], f"To see it again: {replay}"])

    def go(self, steps, tell=lambda line: None):
        """It stops at the first fault. `tell` is given each step before it is taken."""
        luck, rules = Random(f"{self.view.name} {self.seed}"), list(RULESETS.values())[self.seed % len(RULESETS)]
        with TemporaryDirectory() as name, caged(folder := Path(name), luck), faults_heard() as self.faults:
            window = Window(Settings.of_the_user())
            try:
                window.resize(1366, 768)
                window.show()
                content = getattr(Start(window, rules, folder, luck), self.view.name.lower())()
                self.start = f"{self.view.title}, seed {self.seed}: {rules.title}, {content}"
                tell(self.start)
                hands, promises = Hands(window), Promises(window)
                habits = Habits(window, self.view, hands, folder, luck)
                with patch.object(QDrag, "exec", lambda drag, *_: hands.pick_up(drag.mimeData())):
                    _Pace(self._events(steps, habits, promises, tell), hands, window).run()
                self.tried = set(habits.tried)
                promises.check_the_end()
            except Exception as error:
                sys.excepthook(type(error), error, error.__traceback__)
            finally:
                discard(window)
                settle()
                use_colours(DARK)
        return self

    def _events(self, steps, habits, promises, tell):
        while self.steps < steps and not self.faults:
            self.steps += 1
            for each in habits.choose():
                if isinstance(each, str):
                    self.last_lines.append(f"{self.steps:5} {each}")
                    tell(self.last_lines[-1])
                else:
                    yield each
            promises.check_step()


class _Pace(QObject):
    """Sends events from a timer, which goes on firing inside the event loop of any dialog that one of them opens."""

    def __init__(self, events, hands, window):
        super().__init__()
        self._events, self._hands, self._window, self._loop = events, hands, window, QEventLoop()
        self._sending = []
        """The depth of event loops at which each event that has not yet returned was sent."""
        self._choosing, self._own_depth = False, QThread.currentThread().loopLevel() + 1

    def run(self):
        self._window.installEventFilter(self)
        QTimer.singleShot(0, self, self._tick)
        self._loop.exec()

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
        QTimer.singleShot(int(bool(busy)), self, self._tick)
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

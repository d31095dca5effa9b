"""One window, from its opening to its end, with the monkey at it."""

from collections import deque
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from PySide6.QtGui import QDrag

from app.shell.settings import Settings
from app.shell.views import View
from app.shell.window import Window
from core.rules.registry import RULESETS
from editor.drawing.colours import DARK, use_colours
from tests.monkey.cage import caged
from tests.monkey.faults import faults_heard, reported
from tests.monkey.habits import Habits
from tests.monkey.hands import Hands
from tests.monkey.pace import Pace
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
        """Of its first faults. An exception in an event can upset whatever runs next, so one may be many."""
        replay = f"python -m tests.monkey {self.view.name.lower()} --seed {self.seed} --steps {self.steps}"
        return "\n".join([self.start, *self.last_lines, "", *self.faults[:3], f"To try it again: {replay}"])

    def go(self, steps, tell=lambda line: None):
        """It stops at the first fault. `tell` is given each step before it is taken."""
        luck, rules = Random(f"{self.view.name} {self.seed}"), list(RULESETS.values())[self.seed % len(RULESETS)]
        with TemporaryDirectory() as name, caged(folder := Path(name), luck), faults_heard() as self.faults:
            window = Window(Settings.of_the_user())
            with reported():
                window.resize(1366, 768)
                window.show()
                content = getattr(Start(window, rules, folder, luck), self.view.name.lower())()
                self.start = f"{self.view.title}, seed {self.seed}: {rules.title}, {content}"
                tell(self.start)
                hands, promises = Hands(window), Promises(window)
                habits = Habits(window, self.view, hands, folder, luck)
                self.tried = habits.tried.keys()
                with patch.object(QDrag, "exec", lambda drag, *_: hands.pick_up(drag.mimeData())):
                    Pace(self._events(steps, habits, promises, tell), hands, window).run()
                promises.check_the_end()
            # A fault may come again as the window goes, and must not leave half of it behind.
            for ending in (window.hide, partial(discard, window), settle):
                with reported():
                    ending()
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

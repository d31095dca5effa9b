"""How fast moves are acted out."""

from enum import Enum
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QToolButton

from app.shell.settings import Settings
from editor.widgets.actions import Action
from editor.widgets.buttons import menu_button


class Speed(Enum):
    """Each is how long things take, against their usual time."""

    SLOW = 2.0
    NORMAL = 1.0
    FAST = 0.35
    SKIPPED = 0.0


class SpeedChoice(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, settings: Settings) -> None:
        super().__init__(parent)
        self._settings = settings
        self.speed = Speed.__members__.get(settings.now.speed.upper(), Speed.NORMAL)
        self._items = {
            speed: Action(self, speed.name.capitalize(), partial(self._choose, speed), checkable=True)
            for speed in Speed
        }
        group = QActionGroup(self)
        for item in self._items.values():
            group.addAction(item)
        self._slower = Action(self, "Slower", partial(self._step, -1), "[")
        self._faster = Action(self, "Faster", partial(self._step, 1), "]")
        self._menu = QMenu("A&nimation")
        self._menu.addActions(group.actions())
        self._menu.addSeparator()
        self._menu.addActions([self._slower, self._faster])
        self._show_speed()

    @property
    def menu_item(self) -> QAction:
        return self._menu.menuAction()

    def button(self) -> QToolButton:
        return menu_button("Animation", "speedometer", self._menu, "How fast moves are acted out  ([ and ])")

    def _step(self, notches: int) -> None:
        speeds = list(Speed)
        self._choose(speeds[speeds.index(self.speed) + notches])

    def _choose(self, speed: Speed) -> None:
        self.speed = speed
        self._settings.change(speed=speed.name.lower())
        self._show_speed()
        self.changed.emit()

    def _show_speed(self) -> None:
        self._items[self.speed].setChecked(True)
        self._slower.disable_because("This is the slowest." if self.speed is Speed.SLOW else "")
        self._faster.disable_because("Nothing is acted out." if self.speed is Speed.SKIPPED else "")

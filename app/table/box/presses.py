"""Turns the keys that are pressed into cards, however hastily they come."""

from collections import deque
from collections.abc import Callable
from string import digits

from PySide6.QtCore import QObject, QTimer

from app.table.box.bar import DrawBar
from app.table.box.keyboard import CardKeys
from app.table.host import Host
from app.table.moment import Moment, Phase
from core.play.presentation.draws import Card

TEN_MS = 600
"""A 0 that comes as soon as this after a 1 makes it a 10."""

WayBack = Callable[[], None]


class Presses(QObject):
    """A 1 is given at once. If it turns out to have begun a 10, it is taken back without a trace."""

    def __init__(self, host: Host, bar: DrawBar, keys: CardKeys, way_back: Callable[[], WayBack]) -> None:
        """`way_back` gives a means of returning to the present."""
        super().__init__(bar)
        self._host, self._bar, self._keys, self._way_back = host, bar, keys, way_back
        self._early: deque[str] = deque()
        """Pressed while the last card was still being acted out."""
        self._asked: frozenset[str] = frozenset()
        self._before_the_one: WayBack | None = None
        self._doubted: Card | None = None
        """Before the 1."""
        self._ten = QTimer(self, singleShot=True, interval=TEN_MS)
        self._ten.timeout.connect(self.let_the_one_stand)

    @property
    def is_ahead(self) -> bool:
        return bool(self._early)

    def start_over(self) -> None:
        self._asked = frozenset()
        self.forget()

    def forget(self) -> None:
        self._early.clear()
        self.let_the_one_stand()

    def follow(self, moment: Moment) -> None:
        """Early keys count only if cards are the very next thing to be asked for."""
        playing = moment.phase is Phase.PLAYING
        self._asked = frozenset(self._bar.keys if moment.chance else digits if playing else "")
        self._listen()
        if playing:
            return
        if self._early and self._early[0] in self._asked:
            key = self._early.popleft()
            if self._bar.keys[key].doubt:
                self._early.clear()
            self._pick(key)
        else:
            self._early.clear()

    def let_the_one_stand(self) -> None:
        self._ten.stop()
        self._before_the_one = None
        self._listen()

    def _listen(self) -> None:
        self._keys.wanted = self._asked | {"0"} if self._ten.isActive() and self._before_the_one else self._asked

    def press(self, key: str) -> None:
        is_ten, go_back = key == "0" and self._ten.isActive(), self._before_the_one
        self.let_the_one_stand()
        if is_ten and self._early:
            self._early[-1] = key
        elif is_ten and go_back:
            go_back()
            if self._host.moment and self._host.moment.chance:
                self._bar.pick(self._bar.keys[key], insisting=self._doubted == self._bar.keys[key])
        elif self._host.phase is Phase.PLAYING:
            self._early.append(key)
            self._host.skip()
        else:
            self._pick(key)
        if key == "1":
            self._ten.start()
            self._listen()

    def _pick(self, key: str) -> None:
        bar = self._bar
        may_be_ten = key == "1" and not self._early and "0" in bar.keys and bar.keys["0"].name == "10"
        self._before_the_one, self._doubted = self._way_back() if may_be_ten else None, bar.doubted
        bar.pick(bar.keys[key])

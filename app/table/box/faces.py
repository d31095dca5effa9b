"""Turns the digits that are typed into the faces of dice. Only the keys matter, and never how fast they come."""

from string import digits

from PySide6.QtCore import QObject

from app.table.box.bar import DrawBar
from app.table.box.keyboard import CardKeys
from app.table.host import Host
from app.table.moment import Moment, Phase

_GAPS, _ENTER, _ERASE = " ,", "\r", "\b"


def next_face(typed: str, sides: int) -> tuple[int | None, str]:
    """The first face, which the die may not have, and what is left. It is None until a further key has settled it.

    A d10's 0 is its 10. On a larger die a 0 may lead a single digit.
    """
    typed = typed.lstrip(_GAPS + _ENTER)
    if not typed:
        return None, ""
    first, second = int(typed[0]), typed[1:2]
    if 10 * first > sides or (first == 0 and sides <= 10):
        return 10 if (first, sides) == (0, 10) else first, typed[1:]
    if not second:
        return None, typed
    if second.isdigit() and int(typed[:2]) <= sides:
        return int(typed[:2]), typed[2:]
    return first, typed[1:]


class Faces(QObject):
    """Keys may run ahead of the game, for as long as dice are all that it asks for."""

    def __init__(self, host: Host, bar: DrawBar, keys: CardKeys) -> None:
        super().__init__(bar)
        self._host, self._bar, self._keys = host, bar, keys
        self._typed, self._sides = "", 0

    @property
    def is_ahead(self) -> bool:
        return bool(self._typed.strip(_GAPS + _ENTER))

    def forget(self) -> None:
        self._typed = ""

    def follow(self, moment: Moment) -> None:
        self._sides = self._bar.sides if moment.chance else 0
        if not (self._sides or moment.phase is Phase.PLAYING):
            self.forget()
        self._give()

    def press(self, key: str) -> None:
        self._typed = self._typed[:-1] if key == _ERASE else self._typed + key
        self._give()
        if self.is_ahead:
            self._host.skip()

    def _give(self) -> None:
        playing, face = self._host.phase is Phase.PLAYING, None
        if self._sides and not playing:
            face, self._typed = next_face(self._typed, self._sides)
            self._bar.show_begun(self._typed if face is None else "")
        if face is not None and not 1 <= face <= self._sides:
            self._bar.refuse(face)
            face, self._typed = None, ""
        wanted = digits + _GAPS if self._sides else digits if playing else ""
        self._keys.wanted = frozenset(wanted + _GAPS + _ENTER + _ERASE if self.is_ahead else wanted)
        if face:
            self._host.reply(str(face))

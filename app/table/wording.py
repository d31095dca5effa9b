"""What is said of drawing cards, and of rolling dice in its place."""

from typing import NamedTuple


class Words(NamedTuple):
    thing: str
    things: str
    verb: str
    done: str


_CARDS = Words("card", "cards", "draw", "drawn")
_DICE = Words("die", "dice", "roll", "rolled")


def words_for(*, dice: bool) -> Words:
    return _DICE if dice else _CARDS

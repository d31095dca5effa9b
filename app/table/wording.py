"""What is said of drawing cards, and of rolling dice in its place."""

from typing import NamedTuple

from core.mission.features import Feature
from core.mission.rules import MissionRules


class Words(NamedTuple):
    thing: str
    things: str
    verb: str
    done: str


CARDS = Words("card", "cards", "draw", "drawn")
_DICE = Words("die", "dice", "roll", "rolled")


def words_for(rules: MissionRules) -> Words:
    return _DICE if Feature.DICE in rules.features else CARDS

"""Controls that several of the designer's subjects share."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from core.play.decisions import Intervention, Steps
from core.play.designer import Change
from core.rules.human_interface.match import Match
from core.rules.human_interface.secrets import Pile

Deed: TypeAlias = Callable[[Match, str, str], Steps[None] | None]
"""Carries out one verb, given the target and the value of an intervention that was on offer."""

HIGHEST_COUNT = 20
"""Where a dial stops if the rules set it no limit."""


def card_changes(match: Match, verb: str, target: str, cards: Iterable[str]) -> list[Change]:
    name = match.setup.cards.name
    return [Change(name(card), Intervention(verb, target, card)) for card in sorted(set(cards), key=name)]


def spare_cards(pile: Pile) -> list[str]:
    """Those that someone has looked at stay on top of the deck."""
    return pile.deck + pile.discards


def take_spare(pile: Pile, card: str) -> None:
    (pile.deck if card in pile.deck else pile.discards).remove(card)

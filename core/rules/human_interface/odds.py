"""Exact chances, from the cards that are left in the CanDo deck."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from core.rules.human_interface.cando import RESHUFFLE_VALUES
from core.rules.human_interface.position import Position

Values: TypeAlias = tuple[int, ...]


class Deck(NamedTuple):
    """The values of the cards that are left, and of all the cards."""

    left: Values
    whole: Values

    @classmethod
    def of(cls, position: Position) -> "Deck":
        setup = position.setup
        return cls(tuple(sorted(setup.cando_value[card] for card in position.world.cando)), setup.cando_values)

    def draws(self, held: Values = ()) -> Iterator[tuple[int, float, "Deck"]]:
        """Each value that can come next, its chance, and the deck after it. `held` are on the table, not discarded."""
        cards = self.left or _without(self.whole, held)
        for value, copies in Counter(cards).items():
            yield value, copies / len(cards), Deck(_without(cards, (value,)), self.whole)

    def opposed_draws(self) -> Iterator[tuple[int, int, float, "Deck"]]:
        """Each pair of cards, the chance of it, and the deck for the draw after (R-23)."""
        for mine, first_chance, rest in self.draws():
            for theirs, second_chance, after in rest.draws(held=(mine,)):
                reshuffled = mine in RESHUFFLE_VALUES or theirs in RESHUFFLE_VALUES
                yield mine, theirs, first_chance * second_chance, Deck(self.whole, self.whole) if reshuffled else after


@lru_cache(maxsize=1024)
def win_chance(deck: Deck, lead: int) -> float:
    """That an attacker who is `lead` ahead before the draw wins an opposed test."""
    return sum(chance for mine, theirs, chance, _ in deck.opposed_draws() if lead + mine > theirs)


def wound_chances(
    deck: Deck, lead: int, wounds_for: Mapping[int, int], *, reuse_card: bool = False
) -> dict[int, float]:
    """The chance of each number of wounds, where a miss is 0, given the wounds for each value of location card."""
    chances: dict[int, float] = {0: 0.0}
    for mine, theirs, chance, after in deck.opposed_draws():
        if lead + mine <= theirs:
            chances[0] += chance
            continue
        for card, location_chance, _ in [(mine, 1.0, after)] if reuse_card else after.draws():
            chances[wounds_for[card]] = chances.get(wounds_for[card], 0.0) + chance * location_chance
    return chances


def at_least(deck: Deck, needed: int) -> float:
    """That one card is as high as that."""
    return sum(chance for value, chance, _ in deck.draws() if value >= needed)


def _without(cards: Values, removed: Values) -> Values:
    rest = list(cards)
    for value in removed:
        rest.remove(value)
    return tuple(rest)

"""Exact chances, from the cards that are left in the CanDo deck."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from core.rules.human_interface import strikes
from core.rules.human_interface.abilities import total
from core.rules.human_interface.cando import RESHUFFLE_VALUES
from core.rules.human_interface.cards import LOCATIONS
from core.rules.human_interface.position import Position
from core.rules.human_interface.strikes import Strike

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

    def opposed_draws(self) -> Iterator[tuple[int, float, "Deck"]]:
        """How much the attacker's card can lead by, the chance of it, and the deck for the draw after (R-23)."""
        for mine, first_chance, rest in self.draws():
            for theirs, second_chance, after in rest.draws(held=(mine,)):
                reshuffled = mine in RESHUFFLE_VALUES or theirs in RESHUFFLE_VALUES
                yield mine - theirs, first_chance * second_chance, Deck(self.whole, self.whole) if reshuffled else after


@lru_cache(maxsize=1024)
def win_chance(deck: Deck, lead: int) -> float:
    """That an attacker who is `lead` ahead before the draw wins an opposed test."""
    return sum(chance for gain, chance, _ in deck.opposed_draws() if lead + gain > 0)


def wound_chances(
    deck: Deck, lead: int, wounds_at: Mapping[str, int], *, as_defender: bool = False
) -> dict[int, float]:
    """The chance of each number of wounds, where a miss is 0. A defender's Fast Attack hits if the attacker fails."""
    chances: dict[int, float] = {0: 0.0}
    for gain, chance, after in deck.opposed_draws():
        if (lead + gain > 0) == as_defender:
            chances[0] += chance
            continue
        for card, location_chance, _ in after.draws():
            wounds = wounds_at[strikes.location_of(card)]
            chances[wounds] = chances.get(wounds, 0.0) + chance * location_chance
    return chances


def wounds_by_location(position: Position, strike: Strike) -> dict[str, int]:
    damage = total(strike.damage)
    return {at: strikes.wounds_from(damage, total(strikes.armour(position, strike, at)), at) for at in LOCATIONS}


def _without(cards: Values, removed: Values) -> Values:
    rest = list(cards)
    for value in removed:
        rest.remove(value)
    return tuple(rest)

"""The tests that `breachplan odds` knows. Cards come from a full CanDo deck, and their text is ignored."""

from collections.abc import Mapping

from pydantic import NonNegativeInt

from core.content.catalogue import Catalogue
from core.play.odds import OddsQuestion, OddsTest
from core.rules.human_interface import odds
from core.rules.human_interface.cards import CanDoCard
from core.rules.human_interface.real_world import strikes


class Standard(OddsQuestion):
    skill: int

    def chances(self, cards: Catalogue) -> dict[str, float]:
        deck = _full_deck(cards)
        passing = sum(value <= self.skill for value in deck.whole)
        return {"pass": passing / len(deck.whole), "fail": (len(deck.whole) - passing) / len(deck.whole)}


class Opposed(OddsQuestion):
    attacker: int
    defender: int

    def chances(self, cards: Catalogue) -> dict[str, float]:
        wins = min(1.0, odds.win_chance(_full_deck(cards), self.attacker - self.defender))
        return {"attacker": wins, "defender": 1 - wins}


class Attack(Opposed):
    damage: NonNegativeInt
    armour: NonNegativeInt

    def chances(self, cards: Catalogue) -> dict[str, float]:
        deck = _full_deck(cards)
        wounds = {card: strikes.wounds_from(self.damage, self.armour, strikes.location_of(card)) for card in deck.whole}
        chances = odds.wound_chances(deck, self.attacker - self.defender, wounds)
        return {str(count): chances[count] for count in sorted(chances)}


def _full_deck(cards: Catalogue) -> odds.Deck:
    values = tuple(sorted(cards.get(card, CanDoCard).value for card in cards.decks["cando"].copies()))
    return odds.Deck(values, values)


ODDS_TESTS: Mapping[str, OddsTest] = {"standard": Standard, "opposed": Opposed, "attack": Attack}

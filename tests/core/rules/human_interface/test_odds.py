import pytest

from core.rules.human_interface import odds
from tests.core.rules.human_interface.positions import RULESET, rule

VALUES = tuple(sorted(RULESET.cards[card].value for card in RULESET.cards.decks["cando"].copies()))
FULL = odds.Deck(VALUES, VALUES)


@rule("HI-TEST-1")
def test_the_cando_deck():
    assert [VALUES.count(value) for value in range(1, 11)] == [1, 3, 4, 7, 8, 7, 4, 3, 2, 1]


def test_an_opposed_test():
    assert odds.win_chance(FULL, 6 - 4) == pytest.approx(0.6871794871794872)


def test_an_attack():
    expected = {0: 0.44294871794871793, 2: 0.542456983805668, 3: 0.014594298245614035}
    assert odds.wound_chances(FULL, 8 - 7, dict.fromkeys(range(1, 10), 2) | {10: 3}) == pytest.approx(expected)

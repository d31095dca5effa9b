import pytest

from app.table.box.matching import keys_for, matching
from core.play.presentation.draws import Card

NAMES = ("Larry’s Wall", "Molasses", "Déjà Vu", "DarkMoon", "On Your Feet!", "Wall", "Wallflower")
CARDS = [Card(name, name) for name in sorted(NAMES)]


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("LA", ["Larry’s Wall", "Molasses"]),
        ("larry's  w", ["Larry’s Wall"]),
        ("dejav", ["Déjà Vu"]),
        (" dark moon", ["DarkMoon"]),
        ("oyf", ["On Your Feet!"]),
        ("wall", ["Wall", "Wallflower", "Larry’s Wall"]),
        ("mollases", ["Molasses"]),
        ("zebra", []),
        ("", sorted(NAMES)),
    ],
)
def test_a_name_is_found_however_it_is_typed(typed, found):
    assert [card.name for card in matching(CARDS, typed)] == found


def test_a_card_that_is_gone_gives_way_to_one_that_is_not():
    cards = [Card("a", "Titan", 0, doubt="Gone."), Card("b", "Tripwire", 2)]
    assert [card.name for card in matching(cards, "t")] == ["Tripwire", "Titan"]


def test_no_two_cards_share_a_key_however_many_there_are():
    cards = [Card("plain", "10", digit="0"), *(Card(str(number), "4 Grit") for number in range(30))]
    keys = keys_for(cards)
    assert (list(keys)[:4], len(keys), len(set(keys.values()))) == (["0", "G", "R", "T"], 22, 22)

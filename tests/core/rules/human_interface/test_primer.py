"""What the tutorial leaves out explains itself where a player first meets it."""

import pytest

from core.rules.human_interface.telling.primer import ADRENALINE, CYBERSHOCK, CYBERSHOCK_LIMIT
from tests.core.rules.human_interface.positions import figure, position
from tests.core.rules.human_interface.special_rules import when
from tests.core.rules.human_interface.test_adrenaline import dealt
from tests.core.rules.human_interface.test_cando import WITH_TEXT
from tests.core.rules.human_interface.test_cybershock import CARDS, TEST, WIRED


def asked(game):
    return game.scenario.presenter(game.game.view("crew")).prompt(game.pending).text


def test_a_cards_text_is_offered_beside_its_plain_number():
    game = position("A . a", **WITH_TEXT).do("attack", "a", draws=["lucky", 4])
    assert asked(game).endswith("This CanDo card has a text too: use it now, or keep the plain 2.")


def test_a_cybershock_test_says_what_is_at_stake():
    game = position("A .", triggers=[when("game-start", TEST)], draws=["lucky"], **WITH_TEXT)
    assert asked(game).endswith(f"Failing adds 1 Cybershock. {CYBERSHOCK_LIMIT}")


def test_gear_that_forces_a_test_says_so_before_it_is_used():
    game = position("A .", A=WIRED, cards=CARDS).activate("A")
    (offer,) = game.pending.offered("use")
    assert CYBERSHOCK in game.preview("use", using=offer.using).details


@pytest.mark.parametrize(("weapon", "warned"), [("overload", True), ("pistol", False)])
def test_so_does_a_weapon(weapon, warned):
    game = position("A . a", A=figure(equipment=[weapon]), cards=CARDS).activate("A")
    assert (CYBERSHOCK in game.preview("attack", "a", weapon).odds.notes) == warned


def test_an_adrenaline_cards_button_says_what_it_is():
    game = dealt("surge").activate("A")
    (offer,) = game.pending.offered("use")
    preview = game.preview("use", using=offer.using)
    assert preview.summary == "0 AP, spends this Adrenaline card"
    assert ADRENALINE in preview.details[-1]

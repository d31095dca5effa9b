"""The CanDo deck, tests, and the text on its cards."""

from collections import Counter

import pytest

from core.rules.human_interface.cards import CanDoCard
from tests.core.rules.human_interface.plain_cards import always
from tests.core.rules.human_interface.positions import RULESET, figure, position, rule
from tests.core.rules.human_interface.special_rules import verb, when


def text(name, value, *effects):
    return CanDoCard(id=name, name=name, kind="cando", value=value, abilities=[{"when": "tested", "do": effects}])


TEXTS = [text("lucky", 2, {"verb": "count-as", "count": 9}), text("again", 3, {"verb": "redraw"})]
WITH_TEXT = {"cards": TEXTS, "cando": ["lucky", "again"]}


def take_test(stat, card, *abilities, **changes):
    trial = {"when": "use", "do": [{"verb": "test", "what": stat}]}
    game = position("A .", A=figure(abilities=[trial, *abilities], **changes))
    return game.do("use", draws=[card]).last("test")


@rule("HI-TEST-1", "R-22")
def test_the_shipped_deck_has_forty_cards_bunched_in_the_middle():
    values = Counter(RULESET.cards[card].value for card in RULESET.cards.decks["cando"].copies())
    assert [values[value] for value in range(1, 11)] == [1, 3, 4, 7, 8, 7, 4, 3, 2, 1]
    assert values.total() == 40


@rule("HI-TEST-1", "HI-TEST-7", "R-22")
def test_both_sides_draw_from_one_deck_and_their_cards_stay_out():
    game = position("A . a", "B . .").activate("A")
    before = Counter(game.world.cando)
    assert before - Counter(game.do("attack", "a", draws=[2, 9]).world.cando) == {"plain-2": 1, "plain-9": 1}


@rule("HI-TEST-2")
@pytest.mark.parametrize(("stat", "skill"), [("physical", 6), ("speed", 4), ("mental", 7)])
def test_a_standard_test_is_passed_by_a_card_no_higher_than_the_skill(stat, skill):
    assert [take_test(stat, card, mental=7).passed for card in (skill - 1, skill, skill + 1)] == [True, True, False]


@rule("HI-TEST-5", "R-25")
def test_modifiers_count_and_no_card_passes_or_fails_by_itself():
    assert take_test("physical", 10, always("physical", 4)).passed
    assert not take_test("physical", 1, always("physical", -6)).passed


@rule("R-25")
def test_a_stat_stops_at_nothing_but_a_total_does_not():
    feeble = figure(abilities=[always("physical", -9), always("attack", -4)])
    assert position("A . a", A=feeble).attack("a", draws=[3, 5]).totals[0] == 0 - 4 + 3


@rule("HI-TEST-6")
@pytest.mark.parametrize(("answer", "total"), [(("use", "1"), 15), (("keep",), 8)])
def test_the_drawer_may_use_a_cards_text_before_the_result(answer, total):
    game = position("A . a", **WITH_TEXT).do("attack", "a", draws=["lucky", 4])
    assert (game.pending.kind, game.events("attack")) == ("card-text", [])
    attack = game.do(*answer).events("attack")[0]
    assert (attack.totals, attack.hit) == ([total, 11], total > 11)


@rule("HI-TEST-6", "R-24")
def test_the_attacker_decides_on_its_text_before_the_defender():
    game = position("A . W", **WITH_TEXT).activate("A").do("attack", "W").do("instinctive", draws=["again", "lucky"])
    assert game.pending.side == "crew"
    assert game.do("use", "1", draws=[7]).pending.side == "rivals"
    assert game.do("use", "1").last("attack").totals == [13, 13]


@rule("R-24")
def test_a_replacement_card_is_final():
    game = position("A . a", "B . .", **WITH_TEXT).activate("A").do("attack", "a", draws=["again", 4])
    assert (game.do("use", "1", draws=["lucky"]).pending.kind, game.last("attack").totals) == ("act", [8, 11])


@rule("R-24")
def test_neither_the_opfors_text_nor_a_location_cards_is_used():
    game = position("A . a", "B . .", **WITH_TEXT).activate("A").do("attack", "a", draws=[9, "lucky", "again"])
    assert (game.pending.kind, game.last("attack").totals, game.last("hit").card) == ("act", [15, 9], 3)


@rule("HI-TEST-8", "R-23")
@pytest.mark.parametrize(
    ("draws", "left"), [([2, 9], 38), ([1, 9], 40), ([2, 10], 40), ([9, 2, 5], 37), ([9, 2, 1], 40), ([10, 2, 5], 39)]
)
def test_a_one_or_a_ten_makes_the_deck_whole_once_its_test_or_draw_is_over(draws, left):
    game = position("A . a", "B . .").activate("A").do("attack", "a", draws=draws)
    assert len(game.world.cando) == left


@rule("HI-TEST-7")
def test_an_empty_deck_is_made_again_without_the_card_on_the_table():
    game = position("A . a", "B . .").activate("A").arrange(lambda state: setattr(state.world, "cando", ["plain-2"]))
    game.do("attack", "a", draws=[2, 9])
    assert (len(game.world.cando), game.world.cando.count("plain-2")) == (38, 2)


@rule("HI-TEST-8", "R-23")
def test_a_test_within_a_test_does_not_shuffle_the_deck_early():
    text = when("tested", verb("shock-test"), verb("redraw"))
    lucky = CanDoCard(id="lucky", name="Lucky", kind="cando", value=2, abilities=[text])
    game = position("A B . a", cards=[lucky], cando=["lucky"]).activate("A")
    game.do("attack", "a", draws=["lucky", 10, 5, 3]).do("use", "1")
    assert (game.last("attack").cards, len(game.world.cando)) == ([3, 10], 41)

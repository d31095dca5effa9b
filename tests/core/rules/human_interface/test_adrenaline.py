import pytest

from core.rules.human_interface.cards import AdrenalineCard, CanDoCard
from tests.core.rules.human_interface.plain_cards import gear, weapon
from tests.core.rules.human_interface.positions import NEVER_MET, figure, position, rule
from tests.core.rules.human_interface.special_rules import FASTER, HIT, MISS, goal, stat, verb, when

SPRINT = gear("sprint", when("use", FASTER, cost={"adrenaline": 3}))
SURGE = AdrenalineCard(id="surge", name="Surge", kind="adrenaline", points=3, abilities=[when("use", FASTER)])


def dealt(*cards, rows="A .", **settings):
    """A starts the game by drawing these."""
    deal = when("game-start", verb("adrenaline", count=len(cards), area="room-1"))
    deck = {"adrenaline": list(cards)}
    return position(rows, decks=deck, triggers=[deal], cards=[SPRINT, SURGE, *settings.pop("cards", ())], **settings)


def causes(game):
    return [event.cause for event in game.events("adrenaline")]


@rule("HI-ADR-1", "HI-ADR-5", "R-52")
@pytest.mark.parametrize(("armour", "draws", "cards"), [(3, HIT, 1), (5, HIT, 0), (3, MISS, 0)])
def test_a_hit_that_wounds_earns_the_attacker_one_card_however_many_the_wounds(armour, draws, cards):
    game = (
        position("A B . a", a=figure(opfor_wounds=5, armour_arms=armour)).activate("B").do("attack", "a", draws=draws)
    )
    assert (len(game["A"].adrenaline), len(game["B"].adrenaline)) == (0, cards)


@rule("HI-ADR-2")
def test_an_elimination_earns_one_card_instead():
    assert causes(position("A . a").do("attack", "a", draws=HIT)) == ["an elimination"]


@rule("R-52")
def test_a_reaction_earns_a_card_and_a_blast_one_for_each_enemy():
    assert causes(position("A . a").until("defend").do("fast-attack", "a", draws=[2, 9, 5])) == ["an elimination"]
    thrower = {"A": figure(equipment=["frag"]), "cards": [weapon("frag", 6, 9, grenades=1)]}
    game = position("A . . a b n", options={"no-blast-reaction": True}, **thrower)
    game.do("grenade").do("throw", "D1", draws=[9])
    assert causes(game) == ["an elimination"] * 2


@rule("HI-ADR-3")
def test_an_objective_earns_a_card_for_whoever_secures_it():
    game = position("A B *", objectives=[goal("secure", "C1"), NEVER_MET]).activate("B").do("secure", "C1")
    assert (game["A"].adrenaline, game["B"].adrenaline) == ((), ("rush-0",))


@rule("HI-ADR-4", "R-52")
@pytest.mark.parametrize(("draws", "cards"), [([9, 2], 1), ([2, 9], 0)])
def test_a_battle_won_earns_the_hacker_a_card(draws, cards):
    game = position("A H 1").do("draw").do("hack", "1", draws=draws).until("activate")
    assert (len(game["A"].adrenaline), len(game["H"].adrenaline)) == (0, cards)


@rule("HI-ADR-5", "R-53")
def test_a_teammates_cards_can_be_neither_spent_nor_handed_over():
    game = dealt("surge", rows="A:B .", B=figure(equipment=["sprint"])).activate("B")
    assert game.offered("use") == set()
    assert "surge" not in {answer.target for answer in game.do("exchange", "A").pending.answers()}


@rule("HI-ADR-6", "R-53")
@pytest.mark.parametrize("using", ["surge", "sprint"])
def test_a_card_gives_its_effect_or_its_points_but_not_both(using):
    game = dealt("surge", A=figure(equipment=["sprint"])).do("use", using=using)
    assert (stat(game, "A", "speed"), game["A"].adrenaline, game.offered("use")) == (5, (), set())


@rule("HI-ADR-6")
def test_points_pay_for_the_text_of_a_cando_card():
    text = when("tested", verb("count-as", count=9), cost={"adrenaline": 1})
    lucky = CanDoCard(id="lucky", name="Lucky", kind="cando", value=2, abilities=[text])
    game = dealt("rush-1", rows="A . a", cards=[lucky], cando=["lucky"]).do("attack", "a", draws=["lucky", 8])
    assert (game.do("use", "1").events("attack")[0].cards, game["A"].adrenaline) == ([9, 8], ())


@rule("HI-ADR-7", "R-53")
def test_several_cards_may_pay_one_cost_and_no_change_is_given():
    game = dealt("rush-2", "rush-2", "rush-1", A=figure(equipment=["sprint"])).do("use")
    game.do("pay", "rush-2").do("pay", "rush-2")
    assert (game["A"].adrenaline, stat(game, "A", "speed")) == (("rush-1",), 5)
    assert dealt("rush-2", A=figure(equipment=["sprint"])).offered("use") == set()


@rule("HI-ADR-8", "R-54")
def test_more_than_eight_points_force_a_physical_test_at_once():
    assert dealt("rush-3", "rush-3", "rush-2").events("test") == []
    (test,) = dealt("rush-3", "rush-3", "rush-3", A=figure(physical=7)).events("test")
    assert (test.reason, test.terms) == ("Overdose", (("Physical", 7),))


@rule("HI-ADR-9", "R-54")
def test_failing_it_costs_every_card_and_a_wound_that_armour_does_not_stop():
    game = dealt("rush-3", "rush-3", "rush-3", draws=[7])
    assert (game["A"].adrenaline, game["A"].wounds) == ((), 4)


@rule("HI-ADR-10")
def test_passing_keeps_the_cards_and_each_new_one_is_another_test():
    game = dealt("rush-3", "rush-3", "rush-3", "rush-0", draws=[6, 6]).finish_turn()
    assert ([test.passed for test in game.events("test")], len(game["A"].adrenaline)) == ([True, True], 4)
    assert game["A"].wounds == 5


@rule("HI-ADR-11", "R-16", "X-30")
def test_kick_down_the_door_opens_a_locked_door_that_is_beside_its_holder():
    game = dealt("kick-down-the-door", rows="A .1. 1")
    assert game.offered("use") == set()
    game.do("move", "B1").do("use", "B1")
    assert (game.door("B1"), game["A"].adrenaline, game.world.alarms) == (("open", "unlocked"), (), {"room-1": 1})
    assert (game.world.activation.action_points, game.events("test")) == (1, [])


@rule("HI-ADR-2")
def test_an_enemy_that_a_weapons_ability_finishes_off_is_its_wielders_kill():
    dart = weapon("dart", 4, 0, abilities=[when("hit", verb("wound", who="target"))])
    game = position("A . a|B .", A=figure(equipment=["dart"]), cards=[dart]).activate("A").do("attack", "a", draws=HIT)
    assert ("a" in game, game.world.progress["crew"].eliminated, len(game["A"].adrenaline)) == (False, 1, 1)


@rule("HI-ADR-3")
def test_an_objective_met_by_a_reaction_rewards_whoever_reacted():
    objectives = [goal("eliminate", team="rivals"), NEVER_MET]
    game = position("A . . W|B .", objectives=objectives).activate("A").set("A", crippled=True, wounds=1)
    game.do("move", "B1").do("fast-attack", "A", draws=HIT)
    assert [gain.cause for gain in game.events("adrenaline")] == ["an elimination", "an objective"]

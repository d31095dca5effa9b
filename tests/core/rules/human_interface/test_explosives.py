"""Grenades and mines."""

import pytest

from core.rules.human_interface.state import Token
from tests.core.rules.human_interface.plain_cards import always, weapon
from tests.core.rules.human_interface.positions import figure, position, rule
from tests.core.rules.human_interface.special_rules import verb, when

STUN = verb("stun", who="target")
CARDS = [
    weapon("frag", 5, 6, grenades=2),
    weapon("smart", 5, 6, grenades=1, abilities=[always("attack", 2)]),
    weapon("mine", 0, 7, mine=True, strength=6, radius=0),
    weapon("snare", 0, 4, mine=True, strength=9, abilities=[always("damage", 1), when("hit", STUN)]),
    weapon("flash", 5, 6, grenades=1, abilities=[when("hit", STUN)]),
]
DOWN = {"standing": False, "crippled": True, "wounds": 0}


def armed(*rows, carrying=("frag",), physical=6, abilities=(), **settings):
    """A's activation, with a friend in a room apart so that the turn does not end with it."""
    thrower = figure(equipment=list(carrying), physical=physical, abilities=abilities)
    return position(*rows, "_", "F .", A=thrower, cards=CARDS, **settings).activate("A")


def throw(game, square, *draws):
    return game.do("grenade").do("throw", square, draws=draws).last("throw")


def victims(game):
    return [hit.target for hit in game.events("hit")]


def minefield(row="W . A . . .", mine="mine", skills=(), **settings):
    """A has laid a mine on C1, and gone."""
    game = armed(row, carrying=[mine], abilities=[always("act-after-attack"), *skills], **settings)
    game.arrange(lambda state: setattr(state.world, "not_watching", ("crew", "rivals")[: len(game.scenario.sides)]))
    return game.do("mine").do("move", "F1")


@rule("HI-BLAST-1", "HI-ACT-5")
def test_a_grenade_or_a_mine_costs_one_action_point():
    game = armed("A . . . .", carrying=["frag", "mine"], abilities=[always("act-after-attack")])
    assert game.do("grenade").do("cancel").world.activation.action_points == 2
    throw(game, "E1", 5)
    assert game.world.activation.action_points == 1
    game = armed("A .", carrying=["mine"], abilities=[always("act-after-attack")])
    assert game.do("mine").world.activation.action_points == 1


@rule("HI-BLAST-1", "R-51")
def test_both_end_the_activation_and_neither_is_aimed_or_fast():
    game = armed("A . . . a", carrying=["frag", "mine"])
    assert game.offered("aim") == game.offered("attack") == set()
    assert game.do("mine").pending.actor == game.ids["F"]
    assert game.until("defend").offered("fast-attack") == set()
    game = armed("A . . . .")
    throw(game, "E1", 5)
    assert game.pending.actor == game.ids["F"]


@rule("HI-BLAST-2")
def test_the_card_says_how_many_grenades_there_are():
    game = armed("A . . . .")
    for _ in range(2):
        throw(game, "E1", 5)
        game.activate("F").activate("A")
    assert game.offered("grenade") == set()


@rule("HI-BLAST-3", "R-47")
@pytest.mark.parametrize(("row", "squares"), [("A . . . . . .", "BCDEF"), ("A B a . .", "BC"), ("A ./. .", "B")])
def test_a_grenade_is_thrown_at_a_square_or_model_in_range_and_sight(row, squares):
    assert armed(row).do("grenade").offered("throw") == {f"{column}1" for column in squares}


@rule("X-20", "HI-BLAST-4", "HI-BLAST-5", "R-46")
@pytest.mark.parametrize(("grenade", "enough"), [("frag", 5), ("smart", 3)])
def test_three_squares_off_a_throw_needs_seven_whatever_the_tac(grenade, enough):
    def thrown(card):
        return throw(armed("A . . . .", carrying=[grenade], physical=2, tac=3), "D1", card, 9)

    assert (thrown(enough).difficulty, thrown(enough).lands, thrown(enough - 1).lands) == (6, "D1", "E1")


@rule("HI-BLAST-5", "R-47")
def test_each_conscious_model_on_the_way_adds_one():
    game = armed("A B C D . a").set("D", **DOWN)
    assert throw(game, "F1", 9).difficulty == 3 + 5 + 2


@rule("HI-BLAST-6", "HI-BLAST-7", "R-48")
def test_a_miss_goes_beyond_or_clockwise_from_there():
    def lands(card):
        return throw(armed(". . . . .", "A . . . .", ". . . . .", physical=0), "D2", 4, card).lands

    assert [lands(card) for card in range(1, 11)] == ["E2", "E3", "D3", "C3", "C2", "C1", "D1", "E1", "E2", "E2"]


@rule("R-48")
@pytest.mark.parametrize(("target", "beyond"), [("D2", "E2"), ("D3", "E4"), ("B4", "B5")])
def test_beyond_is_the_compass_point_nearest_the_throw(target, beyond):
    assert throw(armed("A . . . .", *[". . . . ."] * 4, physical=0), target, 4, 9).lands == beyond


@rule("HI-BLAST-8", "R-49")
@pytest.mark.parametrize(("edge", "lands"), [("|", "D1"), ("/", "D1"), (":", "E1")])
def test_walls_and_closed_doors_stop_a_grenade(edge, lands):
    assert throw(armed(f"A . . .{edge}.", physical=0), "D1", 4, 9).lands == lands


@rule("R-49", "HI-STATE-2")
def test_a_blast_reaches_friend_and_foe_within_its_radius_but_not_through_walls_or_to_the_fallen():
    game = armed("A . C .|c", ". b B a|.", options={"no-blast-reaction": True}).set("C", **DOWN)
    throw(game, "D1", 9, 3, 7)
    hits = [(hit.target, hit.location, hit.wounds) for hit in game.events("hit")]
    assert hits == [(game.ids["B"], "legs", 3), (game.ids["a"], "chest", 3)]


@rule("R-49")
@pytest.mark.parametrize(
    ("options", "card", "hit"), [({}, 4, False), ({}, 3, True), ({"no-blast-reaction": True}, 4, True)]
)
def test_a_victim_opposes_the_throw_with_speed_unless_a_house_rule_forbids_it(options, card, hit):
    game = armed("A . . a", options=options, tac=3)
    throw(game, "D1", 5, card)
    assert victims(game) == [game.ids["a"]] * hit


@rule("HI-BLAST-9")
def test_a_character_lays_one_mine_in_a_mission():
    game = armed("A .", carrying=["mine", "mine"]).do("mine").activate("A")
    assert (game.offered("mine"), [item.used for item in game["A"].equipment]) == (set(), [1, 0])


@rule("HI-BLAST-10", "HI-BLAST-11", "R-50")
def test_a_mine_is_laid_underfoot_and_arms_when_its_side_has_finished():
    game = armed(". A .", carrying=["mine"]).do("mine")
    assert [(mine.cell, mine.armed) for mine in game.world.mines] == [(game["A"].cell, False)]
    assert [mine.armed for mine in game.finish_turn().world.mines] == [True]
    game.activate("A").do("move", "A1").do("move", "C1")
    assert (len(game.world.mines), victims(game)) == (1, [])


@rule("HI-BLAST-11", "R-50")
def test_a_mine_fires_once_under_the_first_opfor_model_to_enter():
    game = minefield("a . A . . . .", a=figure(equipment=["knife"])).finish_turn(draws=[9, 2, 5])
    assert (game.last("mine-fired").at, victims(game), game.world.mines) == ("C1", [game.ids["a"]], ())


@rule("HI-BLAST-12", "R-50")
@pytest.mark.parametrize("options", [{}, {"no-blast-reaction": True}])
@pytest.mark.parametrize(("reaction", "enough"), [("dodge", 4), ("take-cover", 4), ("instinctive", 7)])
def test_any_speed_reaction_may_escape_a_mine(options, reaction, enough):
    def wounds(card):
        game = minefield(tac=3, options=options).activate("W").do("move", "C1", draws=[5])
        assert [offer.verb for offer in game.pending.offers] == ["dodge", "take-cover", "instinctive"]
        return game.do(reaction, draws=[card, 6])["W"].wounds

    assert (wounds(enough), wounds(enough - 1)) == (5, 1)


@rule("HI-REACT-11", "R-51")
@pytest.mark.parametrize("steps", [[("mine",)], [("grenade",), ("throw", "D1")]])
def test_an_onlooker_can_drop_the_attacker_first(steps):
    game = armed("A . . W", carrying=["frag", "mine"]).set("A", crippled=True, wounds=1)
    for step in steps:
        game.do(*step)
    game.do("fast-attack", "A", draws=[9, 2, 5])
    assert (game["A"].standing, game.world.mines, game.events("throw")) == (False, (), [])


def snared(**layer):
    """W is caught by a mine whose layer, well away, has since become this."""
    game = minefield(mine="snare", skills=[always("damage", 2)]).activate("W").set("A", **layer)
    return game.do("move", "C1", draws=[5]).do("instinctive", draws=[2, 6])


@rule("R-50")
@pytest.mark.parametrize("layer", [{"equipment": ()}, {"tokens": (Token("Home Run", "damage", 3, 9, True),)}])
def test_a_mine_does_what_its_own_card_says_whatever_has_become_of_its_layer(layer):
    game = snared(**layer)
    assert (game.last("hit").wounds, [stun.model for stun in game.events("stun")]) == (4 + 1 - 3, [game.ids["W"]])


@rule("R-49", "HI-ADV-9")
def test_a_grenade_that_fells_its_thrower_still_works_on_the_rest():
    options = {"looting": True, "no-blast-reaction": True}
    game = armed("A B", carrying=["flash"], options=options).set("A", crippled=True, wounds=1)
    throw(game, "B1", 5, 5, 5)
    assert (game["A"].standing, game.equipment("A"), game["B"].stunned) == (False, [], True)


@rule("R-29")
def test_a_throw_that_an_onlooker_blocks_lapses_and_the_grenade_is_kept():
    tiles = [
        {"id": "cover", "at": "A1", "size": [5, 1], "tac": 2, "area": "room"},
        {"id": "room", "at": "A2", "size": [5, 3]},
    ]
    game = armed("A . . . .", ". . W . .", board={"tiles": tiles}).do("grenade").do("throw", "E1")
    game.do("take-cover", "C1")
    told = game.scenario.tell(next(event for event in game.game.events if event.kind == "attack-lapses"))
    assert told.sentence == "A loses the shot at E1, and the attack lapses."
    assert (game.events("throw"), game["A"].equipment[0].used) == ([], 0)

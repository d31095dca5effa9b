"""The scripted bot uses a card or a reaction where any player would, and not where none would."""

import pytest

from core.play.bots import bot_answer
from core.play.decisions import Decision, Offer, Pick
from core.play.streams import Luck
from tests.core.rules.human_interface.plain_cards import gear, weapon
from tests.core.rules.human_interface.positions import figure, position

LEAVE = [{"id": "leave", "kind": "extract"}]
ESCORT = [{"id": "escort", "kind": "escort", "target": "n"}]
HACK = [{"id": "hack", "kind": "control-terminal", "target": "1"}]


def advice(game):
    return bot_answer(game.game, "scripted")


def follow(game, *kinds):
    """Takes the bot's answers for as long as the decisions are of those kinds, and returns them."""
    answers = []
    while game.pending and game.pending.kind in kinds:
        answers.append(advice(game))
        game.do(*answers[-1])
    return answers


def activation(game, letter="A"):
    """What the bot does with it: each card that it uses, and the verb of anything else."""
    game.activate(letter)
    answers = []
    while game.world.activation and game.world.activation.model == game.ids[letter]:
        answers.append(advice(game))
        game.do(*answers[-1])
    return [answer.using if answer.verb == "use" else answer.verb for answer in answers]


def holding(cards, *rows, letter="A", **settings):
    """A game in which that character is about to act, with those Adrenaline cards."""

    def deal(state):
        state.world.models[game.ids[letter]].adrenaline = tuple(cards)
        for card in cards:
            state.world.decks["adrenaline"].deck.remove(card)

    game = position(*rows, decks={"adrenaline": [*["rush-0"] * 9, *cards]}, **settings).activate(letter)
    return game.arrange(deal)


def carrying(*cards, **changes):
    return figure(equipment=["pistol", *cards], **changes)


# Medical gear


@pytest.mark.parametrize(
    ("state", "treated"),
    [({"wounds": 2}, True), ({"wounds": 2, "crippled": True}, True), ({"wounds": 4}, False), ({}, False)],
    ids=["badly hurt", "Crippled", "scratched", "unhurt"],
)
def test_it_keeps_a_medkit_for_real_wounds(state, treated):
    game = position("A B", A=carrying("field-medkit")).set("B", **state)
    assert ("field-medkit" in activation(game)) == treated


def test_it_treats_the_worse_of_two_patients():
    game = position("B A C", A=carrying("field-medkit")).set("B", wounds=3).set("C", wounds=1, crippled=True)
    assert advice(game.activate("A")) == ("use", game.ids["C"], "field-medkit")


@pytest.mark.parametrize(("cybershock", "treated"), [(9, True), (2, False)])
def test_it_keeps_neural_dampers_for_someone_near_cyberpsychosis(cybershock, treated):
    game = position("A B", A=carrying("neural-dampers")).set("B", cybershock=cybershock)
    assert ("neural-dampers" in activation(game)) == treated


@pytest.mark.parametrize(("needed", "revived"), [(2, True), (1, False)])
def test_it_turns_back_for_the_fallen_unless_it_can_win_by_leaving(needed, revived):
    objectives = [{"id": "leave", "kind": "extract", "count": needed}]
    game = position("B . . . A . . . . . . . . . >", A=carrying("jump-starter"), objectives=objectives)
    activation(game.set("B", standing=False, crippled=True, wounds=0))
    assert game["B"].standing == revived


# Weapons


def test_it_aims_when_it_has_nowhere_to_go():
    assert activation(position("A . . a"))[0] == "aim"


@pytest.mark.parametrize(("work", "verb"), [([{"id": "loot", "kind": "secure", "target": "S1"}], "aim"), ([], "move")])
def test_it_stops_for_a_good_shot_unless_it_has_only_to_leave(work, verb):
    game = position("a . . . . . . . A . . . . . . . . . * >", objectives=work + LEAVE, A=figure(physical=10))
    assert activation(game)[0] == verb


def test_it_picks_the_weapon_that_gets_through_armour():
    plated = figure(**{f"armour_{place}": 6 for place in ("head", "chest", "arms", "legs")})
    assert advice(position("A . . a", A=carrying("cannon"), a=plated).activate("A")).using == "cannon"


def test_it_finishes_a_crippled_rival_only_if_it_can_wound_them():
    def target(armour):
        plated = figure(**{f"armour_{place}": armour for place in ("head", "chest", "arms", "legs")})
        game = position("W . A . X", W=plated).activate("A").set("W", crippled=True, wounds=1)
        return advice(game).target == game.ids["W"]

    assert (target(armour=3), target(armour=5)) == (True, False)


@pytest.mark.parametrize(
    ("rows", "thrown"),
    [
        (["A . . . a b", ". . . . c ."], True),
        (["A . . . a b", ". . . B c ."], False),
        (["A . . . a b", ". . . n c ."], False),
        (["A . . . a .", ". . . . . ."], False),
    ],
    ids=["a crowd", "a friend in it", "a bystander in it", "one easy shot"],
)
def test_it_throws_a_grenade_only_at_a_crowd_of_enemies(rows, thrown):
    assert ("throw" in activation(position(*rows, A=carrying("frag-grenades")))) == thrown


@pytest.mark.parametrize(("row", "laid"), [("A . ./. a", True), ("A . ./. .", False)])
def test_it_lays_a_mine_when_it_is_waiting_for_an_enemy(row, laid):
    assert ("mine" in activation(position(row, A=carrying("doormat-mine")))) == laid


# Adrenaline


@pytest.mark.parametrize(
    ("card", "row", "changes", "used"),
    [
        ("tunnel-vision", "A . . a", {}, True),
        ("tunnel-vision", "A . . a", {"physical": 12}, False),
        ("tunnel-vision", "A . . .", {}, False),
        ("keep-low", "A . . a", {}, True),
        ("keep-low", "A . .|a", {}, False),
        ("where-it-hurts", "A . . W", {}, True),
        ("where-it-hurts", "A . . a", {}, False),
        ("walk-it-off", "A .", {}, False),
        ("covering-fire", "a . . . . . . . . . A . . . . . . . . . b", {}, True),
        ("covering-fire", "a|. . . . . . . . . A . . . . . . . . .|b", {}, False),
    ],
)
def test_it_plays_adrenaline_when_it_would_count(card, row, changes, used):
    game = holding([card], row, A=figure(**changes))
    assert (card in activation(game)) == used


@pytest.mark.parametrize(
    ("card", "row", "used"),
    [
        ("burst-of-speed", "A . . . . . . . >", True),
        ("burst-of-speed", "A . . >", False),
        ("time-slows", "A . . . . . . . >", True),
        ("time-slows", "A . . . . . . . . . . . . . . >", False),
        ("kick-down-the-door", "1 A1. >", True),
        ("kick-down-the-door", "> A1. 1", False),
    ],
)
def test_it_plays_adrenaline_to_get_somewhere(card, row, used):
    assert (card in activation(holding([card], row, objectives=LEAVE))) == used


def test_it_walks_off_a_wound():
    game = holding(["walk-it-off"], "A .").set("A", wounds=3)
    activation(game)
    assert game["A"].wounds == 4


def test_it_does_not_brace_against_rivals_who_have_already_acted():
    game = holding(["keep-low"], "A . . W", letter="W")
    assert "keep-low" not in activation(game, "W")


@pytest.mark.parametrize(("row", "kept"), [("A . . a", 1), ("A . . .", 2)])
def test_it_sheds_adrenaline_only_if_an_overdose_could_come(row, kept):
    game = holding(["rush-3", "flash-of-insight", "flash-of-insight"], row)
    activation(game)
    assert game["A"].adrenaline.count("flash-of-insight") == kept


@pytest.mark.parametrize(("turn_limit", "used"), [(2, True), (1, False)])
def test_it_does_not_prepare_for_a_turn_that_will_never_come(turn_limit, used):
    game = holding(["flash-of-insight"], "H 1", letter="H", turn_limit=turn_limit)
    assert ("flash-of-insight" in activation(game, "H")) == used


@pytest.mark.parametrize(("guards_card", "verb"), [(2, "keep"), (4, "use"), (9, "keep")], ids=["hit", "near", "far"])
def test_it_pays_for_a_cando_card_only_to_turn_a_miss_into_a_hit(guards_card, verb):
    game = holding(["rush-1", "rush-2", "rush-3"], "A . . a", cando=["cando-4-dig-deep"])
    game.do("attack", "a", draws=["cando-4-dig-deep", guards_card])
    assert advice(game).verb == verb
    follow(game, "card-text", "pay")
    assert ("rush-2" not in game["A"].adrenaline) == (verb == "use")


# Reactions


@pytest.mark.parametrize(("physical", "verbs"), [(10, {"fast-attack"}), (2, {"dodge", "take-cover"})])
def test_a_good_shot_fires_back_and_a_poor_one_dives(physical, verbs):
    assert advice(position("A . . a", A=figure(physical=physical)).until("defend")).verb in verbs


@pytest.mark.parametrize(("physical", "verb"), [(9, "fast-attack"), (4, "ignore")])
def test_it_spends_its_reaction_for_a_friend_only_on_a_fair_shot(physical, verb):
    game = position("A B . a", A=figure(physical=physical)).until("watch")
    assert (game.pending.actor, advice(game).verb) == (game.ids["A"], verb)


def test_it_takes_any_shot_to_save_someone_under_escort():
    game = position("> A n . a", A=figure(physical=4), objectives=ESCORT).activate("A").do("escort", "n")
    assert advice(game.until("watch")).verb == "fast-attack"


def test_someone_under_escort_does_not_run_ahead_into_danger():
    def stop(row):
        game = position(row, objectives=ESCORT).activate("A").do("escort", "n").do("move", "D1").do("end")
        activation(game, "n")
        return game.at("n")

    assert stop("n A . . . . . . . . a >") == "C1"
    assert stop("n A . . . . . . . . . >") == "G1"


# Programs


def cyberwarfare(game):
    game.do("draw")
    return follow(game, "cyberwarfare", "program", "booster", "boost")


def test_it_attacks_the_terminal_that_it_needs_and_not_another():
    game = position("2 . . H . . . . . 1", objectives=HACK, H=figure(mental=10), draws=[9, 1])
    assert [answer.target for answer in cyberwarfare(game) if answer.verb == "hack"] == ["1"]


def test_it_does_not_start_a_hopeless_battle():
    game = position("H . . . . . 1", objectives=HACK, own=["styx"] * 8, opfor=["titan"] * 8, H=figure(mental=2))
    assert "hack" not in [answer.verb for answer in cyberwarfare(game)]


def test_it_gathers_resources_and_then_attacks_with_its_best_program_and_a_booster():
    own = ["styx", "virus", "booster", "stolen-cycles", "ice"]
    answers = cyberwarfare(position("H 1", objectives=HACK, own=own, draws=[9, 1]))
    assert [answer.target for answer in answers[:4]] == ["stolen-cycles", "1", "virus", "booster"]


@pytest.mark.parametrize(("mental", "bids"), [(14, {"0", "1", "2"}), (4, {"0"})])
def test_it_varies_its_bid_but_keeps_enough_for_a_battle(mental, bids):
    game = position("H .|Z", H=figure(mental=mental))
    view = game.game.view("crew")
    assert {game.scenario.scripted_answer(view, game.pending, Luck(seed, 0)).target for seed in range(30)} == bids


def test_it_purges_an_infection_before_anything_else():
    game = position("H 1 .|Z", objectives=HACK, own=["ice", "virus"] * 4, rival=["virus"] * 8, H=figure(mental=10))
    game.until("refill")
    game.do("skip").do("draw").do("intrude", "crew").do("play", "virus", draws=[9, 1])
    game.finish_turn().until("refill").do("draw").until("cyberwarfare")
    assert game.network.infections()
    assert advice(game).verb == "purge"


@pytest.mark.parametrize(
    ("held", "found", "wanted"),
    [
        ("gun", "goggles", "done"),
        ("gun", "bomb", "done"),
        ("gun", "jewelled", "done"),
        ("deck", "goggles", "done"),
        ("gun", "rifle", "swap"),
        ("goggles", "gun", "swap"),
    ],
)
def test_it_swaps_loot_only_for_what_does_the_same_job_better_or_to_arm_itself(held, found, wanted):
    cards = [
        weapon("gun", 4, 5, cost=10),
        weapon("rifle", 4, 6, cost=20),
        weapon("jewelled", 4, 2, cost=90),
        weapon("bomb", 4, 9, grenades=1, cost=90),
        gear("goggles", cost=90),
        gear("deck", cost=10).but(type="Cyberdeck"),
    ]
    game = position("A .", A=figure(equipment=[held]), cards=cards)
    offers = [Offer("swap", Pick.CARD, (found,), held), Offer("done")]
    decision = Decision("crew", "loot", offers, game.ids["A"])
    assert game.scenario.scripted_answer(game.game.view("crew"), decision, Luck(0, 0)).verb == wanted


def test_with_no_objective_it_searches_the_rooms_for_the_rule_that_wins():
    triggers = [{"when": "area-entered", "area": "room-2", "do": [{"verb": "win"}]}]
    game = position("A . ./. .", objectives=[], triggers=triggers)
    follow(game, "act")
    assert game.game.result("crew") == "win"

import pytest

from tests.core.rules.human_interface.plain_cards import gear
from tests.core.rules.human_interface.positions import figure, position, rule

LIMBS = [gear("arm", keywords=["Cyberarm"]), gear("legs", keywords=["Cyberlegs"])]
FORCING = {"forcing-doors": True}


def opened(game, *doors):
    return game.arrange(lambda state: setattr(state.world, "open_doors", game.scenario.setup.grid.doors(doors)))


def verbs(game):
    return {offer.verb for offer in game.pending.offers}


@rule("HI-DOOR-1", "HI-DOOR-2", "HI-DOOR-3", "HI-SETUP-2")
def test_a_door_starts_locked_only_if_its_terminal_is_on_the_board():
    game = position("A 11.2.")
    assert (game.door("B1"), game.door("C1")) == (("shut", "locked"), ("shut", "unlocked"))
    door = {"id": "B1", "edges": [["B1", "C1"]], "terminal": 1, "locked": False, "open": True}
    assert position("A 1|.", board={"doors": [door]}).door("B1") == ("open", "unlocked")


@rule("HI-DOOR-4", "HI-ACT-7", "HI-DOOR-8", "R-19")
def test_an_unlocked_door_is_opened_and_shut_for_nothing_once_each():
    game = position(". A/a").do("open", "B1")
    assert game.door("B1") == ("open", "unlocked")
    game.do("shut", "B1")
    assert (game.door("B1"), game.world.activation.action_points) == (("shut", "unlocked"), 2)
    assert game.offered("open") == set()
    assert opened(position(". A/a"), "B1").do("shut", "B1").do("open", "B1").offered("shut") == set()


@rule("R-5")
def test_a_door_is_worked_from_the_square_on_either_side_and_no_other():
    game = position("A B/C", ". D|.")
    doors = {letter: game.activate(letter).offered("open") for letter in "ABCD"}
    assert doors == {"A": set(), "B": {"B1"}, "C": {"B1"}, "D": set()}


@rule("HI-DOOR-6", "HI-TERM-4", "R-12")
def test_a_locked_door_opens_only_for_the_team_that_holds_its_terminal():
    game = position("1 2 A1.2.").activate("A")
    assert (game.offered("open"), game.offered("move")) == (set(), {"A1", "B1"})
    game.hold("1")
    assert game.offered("move") == {"A1", "B1", "D1"}
    game.do("move", "D1")
    assert game.door("C1") == ("open", "unlocked")
    assert position("1 A1W").activate("A").hold("1", side="rivals").offered("open") == set()


@rule("HI-DOOR-6", "R-16")
def test_the_doorbreaker_opens_a_locked_door():
    assert position("1 A1.", A=figure(equipment=["doorbreaker"])).do("open", "B1").door("B1") == ("open", "locked")


@rule("X-30", "HI-DOOR-6", "R-16")
def test_kicking_a_door_down_takes_the_card_and_no_test():
    kick = "kick-down-the-door"

    def take_the_card(state):
        state.world.models[game.ids["A"]].adrenaline = (kick,)
        state.world.decks["adrenaline"].deck.remove(kick)

    game = position("1 A .1.", decks={"adrenaline": [kick]})
    assert game.arrange(take_the_card).offered("use") == set()
    game.do("move", "C1").do("use", "C1", kick)
    assert (game.door("C1"), game.world.alarms) == (("open", "unlocked"), {"room-1": 1})
    assert (game["A"].adrenaline, game.world.decks["adrenaline"].discards) == ((), [kick])
    assert (game.world.activation.action_points, len(game.world.cando)) == (1, 40)


@rule("HI-DOOR-7", "HI-CLEAN-2", "R-13")
@pytest.mark.parametrize(
    ("options", "through", "lock"),
    [({}, True, "locked"), ({"opfor-unlock-doors": True}, True, "unlocked"), ({"master-key": False}, False, "locked")],
)
def test_the_master_key_opens_a_locked_door_which_then_shuts_still_locked(options, through, lock):
    game = position("1 A . . . . . .1a", options=options).hold("1").finish_turn()
    assert [(event.door, event.change) for event in game.events("door")] == [("H1", "open")] * through
    assert (game.at("a") != "I1", game.door("H1")) == (through, ("shut", lock))


@rule("HI-DOOR-9", "R-14")
def test_a_door_stays_open_at_clean_up_only_while_it_is_held():
    assert position(". A/.").do("open", "B1").finish_turn().door("B1")[0] == "shut"
    game = position(". A/.").do("open", "B1").do("hold", "B1").finish_turn()
    assert game.door("B1")[0] == "open"
    assert game.do("move", "A1").finish_turn().door("B1")[0] == "shut"


@rule("HI-DOOR-9", "R-14")
def test_a_held_door_cannot_be_shut_by_hand_or_by_terminal_unless_its_holder_is_stunned():
    game = opened(position("A/W 1 X").activate("A"), "A1").hold("1", side="rivals").do("hold", "A1").do("end")
    assert (game.pending.side, game.offered("shut")) == ("rivals", set())
    assert game.activate("W").offered("shut") == set()
    assert game.set("A", stunned=True).offered("shut") == {"A1"}


@rule("HI-DOOR-10", "HI-DOOR-11", "HI-TERM-2", "R-12")
def test_doors_are_worked_from_a_terminal_once_each_before_and_after_the_activations():
    game = opened(position("A B C 11./.1./.").hold("1"), "E1", "G1")
    assert (game.offered("shut"), game.offered("unlock"), game.offered("lock")) == ({"E1"}, {"D1", "F1"}, set())
    game.do("unlock", "F1").do("shut", "E1")
    assert (game.door("F1"), game.door("E1")) == (("shut", "unlocked"), ("shut", "unlocked"))
    assert game.offered("lock") == set()
    assert verbs(game.do("activate", "A").do("end")) == {"activate", "end"}
    game.do("end").do("lock", "F1")
    assert (game.door("F1"), game.offered("unlock")) == (("shut", "locked"), {"D1"})


@rule("R-12")
def test_only_a_closed_door_can_be_locked_and_never_by_hand():
    game = position("1 A1.").hold("1").activate("A").do("open", "B1")
    assert (game.do("end").offered("lock"), game.offered("shut")) == (set(), {"B1"})
    game = position("1 A1.").hold("1").activate("A").do("open", "B1").do("shut", "B1")
    assert (game.offered("lock"), game.do("end").offered("lock")) == (set(), {"B1"})


@rule("HI-DOOR-12")
@pytest.mark.parametrize(("doorway", "beyond"), [("B/.", True), ("./B", True), ("a/.", False), ("./a", False)])
def test_an_occupied_narrow_doorway_lets_only_friends_through(doorway, beyond):
    assert ("D1" in position(f"A {doorway} .", ". .|. .").activate("A").offered("move")) == beyond


@rule("HI-DOOR-13", "X-29", "R-15")
@pytest.mark.parametrize(("holder", "square"), [(". W=. .", "B1"), (". .=W .", "C1")])
@pytest.mark.parametrize("reacted", [0, 1])
def test_the_holder_of_a_wide_doorway_gets_one_free_fast_attack(holder, square, reacted):
    game = opened(position("A .=. .", holder).activate("A"), "B1").set("W", reacted=reacted)
    game.arrange(lambda state: setattr(state.world, "not_watching", ("rivals",)))
    game.do("move", "B1").do("move", "D1").do("fast-attack", "A", "unarmed", draws=[2, 9])
    (attack,) = game.events("attack")
    assert (attack.line[1], attack.totals, attack.reaction) == (square, [6 - 3 + 2, 4 + 9], "instinctive")
    assert (game["W"].reacted, game.at("A"), game.pending.kind) == (reacted, "D1", "act")


@rule("HI-DOOR-14", "R-15")
@pytest.mark.parametrize(("stunned", "goal", "attacks"), [(False, "D1", 1), (True, "D1", 0), (False, "B1", 0)])
def test_an_opfor_holder_always_strikes_whoever_crosses_unless_it_is_stunned(stunned, goal, attacks):
    game = position("A .=. .", ". a=. .").set("a", stunned=stunned).do("move", goal, draws=[2, 9])
    assert ([attack.style for attack in game.events("attack")], game["a"].reacted) == (["fast"] * attacks, 0)
    assert [plan.plan for plan in game.events("opfor")] == ["doorway"] * attacks


@rule("X-12", "HI-ACT-11", "R-18")
def test_bombshell_opens_moves_attacks_and_may_still_shut_the_door():
    game = position(". B/. . . a", ". .|. . . .", B=figure("bombshell", equipment=["kruger-r7"]))
    points = [game.do(*step).world.activation.action_points for step in (("open", "B1"), ("move", "C1"))]
    game.do("attack", "a", draws=[2, 9])
    assert (points, verbs(game)) == ([2, 1], {"shut", "hold", "end"})
    assert game.do("shut", "B1").last("door").change == "shut"


@rule("X-12", "R-18")
@pytest.mark.parametrize(("options", "actor"), [({}, "A"), ({"nothing-after-attack": True}, "B")])
def test_a_house_rule_allows_nothing_after_an_attack(options, actor):
    game = position("B . A/. a", options=options).activate("A").do("open", "C1").do("attack", "a", draws=[2, 9])
    assert game.pending.actor == game.ids[actor]
    assert (game.offered("shut"), bool(game.offered("move"))) == (({"C1"}, False) if actor == "A" else (set(), True))


@rule("HI-ADV-7")
@pytest.mark.parametrize(
    ("options", "limbs", "doors"),
    [(FORCING, ["arm"], {"B1"}), (FORCING, ["legs"], {"B1"}), (FORCING, [], set()), ({}, ["arm"], set())],
)
def test_forcing_a_locked_door_needs_the_option_and_a_cyberlimb(options, limbs, doors):
    game = position("1/A1.", A=figure(equipment=limbs), cards=LIMBS, options=options)
    assert game.offered("force", cost=1) == game.offered("force") == doors


@rule("HI-ADV-7", "HI-ADV-8", "R-17")
def test_thirteen_fails_and_fourteen_smashes_the_door_for_good():
    game = position("1 A1.", "B .|.", A=figure(equipment=["arm"]), cards=LIMBS, options=FORCING).activate("A")
    game.do("force", "B1", draws=[7])
    assert (game.door("B1"), game.world.activation.action_points) == (("shut", "locked"), 1)
    game.do("force", "B1", draws=[8])
    assert (game.door("B1"), game.world.alarms) == (("open", "unlocked"), {"room-1": 2})
    assert game.finish_turn().door("B1")[0] == "open"
    assert game.activate("A").offered("shut") == set()

"""Standing rules that come and go with a room or with the state of the game."""

from core.rules.human_interface.real_world import strikes
from tests.core.rules.human_interface.hacking import WIN, fight, ready
from tests.core.rules.human_interface.plain_cards import program, weapon
from tests.core.rules.human_interface.positions import figure, position
from tests.core.rules.human_interface.special_rules import FASTER, MISS, goal, stat, verb, when

SMOKE = verb("modify", what="attack", amount=-1, area="room-2")
LOUD = {"test": "flag", "flag": "loud"}


def test_a_rule_for_a_room_holds_only_for_those_who_are_in_it():
    game = position("A B:. . a", triggers=[when("always", SMOKE, only=[{"test": "ranged"}])])
    planned = strikes.plan_strike(game.game.view("crew"), game["A"], game["a"], "pistol", "plain", game["B"].cell + 1)
    assert game.activate("B").attack("a", draws=MISS).attack == (("Physical", 6),)
    inside = game.activate("A").do("move", "C1").attack("a", draws=MISS).attack
    assert inside == planned.terms == (("Physical", 6), ("Special rule 1", -1))


def test_a_rule_comes_and_goes_with_its_flag():
    switches = [
        when("turn-end", verb(name, flag="loud"), turn=turn) for turn, name in enumerate(("set-flag", "clear-flag"), 1)
    ]
    calm = when("always", verb("modify", what="mental", amount=2), only=[LOUD | {"not": True}])
    game, seen = position("A .", triggers=[when("always", FASTER, only=[LOUD]), calm, *switches]), []
    for _ in range(3):
        seen.append((stat(game, "A", "speed"), stat(game, "A", "mental")))
        game.finish_turn()
    assert seen == [(4, 8), (5, 6), (4, 8)]


def test_a_condition_is_asked_of_each_model():
    heavy = when("always", FASTER | {"amount": -2}, only=[{"test": "carrying", "marker": "B1"}])
    game = position("A * B >", objectives=[goal("carry", "B1")], triggers=[heavy]).activate("A").do("pick-up", "B1")
    assert (stat(game, "A", "speed"), stat(game, "B", "speed")) == (2, 4)


def test_a_weapons_standing_ability_can_have_a_condition():
    warm = when("always", verb("modify", what="attack", amount=2), only=[{"test": "turn", "at_least": 2}])
    game = position("A . . a", A=figure(equipment=["laser"]), cards=[weapon("laser", 4, 5, abilities=[warm])])

    def terms():
        return strikes.plan_strike(game.game.view("crew"), game["A"], game["a"], "laser", "plain").terms[1:]

    assert terms() == ()
    game.arrange(lambda state: setattr(state.world, "turn", 2))
    assert terms() == (("laser", 2),)


def test_programs_and_terminals_heed_conditions_too():
    def stronger(amount, condition, **slots):
        return when("always", verb("modify", what="strength", amount=amount, **slots), only=[condition])

    quiet = LOUD | {"not": True}
    ghost = program("ghost", "Virus", 5, 2, 1, abilities=[stronger(1, quiet), stronger(10, LOUD)])
    triggers = [stronger(2, quiet, who="opfor"), stronger(20, LOUD, who="opfor")]
    game = fight(ready(cards=[ghost], own=["ghost"], triggers=triggers).do("hack", "1"), WIN, "ghost")
    assert game.last("battle").totals == [5 + 1 + 8, 5 + 2 + 3]

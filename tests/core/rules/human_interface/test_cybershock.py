import pytest

from core.rules.human_interface.state import OPFOR
from tests.core.rules.human_interface.plain_cards import gear, program, weapon
from tests.core.rules.human_interface.positions import figure, position, rule
from tests.core.rules.human_interface.special_rules import FASTER, HIT, MISS, ending, stat, verb, when

TEST = verb("shock-test")
CARDS = [
    gear("wires", when("use", TEST, FASTER)),
    weapon("zapper", 4, 3, 8, 3, abilities=[when("hit", TEST | {"who": "target"})]),
    weapon("overload", 4, 5, 8, 4, abilities=[when("attacking", TEST)]),
    program("feedback", "Virus", 5, 2, 1, abilities=[when("battle-won", TEST)]),
]
WIRED = figure(equipment=["pistol", "wires"])


def psycho(rows="A . B .", **settings):
    """A turns in its first activation."""
    game = position(rows, cards=CARDS, **{"A": WIRED} | settings).activate("A").set("A", cybershock=9)
    return game.do("use", draws=[9])


@rule("HI-SHOCK-1", "X-1")
@pytest.mark.parametrize(("card", "gained"), [(5, 0), (6, 0), (7, 1)])
def test_morgan_takes_cybershock_on_a_card_above_his_mental(card, gained):
    morgan = figure("morgan", equipment=[])
    game = position("A .", A=morgan, triggers=[when("game-start", TEST)], draws=[card])
    assert (game.last("test").terms, game["A"].cybershock) == ((("Mental", 6),), gained)


@rule("HI-SHOCK-2", "R-55")
def test_gear_forces_the_test_on_every_use_and_works_either_way():
    game = position("A .", A=WIRED, cards=CARDS).do("use", draws=[9])
    assert (game["A"].cybershock, stat(game, "A", "speed")) == (1, 5)
    game.finish_turn().do("use", draws=[2])
    assert (len(game.events("test")), game["A"].cybershock, stat(game, "A", "speed")) == (2, 1, 5)


@rule("HI-SHOCK-3")
@pytest.mark.parametrize(("draws", "level"), [([*HIT, 8, *MISS], 1), (MISS, 0)])
def test_a_weapon_can_force_it_on_a_hit(draws, level):
    game = position("A . a", a=figure(equipment=["zapper"]), cards=CARDS).finish_turn(draws=draws)
    assert (len(game.events("test")), game["A"].cybershock) == (level, level)


@rule("HI-SHOCK-3")
def test_a_weapon_or_a_program_can_force_it_on_its_user():
    game = position("A . a", A=figure(equipment=["overload"]), cards=CARDS).do("attack", "a", draws=[8, *MISS])
    assert game["A"].cybershock == 1
    game = position("H 1", own=["feedback"] * 8, cards=CARDS).do("draw").do("hack", "1", draws=[9, 2, 8])
    assert game.until("act")["H"].cybershock == 1


@rule("R-56")
def test_it_stays_between_none_and_ten_and_never_falls_by_itself():
    def after(*amounts):
        changes = [verb("cybershock", amount=amount, area="room-1") for amount in amounts]
        return position("A|B .", triggers=[when("game-start", *changes)]).finish_turn()["A"].cybershock

    assert (after(3), after(3, -5), after(3, -5, 1), after(30)) == (3, 0, 1, 10)


@rule("HI-SHOCK-4")
def test_at_ten_the_character_is_lost_to_its_player_for_good():
    game = psycho("A|B C .")
    assert (game["A"].side, game.offered("activate")) == (OPFOR, {"B", "C"})
    assert game.finish_turn().offered("activate") == {"B", "C"}
    nine = position("A .", A=WIRED, cards=CARDS).set("A", cybershock=8).do("use", draws=[9])
    assert (nine["A"].cybershock, nine["A"].side) == (9, "crew")
    assert ending(psycho("A .")) == ("loss", "no-one-left", 1)


@rule("HI-SHOCK-5", "R-57")
def test_it_fights_for_the_opfor_from_their_next_step_with_its_own_equipment_and_skills():
    skill = when("always", verb("modify", what="attack", amount=2), name="Steady")
    game = psycho(A=figure(equipment=["cannon", "wires"], abilities=[skill])).finish_turn(draws=MISS)
    (attack,) = game.events("attack")
    assert (attack.attacker, attack.target, attack.weapon) == (game.ids["A"], game.ids["B"], "cannon")
    assert attack.attack == (("Physical", 6), ("Steady", 2))


@rule("R-57", "R-94")
def test_a_cyberpsycho_keeps_its_wound_dial_and_is_never_replaced():
    game = psycho("A . B C <").set("A", wounds=2).activate("B").do("attack", "A", draws=[8, 2, 5])
    assert (game["A"].crippled, game["A"].wounds, game.last("attack").reaction) == (True, 3, "dodge")
    game.set("A", wounds=1).do("attack", "A", draws=[8, 2, 5]).finish_turn()
    assert (game["A"].standing, game.events("reinforce")) == (False, [])


@rule("R-57")
def test_a_cyberpsycho_drops_its_adrenaline_and_leaves_the_network():
    triggers = [when("game-start", verb("adrenaline")), when("turn-end", verb("cybershock", amount=10, area="room-1"))]
    game = position("A|H .", triggers=triggers)
    assert (game["A"].adrenaline, game.last("resources").total) == (("rush-0",), 3)
    assert (game.finish_turn()["A"].adrenaline, game.last("resources").total) == ((), 2)


@rule("HI-SHOCK-5", "R-57")
def test_one_that_turns_while_the_opfor_act_waits_for_their_next_step():
    prod = weapon("prod", 1, 5, close_combat=True, abilities=[when("hit", verb("cybershock", amount=1, who="target"))])
    game = position("B . A a", a=figure(equipment=["prod"], speed=0), cards=[prod]).set("A", cybershock=9)
    game.finish_turn(draws=HIT)
    assert (game["A"].side, [attack.attacker for attack in game.events("attack")]) == (OPFOR, [game.ids["a"]])
    assert game.ids["A"] in [attack.attacker for attack in game.finish_turn().events("attack")]

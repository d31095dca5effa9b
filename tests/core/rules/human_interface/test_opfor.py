import pytest

from tests.core.rules.human_interface.plain_cards import always, gear
from tests.core.rules.human_interface.positions import figure, position, rule
from tests.core.rules.human_interface.special_rules import HIT, MISS, verb, when

BLADE = figure(equipment=["knife"])


def targets(game):
    letters = {model: letter for letter, model in game.ids.items()}
    return [letters[attack.target] for attack in game.events("attack")]


def plans(game, letter="a"):
    return [(event.plan, event.rule) for event in game.events("opfor") if event.model == game.ids[letter]]


def with_alarms(game, **alarms):
    """Skips to the OPFOR's phase, with exactly these alarms by room number. It takes two OPFOR, so z is shut away."""
    game.until("opfor-order")
    return game.arrange(lambda state: setattr(state.world, "alarms", {f"room-{n[1:]}": c for n, c in alarms.items()}))


@rule("HI-OPFOR-6", "HI-OPFOR-4")
def test_in_effective_range_it_attacks_once_without_moving():
    game = position("A . . . a").finish_turn(draws=MISS)
    assert (targets(game), game.at("a"), plans(game)) == (["A"], "E1", [("attack", "HI-OPFOR-6")])


@rule("X-26")
def test_a_tanken_with_sight_and_range_attacks_and_is_done():
    game = position("A . . a", a=figure("tanken-n1")).finish_turn(draws=MISS)
    assert ([e.weapon for e in game.events("attack")], game.events("move")) == (["nakamura-chain-gun"], [])


@rule("HI-OPFOR-7", "HI-OPFOR-4")
def test_past_effective_range_it_moves_at_full_speed_and_attacks():
    game = position("A . . . . . . a").finish_turn(draws=MISS)
    assert (targets(game), game.at("a")) == (["A"], "D1")
    assert plans(game) == [("approach", "HI-OPFOR-7"), ("attack", "HI-OPFOR-10")]


@rule("X-28")
def test_an_agent_past_the_range_of_his_pistol_moves_four_and_shoots():
    agent = figure("black-site-agent", equipment=["nakamura-hotoke"])
    game = position("A . . . . . . . a", a=agent).finish_turn(draws=MISS)
    assert (game.at("a"), game.last("attack").line) == ("E1", ["E1", "A1"])


@rule("R-89")
def test_a_gunman_stops_short_of_close_combat_and_a_fighter_in_reach():
    assert position("A . . . . a").finish_turn(draws=MISS).at("a") == "C1"
    assert position("A . . . . a", a=BLADE).finish_turn(draws=MISS).at("a") == "B1"
    assert position("A . . . . a", a=figure(equipment=["spear"])).finish_turn(draws=MISS).at("a") == "C1"


@rule("HI-OPFOR-10", "HI-OPFOR-4", "R-90", "R-8")
@pytest.mark.parametrize(("full_speed", "square"), [(False, "E1"), (True, "C1")])
def test_with_no_attack_after_one_move_it_moves_again(full_speed, square):
    game = position("A . . . . . . . . . a", a=BLADE, options={"opfor-full-speed": full_speed}).finish_turn()
    assert (targets(game), game.at("a")) == ([], square)


@rule("HI-OPFOR-10")
def test_after_a_move_it_attacks_even_from_long_range():
    game = position("A . . . . . . . . . . a").finish_turn(draws=MISS)
    assert (targets(game), game.at("a")) == (["A"], "H1")


@rule("HI-OPFOR-5", "R-88")
def test_it_attacks_the_nearest_and_draws_for_a_tie():
    assert targets(position("A . . a . B").finish_turn(draws=MISS)) == ["B"]
    assert targets(position("A . a . B").finish_turn(draws=[4, 4, 7, 3, *MISS])) == ["A"]
    game = position("A . a . B").finish_turn(draws=[4, 4, 3, 7, *MISS])
    assert (targets(game), [tie.cards for tie in game.events("tie-break")]) == (["B"], [[4, 4], [3, 7]])


@rule("R-88")
def test_one_activation_draws_once_for_the_same_tie():
    game = position("A" + " ." * 9, "." + " ." * 8 + " a", "B" + " ." * 9).finish_turn(draws=[3, 7, *MISS])
    assert ([plan for plan, _ in plans(game)], targets(game)) == (["approach", "attack"], ["B"])
    assert len(game.events("tie-break")) == 1


@rule("R-88")
def test_the_nearest_is_of_those_conscious_and_in_sight():
    assert targets(position("A|a . . B").finish_turn(draws=MISS)) == ["B"]
    game = position("A a . . B").set("A", standing=False, crippled=True, wounds=0)
    assert targets(game.finish_turn(draws=MISS)) == ["B"]


@rule("HI-OPFOR-11", "R-87")
def test_a_ranged_hit_earns_one_more_shot_and_no_third():
    assert targets(position("A . . a").finish_turn(draws=[*HIT, 8, 3, 5])) == ["A", "A"]
    assert targets(position("A a", a=BLADE).finish_turn(draws=HIT)) == ["A"]


@rule("R-87")
def test_the_second_shot_follows_a_move_and_a_hit_that_did_not_wound():
    game = position("A . . . . . . a", A=figure(armour_arms=9)).finish_turn(draws=[*HIT, *MISS])
    assert (targets(game), game.last("hit").wounds, game.at("a")) == (["A", "A"], 0, "D1")


@rule("HI-STATE-2", "HI-OPFOR-11", "R-87")
def test_the_second_shot_finds_a_new_target_if_the_first_fell():
    game = position("A . a . . B").set("A", crippled=True, wounds=1).finish_turn(draws=[*HIT, *MISS])
    assert targets(game) == ["A", "B"]


@rule("HI-OPFOR-11", "R-87")
def test_the_second_attack_is_a_shot_too_or_there_is_none():
    game = position("A . a .:B", tac=[2, 0]).set("A", crippled=True, wounds=1).until("watch", draws=[7, 3])
    game.do("take-cover", "D1").finish_turn(draws=HIT)
    assert (game["A"].standing, targets(game)) == (False, ["A"])


@rule("HI-OPFOR-8", "R-91", "R-92")
def test_with_nobody_in_sight_it_heads_for_the_loudest_room_or_the_nearest_of_those():
    rows = "A|z|.:. . . . . . . . a . .:."
    assert with_alarms(position(rows), r3=2, r5=1).finish_turn().at("a") == "F1"
    assert with_alarms(position(rows), r3=2, r5=2).finish_turn().at("a") == "O1"
    assert with_alarms(position(rows), r3=1, r4=2).finish_turn().at("a") == "L1"
    assert with_alarms(position(rows)).finish_turn().at("a") == "L1"


@rule("R-91")
@pytest.mark.parametrize(("draws", "square"), [([3, 7], "G1"), ([7, 3], "C1")])
def test_it_draws_between_equally_loud_rooms_that_are_equally_near(draws, square):
    assert with_alarms(position("A|z|.:. a .:."), r3=1, r5=1).finish_turn(draws=draws).at("a") == square


@rule("R-91")
def test_it_stops_behind_a_model_that_blocks_every_route_and_stays_put_with_no_route():
    assert with_alarms(position("A|z|.:. n . . a"), r3=1).finish_turn().at("a") == "F1"
    game = with_alarms(position("A|z|. . . a"), r1=1).finish_turn()
    assert (game.at("a"), plans(game)) == ("F1", [("wait", "R-91")])


@rule("R-91", "HI-DOOR-8")
@pytest.mark.parametrize("row", ["A/a . .", "A/. . a", ". A/. . a"])
def test_standing_right_behind_a_shut_door_does_not_keep_it_out(row):
    game = position(row).finish_turn()
    assert ("attack", "HI-OPFOR-10") in plans(game)


@rule("R-92")
def test_inside_the_loudest_room_it_heads_for_whoever_is_there():
    game = position("a . . .", "_ _ _ .", "A . . .", a=BLADE).finish_turn()
    assert (plans(game)[0], game.at("a")) == (("investigate", "R-92"), "C3")


@rule("R-92")
@pytest.mark.parametrize(("hunt", "square"), [(False, "K1"), (True, "E1")])
def test_with_no_alarms_it_hunts_only_if_the_game_says_so(hunt, square):
    game = position("z|A/. . . . . . . . a", options={"opfor-hunt": hunt})
    assert with_alarms(game).finish_turn().at("a") == square


@rule("HI-OPFOR-9", "X-27")
def test_an_agent_making_for_the_noise_sights_bombshell_and_shoots():
    rows = ("z|.:. . . .:a", "_ _ _ _ . _ _", "_ _ _ _ . _ _", "_ _ _ _ A _ _")
    game = position(*rows, A=figure("bombshell"), a=figure("black-site-agent"))
    with_alarms(game, r2=5).finish_turn(draws=MISS)
    assert plans(game) == [("investigate", "HI-OPFOR-8"), ("approach", "HI-OPFOR-9"), ("attack", "HI-OPFOR-10")]
    assert (targets(game), game.at("a")) == (["A"], "E2")


@rule("HI-OPFOR-3")
@pytest.mark.parametrize("first", "ab")
def test_the_players_choose_the_order(first):
    game = position("a . A . b").until("opfor-order").do("activate", first)
    assert game.pending.about["enemy"] == game.ids[first]


@rule("HI-OPFOR-12", "R-93")
def test_it_dodges_the_first_attack_of_each_turn_and_no_other():
    game = position("A B . a").activate("A").do("attack", "a", draws=MISS).do("attack", "a", draws=[3, 8])
    game.finish_turn(draws=[2, 9]).activate("A").do("attack", "a", draws=[3, 8])
    reactions = [attack.reaction for attack in game.events("attack") if attack.target == game.ids["a"]]
    assert reactions == ["dodge", "instinctive", "dodge"]


@rule("R-93", "R-87")
def test_it_never_fast_attacks_and_a_fast_attack_leaves_its_dodge_unspent():
    game = position("A . . . . . . . a").do("move", "B1").do("end")
    assert targets(game) == []
    game.do("fast-attack", "a", draws=MISS)
    assert (game.events("attack")[0].reaction, game["a"].reacted) == ("instinctive", 0)


@rule("HI-OPFOR-13", "R-94")
def test_it_has_its_bracketed_wounds_and_no_crippled_side():
    assert "a" not in position("A B . a").activate("A").do("attack", "a", draws=HIT)
    game = position("A B C . a", a=figure(opfor_wounds=3)).activate("A").do("attack", "a", draws=HIT)
    assert (game["a"].wounds, game["a"].crippled) == (1, False)
    assert "a" not in game.activate("B").do("attack", "a", draws=[8, 3, 5])


@rule("HI-OPFOR-14")
def test_it_gains_no_adrenaline_for_a_wound():
    game = position("A a", a=BLADE).finish_turn(draws=HIT)
    assert (game["A"].wounds, game["a"].adrenaline) == (2, ())


@rule("HI-OPFOR-15")
def test_it_takes_no_cybershock():
    jolt = gear("jolt", when("attacking", verb("shock-test"), verb("cybershock", amount=2)))
    wired = figure(equipment=["pistol", "jolt"])
    game = position("A . a", A=wired, a=wired, cards=[jolt]).do("attack", "a", draws=[7, *MISS]).finish_turn()
    assert (targets(game)[:2], len(game.events("test"))) == (["a", "A"], 1)
    assert (game["A"].cybershock, game["a"].cybershock) == (3, 0)


@rule("R-8")
def test_a_bonus_to_the_first_move_is_not_had_twice_at_full_speed():
    runner = figure(equipment=["knife"], abilities=[always("move", 1)])
    game = position("A . . . . . . . . . . . a", a=runner, options={"opfor-full-speed": True}).finish_turn()
    assert game.at("a") == "D1"

from tests.core.rules.human_interface.positions import figure, position, rule

BLADE = figure(equipment=["knife"])
MISS = [2, 9]


def targets(game):
    letters = {model: letter for letter, model in game.ids.items()}
    return [letters[attack.target] for attack in game.events("attack")]


def with_alarms(game, **alarms):
    """Skips to the OPFOR's phase, with exactly these alarms by room number."""
    game.until("opfor-order")
    return game.arrange(lambda state: setattr(state.world, "alarms", {f"room-{n[1:]}": c for n, c in alarms.items()}))


@rule("HI-OPFOR-6", "HI-OPFOR-4", "X-26")
def test_in_effective_range_it_attacks_without_moving():
    game = position("A . . . a").finish_turn(draws=MISS)
    assert (targets(game), game.at("a")) == (["A"], "E1")


@rule("HI-OPFOR-7", "X-28")
def test_past_effective_range_it_moves_at_full_speed_and_attacks():
    game = position("A . . . . . . a").finish_turn(draws=MISS)
    assert (targets(game), game.at("a")) == (["A"], "D1")


@rule("HI-OPFOR-7")
def test_a_gunman_stops_short_of_close_combat_and_a_fighter_in_reach():
    assert position("A . . . . a").finish_turn(draws=MISS).at("a") == "C1"
    assert position("A . . . . a", a=BLADE).finish_turn(draws=MISS).at("a") == "B1"
    assert position("A . . . . a", a=figure(equipment=["spear"])).finish_turn(draws=MISS).at("a") == "C1"


@rule("HI-OPFOR-10", "HI-OPFOR-4")
def test_with_no_attack_after_one_move_it_moves_two_more():
    game = position("A . . . . . . . . a", a=BLADE).finish_turn()
    assert (targets(game), game.at("a")) == ([], "D1")


@rule("HI-OPFOR-5")
def test_it_attacks_the_nearest_and_draws_for_a_tie():
    assert targets(position("A . . a . B").finish_turn(draws=MISS)) == ["B"]
    assert targets(position("A . a . B").finish_turn(draws=[4, 4, 7, 3, *MISS])) == ["A"]
    assert targets(position("A . a . B").finish_turn(draws=[4, 4, 3, 7, *MISS])) == ["B"]


@rule("HI-OPFOR-11")
def test_a_ranged_hit_earns_one_more_shot_and_no_third():
    assert targets(position("A . . a").finish_turn(draws=[9, 2, 5, 8, 3, 5])) == ["A", "A"]
    assert targets(position("A a", a=BLADE).finish_turn(draws=[9, 2, 5])) == ["A"]


@rule("HI-STATE-2", "HI-OPFOR-11")
def test_the_second_shot_finds_a_new_target_if_the_first_fell():
    game = position("A . a . . B").set("A", crippled=True, wounds=1).finish_turn(draws=[9, 2, 5, *MISS])
    assert targets(game) == ["A", "B"]


@rule("HI-OPFOR-8")
def test_with_nobody_in_sight_it_heads_for_the_loudest_room():
    rows = "A|z|.:. . . . . . . . a . .:."
    assert with_alarms(position(rows), r3=2, r5=1).finish_turn().at("a") == "F1"
    assert with_alarms(position(rows), r3=2, r5=2).finish_turn().at("a") == "O1"
    assert with_alarms(position(rows)).finish_turn().at("a") == "L1"


@rule("HI-OPFOR-8")
def test_it_draws_between_equally_loud_rooms_that_are_equally_near():
    game = with_alarms(position("A|z|.:. a .:."), r3=1, r5=1)
    assert game.finish_turn(draws=[3, 7]).at("a") == "G1"


@rule("HI-OPFOR-9", "X-27")
def test_it_turns_on_whoever_it_sights_on_the_way():
    game = with_alarms(position("z|.:. . ./a", "_ _ _ . _ _", "_ _ _ A _ _"), r2=5).finish_turn(draws=MISS)
    plans = [event.plan for event in game.events("opfor") if event.model == game.ids["a"]]
    assert (plans, targets(game), game.at("a")) == (["investigate", "approach", "attack"], ["A"], "D1")


@rule("HI-OPFOR-3")
def test_the_players_choose_the_order():
    game = position("a . A . b").until("opfor-order").do("activate", "b")
    assert game.pending.about["enemy"] == game.ids["b"]


@rule("HI-OPFOR-16", "HI-OPFOR-17", "HI-OPFOR-1")
def test_a_loss_is_replaced_at_the_entry_with_the_highest_card():
    game = position("A . a|< <").do("attack", "a", draws=[9, 2, 5, 6, 6, 3, 8])
    assert [(event.at, event.slowed) for event in game.events("reinforce")] == [("E1", False)]
    assert len(game.world.models) == 2


@rule("HI-OPFOR-18", "HI-CLEAN-5")
def test_a_crowded_entry_slows_the_next_activation_only():
    opposition = [{"card": "guard", "count": 2}]
    game = position("A . . . . . . . . . . . . . . . . . < .", opposition=opposition)
    first, second = list(game.world.models)[1:]
    game.arrange(lambda state: (state.world.models.pop(second), setattr(state.world, "step", "reinforcements")))
    assert (game.last("reinforce").at, game.last("reinforce").slowed) == ("R1", True)
    game.ids["n"] = game.last("reinforce").model
    game.arrange(lambda state: setattr(state.world.models[first], "activated", True)).finish_turn()
    assert (game.at("n"), game["n"].slowed) == ("M1", False)


def test_losses_are_not_replaced_if_the_mission_says_so():
    game = position("A . . <", opposition=[{"card": "guard", "at": ["C1"], "reinforce": False}])
    assert game.do("attack", "guard#1", draws=[9, 2, 5]).events("reinforce") == []

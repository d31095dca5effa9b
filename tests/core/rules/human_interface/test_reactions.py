import pytest

from tests.core.rules.human_interface.plain_cards import always
from tests.core.rules.human_interface.positions import figure, position, rule

FAR = "A . . . . . . . . a"


@rule("HI-REACT-2", "HI-REACT-4", "HI-CLEAN-4", "R-30", "R-31")
def test_there_is_one_dynamic_reaction_a_turn():
    game = position("A . a b").until("defend")
    assert [offer.verb for offer in game.pending.offers] == ["dodge", "take-cover", "fast-attack", "instinctive"]
    game.do("dodge", draws=[2, 9, 3, 8])
    assert [attack.reaction for attack in game.events("attack")] == ["dodge", "instinctive"]
    assert (game.world.turn, game["A"].reacted) == (2, False)


@rule("HI-REACT-5")
def test_instinctive_keeps_the_reaction_for_later():
    game = position("A . a b").until("defend").do("instinctive", draws=[2, 9])
    assert (game.pending.kind, game.pending.about["enemy"]) == ("defend", game.ids["b"])


@rule("HI-REACT-9")
def test_a_model_that_is_hit_does_not_get_its_step():
    game = position(". A . a").until("defend").do("take-cover", draws=[9, 2, 5, 2, 9])
    assert (game.at("A"), game.world.turn) == ("B1", 2)


@rule("HI-REACT-14")
def test_a_fast_attack_that_loses_the_exchange_does_not_hit():
    game = position("A . . a").until("defend").do("fast-attack", "a", draws=[5, 6, 5, 2, 9])
    assert [(hit.target, hit.wounds) for hit in game.events("hit")] == [(game.ids["A"], 2)]


@rule("HI-REACT-11", "R-9")
def test_a_mover_is_watched_at_every_step_until_the_watcher_has_had_enough():
    game = position(". " + FAR).until("watch")
    assert game.at("a") == "J1"
    assert game.do("wait").at("a") == "I1"
    assert game.do("ignore").pending.kind == "defend"


@rule("HI-REACT-13", "HI-REACT-12", "HI-OPFOR-12", "R-31")
def test_a_mover_meets_a_fast_attack_instinctively_and_carries_on():
    game = position(FAR).until("watch").do("fast-attack", "a", draws=[3, 8, 2, 9])
    shot = game.events("attack")[0]
    assert (shot.reaction, shot.totals, shot.line) == ("instinctive", [6, 12], ["A1", "I1"])
    assert game.at("a") == "F1"


@rule("HI-REACT-13")
def test_a_mover_that_is_dropped_goes_no_further():
    game = position(FAR).until("watch").do("fast-attack", "a", draws=[9, 2, 5])
    assert ("a" in game, [move.path for move in game.events("move")]) == (False, [["J1", "I1"]])


@rule("HI-REACT-10", "R-32")
def test_taking_cover_from_a_mover_needs_no_test():
    game = position(". " + FAR, ". . . _").until("watch")
    assert game.offered("take-cover") == {"A1", "A2", "B2", "C2"}
    game.do("take-cover", "C2")
    assert (game.events("cover")[0].path, game.events("attack")) == (["B1", "C2"], [])


@rule("HI-REACT-6", "HI-REACT-11", "R-29")
def test_an_onlooker_can_stop_an_attack_on_a_friend():
    game = position("B . . a . A").until("watch")
    assert (game.pending.actor, game.pending.about["target"]) == (game.ids["B"], game.ids["A"])
    game.do("fast-attack", "a", draws=[9, 2, 5])
    assert [attack.attacker for attack in game.events("attack")] == [game.ids["B"]]


@rule("R-29")
def test_an_onlooker_who_steps_into_the_line_makes_the_attack_lapse():
    tiles = [
        {"id": "cover", "at": "A1", "size": [4, 1], "tac": 2, "area": "room"},
        {"id": "room", "at": "A2", "size": [4, 1]},
    ]
    game = position("a . . A", ". . . B", board={"tiles": tiles}).until("watch", draws=[8, 3]).do("take-cover", "C1")
    assert (len(game.events("attack-lapses")), game.events("attack")) == (1, [])


def test_a_side_can_ask_to_react_only_when_attacked_until_the_turn_ends():
    game = position("A . . . . . . . . . . . . . . . . a", "B .").until("watch").do("ignore-all")
    assert (game.world.turn, game.events("attack")) == (2, [])
    assert game.until("watch").world.turn == 2


def verbs(game):
    return [offer.verb for offer in game.pending.offers]


@rule("HI-REACT-1")
def test_a_reaction_costs_no_action():
    game = position("A . . W").activate("A").do("attack", "W").do("dodge", draws=[2, 9]).activate("W")
    assert (game.world.turn, game["W"].reacted, game.world.activation.action_points) == (1, 1, 2)


@rule("HI-REACT-2", "R-30")
@pytest.mark.parametrize("reaction", [("take-cover", "F1"), ("fast-attack", "A")])
def test_one_reaction_of_any_kind_bars_the_others_through_the_opfor_phase(reaction):
    game = position("A . . . W . . a").activate("A").do("move", "B1").do(*reaction, draws=[2, 9])
    assert game.attack("W", draws=[2, 9]).reaction == "instinctive"
    shot = game.finish_turn().events("attack")[-1]
    assert (shot.attacker, shot.target, shot.reaction) == (game.ids["a"], game.ids["W"], "instinctive")
    assert "dodge" in verbs(game.activate("A").do("attack", "W"))


@rule("HI-REACT-2")
def test_a_rule_may_grant_another_dynamic_reaction():
    game = position("A . a b c", A=figure(abilities=[always("reactions", 1)])).until("defend")
    game.do("dodge", draws=[2, 9]).until("defend").do("dodge", draws=[3, 8, 3, 8])
    assert [attack.reaction for attack in game.events("attack")] == ["dodge", "dodge", "instinctive"]


@rule("HI-REACT-3", "R-33")
def test_instinctive_is_speed_with_equipment_and_never_runs_out():
    game = position("A . a b c", A=figure(abilities=[always("defence", 1)])).finish_turn(draws=[2, 8] * 3)
    assert [(attack.reaction, attack.totals) for attack in game.events("attack")] == [("instinctive", [7, 13])] * 3


@rule("HI-REACT-6")
def test_every_enemy_with_sight_may_react_in_the_order_that_its_side_likes():
    game = position("A . . W X|Y", ". . . . .|.").activate("A").do("move", "B1")
    assert (game.pending.actor, game.offered("first")) == (game.ids["W"], {"X"})
    game.do("first", "X").do("fast-attack", "A", draws=[2, 9]).do("fast-attack", "A", draws=[2, 9])
    assert [attack.attacker for attack in game.events("attack")] == [game.ids["X"], game.ids["W"]]
    assert game.pending.kind == "act"


@rule("HI-REACT-7", "R-29")
def test_only_the_target_may_dodge_and_nobody_answers_a_reaction_in_kind():
    game = position("A . . W", "B . . X").activate("A").do("attack", "W")
    assert (game.pending.actor, "dodge" in verbs(game)) == (game.ids["X"], False)
    game.do("fast-attack", "A", draws=[2, 9])
    assert (game.last("attack").reaction, game.pending.actor) == ("instinctive", game.ids["W"])
    attack = game.do("dodge", draws=[5, 4]).last("attack")
    assert (attack.totals, attack.hit) == ([11, 11], False)


@rule("HI-REACT-9", "R-32")
@pytest.mark.parametrize(
    ("rows", "tac", "squares"),
    [
        (("A . W .", ". . . ."), 0, {"D1", "D2"}),
        (("A .:W",), [2, 0], {"B1"}),
        (("A .:W",), [0, 0], set()),
        (("A .:W", ". .|."), 0, {"C2"}),
    ],
)
def test_cover_is_further_away_or_better_tac_or_out_of_sight(rows, tac, squares):
    game = position(*rows, tac=tac).activate("A").do("attack", "W").do("take-cover", draws=[2, 9])
    assert (game.offered("step"), dict(game.last("attack").defence)["Take Cover"]) == (squares, 3)


@rule("HI-REACT-10", "R-32")
def test_cover_from_a_mover_may_be_nearer_only_if_it_is_out_of_sight():
    game = position("A . . . . W", ". . . . . .").activate("A").do("move", "B1")
    assert game.offered("take-cover") == set()
    game = position("A . . . . W", "_ _ _ _ . .").activate("A").do("move", "B1")
    assert game.offered("take-cover") == {"E2", "F2"}


@rule("HI-REACT-12", "R-28")
@pytest.mark.parametrize(("card", "hit"), [(7, False), (8, True)])
def test_a_mover_gets_tac_against_a_fast_attack_and_wins_ties(card, hit):
    game = position("A . . . W", tac=2).activate("A").do("move", "B1").do("fast-attack", "A", draws=[card, 4])
    assert (game.last("attack").totals, game.last("attack").hit) == ([3 + card, 10], hit)


@rule("R-28")
def test_a_fast_attack_needs_sight_and_a_weapon_in_range_and_has_no_follow_up():
    assert "fast-attack" not in verbs(
        position("A . . W", W=figure(equipment=["knife"])).activate("A").do("attack", "W")
    )
    assert "fast-attack" not in verbs(position("A B . W").activate("A").do("attack", "W"))
    game = position("A . . . W", W=figure(abilities=[always("follow-up")])).activate("A").do("move", "B1")
    assert game.do("fast-attack", "A", draws=[2, 9]).pending.actor == game.ids["A"]


@rule("HI-REACT-14", "R-27")
@pytest.mark.parametrize(("card", "victim"), [(4, "A"), (5, "W")])
def test_a_fast_attack_against_an_attack_is_one_test_and_the_reactor_takes_ties(card, victim):
    game = position("A . W").activate("A").do("attack", "W").do("fast-attack", "A", draws=[card, 7, 5])
    assert [attack.totals for attack in game.events("attack")] == [[6 + card, 10]]
    assert ([hit.target for hit in game.events("hit")], game["W"].reacted) == ([game.ids[victim]], 1)


@rule("R-27")
@pytest.mark.parametrize(("state", "victims"), [({}, "AW"), ({"crippled": True, "wounds": 1}, "A")])
def test_by_a_house_rule_the_reactor_shoots_first_and_a_survivor_shoots_back(state, victims):
    game = position("A . W", options={"reactor-shoots-first": True}).activate("A").set("A", **state)
    game.do("attack", "W").do("fast-attack", "A", draws=[9, 2, 5, 8, 3, 5])
    assert [attack.totals[0] for attack in game.events("attack")] == [6 - 3 + 9, 6 + 8][: len(victims)]
    assert {attack.reaction for attack in game.events("attack")} == {"instinctive"}
    assert [hit.target for hit in game.events("hit")] == [game.ids[letter] for letter in victims]


@rule("R-9", "HI-REACT-13")
def test_a_mover_that_is_crippled_finishes_the_move_at_its_old_speed():
    game = position("A . . . . . W", W=figure(equipment=["cannon"])).activate("A")
    game.do("move", "E1").do("fast-attack", "A", draws=[9, 2, 5])
    assert (game["A"].crippled, game.at("A")) == (True, "E1")


@rule("R-9", "HI-REACT-11")
@pytest.mark.parametrize(
    ("row", "steps", "square"),
    [
        ("A/. . W", [("open", "A1")], "A1"),
        ("A/. . W", [("move", "B1")], "A1"),
        ("A ^|^ . W", [("move", "B1"), ("ride", "C1")], "C1"),
    ],
)
def test_opening_a_door_or_stepping_out_of_a_lift_gives_a_chance_to_react(row, steps, square):
    game = position(row).activate("A")
    for step in steps:
        game.do(*step)
    assert (game.pending.kind, game.at("A")) == ("watch", square)


@rule("R-9", "HI-ACT-3")
@pytest.mark.parametrize(("draws", "square"), [([9, 2, 5], "E1"), ([2, 9], "G1")])
def test_a_mover_that_is_wounded_thinks_again_before_a_second_move(draws, square):
    game = position("A . . . . . . . W", "B _").activate("A").do("move", "G1").do("fast-attack", "A", draws=draws)
    assert game.at("A") == square

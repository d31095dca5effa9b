"""Rolls, saves, shots, blows and Dodges."""

import pytest

from core.rules.infinity_hacking import d20
from tests.core.rules.infinity_hacking.fights import FAIL, MISS, SAVE, carrying, edited, fight, rule


def duel(*faces, **members):
    """Three dice against one, both at 15."""
    game = fight("A....a", **members).order("A").do("shoot", "a", "rifle").aro("a", "shoot", "A", "rifle")
    game.do("pass").roll(*faces)
    return [tuple(attack["successes"]) for attack in game.facts("attack")]


@rule("INF-15", "INF-17")
def test_a_die_succeeds_at_or_under_its_success_value_and_exactly_that_is_a_critical():
    game = fight("A....a").order("A").do("shoot", "a", "rifle").quiet().do("pass").roll(14, 15, 16)
    assert (game.values(), game.facts("attack")[0]["successes"]) == ([15], [1, 1])


@rule("INF-15")
def test_a_success_value_below_one_cannot_succeed():
    game = fight("A....a", cards=edited(rifleman={"bs": 3}, rifle={"mod_1": -3}))
    assert not game.uses("A", "shoot", "a", "rifle", rolling=[1, 1, 1]).facts("attack")[0]["hit"]


@rule("INF-16")
def test_modifiers_are_held_to_twelve_either_way():
    low = fight("A...=a", cards=edited(rifleman={"bs": 15}, rifle={"mod_1": -12}))
    assert low.uses("A", "shoot", "a", "rifle", rolling=[MISS] * 3).values() == [3]
    high = fight("A....a", cards=edited(rifleman={"bs": 2}, rifle={"mod_1": 12})).put("a", "Targeted")
    assert high.uses("A", "shoot", "a", "rifle", rolling=[MISS] * 3).values() == [14]


@rule("INF-18")
def test_above_twenty_the_excess_is_added_to_each_die():
    assert [d20.score(face, 23) for face in (1, 16, 17, 20)] == [4, 19, d20.CRITICAL, d20.CRITICAL]
    assert duel(1, 1, 1, 3, cards=edited(engineer={"bs": 20}), A="engineer") == [(0, 3), (0, 0)]


@rule("INF-19", "INF-20")
@pytest.mark.parametrize(
    ("faces", "active", "reactive"),
    [
        ((4, 9, 10, 9), (0, 1), (0, 0)),
        ((4, 9, MISS, 9), (0, 0), (0, 0)),
        ((4, 8, MISS, 9), (0, 0), (0, 1)),
        ((14, 14, 14, 15), (0, 0), (1, 0)),
        ((15, 14, 3, 13), (1, 1), (0, 0)),
        ((15, 15, 14, 15), (0, 0), (0, 0)),
    ],
)
def test_face_to_face(faces, active, reactive):
    assert duel(*faces) == [active, reactive]


@rule("INF-21")
@pytest.mark.parametrize(
    ("attack", "aro", "opposed"),
    [
        (("hack", "a", "oblivion"), ("dodge",), False),
        (("hack", "a", "oblivion"), ("reset",), True),
        (("hack", "a", "oblivion"), ("shoot", "A", "rifle"), True),
        (("shoot", "a", "rifle"), ("dodge",), True),
        (("shoot", "a", "rifle"), ("reset",), False),
    ],
)
def test_only_skills_that_act_on_each_other_are_face_to_face(attack, aro, opposed):
    game = fight("A....a", A="hacker", a="drone").put("a", "Targeted").order("A").do(*attack).aro("a", *aro)
    game.ends(*[MISS] * (2 if attack[0] == "hack" else 4))
    assert [len(roll["casts"]) for roll in game.facts("roll")] == ([2] if opposed else [1, 1])


@rule("INF-1", "INF-22")
@pytest.mark.parametrize(("face", "lost"), [(10, 1), (11, 0)])
def test_a_save_with_arm_must_beat_the_damage(face, lost):
    game = fight("A....a", a="armoured-trooper").uses("A", "shoot", "a", "rifle", rolling=[1, MISS, MISS, face])
    assert game["a"].lost == lost


@rule("INF-23")
def test_a_critical_is_a_failed_save_with_no_roll():
    assert fight("A....a", a="walker").uses("A", "shoot", "a", "rifle", rolling=[15, MISS, MISS])["a"].lost == 1


@rule("INF-1", "INF-28")
@pytest.mark.parametrize(("failed", "standing", "place"), [(1, True, "board"), (2, False, "board"), (3, False, "gone")])
def test_unconscious_with_no_wounds_left_and_dead_with_one_more(failed, standing, place):
    game = fight("A....a", a="armoured-trooper")
    game.uses("A", "shoot", "a", "rifle", rolling=[1, 1, 1, *[FAIL] * failed, *[SAVE] * (3 - failed)])
    assert (game["a"].standing, game["a"].place) == (standing, place)


@rule("INF-9", "INF-28")
def test_wounds_from_one_order_add_up_to_kill_and_the_dead_make_no_more_saves():
    game = fight("A....a/.....b/.....c").order("A").do("reset")
    for name in "abc":
        game.aro(name, "shoot", "A", "rifle")
    assert (game.ends(MISS, 1, 1, 1, FAIL, FAIL)["A"].place, game.asked) == ("gone", ("order", ""))


@rule("INF-78")
def test_an_unconscious_trooper_loses_its_states_and_keeps_its_square_but_can_be_walked_through():
    game = fight("A.a.").put("a", "Targeted").uses("A", "shoot", "a", "rifle", rolling=[1, MISS, MISS, FAIL])
    assert (game.states("a"), game.order("A").offered("move")) == (set(), {"B1", "D1"})


@rule("INF-78", "INF-118")
def test_a_standing_model_blocks_sight_and_an_unconscious_one_does_nothing():
    game = fight("A...a.b").order("A")
    assert game.offered("shoot") == {"a"}
    game.do("shoot", "a", "rifle").ends(15, MISS, MISS).order("A")
    assert game.offered("shoot") == {"b"}
    assert game.do("reset").asked == ("aro", "b")
    assert "a" not in game.ends(MISS).next_turn().offered("activate")


@rule("INF-118")
def test_the_table_has_one_level_and_sight_is_all_round():
    game = fight("a.9A9.b", A="walker").order("A")
    assert (game.offered("shoot"), game.offered("move")) == ({"a", "b"}, {"B1", "C1", "E1", "F1"})


@rule("INF-30", "INF-123", "INF-124")
@pytest.mark.parametrize(
    ("weapon", "burst", "damage", "bands"),
    [
        ("rifle", 3, 13, {16: 3, 17: -3, 32: -3, 33: -6, 48: -6, 49: None}),
        ("pistol", 2, 11, {8: 3, 9: 0, 16: 0, 17: -6, 24: -6, 25: None}),
        ("heavy-gun", 4, 15, {8: -3, 9: 0, 16: 0, 17: 3, 32: 3, 33: -3, 48: -3, 49: None}),
    ],
)
def test_the_weapons(weapon, burst, damage, bands):
    for inches, modifier in bands.items():
        game = fight(f"A{'.' * (inches - 1)}a", A=carrying("rifleman", weapon)).order("A")
        if modifier is None:
            assert "shoot" not in game.verbs
            continue
        game.do("shoot", "a", weapon).ends(1, *[MISS] * (burst - 1), SAVE)
        assert (game.values(), game.facts("save")[0]["damage"]) == ([12 + modifier], damage)


@rule("INF-30")
@pytest.mark.parametrize("picture", ["aA...b", "A...aB"])
def test_nobody_shoots_into_or_out_of_close_combat(picture):
    assert "shoot" not in fight(picture).order("A").verbs


@rule("INF-30")
def test_a_shot_in_aro_is_one_die_and_each_failed_save_is_a_wound():
    game = fight("A....a", A="walker").order("A").do("reset").aro("a", "shoot", "A", "rifle")
    assert game.ends(MISS, 1, FAIL)["A"].lost == 1


@rule("INF-30")
def test_a_trooper_who_charges_can_shoot_and_be_shot_only_on_the_way_in():
    game = fight("A..=a").order("A").do("move", "D1")
    assert {"shoot", "strike"} <= game.verbs
    game.quiet().do("shoot", "a", "rifle").ends(MISS, MISS, MISS)
    assert game.values() == [12 + 3 - 3]


@rule("INF-31", "INF-116")
@pytest.mark.parametrize(("picture", "value", "armour"), [("A...=a", 12, 4), ("A..=.a", 15, 1), ("A....a=", 15, 1)])
def test_a_low_obstacle_is_cover_for_a_target_just_behind_it(picture, value, armour):
    game = fight(picture).uses("A", "shoot", "a", "rifle", rolling=[1, MISS, MISS, SAVE])
    assert (game.values(), game.protection()) == ([value], armour)


@rule("INF-32")
@pytest.mark.parametrize(("card", "value"), [("rifleman", 10), ("drone", 5), ("walker", 10)])
def test_a_dodge_is_one_die_against_ph(card, value):
    game = fight("A....a", a=card).order("A").do("shoot", "a", "rifle").aro("a", "dodge").ends(1, 2, 3, 4)
    assert (game.values(), game.facts("attack")[0]["hit"]) == ([15, value], False)


@rule("INF-32")
def test_an_active_dodge_faces_every_shot_with_the_same_die():
    game = fight("A....a/.....b").order("A").do("move", "B1").do("shoot", "A", "rifle").do("shoot", "A", "rifle")
    game.do("dodge").ends(7, 6, 8, SAVE)
    assert ([attack["hit"] for attack in game.facts("attack")], game.asked) == ([False, True], ("order", ""))


@rule("INF-32")
def test_a_dodge_opposes_a_blow():
    game = fight("Aa").order("A").do("strike", "a").aro("a", "dodge").ends(4, 5)
    assert (game.values(), game.facts("attack")[0]["hit"]) == ([13, 10], False)


@rule("INF-33")
def test_an_active_dodge_moves_nobody():
    assert fight("A..").uses("A", "dodge", rolling=[1]).asked == ("order", "")


@rule("INF-33")
def test_a_dodge_that_succeeds_in_aro_moves_two_inches():
    game = fight("A....a...").order("A").do("reset").aro("a", "dodge").ends(MISS, 10)
    assert game.offered("place") == {"D1", "E1", "G1", "H1"}
    assert (game.do("place", "H1").at("a"), game.asked) == ("H1", ("order", ""))
    assert game.order("A").do("reset").aro("a", "dodge").ends(MISS, 11).asked == ("order", "")


@rule("INF-33", "INF-67")
def test_a_trooper_who_is_immobilized_as_it_dodges_stays_where_it_is():
    game = fight("A...a..", A="hacker", a="walker").order("A").do("hack", "a", "gotcha").aro("a", "dodge")
    assert game.ends(14, MISS, 1).asked == ("order", "")


@rule("INF-34")
def test_a_blow_is_one_cc_die_with_ph_for_damage():
    game = fight("Aa", A="walker").order("A").do("strike", "a").aro("a", "strike", "A").ends(9, 8, 15)
    assert (game.values(), game.facts("save")[0]["damage"], game.protection()) == ([18, 13], 16, 1)
    assert not game["a"].standing


@rule("INF-9", "INF-34")
def test_a_trooper_who_leaves_contact_can_still_strike_and_be_struck():
    game = fight("aA...").order("A").do("move", "E1").aro("a", "strike", "A").do("strike", "a").ends(MISS, MISS)
    assert [attack["line"] for attack in game.facts("attack")] == [["B1", "A1"], ["A1", "B1"]]


@rule("INF-114", "INF-117")
@pytest.mark.parametrize(("picture", "adjacent"), [("A./.a", True), ("A|a", False), ("A|./.a", False), ("A.a", False)])
def test_contact_is_one_legal_step(picture, adjacent):
    assert ("strike" in fight(picture).order("A").verbs) is adjacent


@rule("INF-111", "INF-112")
@pytest.mark.parametrize(("across", "down", "inches"), [(7, 3, 8), (7, 4, 9), (6, 5, 8), (6, 6, 9), (8, 1, 8)])
def test_distance_is_the_longer_side_and_half_the_shorter(across, down, inches):
    rows = ["A" + "." * across, *["." * (across + 1)] * (down - 1), "." * across + "a"]
    game = fight("/".join(rows), A="hacker").order("A")
    assert game.preview("shoot", "a", "rifle").odds.own.terms[1].name == f"Range {inches}″"
    assert ("hack" in game.verbs) is (inches <= 8)


@rule("INF-113")
def test_diagonal_steps_cost_one_then_two_and_cut_no_corner():
    reach = fight("A..../...../...../...../.....").order("A").offered("move")
    assert ("D4" in reach, "E2" in reach, "E3" in reach) == (True, True, False)
    slow = edited(rifleman={"first_move": 1})
    assert fight("AD./..", cards=slow).uses("A", "open", "door-A1").order("A").offered("move") == {"B1", "A2"}


@rule("INF-115")
@pytest.mark.parametrize(
    ("picture", "seen"),
    [("A.|.a", False), ("A.D.a", False), ("A#./.../..a", True), ("A#./#../..a", False)],
)
def test_walls_and_closed_doors_block_sight_and_a_corner_only_from_both_sides(picture, seen):
    assert ("shoot" in fight(picture).order("A").verbs) is seen
    assert ("shoot" in fight(picture).next_turn().order("a").verbs) is seen


@rule("INF-66")
def test_a_guided_weapon_shoots_a_targeted_enemy_without_sight():
    game = fight(
        "A|...=a",
        A="missile-drone",
        cards=edited(guided_launcher={"burst": 3, "range_1": 2, "range_2": 0, "range_3": 0, "range_4": 0}),
    )
    assert "guided" not in game.order("A").verbs
    game.do("pass").put("a", "Targeted").uses("A", "guided", "a", "guided-launcher", rolling=[1, SAVE])
    assert (game.values(), game.protection()) == ([18], 1)
    assert "guided" not in fight("A|....a").put("a", "Targeted").order("A").verbs


@rule("INF-66", "INF-30", "INF-75")
def test_a_guided_weapon_takes_no_marker_and_is_not_fired_into_or_out_of_close_combat():
    game = fight("A|a.b.cB", A="missile-drone", b="hacker").put("b", "Impersonation-2")
    for name in "abc":
        game.put(name, "Targeted")
    assert game.order("A").offered("guided") == {"a"}
    assert "guided" not in fight("bA|a", A="missile-drone").put("a", "Targeted").order("A").verbs


OPEN_GROUND = "A" + "." * 19 + "/" + "/".join(["." * 20] * 3)


@rule("INF-65")
def test_a_combat_jump_is_an_entire_order_and_a_ph_roll():
    game = fight(OPEN_GROUND, A="paratrooper", cards=edited(paratrooper={"ph": 9}), orders=0)
    assert (game["A"].place, game.world.pool) == ("reserve", 2)
    game.do("call-in", "A").do("jump", "K2").roll(9)
    assert (game.at("A"), game.values(), game.asked) == ("K2", [9], ("order", ""))


@rule("INF-65")
def test_a_trooper_with_nowhere_to_land_cannot_be_given_an_order():
    game = fight("AaB", A="paratrooper", a="hacker", spares=False)
    assert "call-in" in game.verbs
    assert "call-in" not in game.put("a", "Impersonation-2").verbs


@rule("INF-65")
@pytest.mark.parametrize(("face", "square"), [(3, "S2"), (7, "C2"), (5, "K4")])
def test_a_failed_jump_is_dispersed_eight_inches(face, square):
    assert fight(OPEN_GROUND, A="paratrooper").do("call-in", "A").do("jump", "K2").roll(13, face).at("A") == square


@rule("INF-65")
def test_a_dispersed_trooper_takes_the_nearest_free_square_and_draws_aros_there():
    game = fight("A.......a.", A="paratrooper").do("call-in", "A").do("jump", "A1").roll(13, 3)
    assert (game.at("A"), game.asked) == ("H1", ("aro", "a"))

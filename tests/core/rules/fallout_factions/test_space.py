"""Distance, contact, movement and sight on the grid."""

import pytest

from core.board.squares import Square
from core.rules.fallout_factions import space
from tests.core.rules.fallout_factions.positions import cards_with, field, position, row, rule

FAR = " . . . . . . . . . . . . . . . . a"


def moves(picture, **more):
    return position(picture, **{"A": "scavver", "a": "scum", **more}).turn("A").offered("move")


@rule("FF-18", "FF-19", "FF-120", "FF-121")
@pytest.mark.parametrize(
    ("across", "down", "within"), [(8, 0, True), (9, 0, False), (6, 5, True), (6, 6, False), (8, 1, True)]
)
def test_a_pistol_reaches_8_inches_counting_half_the_smaller_difference_and_no_height(across, down, within):
    rows = ["A" if not n else "." for n in range(down + 1)]
    rows[down] = rows[down].ljust(across, ".") + "a"
    tower = {"heights": [{"inches": 9, "squares": [Square(across, down)]}]}
    assert bool(position(field(*rows), A="scum", a="scum", board=tower).turn("A").offered("shoot")) == within


@rule("FF-57", "FF-122")
def test_a_move_is_8_inches_with_diagonals_at_1_and_2_in_turn():
    reached = moves(field("A", *"........", "." * 20 + "a"))
    assert {"I1", "I2", "F6", "G6"} <= reached
    assert reached.isdisjoint({"J1", "I3", "G7"})


@rule("FF-20", "FF-23", "FF-120")
def test_a_move_bends_and_passes_through_friends_but_ends_on_nobody():
    reached = moves(field("AB.#####", "##.#####", "...####a"), B="scum")
    assert reached == {"C1", "C2", "C3", "B3", "A3"}


@rule("FF-122", "FF-123")
def test_nobody_is_in_contact_through_a_wall_or_round_a_doors_corner():
    for between in "|D":
        game = position(f"A{between}.\n. a", A="scum", a="scum")
        assert not space.is_engaged(game.view, game["A"])
    game = position("A .\n. a", A="scum", a="scum")
    assert space.is_engaged(game.view, game["A"])


@rule("FF-21", "FF-129")
@pytest.mark.parametrize(("inches", "engaged"), [(2, True), (3, False)])
def test_models_are_engaged_across_no_more_than_2_inches_of_height(inches, engaged):
    game = position("A a", A="scum", a="scum", board={"heights": [{"inches": inches, "squares": ["B1"]}]}).turn("A")
    assert ("brawl" in game.verbs(), "shoot" in game.verbs()) == (engaged, not engaged)


@rule("FF-22", "FF-126")
def test_stepping_beside_an_unengaged_enemy_ends_the_move_but_an_engaged_one_can_be_passed():
    assert moves(field("A.....", "##.a##")) == {"B1", "C1"}
    assert {"E1", "F1"} <= moves(field("A.....", "##.a##", "###B##"), B="scum")
    game = position("A . . a", A="scum", a="scum").turn("A").do("move", "C1")
    assert game.verbs() == {"brawl", "back-off", "end"}


@rule("FF-22")
def test_a_wall_keeps_an_enemys_proximity_out():
    wall = {"walls": [(f"{column}1", f"{column}2") for column in "ABCDE"]}
    assert moves(field("A....", "..a.."), board=wall) == {"B1", "C1", "D1", "E1"}


@rule("FF-24", "FF-26", "FF-129")
@pytest.mark.parametrize(("way", "farthest"), [("A1=.", "I1"), ("A333333333", "F1"), ("A2", "E1"), ("A123", "F1")])
def test_a_change_of_height_above_1_inch_costs_its_size_up_or_down(way, farthest):
    assert max(moves(row(way, 12) + FAR)) == farthest


@rule("FF-24", "FF-25")
@pytest.mark.parametrize(("agility", "reached"), [(3, {"B1"}), (4, {"B1", "C1", "D1"})])
def test_a_drop_of_more_than_agility_ends_the_move_and_a_sheer_side_is_not_climbed(agility, reached):
    cliffs = {
        "heights": [{"inches": 4, "sheer": True, "squares": ["A1"]}, {"inches": 2, "sheer": True, "squares": ["E1"]}]
    }
    assert moves("A" + FAR, board=cliffs, cards=cards_with(scavver={"agility": agility})) - {"E1"} >= reached
    assert max(moves("A" + FAR, board=cliffs, cards=cards_with(scavver={"agility": agility}))) == max(reached)
    assert moves("A" + FAR, board={"heights": [{"inches": 2, "sheer": True, "squares": ["B1"]}]}) == set()


@rule("FF-130")
def test_a_door_on_the_way_costs_an_inch_and_a_locked_one_bars_it():
    assert (max(moves("A .D." + FAR)), max(moves("A .L." + FAR))) == ("H1", "B1")


@rule("FF-23", "FF-130")
def test_a_move_may_break_off_to_shut_a_door_and_go_on():
    game = position("A .D." + FAR, A="scavver", a="scum").turn("A").do("move", "C1")
    assert game.do("door", "door-B1").offered("move") >= {"G1"}
    assert (max(game.offered("move")), game.view.is_open("door-B1"), game["A"].fatigue) == ("G1", False, 1)


@rule("FF-27", "FF-61", "FF-124")
def test_only_a_visible_enemy_can_be_shot():
    for between, targets in (" ", {"a"}), ("|", set()), ("D", set()):
        for name, other in ("A", "a"), ("a", "A"):
            game = position(f"B A .{between}. a", A="scavver", B="scavver", a="scavver").turn(name)
            assert game.offered("shoot") - {"B"} == {other for _ in targets}
    assert {offer.using for offer in position("A . a", A="scum", a="scum").turn("A").pending.offered("shoot")} == {
        "pipe-pistol"
    }


@rule("FF-124", "FF-127")
def test_a_line_through_one_walls_corner_is_clear_but_not_wide_open():
    def game(*walls):
        return position(field("A..", "...", "..a"), A="gunner", a="scum", board={"walls": walls})

    assert game().attack("A", "a").fumble() == 11
    assert game(("B2", "C2")).attack("A", "a").fumble() == 10
    assert not game(("B2", "C2"), ("B2", "B3")).turn("A").offered("shoot")


@rule("FF-28", "FF-66", "FF-125", "FF-127", "FF-128")
@pytest.mark.parametrize(("line", "dice"), [("A...a", 11), ("A..=a", 10), ("A.=.a", 11), ("A...a=", 11), ("A.B.a", 10)])
def test_cover_or_a_model_on_the_line_takes_away_the_die_for_wide_open(line, dice):
    game = position(row(line), A="gunner", B="psycho", a="scum")
    assert game.attack("A", "a").fumble() == dice


@rule("FF-29", "FF-90", "FF-130")
@pytest.mark.parametrize(("perks", "inches"), [((), 3), (("Inspirational",), 5)])
def test_the_control_area_reaches_charisma_through_walls(perks, inches):
    game = position("A|. . . . . . . a", A="scavver", a="scum", cards=cards_with(scavver={"perks": perks}))
    assert space.control_area(game.view, game["A"]) == (1 << inches + 1) - 1


@rule("FF-31", "FF-130")
def test_a_door_is_worked_as_a_move_begins_or_with_an_inch_that_is_left_of_one():
    def weary(picture):
        return position(picture + FAR, A="scavver", a="scum").set("A", fatigue=1).turn("A")

    game = weary("AD.").do("door", "door-A1")
    assert (game["A"].fatigue, max(game.offered("move"))) == (2, "H1")
    assert weary(row("A", 8) + "D.").do("move", "H1").offered("door") == {"door-H1"}
    assert weary(row("A", 9) + "D.").do("move", "I1").pending.side == "blue"
    assert "door" not in weary(row("A", 9) + "D.").set("A", fatigue=0).do("move", "I1").verbs()


@rule("FF-33", "FF-128")
def test_a_model_that_has_left_play_obscures_nobody():
    game = position("A . a . . . . b", A="gunner", a="scum", b="scum").attack("A", "a").deal(6)
    assert game.attack("A", "b").fumble() == 11


@rule("FF-28", "FF-127")
def test_a_square_that_cannot_be_seen_is_not_wide_open():
    game = position("A .|. a", A="scum", a="scum")
    assert space.shelter(game.view, game["A"].cell, game["a"].cell)

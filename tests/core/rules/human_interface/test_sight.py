"""Line of sight, TAC and the zones of terminals."""

import pytest

from tests.core.rules.human_interface.positions import figure, position, rule

STRICT = {"strict-corners": True}


def tac_of(attack):
    return dict(attack.defence).get("TAC", 0)


@rule("HI-LOS-1")
def test_sight_runs_from_centre_to_centre():
    game = position("A . .|. .", ". . .:. .", ". . .|. .", ". . .|. .")
    grid = game.scenario.setup.grid
    lit = grid.sight(game["A"].cell, 0)
    assert {name for name, cell in grid.cell_named.items() if lit >> cell & 1 and name > "D"} == {"D2", "E2", "E3"}


@rule("HI-LOS-2")
def test_a_model_sees_all_round():
    assert position("a b c", "d A e", "f g h").offered("attack") == set("abcdefgh")


@rule("HI-LOS-3", "HI-ATK-4")
def test_walls_and_closed_doors_block_sight():
    game = position("a . A/. b", ". . .|_ _")
    assert game.offered("attack") == {"a"}
    assert game.do("open", "C1").offered("attack") == {"a", "b"}
    assert position("A .|. a").offered("attack") == set()


@rule("HI-LOS-4", "HI-LOS-5", "R-6")
def test_an_enemy_blocks_sight_and_a_friend_does_not_so_sight_can_be_one_way():
    game = position("A B a b").activate("A")
    assert game.offered("attack") == {"a"}
    assert [game.sees(*pair) for pair in ("Aa", "aA", "bB", "Bb")] == [True, False, True, False]


@rule("HI-LOS-4")
def test_a_neutral_model_blocks_everyone():
    game = position("A n a .", ". . . .")
    assert (game.offered("attack"), game.sees("a", "A")) == (set(), False)


@rule("HI-LOS-6", "HI-STATE-2")
def test_an_unconscious_model_neither_blocks_sight_nor_is_a_target():
    game = position("A W X").activate("A")
    assert game.offered("attack") == {"W"}
    assert game.set("W", standing=False, crippled=True, wounds=0).offered("attack") == {"X"}


@rule("R-3")
@pytest.mark.parametrize(
    ("rows", "usually", "strictly"),
    [
        (("A . .", ". . .", ". . a"), True, True),
        (("A _ .", ". . .", ". . a"), True, False),
        (("A _ .", "_ . .", ". . a"), False, False),
        (("A b .", "c . .", ". . a"), True, False),
        (("A . .", ". b .", ". . a"), False, False),
    ],
)
def test_a_line_through_a_corner_needs_one_way_round_or_by_a_house_rule_both(rows, usually, strictly):
    assert [position(*rows, "_", "F .", options=o).sees("A", "a") for o in ({}, STRICT)] == [usually, strictly]


@rule("HI-TAC-1", "R-33")
@pytest.mark.parametrize(
    ("reaction", "defence"), [("dodge", 9), ("take-cover", 9), ("instinctive", 6), ("fast-attack", 5)]
)
def test_tac_is_added_to_every_reaction_to_a_shot(reaction, defence):
    game = position("A . . W", tac=2).activate("A").do("attack", "W")
    game.do(reaction, "A" * (reaction == "fast-attack"), draws=[9, 2])
    assert game.events("attack")[0].totals == [15, defence + 2]


@rule("HI-TAC-2", "R-35")
@pytest.mark.parametrize("tac", [[3, 0, 1, 5], [0, 3, 1, 5], [1, 0, 3, 5]])
def test_the_highest_tac_along_the_line_counts(tac):
    assert tac_of(position("A:.:a:.", tac=tac).attack("a")) == 3


@rule("HI-TAC-3", "HI-TERM-2", "R-35")
def test_holding_a_terminal_takes_away_the_tac_of_targets_in_its_zone():
    assert tac_of(position("1 A:. a:. .", tac=2).attack("a")) == 2
    assert tac_of(position("1 A:. a:. .", tac=2).hold("1").activate("A").attack("a")) == 0
    assert tac_of(position("1 A:. .:. a", tac=[3, 1, 1]).hold("1").activate("A").attack("a")) == 3
    assert tac_of(position("A:.:a 1", tac=[3, 1, 1]).hold("1").activate("A").attack("a")) == 0


@rule("R-34")
def test_the_holders_own_models_keep_their_tac():
    game = position("1 A . . a", tac=2).hold("1").until("defend").do("instinctive")
    assert dict(game.events("attack")[0].defence) == {"Speed": 4, "TAC": 2}


@rule("HI-TAC-4", "R-37")
@pytest.mark.parametrize(("row", "using", "tac"), [("A a", "pistol", 0), ("A . a", "spear", 0), ("A . a", "pistol", 2)])
def test_there_is_no_tac_in_close_combat(row, using, tac):
    assert tac_of(position(row, A=figure(equipment=[using]), tac=2).attack("a", using)) == tac


@rule("HI-TERM-1")
def test_a_basic_terminal_has_no_zone_and_security_terminals_go_up_to_four():
    assert [tac_of(position(f"{n} A . a", tac=2).hold(n).attack("a")) for n in "01234"] == [2, 0, 0, 0, 0]
    with pytest.raises(ValueError, match="number"):
        position("5 A")


@rule("HI-TERM-2", "R-7")
def test_a_zone_takes_in_every_area_that_touches_even_at_a_corner_or_through_a_wall():
    corners = {"own": "A1", "corner": "C3", "walled": "C1", "far": "E1"}
    tiles = [{"id": name, "at": at, "size": [2, 2]} for name, at in corners.items()]
    setup = position("1 A", board={"tiles": tiles}).scenario.setup
    covered = {area for area, cells in setup.grid.area_cells.items() if cells & setup.terminals["1"].zone}
    assert covered == {"own", "corner", "walled"}


@rule("HI-TERM-3")
def test_rivals_can_both_gain_where_their_zones_overlap():
    game = position("1:A . W:2", tac=2).activate("A").hold("1").hold("2", side="rivals")
    game.do("attack", "W").do("instinctive", draws=[2, 9]).activate("W").do("attack", "A").do("instinctive")
    assert [tac_of(attack) for attack in game.events("attack")] == [0, 0]

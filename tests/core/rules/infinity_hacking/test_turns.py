import pytest

from core.board.squares import Square
from core.mission.file import read_mission, shipped_missions
from core.rules.infinity_hacking.rulebook import HackingRules
from tests.core.rules.infinity_hacking.fights import FAIL, MISS, RULESET, carrying, edited, fight, rule
from tests.core.rules.infinity_hacking.missions import SYMMETRIC

APART = "##########"


def with_initiative():
    return fight(f"AB{APART}a", B="hacker", a="engineer", orders=0, options={"first-team-starts": False})


@rule("INF-4")
def test_the_best_wip_of_each_side_rolls_for_initiative_until_one_wins():
    game = with_initiative().roll(5, 5)
    assert game.values() == [14, 13]
    game.roll(20, 20, 3, 9)
    assert (game.pending.side, game.verbs) == ("blue", {"go-first", "go-second"})


@rule("INF-4")
def test_the_winner_of_the_initiative_may_play_first_or_second():
    assert with_initiative().roll(3, 9).do("go-first").world.active == "blue"
    assert with_initiative().roll(3, 9).do("go-second").world.active == "red"


@pytest.mark.parametrize("wip", [0, 39])
def test_sides_that_could_never_win_the_initiative_do_not_roll_for_ever(wip):
    cards = edited(rifleman={"wip": wip})
    assert fight(f"A{APART}a", cards=cards, orders=0, options={"first-team-starts": False}).pending.kind == "initiative"


@rule("INF-3", "INF-4")
def test_three_rounds_of_one_turn_each_in_a_fixed_order():
    game, turns = with_initiative().roll(3, 9).do("go-first"), []
    while game.pending:
        turns.append((game.world.turn, game.pending.side))
        game.do("end-turn")
    assert turns == [(turn, side) for turn in (1, 2, 3) for side in ("blue", "red")]


@rule("INF-5")
def test_regulars_fill_the_pool_and_an_irregular_keeps_its_own_order():
    game = fight(f"ABC{APART}a", C="partisan", orders=0, spares=False)
    assert game.world.pool == 2
    game.uses("A", "pass").uses("A", "pass")
    assert game.offered("activate") == {"C"}
    assert game.uses("C", "pass").world.active == "blue"


@rule("INF-5")
def test_an_irregular_spends_its_own_order_first_and_may_then_draw_on_the_pool():
    game = fight(f"ABC{APART}a", C="partisan", orders=0, spares=False)
    assert game.uses("C", "pass").world.pool == 2
    assert game.uses("C", "pass").world.pool == 1


@rule("INF-2", "INF-5")
def test_a_round_could_move_a_trooper_with_the_whole_pool_and_its_own_order():
    game = fight(f"ABC{APART}a", A="drone", C="partisan", spares=False)
    moves = [HackingRules().moves_in_a_round(game.view, game[name]) for name in "AC"]
    assert moves == [(6, 4) * 2, (4, 4) * 3]


@rule("INF-6")
def test_an_airborne_irregulars_order_is_lost_with_the_turn_too():
    cards = edited(paratrooper={"skills": ("Combat Jump", "Irregular")})
    game = fight(f"AB{APART}a", A="paratrooper", cards=cards, orders=0, spares=False).do("end-turn")
    assert game.presenter.prompt(game.pending).title == "1 Order in the pool"


@rule("INF-6", "INF-60", "INF-70")
def test_the_fallen_and_the_possessed_give_no_orders_and_leftovers_are_lost():
    game = fight("A...a/B...b/C#c#w", A="hacker", c="engineer", w="walker", spares=False)
    game.uses("A", "shoot", "a", "rifle", rolling=[1, MISS, MISS, FAIL])
    game.uses("B", "shoot", "b", "rifle", rolling=[1, 2, MISS, FAIL, FAIL])
    game.uses("A", "hack", "w", "overlord", rolling=[14])
    assert game.do("end-turn").world.pool == 1
    assert game.do("end-turn").world.pool == 3


@rule("INF-6", "INF-70")
def test_a_side_with_nobody_left_to_give_an_order_loses_at_once():
    game = fight("A|a", A="hacker", a="walker", spares=False).uses("A", "hack", "a", "overlord", rolling=[14])
    assert (game.pending, game.world.results) == (None, {"red": "win", "blue": "loss"})


@rule("INF-14")
def test_there_are_no_lieutenants_orders_no_retreat_and_no_guts_rolls():
    game = fight("A...a/###bc", a="armoured-trooper", orders=0, spares=False)
    assert (game.world.pool, game.verbs) == (1, {"activate", "end-turn"})
    game.uses("A", "shoot", "a", "rifle", rolling=[1, MISS, MISS, FAIL])
    assert (game.asked, game.at("a"), game.world.pool) == (("order", ""), "E1", 3)


def test_intel_adds_orders_to_the_first_turn_only():
    game = fight(f"A{APART}a", orders=0, spares=False)
    red, blue = game.scenario.mission.teams
    game = type(game)(RULESET, game.scenario.mission.but(teams=(red.but(stores={"intel": 5}), blue)))
    assert game.world.pool == 3
    assert game.do("end-turn").world.pool == 1
    assert game.do("end-turn").world.pool == 1


def test_training_adds_to_wip():
    game = fight("A$", A=carrying("engineer", training=9))
    assert game.uses("A", "claim", "terminal-1", rolling=[MISS]).values() == [15]


@rule("INF-125")
def test_the_starter_games_troopers():
    profiles = {
        "rifleman": ("LI", "4-4 13 12 10 12 1 0 1", "rifle deployable-repeater"),
        "hacker": ("LI", "4-4 13 11 10 14 1 3 1", "rifle hacking-device-plus"),
        "assault-hacker": ("LI", "4-4 13 11 10 14 1 3 1", "rifle assault-hacking-device"),
        "engineer": ("LI", "4-4 13 11 10 13 1 0 1", "rifle"),
        "armoured-trooper": ("HI", "4-4 15 13 13 13 3 3 2", "heavy-gun multispectral-visor"),
        "drone": ("REM", "6-4 8 11 8 13 0 3 1", "rifle repeater"),
        "walker": ("TAG", "6-4 18 14 16 13 7 6 3", "heavy-gun"),
        "pilot": ("LI", "4-4 13 11 10 13 0 0 1", "pistol"),
    }
    for name, printed in profiles.items():
        card = RULESET.cards[name]
        assert (card.troop_type, " ".join(s.value for s in card.face().stats), " ".join(card.equipment)) == printed
        assert all(stat.placeholder for stat in card.face().stats)
    for team in starter().teams:
        assert sorted(member.card for member in team.members) == sorted(profiles.keys() - {"pilot"})


def starter():
    return read_mission(next(path for path in shipped_missions(RULESET.id) if path.name == SYMMETRIC))


@rule("INF-126")
def test_the_starter_games_table():
    mission = starter()
    plan = RULESET.prepare(mission).board.plan
    assert (plan.columns, plan.rows, mission.turn_limit, mission.options) == (24, 31, 3, {"hacker-points": 1})
    assert [terminal.at.row for terminal in mission.board.terminals] == [15] * 3
    assert all(min(marker.at.row, 30 - marker.at.row) < 4 for marker in mission.board.markers)
    assert [(goal.kind, goal.points, goal.optional) for goal in mission.objectives] == [
        ("control-terminal", 2, True)
    ] * 3


def test_the_starter_games_table_is_mirrored_about_its_terminals():
    def mirrored(square):
        return Square(square.column, 30 - square.row)

    layout = starter().board
    doors = [edge for door in layout.doors for edge in door.edges]
    lone = [(square,) for square in (*layout.obstacles, *(marker.at for marker in layout.markers))]
    for part in (layout.walls, layout.openings, doors, lone):
        assert {frozenset(each) for each in part} == {frozenset(map(mirrored, each)) for each in part}


def scored(picture, **members):
    goal = {"id": "one", "kind": "control-terminal", "target": "terminal-1", "optional": True, "points": 2}
    return fight(picture, mission={"objectives": [goal], "turn_limit": 1}, options={"hacker-points": 1}, **members)


@rule("INF-126", "INF-60")
def test_terminals_held_and_enemy_hackers_put_out_decide_the_game():
    game = scored("A$..|a", A="hacker", a="hacker")
    game.uses("A", "claim", "terminal-1", rolling=[1]).uses("A", "hack", "a", "brain-blast", rolling=[14, MISS])
    game.next_turn().next_turn()
    assert (game.facts("end")[0]["scores"], game.world.results["red"]) == ({"red": 3, "blue": 0}, "win")


@rule("INF-126", "INF-60")
@pytest.mark.parametrize(("state", "points"), [("Possessed", 1), ("Isolated", 0)])
def test_a_hacker_scores_for_the_enemy_only_in_a_null_state(state, points):
    game = scored("A$|a", a=carrying("walker", "hacking-device")).put("a", state).next_turn().next_turn()
    assert game.facts("end")[0]["scores"] == {"red": points, "blue": 0}


@rule("INF-126")
def test_only_the_last_holder_scores_a_terminal_and_equal_points_are_a_draw():
    game = scored("A$a", A="engineer", a="engineer").uses("A", "claim", "terminal-1", rolling=[1]).next_turn()
    game.uses("a", "claim", "terminal-1", rolling=[1]).next_turn()
    assert game.facts("end")[0]["scores"] == {"red": 0, "blue": 2}
    assert scored("A$a").next_turn().next_turn().world.results == {"red": "draw", "blue": "draw"}

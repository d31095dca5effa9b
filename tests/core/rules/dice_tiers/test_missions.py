"""Searching, objectives, the shipped missions and whole games."""

from collections import Counter

import pytest

from core.board.board import Board
from core.mission.checks import check
from core.mission.file import read_mission, shipped_missions
from core.play.bots import play_on
from core.play.decisions import Intervention
from core.play.game import Game
from core.rules.dice_tiers.state import Haul
from tests.core.play.checker import check_game
from tests.core.play.tabletop.boards import drawn
from tests.core.rules.dice_tiers.shifts import DOUBLE, LOSE, RULES, WIN, Shift, clerks, hostiles, loot, one, rule, shift

HEIST, EXTRACTION = map(read_mission, shipped_missions(RULES.id))
CARRY = [{"id": "out", "kind": "carry", "target": "objective-1"}]
DOWNLOAD = [{"id": "data", "kind": "download", "target": "terminal-1", "count": 3}]


def searched(*dice):
    return shift("A . . a", board=loot("B1")).do("search", "loot", rolling=(*WIN, *dice))


def gains(game):
    haul = game.world.hauls["red"]
    numbers = {
        "subs": haul.subs,
        "evidence": haul.evidence,
        "leak": haul.leaks,
        "lead": haul.leads,
        "merit": game["A"].merits,
    }
    return "+".join([*haul.items, *(f"{number}{name}" for name, number in numbers.items() if number)]) or "-"


@rule("DT-37", "DT-10")
def test_a_search_is_wits_against_2d6_from_beside_the_marker_and_unengaged():
    failed = shift("A . . a", A=one("spread-4-6-8"), board=loot("B1")).do("search", "loot", rolling=LOSE)
    assert (failed.last_roll.sizes, failed.world.searched, failed.world.hauls["red"]) == ((8, 6), (), Haul())
    assert not shift("A . . a", board=loot("C1")).offered("search")
    assert not shift("a A .", board=loot("C1")).offered("search")


@rule("DT-94")
def test_the_loot_table():
    def found(face):
        game = searched(face)
        return gains(game.roll(game.pending.outcomes[0]) if game.waits_for == "lot" else game)

    assert " ".join(map(found, range(1, 20))) == (
        "frag-grenade light-armour 4subs knife 6subs 1evidence medkit 8subs pistol 1evidence+1lead medium-armour "
        "1evidence scanner 12subs heavy-armour 15subs 1merit 20subs 1evidence"
    )
    assert gains(searched(20, 20, 3, 18)) == "24subs"
    assert searched(20, 3, 18).waits_for == "act"
    assert not searched(3).next_round().turn("A").offered("search")
    assert (searched(11)["A"].equipment, searched(15)["A"].equipment) == (("medium-armour",), ())


@rule("DT-38", "DT-95")
def test_an_interrogation_is_wits_against_wits_and_removes_the_coworker():
    def room():
        return shift("A . . . a", neutrals=clerks("B1", "C1"))

    assert room().offered("interrogate") == {"@b1"}
    failed = room().set("@b1", health=9).do("interrogate", "@b1", rolling=LOSE)
    assert (failed.modifiers(), failed.last_roll.sizes, failed["@b1"].standing) == (
        {"Wounded Coworker": 1},
        (8, 8),
        True,
    )
    games = [room().do("interrogate", "@b1", rolling=(*WIN, total // 2, total - total // 2)) for total in range(2, 9)]
    assert " ".join(map(gains, games)) == "1leak - 10subs 1lead 1evidence 1evidence+1lead 1merit"
    assert games[0]["@b1"].place == "gone"


def carrying(picture, **given):
    return shift(picture, objectives=CARRY, **given).do("pick-up", "objective-1")


@rule("DT-120", "DT-36")
def test_extraction_is_won_by_carrying_the_objective_off_at_half_move():
    game = carrying("> . . . A * . . a", A=one(card="zealot"))
    assert min(game.offered("move")) == "C1"
    assert game.do("move", "C1").next_round().turn("A").do("move", "A1").do("leave").game.result("red") == "win"
    assert not shift("> a A *", objectives=CARRY).offered("pick-up")
    assert not shift("> A . * a", objectives=CARRY).offered("pick-up")


@rule("DT-120", "DT-71")
def test_the_carrier_cannot_disengage_and_drops_it_on_falling_or_fleeing():
    def caught(weapon):
        return carrying("> B . A * a", a=one(weapon), B=one(card="boss")).turn("a")

    assert not caught("knife").do("move", "E1").next_round().turn("A").offered("disengage")
    assert not shift("a A", board={"markers": [{"id": "out", "kind": "exit", "at": "B1"}]}).offered("leave")
    scout = shift("> . A * a", objectives=CARRY, A=one(card="scout"), first=None).do("stay").turn("A")
    scout.do("pick-up", "objective-1").turn("a").do("move", "D1").next_round().turn("A")
    assert scout.do("move", "A1", rolling=LOSE).facts("attack")
    assert caught("pistol").set("A", health=1).attack("A", "pistol", *DOUBLE).world.dropped == {"objective-1": 3}
    assert caught("pistol").set("B", health=1).attack("B", "pistol", *DOUBLE, *LOSE).world.dropped == {"objective-1": 3}


@rule("DT-120")
def test_at_the_end_the_holder_wins_or_else_the_larger_squad():
    assert carrying("> A * . a b", turn_limit=1).next_round().game.result("red") == "win"
    assert shift("> A * . a b", objectives=CARRY, turn_limit=1).next_round().game.result("blue") == "win"


@rule("DT-121")
def test_a_heist_is_three_downloads_at_one_a_round():
    game = shift("A $ B . a b c", objectives=DOWNLOAD).do("download", "terminal-1")
    assert not game.turn("B").offered("download")
    assert not game.next_round().turn("B").do("download", "terminal-1").game.over
    assert game.next_round().turn("A").do("download", "terminal-1").game.result("red") == "win"
    assert not shift("a A $", objectives=DOWNLOAD).offered("download")
    short = shift("A $ . a b", objectives=DOWNLOAD, turn_limit=1).do("download", "terminal-1").next_round()
    assert short.game.result("red") == "win"
    assert HEIST.objectives[0].count == 3


def test_more_downloads_than_rounds_is_a_problem():
    hasty = HEIST.but(turn_limit=2)
    assert "too-few-turns" in {problem.code for problem in check(hasty, RULES, RULES.cards, Board(hasty.board))}


def test_a_squad_with_no_weapon_at_all_is_warned_of():
    bare = HEIST.but(teams=[HEIST.teams[0], HEIST.teams[1].but(members=[one(card="boss"), one()])])
    problems = check(bare, RULES, RULES.cards, Board(bare.board))
    assert [(problem.code, problem.about) for problem in problems] == [("unarmed", ("teams", 1))]


@rule("DT-118")
def test_the_starter_board_and_the_roll_for_edges():
    game = Shift(RULES, EXTRACTION)
    plan, centre = game.scenario.board.plan, game.setup.marker_cells["package"]
    assert (plan.columns, plan.rows, len(EXTRACTION.board.markers_of("loot"))) == (24, 24, 4)
    assert [
        game.view.terrain.distance(centre, m.cell) <= 3 for m in game.world.models.values() if m.card == "clerk"
    ] == [True] * 3
    north, south = game.at("Director Voss"), game.at("Partner Okoye")
    assert game.roll(*LOSE).pending.side == "legal"
    assert [(pool.model, pool.title) for pool in game.last_roll.pools] == [("boss", "Wits"), ("boss.2", "Wits")]
    game.do("change-ends").do("stay").do("stay").roll(*[1] * 6)
    assert (game.at("Partner Okoye"), game.at("Director Voss")) == (north, south)
    assert game.turn("Partner Okoye").do("move", "L1").offered("leave")


@rule("DT-119")
def test_ferals_arrive_by_lot_in_round_two_and_their_boss_in_round_four():
    game = Shift(RULES, EXTRACTION.but(options={"blessings": False})).do("stay").do("stay").next_round()
    assert set(game.pending.outcomes) == {"A13", "X12"}
    game.roll("A13").next_round()
    assert Counter(model.card for model in game.view.standing("")) == {"feral-gunner": 3}
    assert game.next_round().roll("X12").at("feral-boss#1") == "X12"
    assert game.world.turn == 4


@pytest.mark.slow
@pytest.mark.parametrize("bot", ["random", "scripted"])
@pytest.mark.parametrize("mission", [HEIST, EXTRACTION], ids=lambda mission: mission.title)
def test_a_shipped_mission_has_no_problems_and_plays_soundly(mission, bot, tmp_path):
    assert not list(check(mission, RULES, RULES.cards, Board(mission.board)))
    assert check_game(RULES.prepare(mission), 1, bot, thorough_every=25, save_in=tmp_path).over


@pytest.mark.parametrize(
    "objective",
    [
        {"kind": "eliminate", "target": "ferals"},
        {"kind": "carry", "target": "objective-1"},
        {"kind": "hack", "target": "terminal-1"},
        {"kind": "download", "target": "terminal-1", "count": 2},
        {"kind": "extract", "count": 2},
    ],
    ids=lambda objective: objective["kind"],
)
def test_the_bot_takes_one_squad_through_a_lock_and_past_hostiles(objective):
    picture = "A B . .L. . * . $\nC E . .|. . . . >"
    fields = {"objectives": [{"id": "job", **objective}], "opposition": [{**hostiles("H2"), "id": "ferals"}]}
    scenario = RULES.prepare(drawn(RULES, picture, dict(zip("ABCE", RULES.standard_team, strict=False)), **fields))
    games = [Game.new(scenario, seed) for seed in range(10)]
    for game in games:
        play_on(game, {"red": "scripted"})
    assert sum(game.result("red") == "win" for game in games) >= 8


def test_a_designer_changes_health_states_weapons_blessings_and_the_next_token():
    game = shift("A B . a b")
    for verb, name, value in [
        ("health", "a", "0"),
        ("stunned", "b", "on"),
        ("give", "A", "laser"),
        ("bless", "A", "4"),
    ]:
        game.game.answer(Intervention(verb, game.id(name), value))
    assert (game["a"].standing, game.states("b")) == (False, {"stunned"})
    assert (game.offered("attack", "laser"), game.offered("bless")) == ({"b"}, {"4"})
    pile = game.game.designer.piles()[0]
    assert {pile.labels[token]: left for token, left in pile.cards.items()} == {"Reds": 1, "Blues": 1}


@rule("DT-112", "DT-121")
def test_a_terminal_offers_what_the_objectives_ask_of_it():
    def verbs(*objectives):
        game = shift("A $ . a", objectives=objectives)
        return {verb for verb in ("take", "download") if game.offered(verb)}

    hack = {"id": "job", "kind": "hack", "target": "terminal-1"}
    assert (verbs(hack), verbs(*DOWNLOAD), verbs(hack, *DOWNLOAD)) == ({"take"}, {"download"}, {"take", "download"})


@pytest.mark.parametrize(("first", "side"), [("A", "reserve"), ("A", "green"), (None, "green")])
def test_an_activation_that_no_side_runs_is_damage(first, side):
    game = shift("A . a", first=first)
    game.world.activation.side = side
    assert list(game.scenario.faults(game.world)) == ["its activation is no side's"]

"""The shipped missions, whole games, the bot and the Table."""

from itertools import combinations

import pytest

from core.board.board import Board
from core.board.squares import Square
from core.mission.checks import check
from core.play.bots import play_on
from core.play.decisions import Intervention, Pick
from core.play.game import Game
from tests.core.play.checker import check_game
from tests.core.rules.fallout_factions.missions import CARDS, RETRIEVAL_RUN, RULES, SYMMETRIC, shipped
from tests.core.rules.fallout_factions.positions import field, position, row, rule

SCENARIOS = {name: RULES.prepare(shipped(name)) for name in (SYMMETRIC, RETRIEVAL_RUN)}


def inches(one, other):
    less, more = sorted((abs(one.column - other.column), abs(one.row - other.row)))
    return more + less // 2


def played(scenario, seed, *bots):
    game = Game.new(scenario, seed, keeps_history=False)
    play_on(game, dict(zip(scenario.sides, bots, strict=True)))
    return game


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_shipped_mission_has_no_problems_and_passes_the_checker(name, tmp_path):
    assert check(shipped(name), RULES, CARDS) == []
    for seed, bot in enumerate(("random", "scripted")):
        assert check_game(SCENARIOS[name], seed, bot, 60, save_in=tmp_path).over


@rule("FF-131")
def test_the_skirmish_is_laid_out_as_the_book_says():
    scenario, corners = SCENARIOS[SYMMETRIC], (Square(0, 0), Square(35, 23))
    layout, plan = scenario.mission.board, scenario.board.plan
    first, second = ([marker.at for marker in layout.markers_of("start", side)] for side in scenario.sides)
    tokens = [marker.at for marker in layout.markers_of("search")]
    assert (plan.columns, plan.rows, scenario.last_turn, len(tokens)) == (36, 24, 4, 5)
    assert all(inches(start, corners[0]) < 15 for start in first)
    assert second == [Square(35 - start.column, 23 - start.row) for start in first]
    assert all(inches(token, corner) > 15 for token in tokens for corner in corners)
    assert all(inches(*pair) > 4 for pair in combinations(tokens, 2))


@rule("FF-133", "FF-134")
def test_the_retrieval_run_is_laid_out_as_the_book_says():
    scenario = SCENARIOS[RETRIEVAL_RUN]
    layout, plan = scenario.mission.board, scenario.board.plan
    terminals = [terminal.at for terminal in layout.terminals]
    attackers, defenders = ({marker.at.row for marker in layout.markers_of("start", side)} for side in scenario.sides)
    assert (plan.columns, plan.rows, scenario.last_turn, len(terminals)) == (36, 24, 4, 3)
    assert (min(attackers) >= 20, max(defenders) < 4, max(at.row for at in terminals) < 12) == (True, True, True)
    assert all(inches(*pair) > 10 for pair in combinations(terminals, 2))
    raiders = played(scenario, 0, "scripted", "scripted").state.progress["raiders"]
    assert raiders.score == 2 * len(raiders.hacked) > 0


@pytest.mark.parametrize(
    "objective",
    [
        {"kind": "secure", "target": "objective-1"},
        {"kind": "carry", "target": "objective-1"},
        {"kind": "hack", "target": "terminal-2"},
        {"kind": "extract"},
        {"kind": "rummage"},
        {"kind": "reach", "target": "cellar"},
        {"kind": "hold", "target": "cellar", "turns": 2},
    ],
    ids=lambda objective: objective["kind"],
)
def test_the_bot_hacks_a_lock_and_opens_doors_to_meet_an_objective(objective):
    picture = "A . . . $ . .L. . . .D. . * . $ . . . > # a"
    goals, token = [{"id": "goal", "team": "red", **objective}], {"id": "heap", "kind": "search", "at": "R1"}
    cellar = {"tiles": [{"id": "cellar", "at": "R2", "size": [2, 2]}], "openings": [("R1", "R2")]}
    game = position(picture, A="boss", a="boss", board={"markers": [token], **cellar}, objectives=goals, turn_limit=12)
    finished = Game.new(game.scenario, 1)
    while finished.pending:
        play_on(finished, {"red": "scripted"})
        if finished.pending:
            finished.answer(finished.pending.offered("pass")[0].answers()[0])
    assert finished.state.progress["red"].met == ("goal",)


def test_the_log_shows_luck_dice_and_the_arithmetic():
    game = position("A . . a", A="aspirant", a="paladin").attack("A", "a").roll(1, 6, 2, 7, 10, 3)
    line = game.scenario.tell(next(event for event in game.game.events if event.kind == "attack"))
    assert line.sentence == "A attacks a with Combat Rifle: 3 Hits, and Maim."
    assert line.details[0] == "Combat Rifle 4P, Wide Open +1."
    dice = [(die.face, die.outcome, die.special) for die in line.throws[0].dice]
    assert dice[:3] == [(1, "hit", True), (6, "miss", True), (2, "hit", False)]
    assert dice[-1] == (3, "hit", False)


def test_a_dashboard_and_a_token_show_how_a_model_stands():
    game = position("A a", A="veteran", a="scum", radiation=["A1"]).set("A", harm=2, injuries=1, fatigue=1)
    board = game.scenario.presenter(game.view).status().dashboards[0]
    assert [(dial.value, dial.most) for dial in (*board.dials, board.actions)] == [(2, 3), (2, 3), (1, 2)]
    assert (board.condition, board.stats[2].value) == ("Weary, Engaged", "3")
    assert [mark.name for mark in board.piece.marks] == ["2 Harm", "Weary", "Irradiated"]


def test_the_guide_says_why_not_and_warns_of_what_lies_ahead():
    game = position(row("A", 9) + " a", A="scum", a="scum", radiation=["H1"]).turn("A")
    guide = game.scenario.presenter(game.view).guide()
    assert guide.why_not(game.pending, Square(9, 0)).text == "It is 9″ away, and Pipe Pistol cannot fire beyond 8″."
    hazards = guide.journey(game.id("A"), Square(8, 0)).hazards
    assert [hazard.text for hazard in hazards] == ["It engages a.", "Radiation lowers its Endurance by 1 there."]


def test_a_friend_can_be_dragged_along_with_a_move():
    game = position(field("AB", "." * 30 + "a"), A="scum", B="scum", a="scum").turn("A").do("move", "A2")
    guide = game.scenario.presenter(game.view).guide()
    for answer in (*guide.movers(game.pending)[game.id("B")], guide.journey(game.id("B"), Square(5, 0)).answer):
        game.game.answer(answer)
    assert game.at("B") == "F1"


def test_a_designer_changes_a_model_and_its_crew():
    game = position("A . . . . a . . . . b", A="boss", a="scum", b="scum")
    for change in ("harm", "4"), ("injuries", "2"), ("fatigue", "1"), ("ploys", "3"), ("chem", "jet"):
        game.game.answer(Intervention(change[0], game.id("A"), change[1]))
    game.game.answer(Intervention("incapacitate", game.id("a")))
    assert (game["A"].harm, game["A"].injuries, game["A"].fatigue, game["a"].fate) == (4, 2, 1, "incapacitated")
    assert (game.crew("A").ploys, game.crew("A").chems) == (3, {"jet": 1})
    assert not game.game.designer.inspect(Pick.MODEL, game.id("A")).offers(Intervention("injuries", game.id("A"), "4"))


def test_the_reference_page_follows_the_missions_options():
    def words(mission):
        paper = RULES.paperwork(CARDS)
        return " ".join(point.text for topic in paper.reference(mission) for point in topic.points)

    assert "As many as its Health" in words(shipped(SYMMETRIC))
    assert "More than its Health" in words(shipped(SYMMETRIC).but(options={}))
    assert ["Nobody beside one" in words(shipped(name)) for name in SCENARIOS] == [False, True]


def test_a_prompt_asks_only_for_clicks_that_would_do_something():
    def text(game):
        return game.scenario.presenter(game.view).prompt(game.pending).text.removeprefix("Each action costs a Fatigue.")

    assert text(position("A . a", A="scum", a="scum").turn("A")) == " Click a square to move or an enemy to shoot."
    assert text(position("A .|a", A="scum", a="scum").turn("A")) == " Click a square to move."
    assert text(position("A . . a", A="scum", a="scum").turn("A").do("move", "B1")) == " Click an enemy to shoot."


def test_the_editor_is_shown_every_control_area_and_the_table_the_active_models():
    game = position("A . . B . . a", A="scum", B="scum", a="scum", radiation=["B1"])
    mission = game.scenario.mission

    def sources(zones):
        return [(zone.name, zone.team, zone.source.name) for zone in zones]

    radiation, *areas = sources(RULES.survey(mission, CARDS, Board(mission.board)).zones())
    assert radiation == ("Radiation", None, "B1")
    assert areas == [("Control Area", 0, "A1"), ("Control Area", 0, "D1"), ("Control Area", 1, "G1")]
    assert sources(game.scenario.presenter(game.view).scene().zones) == [radiation]
    assert sources(game.scenario.presenter(game.turn("B").view).scene().zones) == [radiation, areas[1]]

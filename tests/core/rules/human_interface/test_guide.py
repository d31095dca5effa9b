"""What a player is told about the board: reach, routes, and why not."""

import pytest

from core.board.squares import Square
from core.play.bots import bot_answer
from core.play.decisions import Answer, Pick
from core.play.game import Game
from core.play.presentation.previews import Journey, Refusal
from tests.core.rules.human_interface.plain_cards import weapon
from tests.core.rules.human_interface.positions import RULESET, figure, position
from tests.soak.missions import mission


def guide(game):
    return game.scenario.presenter(game.game.view(game.pending.side)).guide()


def why_not(game, square):
    return guide(game).why_not(game.pending, Square.named(square))


def journey(game, letter, square):
    return guide(game).journey(game.ids[letter], Square.named(square))


def names(squares):
    return {square.name for square in squares}


def test_an_enemys_reach_is_that_of_a_whole_activation():
    game = position("A . . . . . . . a")
    reach = guide(game).reach(game.ids["a"])
    assert [(band.label, names(band.squares)) for band in reach.bands] == [
        ("1 AP", {"E1", "F1", "G1", "H1"}),
        ("2 AP", {"C1", "D1"}),
    ]
    assert reach.summary == "It can move 4 steps, then 2 more."


def test_the_rest_of_a_move_is_a_band_of_its_own():
    game = position("A . . . . . . .").do("move", "C1")
    assert [band.label for band in guide(game).bands(game.pending)] == ["This Move", "1 AP"]


def test_a_route_tells_of_its_doors_and_of_each_reaction_that_is_then_offered():
    game = position("A ./. . . . . W", "_ _ _ _ . _ _ _", "_ _ _ _ X _ _ _").activate("A")
    way = journey(game, "A", "E1")
    assert [f"{edge.first}|{edge.second}" for edge in way.doors] == ["B1|C1"]
    assert names(way.onlookers) == {"H1", "E3"}
    game.do("move", "E1")
    asked = []
    while game.pending.kind == "watch":
        asked.append((game.at("A"), game.scenario.setup.grid.name_of[game.world.models[game.pending.actor].cell]))
        game.do("ignore")
    assert [(hazard.at.name, hazard.source.name) for hazard in way.hazards] == asked == [("B1", "H1"), ("E1", "E3")]


def test_a_route_tells_of_a_mine():
    mine = weapon("trap", 1, 6, mine=True, strength=5)
    game = position("A . . . .|.", ". . . W .|.", W=figure(equipment=["trap"]), cards=[mine]).activate("W")
    game.do("mine").until("watch").do("ignore").finish_turn().activate("A")
    game.set("W", cell=game.scenario.setup.grid.cell_named["F1"])
    assert [hazard.text for hazard in journey(game, "A", "D2").hazards] == ["At D2, trap goes off."]


@pytest.mark.parametrize(
    ("rows", "square", "text", "blocker", "edges"),
    [
        (["A . . . . . . ."], "H1", "Too far: it takes 7 steps, and A has 6.", None, 0),
        (["A a ."], "C1", "a #1 is in the way.", "B1", 0),
        (["A .1. 1"], "C1", "The door at B1–C1 is locked, by Terminal 1.", None, 1),
        (["A .|."], "C1", "No way leads there on foot.", None, 0),
        (["A .|a"], "C1", "No line of sight: a wall is in the way.", None, 1),
        (["A ./a"], "C1", "No line of sight: the door at B1–C1 is closed.", None, 1),
        (["A . a b"], "D1", "No line of sight: a #1 is in the way.", "C1", 0),
        (["A . . . . . . . . a"], "J1", "Out of range: it is 9 squares away, and pistol reaches 8*.", None, 0),
        (["A . n"], "C1", "n is neutral, and cannot be attacked.", None, 0),
    ],
)
def test_why_not(rows, square, text, blocker, edges):
    refusal = why_not(position(*rows), square)
    assert (refusal.text, refusal.blocker and refusal.blocker.name, len(refusal.edges)) == (text, blocker, edges)


def test_moving_a_teammate_says_what_is_given_up():
    game = position("A . B").activate("A")
    assert guide(game).movers(game.pending)[game.ids["B"]] == (Answer("end"), Answer("activate", game.ids["B"]))
    assert guide(game).handing_on(game.ids["B"]).text == "Ends A’s activation, with 2 AP unspent."
    assert guide(game).handing_on(game.ids["A"]) is None


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1, 7))
def test_in_random_games_whatever_is_not_on_offer_has_a_reason(seed):
    game = Game.new(RULESET.prepare(mission(seed)), seed)
    layout = game.scenario.mission.board
    squares = [square for tile in layout.tiles for square in tile.squares()]
    while (decision := game.pending) and len(game.replies) < 250:
        presenter = game.scenario.presenter(game.view(decision.side))
        asking, pieces, before = presenter.guide(), presenter.scene().pieces, game.state.copy()
        offered = {pick: {t for o in decision.offers if o.pick is pick for t in o.targets} for pick in Pick}
        taken = offered[Pick.SQUARE] | {piece.at.name for piece in pieces if piece.id in offered[Pick.MODEL]}
        some = [*squares[len(game.replies) % 9 :: 9], *(piece.at for piece in pieces)]
        reasons = [asking.why_not(decision, square) for square in some if square.name not in taken]
        reasons += [asking.why_not_door(decision, d.id) for d in layout.doors if d.id not in offered[Pick.DOOR]]
        assert decision.kind != "act" or all(reasons)
        for piece in pieces[len(game.replies) % 3 :: 3]:
            reach = {square for band in asking.reach(piece.id).bands for square in band.squares}
            assert all(isinstance(asking.journey(piece.id, s), Journey if s in reach else Refusal) for s in some)
        if decision.kind == "act":
            assert asking.reach(decision.actor).bands == asking.bands(decision)[: len(decision.offered("move"))]
        assert game.state == before
        game.answer(bot_answer(game, "random" if seed % 2 else "scripted"))

"""What the editor is told about a mission is what happens when it is played."""

import pytest

from core.board.board import Board
from core.board.squares import Square
from core.board.work import finished
from core.play.decisions import Answer
from core.play.game import Game
from core.rules.human_interface.position import Position
from tests.core.rules.human_interface.positions import CARRY_ON, RULESET, figure, position
from tests.core.rules.human_interface.special_rules import MISS

at = Square.named


def survey_of(game):
    scenario = game.scenario
    return RULESET.survey(scenario.mission, scenario.cards, Board(scenario.mission.board))


def walker(survey, name):
    return next(walker for walker in survey.walkers if walker.name == name)


def names(squares):
    return {square.name for square in squares}


def until(game, kind):
    while game.pending.kind != kind:
        answers = game.pending.answers()
        game.answer(next((a for verb in CARRY_ON for a in answers if a.verb == verb), answers[0]))
    return game


@pytest.mark.slow
@pytest.mark.parametrize("strict", [False, True])
def test_sight_and_the_ruler_agree_with_a_game_of_cold_storage(cold_storage, strict):
    mission = cold_storage.but(options={"strict-corners": strict})
    game = until(Game.new(RULESET.prepare(mission), seed=1), "activate")
    played, survey = Position(game.scenario.setup, game.state.world), survey_of(game)
    grid, sides = played.grid, {model.cell: model.side for model in played.world.models.values()}
    for cell in (*sides, *list(grid.name_of)[::23]):
        origin, side = grid.square(cell), sides.get(cell, "crew")
        seen = {grid.square(target) for target in grid.name_of if played.sees(side, cell, target)}
        sight = finished(survey.sight(origin))
        assert sight.seen == seen
        assert sight.seen | sight.screened == set(grid.squares(played.sight(cell)))
        assert {square for square in grid.board.plan.tile_at if survey.shot(origin, square).clear} == {origin, *seen}


@pytest.mark.parametrize(
    ("row", "target", "distance"), [("A .:. .:a", "E1", 4), ("A .:. a:.", "D1", 3), (". A:a .:.", "C1", 1)]
)
def test_the_ruler_gives_the_tac_that_an_attack_meets(row, target, distance):
    game = position(row, tac=[1, 3, 2]).activate("A")
    shot = survey_of(game).shot(at(game.at("A")), at(target))
    tac = dict(game.attack("a", draws=MISS).defence).get("TAC", 0)
    assert (shot.range, shot.cover, tac) == (distance, f"TAC {tac}", 3 if distance > 1 else 0)


def test_the_ruler_names_whatever_comes_first():
    survey = survey_of(position("A B . a ./. b ."))
    assert survey.shot(at("A1"), at("D1")).clear
    assert survey.shot(at("A1"), at("H1")).model == ("a", at("D1"))
    assert list(map(str, survey.shot(at("E1"), at("H1")).edges)) == ["E1–F1"]
    assert survey.with_doors_open.shot(at("E1"), at("H1")).model == ("b", at("G1"))
    assert survey.shot(at("D1"), at("A1")).model == ("B", at("B1"))
    assert survey.shot(at("A1"), at("A3")).range is None


@pytest.mark.parametrize("member", ["len-ka", "bombshell", "u-bolt", "morgan"])
def test_movement_is_what_the_first_activation_offers(cold_storage, member):
    game = until(Game.new(RULESET.prepare(cold_storage), seed=1), "activate")
    game.answer(Answer("activate", member))
    survey = survey_of(game)
    who = next(walker for walker in survey.walkers if walker.id == member)
    offered = [(f"{offer.cost} AP", set(offer.targets)) for offer in game.pending.offered("move")]
    assert [(stride.price, names(stride.squares)) for stride in survey.strides(who, who.at)] == offered


def test_movement_minds_locks_enemies_and_the_missions_special_rules():
    slow = {"when": "always", "do": [{"verb": "modify", "what": "speed", "amount": -2}]}
    game = position("1 . . A . . . . . . .", ".1. a . . . . . . . .", triggers=[slow], A=figure(speed=4)).activate("A")
    survey = survey_of(game)
    strides = survey.strides(walker(survey, "A"), at("D1"))
    assert [names(stride.squares) for stride in strides] == [game.offered("move", cost=cost) for cost in (1, 2)]
    assert {"F1", "G1", "A2", "C2"} & names(strides[0].squares) == {"F1"}
    assert at("A2") in survey.with_doors_open.strides(walker(survey, "A"), at("B2"))[0].squares


def test_a_character_that_only_moves_arrives_in_the_turn_that_is_shown():
    game = position("A " + ". " * 8 + "./" + ". " * 12 + ".")
    survey = survey_of(game)
    turns = finished(survey.arrivals(walker(survey, "A")))
    reached = {"A1"}
    for turn in (1, 2, 3):
        offered = game.activate("A").offered("move")
        assert offered - reached == names(square for square in turns if turns[square] == turn)
        reached |= offered
        game.do("move", max(offered)).finish_turn()


def test_a_lift_takes_an_action_point():
    game = position("A . ^|^ . . . . . . . .").activate("A")
    survey = survey_of(game)
    turns = finished(survey.arrivals(walker(survey, "A")))
    assert (game.do("move", "C1").world.turn, turns[at("D1")]) == (1, 1)
    offered = game.do("ride", "D1").activate("A").offered("move") - {"A1", "B1", "C1"}
    assert game.world.turn == 2
    assert offered == names(square for square in turns if turns[square] == 2)


@pytest.mark.parametrize("guard", range(6))
def test_a_guard_takes_the_route_that_is_shown_and_halts_where_it_says(cold_storage, guard):
    """The team waits in the dock, and its presence there is the alarm."""
    card, square = [(group.card, square) for group in cold_storage.opposition for square in group.at][guard]
    mission = cold_storage.but(opposition=[{"card": card, "at": [square], "reinforce": False}])
    game = Game.new(RULESET.prepare(mission), seed=1)
    (response,) = finished(survey_of(game).responses("dock"))
    walked, halts = [square.name], []
    for event in _until_sighted(game):
        if event.kind == "move":
            walked += event.facts["path"][1:]
        elif event.kind == "clean-up":
            halts.append(walked[-1])
    assert len(walked) > 4
    assert walked == [square.name for square in response.route[: len(walked)]]
    assert halts == [square.name for square in response.halts[: len(halts)]]
    assert response.arrives


def _until_sighted(game):
    def sighted(event):
        return event.kind == "opfor" and event.facts["plan"] != "investigate"

    while not any(map(sighted, game.events)):
        answers = game.pending.answers()
        game.answer(next((a for verb in CARRY_ON for a in answers if a.verb == verb), answers[0]))
    return game.events[: next(number for number, event in enumerate(game.events) if sighted(event))]


def test_without_the_master_key_a_locked_door_keeps_a_guard_away():
    game = position("A 1 .1. a <", options={"master-key": False})
    responses = finished(survey_of(game).responses("room-1"))
    assert [(response.reinforcement, response.arrives) for response in responses] == [(False, False), (True, False)]
    assert game.finish_turn().at("a") == "E1"


def test_a_mission_with_no_team_is_surveyed_for_the_standard_one(cold_storage):
    mission = cold_storage.but(teams=[], board=cold_storage.board.but(markers=[]))
    survey = RULESET.survey(mission, RULESET.cards, Board(mission.board))
    members = [walker for walker in survey.walkers if walker.team]
    assert [(walker.id, walker.at) for walker in members] == [(member.card, None) for member in RULESET.standard_team]
    assert survey.strides(members[0], at("C11"))[0].squares


def slowed(*conditions, who="players", **slots):
    effect = {"verb": "modify", "who": who, "what": "speed", "amount": -2, **slots}
    return {"when": "always", "if": conditions, "do": [effect]}


@pytest.mark.parametrize(
    "rule",
    [
        slowed(area="room-2"),
        slowed({"test": "standing", "who": "opfor", "at_least": 1}),
        slowed({"test": "turn", "at_least": 1}),
        slowed({"test": "objective-met", "objective": "never", "not": True}),
    ],
    ids=["in one room", "while a guard stands", "from the first turn", "until an objective is met"],
)
def test_arrivals_mind_where_and_when_a_special_rule_holds(rule):
    game = position("A . .:" + ". " * 20 + ".|a", triggers=[rule])
    survey = survey_of(game)
    turns = finished(survey.arrivals(walker(survey, "A")))
    for turn in (1, 2, 3):
        farthest = max(game.activate("A").offered("move"), key=at)
        assert at(farthest) == max(square for square in turns if turns[square] == turn)
        game.do("move", farthest).finish_turn()


def test_a_guard_slows_down_in_the_room_where_a_special_rule_says_so():
    game = position("A|.:" + ". " * 20 + ".:. . a", triggers=[slowed(who="opfor", area="room-3")])
    (response,) = finished(survey_of(game).responses("room-2"))
    stops = [square.column for square in (response.route[0], *response.halts)]
    assert stops[0] - stops[1] == stops[1] - stops[2] + 2


@pytest.mark.parametrize(
    "condition", [{"test": "door-open", "door": "gone"}, {"test": "score", "team": "gone", "at_most": 9}]
)
def test_a_special_rule_about_something_that_is_gone_is_left_out(cold_storage, condition):
    def strides(*triggers):
        survey = RULESET.survey(cold_storage.but(triggers=triggers), RULESET.cards, Board(cold_storage.board))
        return survey.strides(survey.walkers[0], at("N12"))

    assert strides(slowed(condition)) == strides() != strides(slowed())

"""What the editor, the Table, the designer and the Lab are told by any dice game."""

from core.board.board import Board
from core.board.squares import Square
from core.board.work import finished
from core.mission.checks import check
from core.play.decisions import Intervention, Pick
from core.play.observation import Counts, Deed, Topic
from tests.core.play.tabletop.boards import drawn

KIDS = dict.fromkeys("Aa", "big-kid")
SECURE = [{"id": "goal", "kind": "secure", "target": "objective-1"}]


def names(squares):
    return " ".join(square.name for square in sorted(squares))


def codes(ruleset, mission):
    return [problem.code for problem in check(mission, ruleset, ruleset.cards)]


def test_the_survey_measures_as_the_rules_do(snowballs):
    mission = drawn(snowballs, "A . = . . . . . . = a", KIDS)
    survey = snowballs.survey(mission, snowballs.cards, Board(mission.board))
    walker, shot = survey.walkers[0], survey.shot(Square.named("A1"), Square.named("K1"))
    assert (shot.range, shot.cover, shot.clear) == (10, "Cover", True)
    assert [(each.price, names(each.squares)) for each in survey.strides(walker, walker.at)] == [("Run", "B1 C1 D1 E1")]
    assert [finished(survey.arrivals(walker))[Square.named(at)] for at in ("A1", "E1", "F1", "J1")] == [0, 1, 2, 3]


def test_the_survey_takes_a_mission_that_has_only_just_been_begun(snowballs):
    mission = snowballs.blank_mission("New")
    survey = snowballs.survey(mission, snowballs.cards, Board(mission.board))
    assert [(walker.team, walker.at) for walker in survey.walkers] == [("blue", None)] * 2 + [("purple", None)] * 2


def test_sheer_heights_that_bar_an_objective_are_a_problem(snowballs):
    wall = [{"inches": 4, "squares": ["C1"], "sheer": sheer} for sheer in (False, True)]
    missions = [drawn(snowballs, "A a . . *", KIDS, {"heights": [each]}, objectives=SECURE) for each in wall]
    assert [codes(snowballs, mission) for mission in missions] == [[], ["too-high"] * 2]


def test_a_game_for_rivals_is_not_played_alone(snowballs):
    alone = drawn(snowballs, "A . *", KIDS, objectives=SECURE)
    assert list(snowballs.bars_to_play(alone, snowballs.cards)) == [
        "Snowballs is for two rival teams. Make the mission a skirmish."
    ]


def test_terrain_is_reported_where_it_can_make_no_difference(snowballs, ruleset, cold_storage):
    stray = drawn(snowballs, "A * a", KIDS, {"obstacles": ["Z9"]}, objectives=SECURE)
    assert codes(snowballs, stray) == ["stray-terrain"]
    crated = cold_storage.but(board=cold_storage.board.but(obstacles=[cold_storage.board.markers[0].at]))
    assert codes(ruleset, crated) == ["other-game"]


def test_the_guide_gives_the_route_and_says_what_is_in_the_way(yard):
    game = yard("A .D. . .|a")
    guide = game.scenario.presenter(game.view).guide()
    journey = guide.journey(game.id("A"), Square.named("D1"))
    assert (journey.preview.summary, len(journey.doors)) == ("4 of 5 inches", 1)
    assert game.pending.offer_of(journey.answer)
    assert guide.why_not(game.pending, Square.named("F1")).text == "A wall or a closed door is in the way."


def test_a_designer_may_change_only_what_is_offered(yard):
    game = yard("A . $ a")
    model, designer = game.id("a"), game.game.designer
    assert designer.objection(game.pending, designer.moving(model, Square.named("A1"))) == "A is at A1 already."
    assert not game.game.accepts(Intervention("control", "terminal-1", "green"))
    game.game.answer(designer.moving(model, Square.named("B1")))
    game.game.answer(designer.inspect(Pick.TERMINAL, "terminal-1").controls[1].intervention)
    game.game.answer(designer.piles()[0].stacked_with("1"))
    assert (game.at("a"), game.world.control) == ("B1", {"terminal-1": "blue"})
    assert game.game.outcome_of(game.do("throw", "a").pending) == "1"


def test_a_game_is_counted_from_its_events(yard, snowballs):
    game = yard("A . . a").do("throw", "a", rolling=[6]).do("run", "B1").do("throw", "a", rolling=[5])
    snowballs.observer(game.scenario).count(game.game, counts := Counts())
    assert [counts[Topic.MODEL, "Blues", "a", deed] for deed in Deed] == [1, 1, 0, 2]
    assert counts[Topic.WEAPON, "Reds", "Bare hands", True] == 2
    forces = game.scenario.statistics(game.world, game.game.events).forces
    assert [force.total.values for force in forces] == [(2, 2, 2, 0, 1, 0), (0, 0, 0, 2, 0, 2)]

import pytest

from core.mission.file import read_mission, tutorial
from core.play.bots import bot_answer
from core.play.game import Game
from core.play.teaching import lesson_count
from core.rules.human_interface.telling.lessons import lesson

TITLES = ["Moving", "Doors", "Reactions", "Attacking", "Terminals", "Hacking", "Getting out"]
REACTIONS = {"watch", "defend"}


@pytest.fixture(scope="module")
def dry_run(ruleset):
    return ruleset.prepare(read_mission(tutorial()))


def questions_by_lesson(game, bot_for):
    asked = {}
    while game.pending:
        asked.setdefault(lesson(game.view(game.pending.side)).title, set()).add(game.pending.kind)
        game.answer(bot_answer(game, bot_for(game)))
    return asked


@pytest.mark.parametrize("seed", range(12))
def test_the_tutorial_gives_its_lessons_one_at_a_time_and_is_won_however_it_is_fumbled(dry_run, seed):
    """The first seeds are played well. In the rest, two turns in every three are played at random."""
    game = Game.new(dry_run, seed)
    asked = questions_by_lesson(game, lambda game: "random" if seed > 3 and game.state.turn % 3 else "scripted")
    assert game.result(dry_run.sides[0]) == "win"
    assert list(asked) == TITLES
    assert len(TITLES) == lesson_count(dry_run.mission)
    assert REACTIONS & asked["Reactions"]
    assert REACTIONS.isdisjoint(asked["Moving"] | asked["Doors"])
    assert [title for title in TITLES if "refill" in asked[title]] == ["Hacking"]
    assert not [event for event in game.events if event.kind == "adrenaline"]


def test_a_tip_outlasts_its_lesson_until_the_lessons_are_put_away(ruleset, dry_run):
    def begun_with(*do):
        triggers = [{"name": "First", "when": "game-start", "do": do}]
        scenario = ruleset.prepare(dry_run.mission.but(triggers=triggers))
        game = Game.new(scenario, 0)
        presenter = scenario.presenter(game.view(game.pending.side))
        return presenter.status().lesson, presenter.prompt(game.pending).tip

    tip = {"verb": "tip", "what": "draw-programs", "text": "Draw."}
    one, two = {"verb": "lesson", "text": "One", "area": "post"}, {"verb": "lesson", "text": "Two", "marker": "hatch"}
    shown, advice = begun_with(one, tip, two)
    assert (shown.title, shown.text, shown.number, shown.total, advice) == ("First", "Two", 2, 2, "Draw.")
    assert (shown.area, [spot.name for spot in shown.spots]) == ((), ["Q7"])
    assert begun_with(one, tip, {"verb": "lesson"}) == (None, "")

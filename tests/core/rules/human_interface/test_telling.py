"""What the log and the prompts say."""

import pytest

from core.play.presentation import Tone
from tests.core.rules.human_interface.positions import position
from tests.core.rules.human_interface.special_rules import verb, when

ENDINGS = {"win": "They walk away.", "loss": "Nobody comes out.", "draw": "Both limp home."}


def log(game):
    return [game.scenario.tell(event) for event in game.game.events]


def presenter(game, side="crew"):
    return game.scenario.presenter(game.game.view(side))


def notes(game, side="crew"):
    return {note.label: note.value for note in presenter(game, side).status().notes}


@pytest.mark.parametrize(
    ("rows", "effect", "result"),
    [
        ("A .", verb("win"), "win"),
        ("A .", verb("lose"), "loss"),
        ("A W", verb("win", team="rivals"), "loss"),
        ("A W", verb("win"), "draw"),
    ],
)
def test_the_ending_for_the_first_teams_result_is_read_out_to_every_side(rows, effect, result):
    game = position(rows, endings=ENDINGS, triggers=[when("turn-end", effect)])
    assert "Ending" not in notes(game)
    assert [line.sentence for line in log(game.finish_turn()) if line.tone is Tone.STORY] == [ENDINGS[result]]
    assert {notes(game, side)["Ending"] for side in game.scenario.sides} == {ENDINGS[result]}


def test_nothing_is_read_out_for_a_result_that_has_no_ending():
    game = position("A .", endings={"win": "They walk away."}, turn_limit=1).finish_turn()
    assert (game.game.result("crew"), game.events("story"), notes(game)) == ("loss", [], {})

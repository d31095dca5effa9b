"""With nobody in its way, the scripted bot finishes any mission."""

import pytest

from core.play.bots import play_on
from core.play.game import Game
from tests.core.rules.human_interface.positions import figure, position

HACK = {"id": "hack", "kind": "control-terminal", "target": "1"}
LEAVE = {"id": "leave", "kind": "extract", "count": 2}


def secure(square):
    return {"id": square, "kind": "secure", "target": square}


@pytest.mark.parametrize(
    ("row", "objectives"),
    [
        ("H A . . . . . . ./. . . . 1", [HACK]),
        ("> . H A . . . . . . . . . . *", [secure("O1"), LEAVE]),
        ("* . . . . H A . . . . . . . *", [secure("A1"), secure("O1")]),
        ("H A 2 .2. 1 .1. >", [LEAVE]),
        ("H A . ^|. * . ^|^ . . >", [secure("F1"), LEAVE]),
    ],
    ids=["a terminal", "there and back", "two markers", "two locks", "lifts"],
)
def test_it_meets_every_kind_of_objective(row, objectives):
    scenario = position(row, objectives=objectives, turn_limit=20, H=figure(mental=8)).scenario
    for seed in range(10):
        game = Game.new(scenario, seed)
        play_on(game, {"crew": "scripted"})
        assert game.result("crew") == "win"

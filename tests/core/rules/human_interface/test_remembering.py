"""Whatever the rules remember in order to be fast is held to what they would work out afresh."""

import pytest

from core.play.bots import play_on
from core.play.game import Game
from core.rules.human_interface.logic import objectives
from core.rules.human_interface.position import Position
from tests.core.play.checker import record
from tests.soak.forces import RULESET
from tests.soak.missions import mission

LAST_TURN = 8


def played(scenario, bot):
    game = Game.new(scenario, seed=1)
    play_on(game, dict.fromkeys(scenario.sides, bot), LAST_TURN)
    return record(game)


def afresh(question):
    def forgetful(position, *details, **named):
        position.look_again()
        position.setup.last_sheets.clear()
        return question(position, *details, **named)

    return forgetful


@pytest.mark.parametrize("bot", ["random", "scripted"])
@pytest.mark.parametrize("number", range(8))
def test_a_game_is_the_same_if_nothing_is_remembered(number, bot, monkeypatch):
    scenario = RULESET.prepare(mission(number))
    remembering = played(scenario, bot)

    for name in ("blockers", "taken_cells", "sheet"):
        monkeypatch.setattr(Position, name, afresh(getattr(Position, name)))
    monkeypatch.setattr(Position, "recall", lambda position, question, *details: question(position, *details))
    monkeypatch.setattr(objectives, "need_review", lambda position: True)
    assert played(scenario, bot) == remembering

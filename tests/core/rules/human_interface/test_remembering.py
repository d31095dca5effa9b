"""Whatever the rules remember in order to be fast is held to what they would work out afresh."""

import ast
from pathlib import Path

import pytest

from core.play.bots import play_on
from core.play.game import Game
from core.rules.human_interface import state
from core.rules.human_interface.logic import objectives
from core.rules.human_interface.position import Position
from core.rules.human_interface.state import Model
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
        for model in (*position.world.models.values(), *details):
            if isinstance(model, Model):
                model.forget_sheet()
        return question(position, *details, **named)

    return forgetful


@pytest.mark.parametrize("bot", ["random", "scripted"])
@pytest.mark.parametrize("number", range(8))
def test_a_game_is_the_same_if_nothing_is_remembered(number, bot, monkeypatch):
    scenario = RULESET.prepare(mission(number))
    remembering = played(scenario, bot)

    for name in (
        "blockers",
        "taken_cells",
        "team",
        "characters",
        "enemies",
        "sheet",
        "profile",
        "has",
        "amount",
        "terms",
    ):
        monkeypatch.setattr(Position, name, afresh(getattr(Position, name)))
    monkeypatch.setattr(Position, "recall", lambda position, question, *details: question(position, *details))
    monkeypatch.setattr(objectives, "need_review", lambda position: True)
    assert played(scenario, bot) == remembering


def test_the_rules_change_what_a_sheet_follows_from_only_by_the_models_methods():
    assignments = [
        f"{path.name}:{node.lineno}"
        for path in Path(state.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if node.attr in ("side", "role", "card", "equipment", "tokens", "crippled")
        and ast.unparse(node.value) != "self"
    ]
    assert assignments == []

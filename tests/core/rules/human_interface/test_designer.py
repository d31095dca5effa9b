"""Whatever a designer is offered can be carried out, told, saved and played on from."""

import random

import pytest

from core.board.squares import Square
from core.play.bots import bot_answer
from core.play.decisions import NEXT_CARD, Intervention, Pick
from core.play.game import Game, IllegalAnswerError
from tests.core.play.checker import record
from tests.soak.missions import mission


def on_offer(game, luck):
    designer, scenario = game.designer, game.scenario
    layout, pieces = scenario.mission.board, scenario.presenter(game.view(scenario.sides[0])).scene().pieces
    changes = [pile.stacked_with(luck.choice(list(pile.cards))) for pile in designer.piles()]
    if designer.hindrance(game.pending):
        return changes[:1]
    subjects = [
        *((Pick.MODEL, piece.id) for piece in pieces),
        *((Pick.DOOR, door.id) for door in layout.doors[:3]),
        *((Pick.TERMINAL, terminal.id) for terminal in layout.terminals),
        *((Pick.SQUARE, square.name) for square in luck.sample(sorted(scenario.board.steps), 3)),
    ]
    controls = designer.inspect(*luck.choice(subjects)).controls
    return (list(luck.choice(controls).interventions()) if controls and luck.random() < 0.9 else []) or changes


def meddle(game, seed):
    luck = random.Random(seed)
    for _ in range(250):
        if game.over:
            break
        game.answer(luck.choice(on_offer(game, luck)) if luck.random() < 0.35 else bot_answer(game, "scripted"))
        assert not list(game.scenario.faults(game.state)), game.replies[-3:]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(24))
def test_a_game_survives_any_meddling(ruleset, seed):
    game = Game.new(ruleset.prepare(mission(seed)), seed)
    meddle(game, seed)
    changes = sum(isinstance(reply, Intervention) for reply in game.replies)
    assert sum(game.scenario.tell(event).sentence.startswith("Designer:") for event in game.events) >= changes
    assert record(game.clone()) == record(game)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (Intervention("wounds", "morgan", "99"), "cannot be changed in that way"),
        (Intervention("wounds", "nobody", "1"), "not on the board"),
        (Intervention("juggle"), "no such change"),
        (Intervention(NEXT_CARD, "cando", "morgan"), "cannot be drawn next"),
        (Intervention(NEXT_CARD, "tarot", ""), "no such deck"),
    ],
)
def test_a_change_that_is_not_on_offer_is_refused(ruleset, cold_storage, change, reason):
    game = Game.new(ruleset.prepare(cold_storage), 0)
    before = record(game)
    with pytest.raises(IllegalAnswerError, match=reason):
        game.answer(change)
    assert record(game) == before


def test_a_moved_model_sets_off_what_waits_there(ruleset, cold_storage):
    room = ruleset.prepare(cold_storage).board.plan.area_at[Square.named("AC10")]
    trap = {"when": "area-entered", "area": room, "do": [{"verb": "story", "text": "Click."}]}
    game = Game.new(ruleset.prepare(cold_storage.but(triggers=[trap])), 0)
    game.answer(game.designer.moving("morgan", Square.named("AC10")))
    assert "Click." in [game.scenario.tell(event).sentence for event in game.events]

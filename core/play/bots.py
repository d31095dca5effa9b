"""Players that are programs. A bot is given only its side's view, the question and its own luck, and keeps nothing."""

import math
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from core.play.decisions import Answer, Decision
from core.play.game import AnyGame
from core.play.scenario import AnyScenario
from core.play.search import search_bot
from core.play.streams import Luck

Bot: TypeAlias = Callable[[AnyScenario, Any, Decision, Luck], Answer]

DEFAULT_BOT = "scripted"


def random_bot(scenario: AnyScenario, view: Any, decision: Decision, luck: Luck) -> Answer:
    """Picks what to do and then what to do it to, so that the many squares of a move do not drown the rest."""
    return luck.pick(luck.pick(decision.offers).answers())


def scripted_bot(scenario: AnyScenario, view: Any, decision: Decision, luck: Luck) -> Answer:
    return scenario.scripted_answer(view, decision, luck)


BOTS: Mapping[str, Bot] = {"random": random_bot, "scripted": scripted_bot, "search": search_bot}


def bot_answer(game: AnyGame, bot: str) -> Answer:
    """What a bot would answer to the pending decision."""
    decision = game.pending
    assert isinstance(decision, Decision)
    return BOTS[bot](game.scenario, game.view(decision.side), decision, luck_of(game))


def luck_of(game: AnyGame) -> Luck:
    return Luck(game.seed, len(game.replies))


def play_on(game: AnyGame, seats: Mapping[str, str], last_turn: float = math.inf) -> None:
    """Lets the bots in `seats`, by side, answer until the game ends, passes `last_turn` or asks a side with no bot."""
    while isinstance(game.pending, Decision) and game.pending.side in seats and game.state.turn <= last_turn:
        game.answer(bot_answer(game, seats[game.pending.side]))

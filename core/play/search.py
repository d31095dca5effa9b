"""The search bot: it gives the scripted answer, unless short playouts show another to be clearly better."""

from statistics import fmean, stdev
from typing import Any

from core.play.decisions import Answer, Decision
from core.play.game import Checkpoint, Game, History
from core.play.lookahead import Lookahead
from core.play.scenario import AnyScenario
from core.play.streams import Luck

HEATS, FINALS = 2, 4
"""The playouts for every answer, and then for the scripted one and its best rival. No clock is read."""
_DOUBT = 0.5
"""The standard errors that are taken off a rival's lead."""
_SEEDS = range(1 << 30)


def search_bot(scenario: AnyScenario, view: Any, decision: Decision, luck: Luck) -> Answer:
    usual = scenario.scripted_answer(view, decision, luck)
    lookahead = scenario.lookahead(view, decision, usual)
    if lookahead is None or not lookahead.rivals:
        return usual

    def leads(rivals: list[Answer], playouts: int) -> list[list[float]]:
        """Of each over the scripted answer. All are tried with the same hidden cards and the same luck."""
        worlds = [_imagined(lookahead, luck) for _ in range(playouts)]
        pars = [_play_out(scenario, lookahead, world, usual) for world in worlds]
        return [
            [_play_out(scenario, lookahead, world, rival) - par for world, par in zip(worlds, pars, strict=True)]
            for rival in rivals
        ]

    heats = zip(lookahead.rivals, leads(list(lookahead.rivals), HEATS), strict=True)
    rival, lead = max(heats, key=lambda heat: sum(heat[1]))
    if fmean(lead) <= lookahead.margin:
        return usual
    lead += leads([rival], FINALS)[0]
    return rival if fmean(lead) - _DOUBT * stdev(lead) / len(lead) ** 0.5 > lookahead.margin else usual


def _imagined(lookahead: Lookahead[Any], luck: Luck) -> History[Any]:
    start = Checkpoint(lookahead.imagine(luck), actions=0, replies=0, events=0, positions={})
    return History(luck.pick(_SEEDS), [start], [], [])


def _play_out(scenario: AnyScenario, lookahead: Lookahead[Any], world: History[Any], answer: Answer) -> float:
    game = Game(scenario, world)
    game.answer(answer)
    while isinstance(asked := game.pending, Decision) and not lookahead.is_far_enough(game.state):
        game.answer(scenario.scripted_answer(game.view(asked.side), asked, Luck(game.seed, len(game.replies))))
    return lookahead.worth(game.state, game.events)

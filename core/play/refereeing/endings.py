"""Who has won."""

from collections.abc import Collection, Mapping
from typing import NoReturn

from core.play.refereeing.progress import Contest, Scoreboard
from core.play.refereeing.terms import Terms
from core.play.scenario import Result

TURNS_WITHOUT_A_LIMIT = 200
"""A mission with no turn limit stops after this many, so that a game between bots always ends."""


class GameOver(Exception):
    """Leaves whatever rule was running, since a trigger can end the game at any point."""


def finishers(game: Contest) -> list[str]:
    """The sides that have met every objective that they must."""
    required = game.setup.required
    return [
        side
        for side, progress in game.world.progress.items()
        if progress.met and required[side] and required[side].issubset(progress.met)
    ]


def failures(game: Contest) -> list[str]:
    """The sides that have failed one."""
    required = game.setup.required
    return [side for side, progress in game.world.progress.items() if not required[side].isdisjoint(progress.failed)]


def left_over(terms: Terms, losers: Collection[str]) -> Collection[str]:
    """In a skirmish someone is always ahead: the side that is left, or if neither is, the one with more points."""
    return [side for side in terms.sides if side not in losers] or (terms.sides if terms.skirmish else ())


def declare(game: Contest, ranks: Mapping[str, tuple[int, ...]], reason: str, text: str = "") -> NoReturn:
    """Of the sides that have a rank, the highest wins, and equals draw."""
    setup, world = game.setup, game.world
    best = [side for side, rank in ranks.items() if rank == max(ranks.values())]
    outright = len(best) == 1 and (setup.skirmish or reason != "stalemate")
    top: Result = "win" if outright else "draw"
    world.results = {side: top if side in best else "loss" for side in world.progress}
    if story := closing_words(setup, world):
        game.record("story", text=story)
    scores = {side: progress.score for side, progress in world.progress.items()}
    game.record("end", results=dict(world.results), scores=scores, reason=reason, text=text)
    raise GameOver


def closing_words(terms: Terms, world: Scoreboard) -> str:
    """What the mission has to be read out, once the game is over, by how it went for the first team."""
    result = world.results.get(terms.sides[0])
    words: str = getattr(terms.mission.endings, result) if result else ""
    return words.strip()

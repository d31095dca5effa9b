"""How a game ends (HI-CLEAN-1, R-105)."""

from collections.abc import Collection

from core.play.decisions import Steps
from core.play.scenario import Result
from core.rules.human_interface.logic import decks
from core.rules.human_interface.match import Match
from core.rules.human_interface.position import Position

TURNS_WITHOUT_A_LIMIT = 200
"""A mission with no turn limit stops after this many, so that a game between bots always ends."""


class GameOver(Exception):
    """Leaves whatever rule was running, since a trigger can end the game at any point."""


def closing_words(position: Position) -> str:
    """What the mission has to be read out, once the game is over, by how it went for the first team."""
    result = position.world.results.get(position.setup.sides[0])
    words: str = getattr(position.setup.mission.endings, result) if result else ""
    return words.strip()


def check_for_the_end(match: Match) -> Steps[None]:
    """Victory is checked first, then whether a side can go on, and then the clock."""
    world, mission, sides = match.world, match.setup.mission, match.setup.sides
    required = {side: [goal.id for goal in match.setup.objectives[side] if not goal.optional] for side in sides}
    done = [side for side, goals in required.items() if goals and set(goals) <= set(world.progress[side].met)]
    failed = [side for side in sides if not set(required[side]).isdisjoint(world.progress[side].failed)]
    gone = [side for side in sides if not match.characters(side)]
    if done:
        yield from finish(match, done, "objectives")
    elif failed or gone:
        yield from defeat(match, {*failed, *gone}, "objective-failed" if failed else "no-one-left")
    elif world.turn == mission.turn_limit:
        yield from defeat(match, sides, "out-of-time")
    elif mission.turn_limit is None and world.turn >= TURNS_WITHOUT_A_LIMIT:
        yield from finish(match, sides, "stalemate")


def defeat(match: Match, losers: Collection[str], reason: str, text: str = "") -> Steps[None]:
    """In a skirmish someone is always ahead: the side that is left, or if neither is, the one with more points."""
    left = [side for side in match.setup.sides if side not in losers]
    return finish(match, left or (match.setup.sides if match.setup.skirmish else ()), reason, text)


def finish(match: Match, contenders: Collection[str], reason: str, text: str = "") -> Steps[None]:
    """Scores the end of the game. Of the contenders, the one with most points wins, and equals draw."""
    world = match.world
    if not match.ending:
        match.ending = True
        yield from decks.score_agendas(match, final=True)
        match.script.signal("game-end")
        yield from match.script.settle()
    scores = {side: progress.score for side, progress in world.progress.items()}
    best = [side for side in contenders if scores[side] == max(scores[other] for other in contenders)]
    outright = len(best) == 1 and (match.setup.skirmish or reason != "stalemate")
    top: Result = "win" if outright else "draw"
    world.results = {side: top if side in best else "loss" for side in scores}
    if story := closing_words(match):
        match.record("story", text=story)
    match.record("end", results=dict(world.results), scores=scores, reason=reason, text=text)
    raise GameOver

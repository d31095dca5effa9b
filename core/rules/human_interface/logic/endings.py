"""How a game ends (HI-CLEAN-1, R-105)."""

from collections.abc import Collection

from core.play.decisions import Steps
from core.play.refereeing.endings import TURNS_WITHOUT_A_LIMIT, declare, failures, finishers, left_over
from core.rules.human_interface.logic import decks
from core.rules.human_interface.match import Match


def check_for_the_end(match: Match) -> Steps[None]:
    """Victory is checked first, then whether a side can go on, and then the clock."""
    world, mission, sides = match.world, match.setup.mission, match.setup.sides
    done, failed, gone = finishers(match), failures(match), [side for side in sides if not match.characters(side)]
    if done:
        yield from finish(match, done, "objectives")
    elif failed or gone:
        yield from defeat(match, {*failed, *gone}, "objective-failed" if failed else "no-one-left")
    elif world.turn == mission.turn_limit:
        yield from defeat(match, sides, "out-of-time")
    elif mission.turn_limit is None and world.turn >= TURNS_WITHOUT_A_LIMIT:
        yield from finish(match, sides, "stalemate")


def defeat(match: Match, losers: Collection[str], reason: str, text: str = "") -> Steps[None]:
    return finish(match, left_over(match.setup, losers), reason, text)


def finish(match: Match, contenders: Collection[str], reason: str, text: str = "") -> Steps[None]:
    """Scores the end of the game. Of the contenders, the one with most points wins."""
    if not match.ending:
        match.ending = True
        yield from decks.score_agendas(match, final=True)
        match.script.signal("game-end")
        yield from match.script.settle()
    declare(match, {side: (match.world.progress[side].score,) for side in contenders}, reason, text)

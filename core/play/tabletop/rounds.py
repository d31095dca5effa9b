"""The start and end of a round and of the game, and whatever an action sets off."""

from collections.abc import Collection

from core.play.decisions import Steps
from core.play.refereeing.endings import TURNS_WITHOUT_A_LIMIT, declare, failures, finishers, left_over
from core.play.refereeing.objectives import pass_deadlines
from core.play.tabletop import forces
from core.play.tabletop.match import AnyMatch
from core.play.tabletop.objectives import JUDGE, extracted


def set_up(match: AnyMatch) -> Steps[None]:
    forces.deploy(match)
    yield from forces.reinforce(match)
    match.script.signal("game-start")


def begin_round(match: AnyMatch) -> Steps[None]:
    match.world.turn += 1
    match.record("turn", turn=match.world.turn)
    match.script.signal("turn-start", turn=match.world.turn)
    yield from match.setup.rulebook.order_effects(match)
    yield from catch_up(match)


def end_round(match: AnyMatch) -> Steps[None]:
    """After the last, this ends the game."""
    match.just_acted = ""
    JUDGE.count_the_turn(match)
    match.script.signal("turn-end", turn=match.world.turn)
    yield from match.setup.rulebook.order_effects(match)
    yield from catch_up(match)
    pass_deadlines(match)
    yield from catch_up(match)
    if (last := match.setup.last_round) and match.world.turn >= last:
        yield from run_out_of_time(match)
    elif not last and match.world.turn >= TURNS_WITHOUT_A_LIMIT:
        yield from finish(match, match.setup.sides, "stalemate")
    yield from forces.reinforce(match)


def catch_up(match: AnyMatch) -> Steps[None]:
    """Triggers and objectives, and whatever those set off. A side wins as soon as it has met all that it must."""
    again = True
    while again:
        if match.script.waiting:
            yield from match.script.settle()
        again = (yield from JUDGE.review(match)) or bool(match.script.waiting)
    sides, fighters = match.setup.sides, match.setup.rulebook.fighters
    if done := finishers(match):
        yield from finish(match, done, "objectives")
    failed, gone = failures(match), [side for side in sides if not fighters(match, side)]
    if failed or gone:
        # A side that has walked off the board has not been beaten, so between rivals the points decide.
        beaten = [side for side in gone if not (match.setup.skirmish and extracted(match, side))]
        yield from defeat(match, {*failed, *beaten}, "objective-failed" if failed else "no-one-left")


def run_out_of_time(match: AnyMatch) -> Steps[None]:
    return defeat(match, match.setup.sides, "out-of-time")


def defeat(match: AnyMatch, losers: Collection[str], reason: str, text: str = "") -> Steps[None]:
    return finish(match, left_over(match.setup, losers), reason, text)


def finish(match: AnyMatch, contenders: Collection[str], reason: str, text: str = "") -> Steps[None]:
    """Scores the end of the game, and gives it to the best contender. `text` replaces the reason's own words."""
    rulebook = match.setup.rulebook
    if not match.ending:
        match.ending = True
        yield from rulebook.close(match)
        match.script.signal("game-end")
        yield from match.script.settle()
    declare(match, {side: rulebook.rank(match, side) for side in contenders}, reason, text)

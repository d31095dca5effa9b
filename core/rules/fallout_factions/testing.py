"""A model's test in play, with the chems and the Ploy that may help it."""

from collections.abc import Iterable, Sequence

from core.play.decisions import Decision, Offer, Steps
from core.play.dice import at_least
from core.play.tabletop.rulebook import IGNORE
from core.rules.fallout_factions import chems, odds, pools, space
from core.rules.fallout_factions.cards import ChemCard
from core.rules.fallout_factions.pools import Pool, Roll
from core.rules.fallout_factions.state import Fighter, Match, Position

LUCKY_BREAK = "lucky-break"


def tested_value(position: Position, model: Fighter, stat: str) -> int:
    """Its own, or a Natural Leader's Intelligence if that is better."""
    leaders = space.patrons(position, model, "Natural Leader") if stat == "Intelligence" else ()
    return max(space.stat(position, each, stat) for each in (model, *leaders))


def pool_for(position: Position, model: Fighter, dice: int, stat: str, bonus: int = 0) -> Pool:
    return Pool.of(dice, tested_value(position, model, stat), space.stat(position, model, "Luck"), bonus)


def boosted(pool: Pool, taken: Iterable[ChemCard]) -> Pool:
    """By chems that raise its statistic or its Luck."""
    for chem in taken:
        if chem.effect == "Luck":
            pool = Pool.of(pool.dice, pool.stat, pool.luck + chem.amount)
        else:
            pool = pool._replace(stat=pool.stat + chem.amount)
    return pool


def take_test(
    match: Match, model: Fighter, pool: Pool, stat: str, purpose: str, marks: Sequence[int], *, attacked: bool = False
) -> Steps[Roll]:
    """For any test but an attack, whose chems are chosen with its other help."""
    taken: list[str] = []
    while helpful := [
        chem
        for chem in chems.for_a_test(match, model.side, stat)
        if chem.effect not in taken and _is_likelier(boosted(pool, [chem]), pool, marks)
    ]:
        about = {"purpose": purpose, "pool": pool, "goal": min(marks[-1], pool.dice), "attacked": attacked}
        answer = yield Decision(model.side, "boost", [*chems.offers(helpful), Offer(IGNORE)], model.id, about)
        if answer.verb != chems.DOSE:
            break
        chem = chems.take(match, model, answer.using)
        pool, taken = boosted(pool, [chem]), [*taken, chem.effect]
    return (yield from roll_test(match, model, pool, purpose, marks, attacked=attacked))


def roll_test(
    match: Match,
    model: Fighter,
    pool: Pool,
    purpose: str,
    marks: Sequence[int],
    *,
    attacked: bool = False,
    critical: bool = False,
) -> Steps[Roll]:
    """`marks` are the rising numbers of Hits that make a difference, and `critical` whether a Luck die's Hit does."""
    crew = match.world.crews[model.side]
    roll = yield from pools.first_roll(pool, purpose, model.id)
    if crew.ploys and (goal := _within_reach(roll, marks, critical=critical)) is not None:
        about = {"purpose": purpose, "roll": roll, "goal": goal, "attacked": attacked}
        match.record("rolled", model=model.id, purpose=purpose, roll=list(roll))
        answer = yield Decision(model.side, LUCKY_BREAK, [Offer(LUCKY_BREAK), Offer(IGNORE)], model.id, about)
        if answer.verb == LUCKY_BREAK:
            play_ploy(match, model.side, LUCKY_BREAK)
            roll = yield from pools.roll_again(roll, purpose, model.id)
    roll = yield from pools.fortune_smiles(roll, purpose, model.id)
    crew.failed_a_test = crew.failed_a_test or not roll.hits
    return roll


def play_ploy(match: Match, side: str, ploy: str) -> None:
    crew = match.world.crews[side]
    crew.ploys -= 1
    crew.played += (ploy,)
    match.record("ploy", side=side, ploy=ploy, left=crew.ploys)


def _is_likelier(better: Pool, pool: Pool, marks: Sequence[int]) -> bool:
    """To reach any of the marks. Luck is not, where one Hit is enough."""
    gains = (at_least(odds.hits(better), mark) - at_least(odds.hits(pool), mark) for mark in marks)
    return any(round(gain, 9) > 0 for gain in gains)


def _within_reach(roll: Roll, marks: Sequence[int], *, critical: bool) -> int | None:
    """What a re-roll could gain, if anything: the next of the marks, or else 0 for a Critical Effect."""
    failed, hits = roll.failed, roll.hits
    if not failed.dice or hits >= marks[-1]:
        return None
    goal = next(mark for mark in marks if mark > hits)
    if goal <= len(roll.faces) + roll.luck:
        return goal
    return 0 if critical and failed.luck and not roll.lucky_hits else None

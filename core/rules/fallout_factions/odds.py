"""Exact chances, for previews, the calculator, the bot and `breachplan odds` alike."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, TypeAlias

from core.play.dice import Spread, added, at_least, followed_by, gathered, successes
from core.rules.fallout_factions.cards import Effect
from core.rules.fallout_factions.pools import D10, Pool, Roll
from core.rules.fallout_factions.wounds import Body

Outcome: TypeAlias = Literal["miss", "harm", "injury", "incapacitated"]

OUTCOMES: tuple[Outcome, ...] = ("miss", "harm", "injury", "incapacitated")
NO_EFFECT = Effect("")
MELTDOWN_DICE = 2


@lru_cache(maxsize=4096)
def results(pool: Pool) -> Spread[tuple[int, bool]]:
    """The Hits, and whether a Luck die was among them."""
    chance = pool.needs / D10
    plain = successes(pool.dice - pool.luck, chance)

    def given(lucky: int) -> Spread[tuple[int, bool]]:
        return {(lucky + more, lucky > 0): p for more, p in added(plain, successes(lucky, chance)).items()}

    return followed_by(successes(pool.luck, chance), given)


def hits(pool: Pool) -> Spread[int]:
    return gathered((count, chance) for (count, _), chance in results(pool).items())


def to_reach(roll: Roll, goal: int, *, rerolling: bool) -> float:
    """For a roll whose extra dice are still to come. A `goal` of 0 is for a Luck die to hit, where none has."""
    if not goal:
        return at_least(successes(roll.failed.luck if rerolling else 0, roll.needs / D10), 1)
    standing = added({roll.hits: 1.0}, successes(roll.lucky_hits, roll.needs / D10))
    return at_least(added(standing, hits(roll.failed)) if rerolling else standing, goal)


@lru_cache(maxsize=1 << 14)
def aftermaths(pool: Pool, target: Body, critical: Effect = NO_EFFECT) -> Spread[Body | None]:
    """How an attack leaves its target, or None if it misses."""

    def given(result: tuple[int, bool]) -> dict[Body | None, float]:
        count, lucky = result
        return dict(_struck(target, count, critical if lucky else NO_EFFECT).items()) if count else {None: 1.0}

    return followed_by(results(pool), given)


def outcomes(pool: Pool, target: Body, critical: Effect = NO_EFFECT) -> dict[Outcome, float]:
    chances = dict.fromkeys(OUTCOMES, 0.0)
    for after, chance in aftermaths(pool, target, critical).items():
        chances[_outcome(target, after)] += chance
    return chances


def deadliest(pool: Pool, target: Body, criticals: Iterable[Effect]) -> Effect:
    """Of a weapon's Critical Effects, the likeliest to Incapacitate, or failing that to injure."""

    def threat(critical: Effect) -> tuple[float, float]:
        chances = outcomes(pool, target, critical)
        return round(chances["incapacitated"], 9), round(chances["injury"], 9)

    return max(criticals, key=threat, default=NO_EFFECT)


def _outcome(before: Body, after: Body | None) -> Outcome:
    if after is None:
        return "miss"
    return "incapacitated" if after.incapacitated else "injury" if after.injuries > before.injuries else "harm"


@lru_cache(maxsize=1 << 14)
def _struck(target: Body, damage: int, critical: Effect) -> Spread[Body]:
    after = target.struck(damage, pierced=critical.name == "pierce")
    match critical.name:
        case "ignite":
            return gathered((target.struck(damage + n), p) for n, p in _above(critical.x, target.agility).items())
        case "maim":
            return {after.harmed(1): 1.0}
        case "poison":
            doses = _above(critical.x, target.endurance).items()
            return gathered((after.harmed(count, excess_injures=True), chance) for count, chance in doses)
        case "meltdown":
            tested = hits(Pool.of(MELTDOWN_DICE, target.endurance, target.luck)).items()
            return gathered((after.injured(1) if count < after.harm else after, chance) for count, chance in tested)
    return {after: 1.0}


def _above(dice: int, stat: int) -> Spread[int]:
    return successes(dice, max(0, D10 - stat) / D10)

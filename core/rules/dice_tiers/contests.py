"""Making an opposed roll."""

from core.play.decisions import Steps
from core.play.dice import roll, roll_one
from core.rules.dice_tiers import blessings, pools, tiers
from core.rules.dice_tiers.blessings import Blessing
from core.rules.dice_tiers.state import Fight, State
from core.rules.dice_tiers.tiers import Margin, Pool, Roll, margin_of


def contest(match: Fight, own: Pool, other: Pool, purpose: str, *, tables: bool = False) -> Steps[Roll]:
    """Whoever calls this records the roll that stands. One that may yet be changed is recorded here.

    With `tables`, to lose it badly is worse than to lose it.
    """
    result = yield from _decide(own, other, purpose)
    if result.margin < 0 and pools.tries(match, own) > 1:
        match.record("second-try", model=own.model, roll=result.facts())
        result = yield from _decide(own, other, purpose)
    result = yield from _second_chances(match, result, purpose, tables=tables)
    for pool in (own, other):
        if pool.model and (model := match.models[pool.model]).states:
            model.lose(State.FAVOURED)
            if pool.title == "Defense":
                model.lose(State.OFF_BALANCE)
    return result


def _decide(own: Pool, other: Pool, purpose: str, ties: int = 0) -> Steps[Roll]:
    sizes = pools.sizes(own, other)
    while True:
        first = yield from roll(sizes[0], 2, f"{own.title} for {purpose}", own.model)
        second = yield from roll(sizes[1], 2, f"{other.title} against {purpose}", other.model)
        if margin_of(sum(first), sum(second), sizes):
            return Roll((own, other), sizes, (first, second), ties)
        ties += 1


def _second_chances(match: Fight, result: Roll, purpose: str, *, tables: bool) -> Steps[Roll]:
    """The loser may spend a Blessing on its lower die, if a better face could turn the roll or escape a table."""
    while True:
        loser = int(result.margin > 0)
        model = match.models.get(result.pools[loser].model)
        if model is None or Blessing.RE_ROLL not in blessings.open_to(match, model):
            return result
        margins = _margins_after(result, loser)
        turning = sum(margin >= 0 for margin in margins)
        tripled = tables and _brings_a_table(abs(result.margin))
        sparing = sum(not _brings_a_table(-margin) for margin in margins) if tripled else 0
        if not (turning or sparing):
            return result
        match.record("losing", model=model.id, purpose=purpose, roll=result.facts())
        about = {"die": result.sizes[loser], "face": min(result.dice[loser]), "turning": turning, "sparing": sparing}
        if not (yield from blessings.offer(match, model, Blessing.RE_ROLL, attacked=bool(loser), **about)):
            return result
        result = _with_face(result, loser, (yield from roll_one(result.sizes[loser], "The re-roll", model.id)))
        if not result.margin:
            result = yield from _decide(*result.pools, purpose, result.ties + 1)


def _margins_after(result: Roll, loser: int) -> list[Margin]:
    """For each face of the loser's lower die, as the loser sees it."""
    faces, sign = range(1, result.sizes[loser] + 1), -1 if loser else 1
    return [sign * _with_face(result, loser, face).margin for face in faces]


def _brings_a_table(multiple: int) -> bool:
    return tiers.critical(multiple).table is not None


def _with_face(result: Roll, side: int, face: int) -> Roll:
    kept = [max(result.dice[side]), face]
    return result._replace(dice=(result.dice[0], kept) if side else (kept, result.dice[1]))

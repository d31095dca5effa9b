"""Rolls as they lie on the table."""

from collections.abc import Iterator, Sequence

from core.play.presentation.dice import Die, Throw
from core.rules.fallout_factions import wording
from core.rules.fallout_factions.pools import D10, Roll
from core.script.wording import counted


def pool_throw(title: str, roll: Roll, team: int | None = None) -> Throw:
    """Luck dice are of another colour, and the extra dice that they earned come last."""
    return Throw(title, tuple(_dice(roll)), f"{roll.needs} or less: {wording.hits(roll.hits)}", team)


def plain_throw(title: str, faces: Sequence[int], result: str = "", team: int | None = None) -> Throw:
    return Throw(title, tuple(Die(D10, face) for face in faces), result, team)


def arithmetic(roll: Roll) -> tuple[str, ...]:
    lines = [f"{counted(len(roll.faces), 'die', 'dice')}, {roll.luck} of them Luck dice, needing {roll.needs} or less."]
    if roll.replaced:
        lines.append("A Lucky Break re-rolled those that failed.")
    if roll.extra:
        lines.append(f"Luck dice that hit earned {counted(len(roll.extra), 'extra die', 'extra dice')}.")
    return tuple(lines)


def _dice(roll: Roll) -> Iterator[Die]:
    for place, face in enumerate(roll.faces):
        lucky = place < roll.luck
        if roll.replaced and roll.replaced[place] > roll.needs:
            yield Die(D10, roll.replaced[place], "cancelled", lucky)
        yield Die(D10, face, "hit" if face <= roll.needs else "miss", lucky)
    for face in roll.extra:
        yield Die(D10, face, "hit" if face <= roll.needs else "miss")

"""A roll as the log shows it: its dice, and where their sizes came from."""

from collections.abc import Iterator

from core.board.squares import Square
from core.play.presentation.dice import Die, Outcome, Throw
from core.play.presentation.lines import Line, Tone
from core.play.tabletop.showing.events import Narrator
from core.rules.dice_tiers.tiers import DOUBLE, SIZES, TRIPLE, Pool, Roll, dice_of, held
from core.script.wording import counted, signed


class RollTeller(Narrator):
    def about(self, sentence: str, at: str, callout: str = "", tone: Tone = Tone.PLAIN, *throws: Throw) -> Line:
        square = Square.named(at)
        return Line(sentence, tone, callout=(square, callout) if callout else None, squares=(square,), throws=throws)

    def rolled(self, sentence: str, roll: Roll) -> Line:
        return Line(sentence, details=tuple(self._working(roll)), throws=(self._throw(roll, 0), self._throw(roll, 1)))

    def _throw(self, roll: Roll, side: int) -> Throw:
        pool, won = roll.pools[side], (roll.margin > 0) == (side == 0)
        outcome: Outcome = "miss" if not won else "critical" if abs(roll.margin) >= DOUBLE else "hit"
        dice = tuple(Die(roll.sizes[side], face, outcome) for face in roll.dice[side])
        title, total = self.model(pool.model) if pool.model else pool.title, str(sum(roll.dice[side]))
        return Throw(title, dice, f"{pool.title} {total}" if pool.model else total, self.team_of(pool.model))

    def _working(self, roll: Roll) -> Iterator[str]:
        for pool, size, dice in zip(roll.pools, roll.sizes, roll.dice, strict=True):
            owner = f"{self.model(pool.model)}: " if pool.model else ""
            yield f"{owner}{in_words(pool, size)}. {dice[0]} + {dice[1]} = {sum(dice)}."
        if roll.ties:
            yield f"{counted(roll.ties, 'tie')} between equal dice had to be rolled again first."
        if sum(roll.dice[0]) == sum(roll.dice[1]):
            yield "A tie goes to the smaller dice."
        elif abs(roll.margin) >= DOUBLE:
            yield f"The higher total is at least {abs(roll.margin)} times the lower."


def in_words(pool: Pool, size: int) -> str:
    """Such as "Combat 2d8, Cover −1 DT, so 2d6"."""
    parts = [f"{pool.title} {dice_of(pool.tier)}", *(f"{name} {signed(steps)} DT" for name, steps in pool.modifiers)]
    if steps := overflow(pool, size):
        parts.append(f"the other side’s overflow {signed(steps)} DT")
    return ", ".join([*parts, f"so 2d{size}"]) if len(parts) > 1 else parts[0]


def overflow(pool: Pool, size: int) -> int:
    """The steps that have crossed over to it."""
    return SIZES.index(size) - held(pool.reach)


def by_how_much(roll: Roll) -> str:
    return (
        f" by {'tripling' if roll.margin >= TRIPLE else 'doubling'} the defender’s roll"
        if roll.margin >= DOUBLE
        else ""
    )

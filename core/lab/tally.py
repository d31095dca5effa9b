"""What many games come to. It is the same in whatever order they are added, and no larger for there being more."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from core.lab.rates import Rate
from core.play.observation import Cause, Counts, Topic
from core.play.scenario import Result

ERRORS_KEPT = 100


class Ending(NamedTuple):
    """For the first side."""

    result: Result
    turn: int
    cause: Cause | None = None


@dataclass
class Tally:
    endings: Counter[Ending] = field(default_factory=Counter)
    examples: dict[Ending, int] = field(default_factory=dict)
    """The lowest seed that gives each."""
    counts: Counts = field(default_factory=Counter)
    errors: int = 0
    faults: dict[int, str] = field(default_factory=dict)
    """By seed, what went wrong in the first of the errors."""
    refusal: str = ""
    """Why the mission cannot be played at all."""

    def note(self, seed: int, ending: Ending) -> None:
        self.endings[ending] += 1
        self.examples[ending] = min(seed, self.examples.get(ending, seed))

    def note_error(self, seed: int, fault: str) -> None:
        self.add(Tally(errors=1, faults={seed: fault}))

    def add(self, other: "Tally") -> None:
        self.endings.update(other.endings)
        self.counts.update(other.counts)
        for ending, seed in other.examples.items():
            self.examples[ending] = min(seed, self.examples.get(ending, seed))
        self.errors += other.errors
        self.faults = dict(sorted((self.faults | other.faults).items())[:ERRORS_KEPT])
        self.refusal = self.refusal or other.refusal

    @property
    def finished(self) -> int:
        return self.endings.total()

    @property
    def games(self) -> int:
        return self.finished + self.errors

    @property
    def rate(self) -> Rate:
        return Rate(self.ended_in("win"), self.games)

    def ended_in(self, result: Result) -> int:
        return sum(count for ending, count in self.endings.items() if ending.result == result)

    def about(self, topic: Topic, *parts: Hashable) -> Counter[Any]:
        """The counts whose keys begin so, by the rest of the key: a tuple, unless that has one part."""
        start, size = (topic, *parts), len(parts) + 1
        rests = ((key[size:], count) for key, count in self.counts.items() if key[:size] == start and count)
        return Counter({rest[0] if len(rest) == 1 else rest: count for rest, count in sorted(rests)})

    def lengths(self, result: Result) -> Counter[int]:
        """By the turn in which they ended."""
        turns: Counter[int] = Counter()
        for ending, count in self.endings.items():
            if ending.result == result:
                turns[ending.turn] += count
        return turns

    def causes(self, result: Result = "loss") -> list[tuple[Cause, int]]:
        """Commonest first."""
        causes: Counter[Cause] = Counter()
        for ending, count in self.endings.items():
            if ending.result == result and ending.cause:
                causes[ending.cause] += count
        return sorted(causes.items(), key=lambda pair: (-pair[1], pair[0]))

    def typical(self, result: Result, cause: Cause | None = None) -> int | None:
        """The seed of such a game of middling length. A loss has, by default, the commonest cause."""
        cause = cause or (self.causes()[0][0] if result == "loss" and self.causes() else None)
        like = {e: count for e, count in self.endings.items() if e.result == result and cause in (None, e.cause)}
        turn = percentile(Counter({t: sum(n for e, n in like.items() if e.turn == t) for _, t, _ in like}), 0.5)
        return min((self.examples[ending] for ending in like if ending.turn == turn), default=None)


def percentile(turns: Counter[int], share: float) -> int | None:
    """The first turn by which that share has come."""
    needed = share * turns.total()
    for turn in sorted(turns):
        if (needed := needed - turns[turn]) <= 0:
            return turn
    return None

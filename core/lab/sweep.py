"""How the win rate changes as one knob is turned."""

from collections.abc import Sequence
from typing import Any

from core.files.errors import BreachplanError
from core.lab.batch import Batch, Bench, Going
from core.lab.games import seeds_of
from core.lab.knobs import Knob
from core.lab.study import RATE_COLUMNS, Study, Subject, counts_of, insist_on, rate_cells, trouble
from core.lab.tables import Table
from core.lab.tally import Tally

MOST_VALUES = 21


class Sweep(Study):
    """Every value is played on the same seeds, and all firm up together."""

    kind = "Sweep"

    def __init__(self, subject: Subject, knob: Knob, values: Sequence[int], games: int, seed: int = 0) -> None:
        super().__init__(subject, seed)
        self.knob, self.values, variant = knob, sorted(set(values)), subject.variant
        if not 0 < len(self.values) <= MOST_VALUES:
            raise BreachplanError(f"A sweep takes from 1 to {MOST_VALUES} values, not {len(self.values)}.")
        variants = [variant.playing(knob.turned(subject.mission, value)) for value in self.values]
        self._batch = Batch(variants, seeds_of(seed, games))

    def run(self, bench: Bench) -> Going:
        yield from self._batch.run(bench)
        if all(tally.refusal for tally in self.points.values()):
            insist_on(self.points[self.values[0]], self.subject.title)

    @property
    def points(self) -> dict[int, Tally]:
        return dict(zip(self.values, self._batch.total.tallies, strict=True))

    @property
    def games(self) -> int:
        return sum(tally.games for tally in self.points.values())

    @property
    def progress(self) -> float:
        return self._batch.played / len(self._batch.seeds)

    @property
    def headline(self) -> str:
        played = [(self.knob.words(value), tally.rate) for value, tally in self.points.items() if tally.games]
        ends = ", and ".join(f"{rate} when it is {words}" for words, rate in dict.fromkeys(played[:1] + played[-1:]))
        return f"{self.knob.title}: {self.subject.player} wins {ends}." if played else "No games yet."

    def remarks(self) -> Sequence[str]:
        refused = ((self.knob.words(value), tally.refusal) for value, tally in self.points.items() if tally.refusal)
        return [
            *(f"At {words} it cannot be played. {why}" for words, why in refused),
            *trouble([*self.points.values()]),
        ]

    def tables(self) -> Sequence[Table]:
        rows = [
            (self.knob.words(value) + (" (now)" if value == self.knob.value else ""), *rate_cells(tally.rate))
            for value, tally in self.points.items()
        ]
        return [Table(self.knob.title, ("Value", *RATE_COLUMNS), rows)]

    def figures(self) -> dict[str, Any]:
        points = [
            {"value": value, "refusal": each.refusal or None} | counts_of(each) for value, each in self.points.items()
        ]
        return {"knob": self.knob.id, "current": self.knob.value, "points": points}

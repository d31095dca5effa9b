"""Whether two versions of a mission differ in how hard they are."""

from collections.abc import Sequence
from typing import Any

from core.lab.batch import Batch, Bench, Going
from core.lab.games import seeds_of
from core.lab.rates import Difference
from core.lab.study import RATE_COLUMNS, Study, Subject, counts_of, insist_on, rate_cells, trouble
from core.lab.tables import Share, Table, Value
from core.lab.tally import Tally, percentile
from core.script.wording import counted, sentence_case, signed

_CAUSES_SHOWN = 6


class Comparison(Study):
    """Both are played on the same seeds. It never stops early by itself, which would make luck look like a finding."""

    kind = "Comparison"

    def __init__(
        self, first: Subject, second: Subject, games: int, seed: int = 0, about: Subject | None = None
    ) -> None:
        """It is `about` the first, unless it is told otherwise."""
        super().__init__(about or first, seed)
        self.subjects = first, second
        self._batch = Batch([first.variant, second.variant], seeds_of(seed, games), self._is_refused)

    def run(self, bench: Bench) -> Going:
        yield from self._batch.run(bench)
        for subject, tally in zip(self.subjects, self.tallies, strict=True):
            insist_on(tally, subject.title)

    @property
    def tallies(self) -> list[Tally]:
        return self._batch.total.tallies

    @property
    def titles(self) -> tuple[str, str]:
        return f"First: {self.subjects[0].title}", f"Second: {self.subjects[1].title}"

    @property
    def difference(self) -> Difference:
        return Difference.of_pairs(self._batch.total.pairs[1])

    @property
    def games(self) -> int:
        return sum(tally.games for tally in self.tallies)

    @property
    def progress(self) -> float:
        return self._batch.played / len(self._batch.seeds)

    @property
    def headline(self) -> str:
        difference = self.difference
        if not difference.is_real:
            return f"No real difference shows in {counted(difference.of, 'finished pair')} of games."
        points = abs(difference.value) * 100
        size = counted(round(points), "point") if points >= 1 else f"{points:.1g} points"
        change = f"{size} {'more' if difference.value > 0 else 'less'}"
        return f"The difference is real: the bot wins the second {change} often than the first."

    def remarks(self) -> Sequence[str]:
        difference = self.difference
        low, high = (signed(round(100 * end)) for end in difference.interval)
        luck = "less than 1 time in 1,000" if difference.p < 0.001 else f"{difference.p:.1%} of the time"
        return [
            f"The change is between {low} and {high} points (95% interval).",
            f"On the same seeds, only the second wins {counted(difference.gained, 'game')}, and only the first wins "
            f"{difference.lost:,}. Luck alone would give a gap that wide {luck}.",
            *trouble(self.tallies),
        ]

    def tables(self) -> Sequence[Table]:
        rows = [
            (title, *rate_cells(tally.rate), percentile(tally.lengths("win"), 0.5))
            for title, tally in zip(self.titles, self.tallies, strict=True)
        ]
        causes = [{cause.in_full: count for cause, count in tally.causes()} for tally in self.tallies]
        common = sorted(causes[0] | causes[1], key=lambda words: -sum(each.get(words, 0) for each in causes))
        games = max(1, self._batch.played)
        losses: list[tuple[Value, ...]] = [
            (sentence_case(words), *(Share(each.get(words, 0) / games) for each in causes)) for words in common
        ]
        both = Table("The two versions", ("Version", *RATE_COLUMNS, f"Winning {self.subject.rules.turn_word}"), rows)
        title, columns = "Why games are lost, as a share of all games", ("Losses that", "First", "Second")
        return [both, Table(title, columns, losses[:_CAUSES_SHOWN])] if losses else [both]

    def figures(self) -> dict[str, Any]:
        difference = self.difference
        first, second = (
            {"title": subject.title, "bot": subject.bot} | counts_of(tally)
            for subject, tally in zip(self.subjects, self.tallies, strict=True)
        )
        pairs = {"pairs": difference.of, "only_first": difference.lost, "only_second": difference.gained}
        verdict = {"difference": difference.value, "interval": list(difference.interval), "p": difference.p}
        return {"first": first, "second": second} | pairs | verdict | {"real": difference.is_real}

    def _is_refused(self, _: Batch) -> bool:
        return any(tally.refusal for tally in self.tallies)

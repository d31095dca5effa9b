"""Tunes a draft to a difficulty. The work is bounded by games, so the result never depends on the machine."""

from collections.abc import Generator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from core.lab.batch import Batch, Bench, Going
from core.lab.games import MOST_GAMES, seeds_of
from core.lab.generating.drafting import Draft
from core.lab.generating.ladder import Ladder
from core.lab.study import Study, Subject, counts_of, insist_on, trouble
from core.lab.tables import Table
from core.lab.tally import Tally
from core.mission.model import Mission
from core.script.wording import counted, sentence_case

DIFFICULTIES: Mapping[str, int] = {"easy": 85, "middling": 55, "hard": 25}
"""The percentage of games that the bot should win. Each lies within the Lab's verdict of that name."""
USUAL_DIFFICULTY = "middling"
USUAL_GAMES: Mapping[str, int] = {"small": 780, "medium": 690, "large": 510}
"""By size, as a larger mission's games take longer."""
FEWEST_GAMES = 3
NEAR = 10
"""How many points from the target a measured rate may be."""
_GAMES_TO_A_TRIAL, _FEWEST_TRIALS = 20, 8
_FIRST_SEED = MOST_GAMES // 2
"""Far from those that `simulate` begins with, so that it gives a second opinion."""


class Generation(Study):
    """Two thirds of its games choose among the draft's versions, and the rest measure the choice afresh."""

    kind = "Generation"

    def __init__(self, draft: Draft, difficulty: str, games: int | None = None) -> None:
        super().__init__(Subject(draft.typical, draft.rules), draft.seed)
        self.draft, self.difficulty, self.target = draft, difficulty, DIFFICULTIES[difficulty]
        self.mission: Mission | None = None
        """Once it is done."""
        self.tally = Tally()
        """Of that mission, on seeds that had no part in choosing it."""
        self._budget = games or USUAL_GAMES[draft.size]
        self._batches: list[Batch] = []

    def run(self, bench: Bench) -> Going:
        versions = []
        for version in self.draft.versions:
            if not self.draft.problems(version):
                versions.append(version)
            yield True
        ladder, to_search = Ladder(len(versions), Fraction(self.target, 100)), self._budget * 2 // 3
        trial = max(1, min(_GAMES_TO_A_TRIAL, to_search // _FEWEST_TRIALS))
        while left := to_search - self.games:
            rung, games = ladder.next, min(left, 2 * trial if ladder.is_narrowed else trial)
            ladder.note(rung, (yield from self._play(versions[rung], games, bench)).rate)
        self.subject = Subject(versions[ladder.best], self.draft.rules)
        self.tally = yield from self._play(self.subject.mission, self._budget - to_search, bench)
        self.mission = self.draft.signed(self.subject.mission, self.difficulty, self._finding)

    @property
    def on_target(self) -> bool:
        rate = self.tally.rate
        return bool(rate.of) and abs(100 * rate.count - self.target * rate.of) <= NEAR * rate.of

    @property
    def games(self) -> int:
        return sum(batch.played for batch in self._batches)

    @property
    def progress(self) -> float:
        return self.games / self._budget

    @property
    def headline(self) -> str:
        return self._finding if self.mission else f"Tuning: {self.games} of {self._budget} games played."

    def remarks(self) -> Sequence[str]:
        mission, rules = self.subject.mission, self.draft.rules
        forces = ", ".join(f"{group.total} × {rules.cards.name(group.card)}" for group in mission.opposition)
        terms = f"{rules.opposition_title}: {forces}. {counted(mission.turn_limit or 0, rules.turn_word)}."
        faults = trouble([batch.total.tallies[0] for batch in self._batches])
        return [self.draft.summary, terms, *faults] if self.mission else faults

    def tables(self) -> Sequence[Table]:
        return ()

    def figures(self) -> dict[str, Any]:
        draft = self.draft
        asked = {"ruleset": draft.rules.id, "size": draft.size, "style": draft.style, "difficulty": self.difficulty}
        tuning = {"target": self.target / 100, "on_target": self.on_target, "games_played": self.games}
        return asked | draft.facts | tuning | counts_of(self.tally)

    @property
    def _finding(self) -> str:
        rate, player = self.tally.rate, sentence_case(self.subject.player)
        measured = f"{player} won {rate} of {counted(rate.of, 'fresh game')} (95% interval: {rate.range})."
        if self.on_target:
            return f"{measured} That is within {NEAR} points of the target, {self.target}%."
        way = "easier" if 100 * rate.value > self.target else "harder"
        return f"{measured} That misses the target of {self.target}%, so it may be {way} than you asked for."

    def _play(self, mission: Mission, games: int, bench: Bench) -> Generator[bool, None, Tally]:
        batch = Batch(
            [Subject(mission, self.draft.rules).variant], seeds_of(self.seed, games, _FIRST_SEED + self.games)
        )
        self._batches.append(batch)
        yield from batch.run(bench)
        insist_on(batch.total.tallies[0], self.subject.title)
        return batch.total.tallies[0]

"""How hard a mission is, and why."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from core.board.board import Board
from core.board.squares import Square
from core.lab import breakdown
from core.lab.batch import Batch, Bench, Going
from core.lab.findings import Finding, findings, verdict
from core.lab.games import seeds_of
from core.lab.study import Study, Subject, counts_of, insist_on
from core.lab.tables import Table
from core.lab.tally import Tally
from core.mission.features import Feature
from core.mission.glossary import Glossary
from core.mission.kinds import objective_sentence
from core.play.observation import Heat, Topic
from core.script.wording import counted, sentence_case

_FEWEST_TO_JUDGE_BY = 30


class Simulation(Study):
    kind = "Simulation"

    def __init__(self, subject: Subject, games: int, seed: int = 0, *, margin: float | None = None) -> None:
        """With a `margin`, it stops as soon as the win rate is known to within that either way."""
        super().__init__(subject, seed)
        self._margin = margin
        self._batch = Batch([subject.variant], seeds_of(seed, games), self._is_precise)

    def run(self, bench: Bench) -> Going:
        yield from self._batch.run(bench)
        insist_on(self.tally, self.subject.title)

    @property
    def tally(self) -> Tally:
        return self._batch.total.tallies[0]

    @property
    def seeds(self) -> range:
        """Of the games that are in."""
        return self._batch.seeds[: self._batch.played]

    @property
    def games(self) -> int:
        return self.tally.games

    @property
    def progress(self) -> float:
        by_margin = (self._margin / self.tally.rate.margin) ** 2 if self._margin else 0
        return min(1, max(by_margin, self.games / len(self._batch.seeds)))

    @property
    def games_per_second(self) -> float:
        return self.games / self._batch.seconds if self._batch.seconds else 0

    @property
    def activations_per_second(self) -> float:
        return self.games_per_second * self.tally.counts[Topic.ACTIVATIONS,] / max(1, self.games)

    @property
    def verdict(self) -> str:
        return verdict(self.tally, self.subject.mission)

    @property
    def headline(self) -> str:
        rate, player = self.tally.rate, sentence_case(self.subject.player)
        return f"{player} wins {rate} of {counted(rate.of, 'game')} (95% interval: {rate.range})."

    @cached_property
    def board(self) -> Board:
        return Board(self.subject.mission.board)

    @cached_property
    def objectives(self) -> dict[str, str]:
        """The first side's, by id."""
        mission, rules = self.subject.mission, self.subject.rules
        glossary, first = Glossary(mission, self.board, rules.cards), mission.first_team.id
        ours = (goal for goal in mission.objectives if mission.mode != "skirmish" or goal.team in (None, first))
        return {goal.id: objective_sentence(goal, glossary, rules.objective_kinds).removesuffix(".") for goal in ours}

    def findings(self) -> list[Finding]:
        return list(findings(self.tally, self.subject, self.board, self.objectives))

    def remarks(self) -> Sequence[str]:
        return [finding.words for finding in self.findings()]

    @property
    def heats(self) -> list[Heat]:
        """Those that its game has."""
        return [heat for heat in Heat if heat is not Heat.ALARMS or Feature.ALARMS in self.subject.rules.features]

    def heat(self, heat: Heat) -> dict[Square, float]:
        """In an average game. An area's alarms are given for each of its squares."""
        games, areas = max(1, self.tally.finished), self.board.plan.areas
        if heat is Heat.ALARMS:
            alarms: Counter[str] = self.tally.about(Topic.ALARM)
            return {square: count / games for area, count in alarms.items() for square in areas[area].squares}
        return {Square.named(name): count / games for name, count in self.tally.about(Topic.HEAT, heat).items()}

    def tables(self) -> Sequence[Table]:
        return [table for table in self._tables().values() if table.rows]

    def figures(self) -> dict[str, Any]:
        speeds = {"games_per_second": self.games_per_second, "activations_per_second": self.activations_per_second}
        heat = {str(kind): {square.name: value for square, value in self.heat(kind).items()} for kind in self.heats}
        parts = {name: table.as_json() for name, table in self._tables().items()}
        typical = {"typical_win": self.tally.typical("win"), "typical_loss": self.tally.typical("loss")}
        return counts_of(self.tally) | speeds | {"findings": self.remarks()} | typical | parts | {"heat": heat}

    def _tables(self) -> dict[str, Table]:
        tally, rules = self.tally, self.subject.rules
        return {
            "causes": breakdown.causes(tally),
            "objectives": breakdown.objectives(tally, self.objectives, rules.turn_word),
            "models": breakdown.models(tally),
            "weapons": breakdown.weapons(tally),
            "terminals": breakdown.terminals(tally),
            "first_player": breakdown.first_player(tally),
            "length": breakdown.lengths(tally, rules.turn_word),
            "rooms": breakdown.rooms(tally, self.board, with_alarms=Heat.ALARMS in self.heats),
        }

    def _is_precise(self, _: Batch) -> bool:
        return self._margin is not None and self.games >= _FEWEST_TO_JUDGE_BY and self.tally.rate.margin <= self._margin

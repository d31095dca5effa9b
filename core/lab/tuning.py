"""The smallest changes that bring a mission to a win rate."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from math import inf
from typing import Any

from core.files.errors import BreachplanError
from core.lab.batch import Batch, Bench, Going
from core.lab.forecast import Forecast, Setting
from core.lab.games import MOST_GAMES, seeds_of
from core.lab.knobs import Family, Knob, families_of
from core.lab.rates import Rate
from core.lab.study import RATE_COLUMNS, Study, Subject, counts_of, insist_on, rate_cells, trouble
from core.lab.tables import Table
from core.lab.tally import Tally
from core.mission.model import Mission
from core.script.wording import listed

NEAR = 0.035
"""How far from the target a confirmed rate may be."""
USUAL_GAMES, MOST_TO_CONFIRM = 800, 100_000
_CLOSE, _NOT_FAR = 0.015, 0.025
"""How far a rate may be, to be worth confirming without trying any larger change."""
_REACH = {1: 15, 2: 4, 3: 2}
"""By how many knobs are turned, the most steps that each is."""
_MOST_FOR_THREE = 8
_ROUNDS, _ROUNDS_FOR_A_SECOND, _PROPOSALS, _CONFIRMATIONS = 30, 8, 2, 6
_PROBE_SHARE, _TRIAL_SHARE = 8, 4
_FRESH = MOST_GAMES // 2
"""Where in a batch's seeds the confirmations begin. The search never gets that far."""


def usual_families(subject: Subject) -> list[Family]:
    """Opposition harms both teams of a skirmish alike, so there the budget is what tips the balance."""
    strength: Family = "budget" if subject.mission.mode == "skirmish" else "opposition"
    return [family for family in families_of(subject.rules) if family in (strength, "terminal-strength", "turn-limit")]


@dataclass(frozen=True)
class Proposal:
    changes: tuple[tuple[Knob, int], ...]
    mission: Mission
    tally: Tally
    """On seeds that the search never saw."""
    on_target: bool

    @property
    def size(self) -> float:
        return _size(tuple((value - knob.value) // knob.step for knob, value in self.changes))

    def applied_to(self, mission: Mission) -> Mission:
        return _turned(mission, self.changes)

    @property
    def words(self) -> str:
        return "; ".join(knob.change(value) for knob, value in self.changes) or "No change"


class Tuning(Study):
    """It probes each knob, then plays whichever small change is forecast to land, until one does on fresh seeds."""

    kind = "Tuning"

    def __init__(self, subject: Subject, target: float, knobs: Sequence[Knob], games: int, seed: int = 0) -> None:
        """`games` are how many confirm a proposal."""
        super().__init__(subject, seed)
        if not knobs:
            raise BreachplanError("There is no knob to turn. Allow at least one that this mission has.")
        self.target, self._knobs, self._depth, self._variant = target, knobs, games, subject.variant
        self.doing = "Measuring the mission as it is"
        self.tried: list[Proposal] = []
        self._as_it_is: Setting = (0,) * len(knobs)
        self._tallies: dict[Setting, Tally] = {self._as_it_is: Tally()}
        self._spent: set[Setting] = set()
        self._batch: Batch | None = None
        self._games, self._searched, self._progress = 0, 0, 0.0

    def run(self, bench: Bench) -> Going:
        yield from self._measure([self._as_it_is], self._depth // 2, bench)
        insist_on(self._tallies[self._as_it_is], self.subject.title)
        self.doing, self._progress = "Trying each knob", 0.1
        yield from self._measure(list(self._probes()), self._depth // _PROBE_SHARE, bench)
        settings = list(self._settings())
        setting = None
        for done in range(_ROUNDS):
            self._progress = max(0.35 + 0.6 * done / _ROUNDS, 0.35 + 0.3 * len(self.proposals))
            if (self.proposals and done >= _ROUNDS_FOR_A_SECOND) or not (setting := self._next(settings, setting)):
                break
            if self._tallies.get(setting, Tally()).games < self._depth // 2:
                self.doing = f"Trying {self._proposal(setting, Tally()).words}"
                yield from self._measure([setting], self._depth // _TRIAL_SHARE, bench)
                continue
            yield from self._confirm(setting, bench)
            settled = len(self.proposals) == _PROPOSALS or any(not each.changes for each in self.proposals)
            if settled or len(self.tried) == _CONFIRMATIONS:
                break
        if not self.tried and (setting := self._next(list(self._tallies))) is not None:
            yield from self._confirm(setting, bench)
        self.doing, self._progress = "", 1

    @property
    def proposals(self) -> list[Proposal]:
        """Those that have landed."""
        return [each for each in self.tried if each.on_target]

    @property
    def best(self) -> Proposal | None:
        """The smallest that has landed, or else the nearest."""
        nearest = sorted(self.tried, key=lambda each: abs(each.tally.rate.value - self.target))
        return min(nearest, key=lambda each: each.size if each.on_target else inf, default=None)

    @property
    def now(self) -> Rate:
        return self._tallies[self._as_it_is].rate

    @property
    def games(self) -> int:
        return self._games + (self._batch.played * len(self._batch.variants) if self._batch else 0)

    @property
    def progress(self) -> float:
        return self._progress

    @property
    def headline(self) -> str:
        best, now = self.best, f"Untuned, {self.subject.player} wins {self.now}."
        if best is None:
            return now if self.now.of else "No games yet."
        if not best.on_target and self.doing:
            return f"{now} The search is not over, and the nearest so far gives {best.tally.rate}."
        if not best.on_target:
            return f"{now} No change that was tried reaches {self.target:.0%}. The nearest gives {best.tally.rate}."
        if not best.changes:
            return f"{now} That is near enough to {self.target:.0%} already."
        return f"{now} This gives {best.tally.rate} on fresh seeds. {best.words}."

    def remarks(self) -> Sequence[str]:
        titles = families_of(self.subject.rules)
        allowed = listed(list(dict.fromkeys(titles[knob.family].lower() for knob in self._knobs)))
        return [f"It was allowed to change: {allowed}.", *trouble([each.tally for each in self.tried])]

    def tables(self) -> Sequence[Table]:
        rows = [(each.words, *rate_cells(each.tally.rate), "yes" if each.on_target else "no") for each in self.tried]
        return [Table("Confirmed on fresh seeds", ("Change", *RATE_COLUMNS, "On target"), rows)] if rows else []

    def figures(self) -> dict[str, Any]:
        proposals = [
            {"changes": {knob.id: value for knob, value in each.changes}, "on_target": each.on_target}
            | counts_of(each.tally)
            for each in sorted(self.tried, key=lambda each: each is not self.best)
        ]
        now = counts_of(self._tallies[self._as_it_is])
        return {"target": self.target, "now": now, "proposals": proposals, "games_played": self.games}

    def _offsets(self, knob: Knob, reach: int) -> list[int]:
        return [(value - knob.value) // knob.step for value in knob.around(reach) if value != knob.value]

    def _setting(self, offsets: dict[int, int]) -> Setting:
        return tuple(offsets.get(place, 0) for place in range(len(self._knobs)))

    def _probes(self) -> Iterator[Setting]:
        """Two steps of each knob the way that should help, or as far as it goes."""
        needed = 1 if self.now.value < self.target else -1
        for place, knob in enumerate(self._knobs):
            helpful = [each for each in self._offsets(knob, 2) if each * (knob.easier * needed or each) > 0]
            if helpful:
                yield self._setting({place: max(helpful, key=abs)})

    def _settings(self) -> Iterator[Setting]:
        """A house rule is tried alone or beside a number, as two rules at once are no small change."""
        yield self._as_it_is
        knobs = self._knobs
        for count, reach in _REACH.items():
            for places in combinations(range(len(knobs)), count) if count < 3 or len(knobs) <= _MOST_FOR_THREE else ():
                if sum(knobs[place].family == "house-rules" for place in places) <= 1:
                    for offsets in product(*(self._offsets(knobs[place], reach) for place in places)):
                        yield self._setting(dict(zip(places, offsets, strict=True)))

    def _next(self, settings: Sequence[Setting], last: Setting | None = None) -> Setting | None:
        """The smallest that is forecast to come close, or else the nearest. A second proposal turns other knobs.

        It keeps to the `last` while that is not far off, as a search that follows each run of luck never settles.
        """
        used = {tuple(knob.id for knob, _ in each.changes) for each in self.proposals}
        fresh = [each for each in settings if each not in self._spent and self._knobs_turned(each) not in used]
        if not fresh:
            return None
        rates = Forecast({each: tally.rate for each, tally in self._tallies.items() if tally.games}).rates(fresh)
        misses = {each: abs(rate - self.target) for each, rate in zip(fresh, rates, strict=True)}
        for likely in (self._as_it_is, last):
            if likely in misses and misses[likely] <= _NOT_FAR:
                return likely
        best = min(fresh, key=lambda each: (max(misses[each], _CLOSE), _size(each), misses[each]))
        return None if self.tried and misses[best] > NEAR else best

    def _knobs_turned(self, setting: Setting) -> tuple[str, ...]:
        return tuple(knob.id for knob, offset in zip(self._knobs, setting, strict=True) if offset)

    def _proposal(self, setting: Setting, tally: Tally) -> Proposal:
        changes = tuple((k, k.value + n * k.step) for k, n in zip(self._knobs, setting, strict=True) if n)
        mission = _turned(self.subject.mission, changes)
        return Proposal(changes, mission, tally, abs(tally.rate.value - self.target) <= NEAR)

    def _play(self, settings: Sequence[Setting], seeds: range, bench: Bench) -> Going:
        variants = [self._variant.playing(self._proposal(each, Tally()).mission) for each in settings]
        self._games, self._batch = self.games, Batch(variants, seeds)
        yield from self._batch.run(bench)
        for setting, tally in zip(settings, self._batch.total.tallies, strict=True):
            self._tallies.setdefault(setting, Tally()).add(tally)
            if tally.refusal:
                self._spent.add(setting)

    def _measure(self, settings: Sequence[Setting], games: int, bench: Bench) -> Going:
        """On new seeds each time, or the luck of the first few would be in every estimate."""
        if settings:
            seeds = seeds_of(self.seed, max(1, games), self._searched)
            self._searched += len(seeds)
            yield from self._play(settings, seeds, bench)

    def _confirm(self, setting: Setting, bench: Bench) -> Going:
        self.doing = f"Confirming {self._proposal(setting, Tally()).words}"
        yield from self._play(
            [setting], seeds_of(self.seed, self._depth, _FRESH + len(self.tried) * self._depth), bench
        )
        assert self._batch
        self._spent.add(setting)
        self.tried.append(self._proposal(setting, self._batch.total.tallies[0]))
        yield True


def _turned(mission: Mission, changes: Iterable[tuple[Knob, int]]) -> Mission:
    for knob, value in changes:
        mission = knob.turned(mission, value)
    return mission


def _size(setting: Setting) -> float:
    """Each further knob counts as half a step more."""
    return sum(abs(offset) + 0.5 for offset in setting if offset)

"""A question that is put to the lab."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

from core.content.cards import Sourced
from core.files.errors import RefusedError
from core.lab.batch import Bench, Going
from core.lab.games import Variant
from core.lab.rates import Rate
from core.lab.tables import Share, Table
from core.lab.tally import Tally
from core.library.placeholders import placeholders, reliance, relied_on
from core.mission.model import Mission
from core.play.bots import DEFAULT_BOT
from core.play.ruleset import Ruleset
from core.script.wording import counted, shown_title


@dataclass(frozen=True)
class Subject:
    mission: Mission
    rules: Ruleset
    bot: str = DEFAULT_BOT
    rival_bot: str | None = None
    name: str = ""
    """By default, its mission's title."""

    @property
    def title(self) -> str:
        return self.name or shown_title(self.mission.title)

    @property
    def variant(self) -> Variant:
        return Variant.of(self.mission, self.rules, self.bot, self.rival_bot)

    @property
    def last_turn(self) -> int | None:
        return self.mission.turn_limit or self.rules.usual_turns

    def plays_like(self, other: "Subject") -> bool:
        """Whether the same bots would play the same games of both."""
        mine, theirs = (Variant.of(each.mission, each.rules) for each in (self, other))
        return mine == theirs

    def plays_as(self, mission: Mission) -> bool:
        """The same, for another mission with these cards."""
        return self.plays_like(Subject(mission, self.rules))

    @property
    def player(self) -> str:
        """Whose win rate it is."""
        side = f" as {self.mission.first_team.title}" if self.mission.mode == "skirmish" else ""
        return f"the {self.bot} bot{side}"

    @cached_property
    def invented(self) -> list[Sourced]:
        """The cards and decks that it relies on, and that still have placeholders."""
        return [record for record in relied_on(self.mission, self.rules) if placeholders(record)]

    @cached_property
    def caveat(self) -> str:
        rests = f" They rest on {reliance(self.invented)}." if self.invented else ""
        return f"These are a bot’s results, and no measure of how people will do.{rests}"


class Study(ABC):
    """Its answer can be read at any time, and firms up as it runs."""

    kind: ClassVar[str]

    def __init__(self, subject: Subject, seed: int) -> None:
        self.subject, self.seed = subject, seed

    @abstractmethod
    def run(self, bench: Bench) -> Going:
        """Raises `RefusedError` if the mission cannot be played."""

    @property
    @abstractmethod
    def games(self) -> int:
        """How many have been played."""

    @property
    @abstractmethod
    def progress(self) -> float: ...

    @property
    @abstractmethod
    def headline(self) -> str: ...

    @abstractmethod
    def tables(self) -> Sequence[Table]: ...

    @abstractmethod
    def figures(self) -> dict[str, Any]:
        """For scripts."""

    def remarks(self) -> Sequence[str]:
        return ()

    def as_json(self) -> dict[str, Any]:
        subject = self.subject
        about = {"mission": subject.title, "bot": subject.bot, "rival_bot": subject.rival_bot or subject.bot}
        invented = {"caveat": subject.caveat, "placeholders": [record.name for record in subject.invented]}
        return self.figures() | about | {"seed": self.seed, "summary": self.headline} | invented


def insist_on(tally: Tally, title: str) -> None:
    if tally.refusal:
        raise RefusedError(f"“{title}” cannot be played until this is put right:\n{tally.refusal}")


def counts_of(tally: Tally) -> dict[str, Any]:
    rate = tally.rate
    results = {"wins": rate.count, "losses": tally.ended_in("loss"), "draws": tally.ended_in("draw")}
    faults = [{"seed": seed, "message": message} for seed, message in tally.faults.items()]
    certainty = {"win_rate": rate.value, "interval": list(rate.interval)}
    return {"games": tally.games, **results, "errors": tally.errors, **certainty, "error_seeds": faults}


RATE_COLUMNS = "Win rate", "Low", "High", "Games"


def rate_cells(rate: Rate) -> tuple[Share | int | None, ...]:
    return (Share(rate.value), *map(Share, rate.interval), rate.of) if rate.of else (None, None, None, 0)


def trouble(tallies: Sequence[Tally]) -> list[str]:
    """A sentence, if the engine failed in any game."""
    errors, faults = sum(tally.errors for tally in tallies), [f for tally in tallies for f in tally.faults.items()]
    if not errors:
        return []
    seed, fault = faults[0]
    return [f"{counted(errors, 'game')} stopped with an error, and none counts as a loss. Seed {seed}: {fault}"]

"""The answer to a question."""

from dataclasses import dataclass
from typing import NamedTuple

from core.content.cards import Sourced
from core.content.catalogue import Key
from core.play.presentation.lines import Tone
from core.play.presentation.previews import Likelihood, Score
from core.script.wording import numeral

ROUNDING = 1e-9
"""A chance that is less is an error of floating point."""


class Bar(NamedTuple):
    label: str
    chance: float
    tone: Tone = Tone.PLAIN


class Chart(NamedTuple):
    title: str
    bars: tuple[Bar, ...]


class Row(NamedTuple):
    words: str
    figure: str
    placeholder: bool = False


class Working(NamedTuple):
    """A sum, line by line."""

    title: str
    total: str
    rows: tuple[Row, ...]

    @classmethod
    def of(cls, score: Score) -> "Working":
        rows = (Row(term.name, term.figure or numeral(term.amount), term.placeholder) for term in score.terms)
        return cls(score.title, score.figure or f"{numeral(score.total)} + card", tuple(rows))


class Guess(NamedTuple):
    """The placeholders in one card or deck that an answer rests on."""

    key: Key
    fields: tuple[str, ...]


@dataclass(frozen=True)
class Reckoning:
    headline: str
    chances: tuple[Likelihood, ...]
    distribution: Chart
    """Its bars are exclusive, and sum to 1."""
    trend: Chart | None = None
    """How the answer would go with one thing changed."""
    workings: tuple[Working, ...] = ()
    notes: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    """The few that it is chiefly about."""
    guesses: tuple[Guess, ...] = ()


def guess(record: Sourced, *fields: str) -> tuple[Guess, ...]:
    """Nothing if none of those values is a placeholder."""
    invented = tuple(field for field in fields if record.invented(field))
    return (Guess(Key.of(record), invented),) if invented else ()


def likelihood(name: str, chance: float) -> Likelihood:
    return Likelihood(name, chance, percentage(chance))


def percentage(chance: float, places: int = 1) -> str:
    """Never rounds a chance to a certainty."""
    if not ROUNDING < chance < 1 - ROUNDING:
        return f"{100 * round(chance)}%"
    step = 10.0**-places
    rounded = round(100 * chance, places)
    shown = max(step, min(rounded, 100 - step))
    return f"{'<' * (rounded == 0)}{'>' * (rounded == 100)}{shown:.{places}f}%"

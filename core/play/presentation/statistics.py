"""A game in figures."""

from dataclasses import dataclass

from core.play.presentation.status import Goal


@dataclass(frozen=True)
class Measure:
    """One thing that is counted."""

    label: str
    lesson: str
    """Exactly what counts toward it."""
    signed: bool = False
    """It is an average that may fall either side of 0, rather than a count."""


@dataclass(frozen=True)
class Figures:
    name: str
    values: tuple[float | None, ...]
    """One for each measure, or None where there was nothing to measure."""


@dataclass(frozen=True)
class Force:
    """A side, or the models that no side plays."""

    team: int | None
    """As for a `Piece`."""
    total: Figures
    models: tuple[Figures, ...]


@dataclass(frozen=True)
class Standing:
    """How one side did."""

    side: str
    score: int
    goals: tuple[Goal, ...]
    """With those that it kept secret."""


@dataclass(frozen=True)
class Statistics:
    turns: int
    verdict: str
    """Why the game ended as it did. Empty until it has."""
    story: str
    """The mission's own words for that ending."""
    standings: tuple[Standing, ...]
    measures: tuple[Measure, ...]
    forces: tuple[Force, ...]

"""A game in figures."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Statistics:
    turns: int

"""A draw that the players make from their own cards."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Draw:
    title: str

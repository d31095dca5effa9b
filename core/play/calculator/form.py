"""The things that a question needs to be told."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from core.content.cards import Card
from core.files.errors import RefusedError

Given: TypeAlias = Mapping[str, str | int | bool]
"""What the user has set, by the `name` of its input."""


class Option(NamedTuple):
    value: str
    label: str
    heading: str = ""
    """What it is listed under."""


@dataclass(frozen=True)
class Input:
    section: str
    label: str
    hint: str

    @property
    def name(self) -> str:
        return f"{self.section}: {self.label}"


@dataclass(frozen=True)
class Choice(Input):
    options: tuple[Option, ...]
    value: str


@dataclass(frozen=True)
class Number(Input):
    least: int
    most: int
    value: int


@dataclass(frozen=True)
class Switch(Input):
    value: bool


class Form:
    """A question reads its inputs from this, and so lists them. What it asks next may depend on what it has read.

    A value that was not given, or that is no longer on offer, is the default.
    """

    def __init__(self, given: Given) -> None:
        self._given = given
        self.section = ""
        """The heading of whatever is asked next."""
        self.inputs: list[Input] = []

    def choice(self, label: str, options: Iterable[Option], default: str = "", hint: str = "") -> str:
        offered = tuple(options)
        if not offered:
            raise RefusedError(f"No card in the Library can be the {label.lower()} here.")
        values, wanted = [option.value for option in offered], self._wanted(label)
        value = str(wanted) if wanted in values else default if default in values else values[0]
        self.inputs.append(Choice(self.section, label, hint, offered, value))
        return value

    def number(self, label: str, least: int, most: int, default: int, hint: str = "") -> int:
        wanted = self._wanted(label)
        value = max(least, min(wanted if isinstance(wanted, int) else default, most))
        self.inputs.append(Number(self.section, label, hint, least, most, value))
        return value

    def switch(self, label: str, *, default: bool, hint: str = "") -> bool:
        wanted = self._wanted(label)
        value = wanted if isinstance(wanted, bool) else default
        self.inputs.append(Switch(self.section, label, hint, value))
        return value

    def _wanted(self, label: str) -> object:
        return self._given.get(Input(self.section, label, "").name)


def card_options(cards: Iterable[Card], heading: str = "") -> list[Option]:
    return [Option(card.id, card.name, heading) for card in sorted(cards, key=lambda card: card.name.casefold())]

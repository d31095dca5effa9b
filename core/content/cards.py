"""What every ruleset's cards have in common."""

import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Annotated, ClassVar, Self

from pydantic import Field, StringConstraints, model_validator

from core.files.record import WHOLE, Id, Record

CardId = Annotated[str, StringConstraints(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")]
Count = Annotated[int, Field(ge=0, le=9999), WHOLE]
Picture = Annotated[str, Field(repr=False)]
"""PNG, JPEG or WebP, in base64. It makes no difference in play."""

MARK = "*"
LEGEND = f"{MARK} A placeholder, invented so that the game plays. It is not an official value."


class Origin(StrEnum):
    RULEBOOK = "rulebook"
    PUBLIC = "public"
    PLACEHOLDER = "placeholder"
    """Invented so that the game plays. Wherever it is shown, it is marked."""
    OWNER = "owner"


class Sourced(Record):
    """A record that knows where each of its values came from."""

    noun: ClassVar[str] = "card"
    """What an error calls one."""

    id: CardId
    name: str
    origins: dict[str, Origin] = Field(default_factory=dict)
    """By field. A value with no entry is a placeholder, so that nothing passes for official by omission."""
    sources: dict[str, str] = Field(default_factory=dict)
    """By field, where a `public` value was found."""

    @model_validator(mode="after")
    def _origins_are_accounted_for(self) -> Self:
        for name, origin in self.origins.items():
            if name not in type(self).model_fields:
                raise ValueError(f"an origin is given for “{name}”, which is not one of its fields")
            if origin is Origin.PUBLIC and name not in self.sources:
                raise ValueError(f"“{name}” is a public value, so its source must be named")
        return self

    def origin(self, field: str) -> Origin:
        return self.origins.get(field, Origin.PLACEHOLDER)

    def invented(self, *fields: str) -> bool:
        """Whether any of these values is a placeholder."""
        return any(self.origin(field) is Origin.PLACEHOLDER for field in fields)

    @classmethod
    @cache
    def naming_fields(cls) -> Mapping[str, type["Sourced"]]:
        """Those that are marked with `Names`, each with what it may name."""
        marks = ((name, mark) for name, field in cls.model_fields.items() for mark in field.metadata)
        return {name: mark.kind for name, mark in marks if isinstance(mark, Names)}

    def references(self) -> Iterator[tuple[str, type["Sourced"], str]]:
        """Each id in one of its `naming_fields`, after that field and what it may name."""
        for field, kind in self.naming_fields().items():
            value = getattr(self, field) or ()
            yield from ((field, kind, name) for name in ([value] if isinstance(value, str) else value))


@dataclass(frozen=True)
class Names:
    """Marks a field that holds the id of a card or a deck, or several: `Annotated[tuple[CardId, ...], Names(Spell)]`.

    Forms and spreadsheets then offer those by name, bundles carry them, and one that is deleted leaves the field.
    """

    kind: type[Sourced]


@dataclass(frozen=True)
class Fact:
    """Something printed on a card."""

    label: str
    value: str
    placeholder: bool
    aside: bool = False
    """It matters when a team is built rather than in play, so a setup sheet leaves it out."""
    fields: tuple[str, ...] = dataclasses.field(default=(), compare=False)
    """Those of the card that it tells of."""


@dataclass(frozen=True)
class CardFace:
    """A card in words, so that any view can show any ruleset's."""

    subtitle: str
    stats: tuple[Fact, ...] = ()
    """Short values, for a row of boxes."""
    notes: tuple[Fact, ...] = ()
    """Sentences, each under its label."""
    subtitle_is_placeholder: bool = False
    subtitle_fields: tuple[str, ...] = ()
    """Those of the card that the subtitle tells of. Without this, one that is at its default cannot be confirmed."""


class Card(Sourced):
    moments: ClassVar[tuple[str, ...]] = ()
    """When the `abilities` of this kind of card are looked at, if it has any."""
    usually_given: ClassVar[tuple[str, ...]] = ()
    """Numbers that a file may leave out, but that a new card of this kind is of little use without."""
    kind_titles: ClassVar[Mapping[str, str]] = {}
    """For any kind whose title is not simply its id in words, such as an acronym."""

    kind: Id
    cost: Count | None = None
    """None if it is not for sale."""
    icon: str = ""
    """What to draw for it, as a plain word such as `hacker` or `pistol`."""
    picture: Picture = ""

    @classmethod
    def title_of(cls, kind: str) -> str:
        return cls.kind_titles.get(kind) or kind.replace("-", " ").capitalize()

    @property
    def kind_title(self) -> str:
        return self.title_of(self.kind)

    def face(self) -> CardFace:
        return CardFace(self.kind_title)

    def without_pictures(self) -> Self:
        return self.model_copy(update={"picture": ""})

    def _fact(self, label: str, value: object, *fields: str) -> Fact:
        return Fact(label, str(value), self.invented(*fields), fields=fields)

    def _aside(self, label: str, value: object, field: str) -> Fact:
        return Fact(label, str(value), self.invented(field), aside=True, fields=(field,))

    def _values(self, **labels: str) -> tuple[Fact, ...]:
        """Given fields with their labels."""
        return tuple(self._fact(label, getattr(self, field), field) for field, label in labels.items())


class BoxCard(Card):
    """The game's box, or an expansion's. A ruleset adds a field for each kind of piece in it."""

    noun: ClassVar[str] = "box"

    owned: Count = 1
    """How many such boxes you have."""


class ItemCard(Card):
    """Something that a model can carry."""

    noun: ClassVar[str] = "item"
    innate: ClassVar[bool] = False
    """It says what a model is, rather than what it carries, and so shows on the card that is `built_with` it."""


class ModelCard(Card):
    """Something that stands on the board. Its cost includes its default equipment."""

    opposition: ClassVar[bool] = False
    """Whether cards of this kind are meant for the opposition rather than for a team."""
    neutral: ClassVar[bool] = False
    """Whether they are meant for neither."""

    equipment: Annotated[tuple[CardId, ...], Names(ItemCard)] = ()

    def worth(self, condition: Mapping[str, int]) -> int:
        """What it counts for against a mission's budget, with what it brings from a campaign."""
        return self.cost or 0

    def built_with(self, equipment: Sequence[ItemCard]) -> Self:
        """As the `innate` items among these make it."""
        return self

    def opposing_face(self) -> CardFace:
        """What of it applies when the game runs it, rather than a player."""
        return self.face()


class Deck(Sourced):
    noun: ClassVar[str] = "deck"

    cards: Annotated[dict[CardId, Count], Names(Card)]
    """How many copies of each card."""

    def copies(self) -> list[str]:
        """Sorted, so that the order of a file's keys cannot change a seeded game."""
        return [card for card, count in sorted(self.cards.items()) for _ in range(count)]

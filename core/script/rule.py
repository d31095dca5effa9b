"""The shape that card abilities and mission triggers share. They are only ever data: nothing is evaluated."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field

from core.files.record import WHOLE, Id, Record

Amount = Annotated[int, Field(ge=-999, le=999), WHOLE]
Tally = Annotated[int, Field(ge=0, le=999), WHOLE]


class Term(Record):
    """A word and its slots. Which slots a word takes is up to the ruleset's `Vocabulary`."""

    who: Id | None = None
    what: Id | None = None
    amount: Amount | None = None
    count: Amount | None = None
    at_least: Amount | None = None
    at_most: Amount | None = None
    turn: Tally | None = None
    lasts: Literal["attack", "turn", "next-turn", "game"] | None = None
    text: str | None = None
    at: Id | None = None
    """A square."""
    area: Id | None = None
    card: Id | None = None
    counter: Id | None = None
    deck: Id | None = None
    door: Id | None = None
    flag: Id | None = None
    group: Id | None = None
    """The id of a group of opposition."""
    marker: Id | None = None
    neutral: Id | None = None
    objective: Id | None = None
    team: Id | None = None
    terminal: Id | None = None

    def slots(self) -> dict[str, Any]:
        """Those that are filled."""
        return {slot: value for slot in Term.model_fields if (value := getattr(self, slot)) is not None}

    def allows(self, number: int) -> bool:
        """Whether a number is within `at_least` and `at_most`. With neither, it must be 1 or more."""
        if self.at_most is None:
            return number >= (1 if self.at_least is None else self.at_least)
        return number <= self.at_most and (self.at_least is None or number >= self.at_least)


class Condition(Term):
    test: Id
    negated: Annotated[bool, Field(alias="not")] = False


class Choice(Record):
    text: str
    do: tuple["Effect", ...] = ()


class Effect(Term):
    verb: Id
    then: tuple["Effect", ...] = ()
    """What follows if a test is passed."""
    otherwise: Annotated[tuple["Effect", ...], Field(alias="else")] = ()
    options: tuple[Choice, ...] = ()

    @property
    def times(self) -> int:
        """Its `count`, which is by default 1."""
        return 1 if self.count is None else self.count

    def and_nested(self) -> Iterator["Effect"]:
        yield self
        for inner in (*self.then, *self.otherwise, *(effect for choice in self.options for effect in choice.do)):
            yield from inner.and_nested()


class Rule(Term):
    """At the moment `when`, if every condition holds, do each effect. Its own slots narrow the moment."""

    id: Id | None = None
    name: str = ""
    when: Id
    conditions: Annotated[tuple[Condition, ...], Field(alias="if")] = ()
    do: tuple[Effect, ...] = ()
    repeat: bool = False
    """A mission's trigger fires only once, unless this is true. A card's ability always repeats."""
    secret: bool | None = None
    """Whether a mission's trigger is kept from the players on paper. By default, that is worked out."""
    on: Id | None = None
    """What an ability that is used as an action is used on."""
    cost: dict[str, Tally] = Field(default_factory=dict)
    uses: Tally | None = None
    """How often it can be used in one game."""

    def effects(self) -> Iterator[Effect]:
        """At any depth."""
        for effect in self.do:
            yield from effect.and_nested()

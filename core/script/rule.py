"""The shape that card abilities and mission triggers share. They are only ever data: nothing is evaluated."""

from typing import Annotated

from pydantic import Field

from core.files.record import WHOLE, Id, Record


class Condition(Record):
    test: Id


class Effect(Record):
    verb: Id
    what: str = ""
    amount: Annotated[int, WHOLE] = 0


class Rule(Record):
    """At the moment `when`, if every condition holds, do each effect."""

    name: str = ""
    when: Id
    conditions: Annotated[tuple[Condition, ...], Field(alias="if")] = ()
    do: tuple[Effect, ...]

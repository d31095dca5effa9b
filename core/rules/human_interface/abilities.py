"""The words that Human Interface cards use, and the modifiers that they give in play."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

from pydantic import AfterValidator

from core.script.rule import Rule
from core.script.vocabulary import Vocabulary

VOCABULARY = Vocabulary(
    moments={
        "attack": "When attacking",
        "defend": "When attacked",
        "move": "On the first Move",
        "check-resources": "Each turn",
        "battle": "In a battle",
    },
    conditions={
        "ranged": "at range",
        "close-combat": "in close combat",
        "aimed": "with an Aimed Attack",
        "fast": "with a Fast Attack",
        "terminal": "against a terminal",
        "direct": "from beside it",
        "remote": "fought remotely",
    },
    verbs={"modify": "{amount} {what}"},
    quantities={
        "test": "to the test",
        "damage": "damage",
        "armour": "armour",
        "speed": "Speed",
        "resources": "System Resources",
        "strength": "Strength",
    },
)

Ability = Annotated[Rule, AfterValidator(VOCABULARY.check)]


class Modifier(NamedTuple):
    """One named term of a sum."""

    name: str
    amount: int


def modifiers(abilities: Iterable[Rule], when: str, what: str, facts: tuple[str, ...] = ()) -> tuple[Modifier, ...]:
    """What these abilities add to the quantity `what` at the moment `when`, given the conditions that hold."""
    return tuple(
        Modifier(ability.name, effect.amount)
        for ability in abilities
        if ability.when == when and all(condition.test in facts for condition in ability.conditions)
        for effect in ability.do
        if effect.what == what
    )


def total(terms: Iterable[Modifier]) -> int:
    return sum([term.amount for term in terms])

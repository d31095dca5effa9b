"""Standing abilities, as the named terms that they add to a sum."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from core.rules.human_interface.words import VOCABULARY
from core.script.rule import Condition, Effect, Rule


class Modifier(NamedTuple):
    """One named term of a sum."""

    name: str
    amount: int


class Standing(NamedTuple):
    """One effect of a standing rule. A trait is a sum too, and is had if it comes to more than 0."""

    modifier: Modifier
    what: str
    circumstances: tuple[Condition, ...]
    conditions: tuple[Condition, ...]
    """Those on the state of the game, such as a flag."""
    area: str | None

    @property
    def situational(self) -> bool:
        """Whether it comes and goes, so that it cannot be summed in advance."""
        return bool(self.conditions or self.area)


def amount_of(effect: Effect, *, by_mission: bool) -> int:
    """For traits, forbidding outweighs granting, and the mission outweighs any card (HI-SETUP-3, R-26)."""
    if effect.verb == "modify":
        return effect.amount or 0
    return {"grant": 1, "forbid": -100}[effect.verb] * (10_000 if by_mission else 1)


def standing(rules: Iterable[Rule], name: str, when: str = "always", *, by_mission: bool = False) -> Iterator[Standing]:
    """A rule with no name of its own goes by `name`."""
    for rule in rules:
        for effect in rule.do if rule.when == when else ():
            modifier = Modifier(rule.name or name, amount_of(effect, by_mission=by_mission))
            circumstances = tuple(each for each in rule.conditions if each.test in VOCABULARY.facts)
            conditions = tuple(each for each in rule.conditions if each.test not in VOCABULARY.facts)
            yield Standing(modifier, effect.what or "", circumstances, conditions, effect.area)


def modifiers(effects: Iterable[Standing], what: str, facts: tuple[str, ...] = ()) -> tuple[Modifier, ...]:
    """What they add to the sum `what`, in the circumstances `facts`. `Position.in_force` sifts situational ones."""
    return tuple(
        effect.modifier
        for effect in effects
        if effect.what == what and all((c.test in facts) != c.negated for c in effect.circumstances)
    )


def total(terms: Iterable[Modifier]) -> int:
    amount = 0
    for term in terms:
        amount += term[1]
    return amount


def net(terms: tuple[Modifier, ...]) -> int | None:
    """Their total, or None if there are none, which leaves a trait as it usually is."""
    return total(terms) if terms else None

"""A member's or a team's numbers in words, and how they would change."""

from collections.abc import Sequence

from core.content.cards import MARK, Fact


def figure(amount: int, *, sign: bool = False) -> str:
    """1,200 or −30; with `sign`, +1,200."""
    return format(amount, "+," if sign else ",").replace("-", "−")


def times(name: str, count: int) -> str:
    return f"{name} × {count}" if count > 1 else name


def changes(before: Sequence[Fact], after: Sequence[Fact]) -> list[str]:
    """Such as "Speed 4 → 5", for each figure that differs."""
    was = {fact.label: fact for fact in before}
    changed = (fact for fact in after if fact.label in was and was[fact.label].value != fact.value)
    return [f"{fact.label} {_marked(was[fact.label])} → {_marked(fact)}" for fact in changed]


def tell_facts(facts: Sequence[Fact]) -> str:
    return " · ".join(f"{fact.label}: {_marked(fact)}" for fact in facts)


def _marked(fact: Fact) -> str:
    return fact.value + MARK if fact.placeholder else fact.value

"""The changes to a card's abilities that a mission's triggers have no need of."""

from core.mission.model import Mission
from editor.edits.scopes import CardScope
from editor.edits.spots import Spot
from editor.edits.triggers import add_term, reworded


def add_ability(mission: Mission, scope: CardScope, when: str, verb: str) -> Mission:
    """At the end, with one effect. It is used on something only if it makes no sense otherwise."""
    spot = Spot().end_of(mission, "triggers")
    begun = add_term(add_term(mission, scope, spot, when), scope, spot.child("do", 0), verb)
    tries = (spot.changed(begun, on=target) for target in (None, *scope.rules.vocabulary.targets))
    return min(tries, key=lambda tried: len(scope.faults(tried, spot)))


def with_moment(mission: Mission, scope: CardScope, spot: Spot, when: str) -> Mission:
    """Only what a player chooses to use has a price."""
    moved = reworded(mission, scope, spot, when)
    return moved if scope.rules.vocabulary.moments[when].chosen else spot.changed(moved, on=None, cost={}, uses=None)


def with_cost(mission: Mission, spot: Spot, cost: str, amount: int) -> Mission:
    costs = spot.read(mission).cost | {cost: amount}
    return spot.changed(mission, cost={name: each for name, each in costs.items() if each})

"""Triggers that fall due together as a round starts or ends, which the holder of the Initiative puts in order."""

from itertools import permutations, product

from core.play.decisions import Decision, Offer, Steps
from core.rules.fallout_factions.state import Match
from core.script.rule import Condition, Effect, Rule

FIRE_NEXT = "fire-next"

_UPSETS = {
    "wound": ("heal", "standing", "carrying", "eliminated"),
    "lock": ("unlock", "open", "door-open", "door-locked"),
    "unlock": ("door-locked",),
    "open": ("door-open",),
}
"""For a verb, the verbs and conditions that come out otherwise after it than before it."""


def put_in_order(match: Match) -> Steps[None]:
    """Only those that bear on one another change places, so a mission's stories and flags keep its own order."""
    waiting, fired = match.script.waiting, match.world.script.fired
    due = {
        place: trigger
        for place, (number, trigger, cue) in enumerate(waiting)
        if number not in fired and match.script.all_hold(trigger.conditions, cue)
    }
    places, chosen = _clashing(due), list[int]()
    while rivals := _clashing({place: due[place] for place in places if place not in chosen}):
        by_number = {str(waiting[place][0]): place for place in rivals}
        answer = yield Decision(match.world.initiative, FIRE_NEXT, [Offer(FIRE_NEXT, targets=list(by_number))])
        chosen.append(by_number[answer.target])
    ordered = [waiting[place] for place in dict.fromkeys((*chosen, *places))]
    for place, entry in zip(places, ordered, strict=True):
        waiting[place] = entry


def _clashing(due: dict[int, Rule]) -> list[int]:
    return sorted({place for pair in permutations(due, 2) if _upsets(due[pair[0]], due[pair[1]]) for place in pair})


def _upsets(first: Rule, second: Rule) -> bool:
    terms: list[Condition | Effect] = [*second.conditions, *second.effects()]
    return any(
        (term.test if isinstance(term, Condition) else term.verb) in _UPSETS.get(effect.verb, ())
        and _may_meet(effect, term)
        for effect, term in product(first.effects(), terms)
    )


def _may_meet(one: Effect, other: Condition | Effect) -> bool:
    """They cannot if they name different doors, areas or teams."""
    named = (one.door, other.door), (one.area, other.area), (one.team, other.team)
    return all(None in pair or pair[0] == pair[1] for pair in named)

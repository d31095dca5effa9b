"""What objectives, triggers and markers name, so that it can follow when the thing named changes."""

from collections.abc import Callable, Iterator, Mapping
from typing import TypeVar, get_args

from core.board.squares import Square
from core.mission.glossary import Glossary
from core.mission.model import Mission, Objective
from core.mission.rules import MissionRules
from core.script.rule import Effect, Rule, Term
from editor.edits.notes import moved
from editor.edits.things import Part, R, Thing, board_of, listed, numbered, with_list

T = TypeVar("T", bound=Term)
Rewrite = Callable[[str, str], str]
"""From a noun, such as "door", and the id of one, to the id that is to stand in its place."""


def references(mission: Mission, rules: MissionRules) -> Iterator[tuple[Thing, str, str]]:
    """Each thing that names another, with the noun for the other and its id. A square's noun is "at"."""
    for index, marker in enumerate(mission.board.markers):
        if marker.team:
            yield Thing("markers", index), "team", marker.team
    for index, goal in enumerate(mission.objectives):
        named = [(_target_noun(goal, mission, rules), goal.target), ("area", goal.area), ("team", goal.team)]
        named += [("objective", earlier) for earlier in goal.after]
        named += [pair for effect in goal.reward for each in effect.and_nested() for pair in each.slots().items()]
        yield from ((Thing("objectives", index), noun, name) for noun, name in named if noun and isinstance(name, str))
    for index, trigger in enumerate(mission.triggers):
        named = [pair for term in (trigger, *trigger.conditions, *trigger.effects()) for pair in term.slots().items()]
        yield from ((Thing("triggers", index), noun, name) for noun, name in named if noun and isinstance(name, str))


def renamed(mission: Mission, rules: MissionRules, noun: str, old: str, new: str) -> Mission:
    """Whatever named `old` now names `new`. Call it while `old` is still there, and change the thing itself after."""
    return all_renamed(mission, rules, {(noun, old): new})


def all_renamed(mission: Mission, rules: MissionRules, names: Mapping[tuple[str, str], str]) -> Mission:
    """`renamed`, in one pass for many. `names` gives the new id for a noun and an old id."""

    def rewrite(noun: str, name: str) -> str:
        return names.get((noun, name), name)

    objectives = (
        _altered(
            goal,
            target=goal.target and rewrite(_target_noun(goal, mission, rules), goal.target),
            area=goal.area and rewrite("area", goal.area),
            team=goal.team and rewrite("team", goal.team),
            after=tuple(rewrite("objective", earlier) for earlier in goal.after),
        )
        for goal in mission.objectives
    )
    markers = (_altered(m, team=m.team and rewrite("team", m.team)) for m in mission.board.markers)
    return _rewritten(with_list(mission, "markers", markers).but(objectives=tuple(objectives)), rewrite)


def with_cited_squares(mission: Mission, landing: Callable[[Square], Square]) -> Mission:
    """Changes each square that a trigger, a reward or a note names. One that is misspelt is left for the checks."""

    def rewrite(noun: str, name: str) -> str:
        try:
            square = Square.named(name) if noun == "at" else None
        except ValueError:
            square = None
        landed = square and landing(square)
        return landed.name if landed and landed != square and landed.within_limit else name

    return _altered(_rewritten(mission, rewrite), notes=moved(mission.notes, landing))


def new_id(mission: Mission, stem: str) -> str:
    """One that nothing has or names, so that a rule about a deleted thing never quietly adopts a new one."""
    return numbered(f"{stem}-", ids_in_use(mission))


def ids_in_use(mission: Mission) -> set[str]:
    taken = [getattr(record, "id", None) for part in get_args(Part) for record in listed(mission, part)]
    taken += [tile.area for tile in mission.board.tiles] + [marker.team for marker in mission.board.markers]
    taken += [name for goal in mission.objectives for name in (goal.target, goal.area, goal.team, *goal.after)]
    terms = (*mission.triggers, *(c for trigger in mission.triggers for c in trigger.conditions), *mission.effects())
    taken += [name for term in terms for name in term.slots().values()]
    return {name for name in taken if isinstance(name, str)}


def _target_noun(goal: Objective, mission: Mission, rules: MissionRules) -> str:
    kind = rules.objective_kinds.get(goal.kind)
    if kind and kind.target == "force":
        return Glossary(mission, board_of(mission.board), rules.cards).force_noun(goal.target) or "team"
    return (kind and kind.target) or ""


def _altered(record: R, **changes: object) -> R:
    """Most records name nothing that has changed, and need not be validated again."""
    return record if all(getattr(record, name) == new for name, new in changes.items()) else record.but(**changes)


def _rewritten(mission: Mission, rewrite: Rewrite) -> Mission:
    def slots(term: T) -> T:
        return _altered(
            term, **{noun: rewrite(noun, name) for noun, name in term.slots().items() if isinstance(name, str)}
        )

    def effects(each: tuple[Effect, ...]) -> tuple[Effect, ...]:
        return tuple(
            _altered(
                slots(effect),
                then=effects(effect.then),
                otherwise=effects(effect.otherwise),
                options=tuple(_altered(choice, do=effects(choice.do)) for choice in effect.options),
            )
            for effect in each
        )

    def rule(trigger: Rule) -> Rule:
        return _altered(slots(trigger), conditions=tuple(map(slots, trigger.conditions)), do=effects(trigger.do))

    return mission.but(
        objectives=tuple(_altered(goal, reward=effects(goal.reward)) for goal in mission.objectives),
        triggers=tuple(map(rule, mission.triggers)),
    )

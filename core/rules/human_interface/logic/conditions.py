"""What the vocabulary's conditions mean, and whom its `who` means."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from core.play.scripts import WHOLE_SIDE, Cue
from core.rules.human_interface.state import NEUTRAL, OPFOR, Model
from core.script.rule import Condition, Term
from core.script.vocabulary import default_who

if TYPE_CHECKING:
    from core.rules.human_interface.position import Position

_ROLES = {"players": "character", "neutrals": "neutral"}


def sides_meant(position: Position, term: Term, cue: Cue) -> tuple[str, ...]:
    return position.setup.sides_meant(term.team, cue.side)


def models_meant(position: Position, term: Term, cue: Cue, among: Iterable[Model] | None = None) -> list[Model]:
    """Of those on the board, conscious or not, unless it is to look `among` others."""
    models = position.world.models.values() if among is None else among
    who = default_who(term, cue.subject is not None)
    if who == "self" and cue.subject == WHOLE_SIDE:
        found = [model for model in models if model.side == cue.side and model.role == "character"]
    elif who in ("self", "target"):
        found = [model for model in models if model.id == (cue.subject if who == "self" else cue.target)]
    elif who in ("team", "enemies"):
        subject = position.fallen.get(cue.subject or "")
        own = (subject.side,) if subject else position.setup.sides if cue.side is None else (cue.side,)
        found = [model for model in models if (model.side in own) == (who == "team") and model.side != NEUTRAL]
    else:
        found = [m for m in models if (m.side == OPFOR if who == "opfor" else m.role == _ROLES[who])]
    if term.team:
        recruits = position.setup.recruits
        found = [model for model in found if model.id in recruits and recruits[model.id].team == term.team]
    elif who == "players" and cue.chooser:
        found = [model for model in found if model.side == cue.chooser]
    return [model for model in found if term.area in (None, position.grid.area_of[model.cell])]


def all_hold(position: Position, conditions: Iterable[Condition], cue: Cue) -> bool:
    """As `ScriptRunner.all_hold`, for those who have only a position to ask about."""
    return all((each.test in cue.facts or holds(position, each, cue)) != each.negated for each in conditions)


def holds(position: Position, condition: Condition, cue: Cue) -> bool:
    world, test = position.world, condition.test
    if test in ("flag", "counter"):
        return world.script.holds(condition)
    sides = sides_meant(position, condition, cue)
    if test in ("door-open", "door-locked"):
        doors = world.open_doors if test == "door-open" else world.locked_doors
        return bool(doors & position.grid.door_bit[condition.door or ""])
    if test == "objective-met":
        return any(condition.objective in world.progress[side].met for side in sides)
    if test == "terminal-held":
        return world.control.get(condition.terminal or "") in sides
    if test == "carrying":
        return world.carriers.get(condition.marker or "") in [m.id for m in _survivors(position, condition, cue)]
    if test in ("standing", "healthy"):
        standing = _survivors(position, condition, cue)
        return condition.allows(sum(test == "standing" or not model.crippled for model in standing))
    return any(condition.allows(number) for number in _numbers(position, condition, sides))


def _survivors(position: Position, condition: Condition, cue: Cue) -> list[Model]:
    """Those who have left by an exit still count, but are in no area."""
    standing = [model for model in position.world.models.values() if model.standing]
    return models_meant(
        position, condition, cue, [*standing, *(() if condition.area else position.world.extracted.values())]
    )


def _numbers(position: Position, condition: Condition, sides: tuple[str, ...]) -> list[int]:
    """What a condition counts, for each side. A circumstance that does not apply counts nothing."""
    world, test = position.world, condition.test
    if test == "turn":
        return [world.turn]
    if test == "alarms":
        return [world.alarms.get(condition.area, 0) if condition.area else sum(world.alarms.values())]
    if test == "terminals-held":
        return [list(world.control.values()).count(side) for side in sides]
    if test == "extracted":
        return [sum(m.side == side and m.role == "character" for m in world.extracted.values()) for side in sides]
    if test == "eliminated":
        return [world.progress[side].eliminated for side in sides]
    return [world.progress[side].score for side in sides] if test == "score" else []

"""Objectives: who knows of them, and when they are met or have failed (R-105)."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from core.mission.kinds import OBJECTIVE_KINDS
from core.mission.model import Objective
from core.play.decisions import Steps
from core.play.scripts import WHOLE_SIDE, Cue
from core.rules.human_interface import adrenaline
from core.rules.human_interface.logic import decks
from core.rules.human_interface.match import Match
from core.rules.human_interface.position import Position
from core.rules.human_interface.setup import Setup, neutral_id
from core.rules.human_interface.state import NEUTRAL, Model, Progress

_Test: TypeAlias = Callable[[Position, str, Objective], bool]
"""Whether a side has achieved an objective of some kind."""


@dataclass(frozen=True, slots=True, eq=False)
class Docket:
    """A side's objectives, sorted by what could happen to each next."""

    open: tuple[tuple[Objective, _Test], ...]
    in_hand: tuple[Objective, ...]
    """Those that are open and known."""
    errands: tuple[tuple[str, str], ...]
    """The kind and target of each in hand that a character does by hand."""
    hidden: tuple[Objective, ...]
    held: tuple[Objective, ...]
    """Met, but only for as long as a terminal is kept."""
    at_risk: tuple[Objective, ...]
    """Those that could become hopeless."""


def docket(position: Position, side: str) -> Docket:
    progress = position.world.progress[side]
    return position.setup.recall(_docket, side, progress.met, progress.failed, progress.uncovered)


def is_known(position: Position, side: str, objective: Objective) -> bool:
    return _is_known(position.setup, side, position.world.progress[side], objective)


def is_open(progress: Progress, objective: Objective) -> bool:
    """Whether it is neither settled nor waiting for others."""
    settled = objective.id in progress.met or objective.id in progress.failed
    return not settled and (not objective.after or all(earlier in progress.met for earlier in objective.after))


def in_hand(position: Position, side: str) -> tuple[Objective, ...]:
    """The objectives that a side knows of and can work on now."""
    return docket(position, side).in_hand


def marks(position: Position, side: str) -> list[Model]:
    """The neutral models that a side may attack, because it knows that it is to eliminate them."""
    if not position.setup.marks:
        return []
    hunted = {goal.target for goal in in_hand(position, side) if goal.kind == "eliminate"} & position.setup.marks
    return [model for model in position.team(NEUTRAL) if model.id[1:] in hunted]


def tally(position: Position, side: str, objective: Objective) -> int:
    """How many models or turns count toward it so far."""
    world, kind = position.world, objective.kind
    if kind in ("hold", "survive"):
        return world.progress[side].turns_kept.get(objective.id, 0)
    if kind == "extract":
        return _extracted(position, side)
    if kind == "reach":
        return sum(position.grid.area_of[model.cell] == objective.target for model in position.characters(side))
    if objective.target is None:
        return world.progress[side].eliminated
    if position.setup.skirmish and objective.target not in position.setup.side_of:
        return world.progress[side].victims.count(objective.target)
    return world.downed.get(objective.target, 0)


def is_achieved(position: Position, side: str, objective: Objective) -> bool:
    return _TESTS.get(objective.kind, _has_enough)(position, side, objective)


def need_review(position: Position) -> bool:
    """Whether `review` would find anything. After most actions it would not."""
    for side, progress in position.world.progress.items():
        goals = docket(position, side)
        for objective, test in goals.open:
            if test(position, side, objective):
                return True
        for objective in goals.held:
            if not _controls(position, side, objective):
                return True
        if goals.hidden and any(_comes_to_light(position, progress, objective) for objective in goals.hidden):
            return True
        if goals.at_risk and any(_is_hopeless(position, side, objective) for objective in goals.at_risk):
            return True
    return False


def review(match: Match) -> Steps[bool]:
    """Brings every side's objectives up to date after an action. Returns whether any was met or failed."""
    settled = False
    for side, progress in match.world.progress.items():
        for objective in match.setup.objectives[side]:
            if (
                objective.hidden
                and objective.id not in progress.uncovered
                and _comes_to_light(match, progress, objective)
            ):
                uncover(match, side, objective.id)
            if objective.id in progress.met:
                if objective.kind == "control-terminal" and not is_achieved(match, side, objective):
                    _lose_hold(match, side, objective)
            elif is_open(progress, objective) and is_achieved(match, side, objective):
                yield from _meet(match, side, objective)
                settled = True
            elif objective.id not in progress.failed and _is_hopeless(match, side, objective):
                _fail(match, side, objective)
                settled = True
    return settled


def count_the_turn(match: Match) -> None:
    """At Clean Up, for objectives that take time. A hold that is broken starts again."""
    for side, progress in match.world.progress.items():
        for objective in match.setup.objectives[side]:
            if objective.kind in ("hold", "survive") and is_open(progress, objective):
                kept = progress.turns_kept.get(objective.id, 0)
                progress.turns_kept[objective.id] = (
                    kept + 1 if _keeps(match, side, objective) else kept * (objective.kind == "survive")
                )


def pass_deadlines(match: Match) -> None:
    for side, progress in match.world.progress.items():
        for objective in match.setup.objectives[side]:
            if objective.by_turn == match.world.turn and objective.id not in progress.met + progress.failed:
                _fail(match, side, objective)


def uncover(match: Match, side: str, objective_id: str) -> None:
    progress = match.world.progress[side]
    objective = next((goal for goal in match.setup.objectives[side] if goal.id == objective_id), None)
    if objective and not is_known(match, side, objective):
        progress.uncovered += (objective_id,)
        match.confide(side, "objective-uncovered", objective=objective_id)


def add_score(match: Match, side: str, points: int, cause: str) -> None:
    if points:
        progress = match.world.progress[side]
        progress.score += points
        match.record("score", side=side, points=points, total=progress.score, cause=cause)


def _docket(
    setup: Setup, side: str, met: tuple[str, ...], failed: tuple[str, ...], uncovered: tuple[str, ...]
) -> Docket:
    progress, goals = Progress(met=met, failed=failed, uncovered=uncovered), setup.objectives[side]
    unsettled = [goal for goal in goals if goal.id not in met + failed]
    known = tuple(goal for goal in goals if is_open(progress, goal) and _is_known(setup, side, progress, goal))
    return Docket(
        open=tuple((goal, _TESTS.get(goal.kind, _has_enough)) for goal in goals if is_open(progress, goal)),
        in_hand=known,
        errands=tuple((goal.kind, goal.target or "") for goal in known if goal.kind in ("secure", "carry", "escort")),
        hidden=tuple(goal for goal in goals if goal.hidden and goal.id not in uncovered),
        held=tuple(goal for goal in goals if goal.id in met and goal.kind == "control-terminal"),
        at_risk=tuple(goal for goal in unsettled if goal.after or goal.kind in ("escort", "eliminate", "carry")),
    )


def _is_known(setup: Setup, side: str, progress: Progress, objective: Objective) -> bool:
    return not objective.hidden or (setup.skirmish and objective.team == side) or objective.id in progress.uncovered


def _comes_to_light(position: Position, progress: Progress, objective: Objective) -> bool:
    """Unless the mission reveals it: once those before it are met, or else on entering the room of its target."""
    if objective.id in position.setup.revealed_by_script:
        return False
    if objective.after:
        return all(earlier in progress.met for earlier in objective.after)
    target = position.setup.glossary.find(OBJECTIVE_KINDS[objective.kind].target, objective.target)
    return bool(target and target.squares and position.grid.board.plan.area_at[target.squares[0]] in progress.visited)


def _keeps(position: Position, side: str, objective: Objective) -> bool:
    def inside(models: Sequence[Model]) -> bool:
        return any(position.grid.area_of[model.cell] == objective.target for model in models)

    if objective.kind == "hold":
        return inside(position.characters(side)) and not inside(position.enemies(side))
    return len(position.characters(side)) + _extracted(position, side) >= objective.count


def _extracted(position: Position, side: str) -> int:
    gone = position.world.extracted
    return sum(model.side == side and model.role == "character" for model in gone.values()) if gone else 0


def _is_hopeless(position: Position, side: str, objective: Objective) -> bool:
    """One that it waits for has failed, or what it is about has left the board in some other way."""
    world, target = position.world, objective.target or ""
    if objective.after and any(earlier in world.progress[side].failed for earlier in objective.after):
        return True
    if objective.kind == "escort" or (objective.kind == "eliminate" and target in position.setup.marks):
        gone = neutral_id(target) not in world.models
    else:
        gone = objective.kind == "carry" and world.carriers.get(target) in world.extracted
    return gone and not is_achieved(position, side, objective)


def _meet(match: Match, side: str, objective: Objective) -> Steps[None]:
    progress = match.world.progress[side]
    actor = next((model for model in match.characters(side) if model is match.actors.get(side)), None)
    progress.met += (objective.id,)
    if objective.hidden and objective.id not in progress.uncovered:
        progress.uncovered += (objective.id,)
    match.record("objective", side=side, objective=objective.id)
    add_score(match, side, objective.points, "an objective")
    if objective.id in progress.rewarded:
        return
    progress.rewarded += (objective.id,)
    subject = actor.id if actor else WHOLE_SIDE
    match.script.signal("objective-met", side, subject, team=match.setup.teams_of(side), objective=objective.id)
    if actor:  # HI-ADR-3
        yield from adrenaline.gain(match, actor, "an objective")
    yield from match.script.run(objective.reward, Cue("Reward", side, subject, by_mission=True))
    if match.rules.collateral_damage:  # HI-ADV-16
        yield from decks.draw_event(match, "collateral-damage", side)


def _lose_hold(match: Match, side: str, objective: Objective) -> None:
    progress = match.world.progress[side]
    progress.met = tuple(other for other in progress.met if other != objective.id)
    match.record("objective-lost", side=side, objective=objective.id)
    add_score(match, side, -objective.points, "an objective")


def _fail(match: Match, side: str, objective: Objective) -> None:
    match.world.progress[side].failed += (objective.id,)
    if is_known(match, side, objective):
        match.confide(side, "objective-failed", objective=objective.id)


def _controls(position: Position, side: str, objective: Objective) -> bool:
    return position.world.control.get(objective.target or "") == side


def _has_hacked(position: Position, side: str, objective: Objective) -> bool:
    return objective.target in position.world.progress[side].hacked


def _has_secured(position: Position, side: str, objective: Objective) -> bool:
    return objective.target in position.world.progress[side].secured


def _has_delivered(position: Position, side: str, objective: Objective) -> bool:
    world, target = position.world, objective.target or ""
    model_id = world.carriers.get(target, "") if objective.kind == "carry" else neutral_id(target)
    model = (world.models if objective.area else world.extracted).get(model_id)
    return model is not None and model.side == side and objective.area in (None, position.grid.area_of[model.cell])


def _has_lasted(position: Position, side: str, objective: Objective) -> bool:
    return tally(position, side, objective) >= objective.turns


def _has_extracted(position: Position, side: str, objective: Objective) -> bool:
    return _extracted(position, side) >= objective.count


def _has_enough(position: Position, side: str, objective: Objective) -> bool:
    return tally(position, side, objective) >= objective.count


_TESTS: Mapping[str, _Test] = {
    "control-terminal": _controls,
    "hack": _has_hacked,
    "secure": _has_secured,
    "carry": _has_delivered,
    "escort": _has_delivered,
    "hold": _has_lasted,
    "survive": _has_lasted,
    "extract": _has_extracted,
}

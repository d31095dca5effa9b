"""What it takes to achieve each kind of objective, and when one has become hopeless (R-105)."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from core.mission.model import Objective
from core.play.decisions import Steps
from core.play.refereeing.objectives import Judge, comes_to_light
from core.play.refereeing.progress import Progress
from core.play.refereeing.terms import neutral_id, neutral_of
from core.play.scripts import WHOLE_SIDE, Cue
from core.rules.human_interface import adrenaline
from core.rules.human_interface.logic import decks
from core.rules.human_interface.match import Match
from core.rules.human_interface.position import Position
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.state import NEUTRAL, Model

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


def in_hand(position: Position, side: str) -> tuple[Objective, ...]:
    """The objectives that a side knows of and can work on now."""
    return docket(position, side).in_hand


def marks(position: Position, side: str) -> list[Model]:
    """The neutral models that a side may attack, because it knows that it is to eliminate them."""
    if not position.setup.marks:
        return []
    hunted = {goal.target for goal in in_hand(position, side) if goal.kind == "eliminate"} & position.setup.marks
    return [model for model in position.team(NEUTRAL) if neutral_of(model.id) in hunted]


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
    """Whether a review would find anything. After most actions it would not."""
    for side, progress in position.world.progress.items():
        goals = docket(position, side)
        for objective, test in goals.open:
            if test(position, side, objective):
                return True
        for objective in goals.held:
            if not _controls(position, side, objective):
                return True
        if goals.hidden and any(comes_to_light(position.setup, progress, objective) for objective in goals.hidden):
            return True
        if goals.at_risk and any(_is_hopeless(position, side, objective) for objective in goals.at_risk):
            return True
    return False


def _docket(
    setup: Setup, side: str, met: tuple[str, ...], failed: tuple[str, ...], uncovered: tuple[str, ...]
) -> Docket:
    progress, goals = Progress(met=met, failed=failed, uncovered=uncovered), setup.objectives[side]
    unsettled = [goal for goal in goals if goal.id not in met + failed]
    known = tuple(goal for goal in goals if progress.is_open(goal) and progress.knows(setup, side, goal))
    return Docket(
        open=tuple((goal, _TESTS.get(goal.kind, _has_enough)) for goal in goals if progress.is_open(goal)),
        in_hand=known,
        errands=tuple((goal.kind, goal.target or "") for goal in known if goal.kind in ("secure", "carry", "escort")),
        hidden=tuple(goal for goal in goals if goal.hidden and goal.id not in uncovered),
        held=tuple(goal for goal in goals if goal.id in met and goal.kind == "control-terminal"),
        at_risk=tuple(goal for goal in unsettled if goal.after or goal.kind in ("escort", "eliminate", "carry")),
    )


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


def _reward(match: Match, side: str, objective: Objective) -> Steps[None]:
    actor = next((model for model in match.characters(side) if model is match.actors.get(side)), None)
    subject = actor.id if actor else WHOLE_SIDE
    match.script.signal("objective-met", side, subject, team=match.setup.teams_of(side), objective=objective.id)
    if actor:  # HI-ADR-3
        yield from adrenaline.gain(match, actor, "an objective")
    yield from match.script.run(objective.reward, Cue("Reward", side, subject, by_mission=True))
    if match.rules.collateral_damage:  # HI-ADV-16
        yield from decks.draw_event(match, "collateral-damage", side)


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
}

JUDGE = Judge[Match](is_achieved, _is_hopeless, _keeps, _reward)

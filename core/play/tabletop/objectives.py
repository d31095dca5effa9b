"""What it takes to achieve each kind of objective, and where it takes a side."""

from dataclasses import replace
from typing import NamedTuple

from core.board.bits import Cells
from core.mission import kinds
from core.mission.model import Objective
from core.play.decisions import Steps
from core.play.refereeing.objectives import TAKE_TIME, Judge
from core.play.refereeing.terms import neutral_id
from core.play.scripts import WHOLE_SIDE, Cue
from core.play.tabletop.match import AnyMatch
from core.play.tabletop.position import AnyPosition
from core.play.tabletop.state import Model

OBJECTIVE_KINDS = {
    name: replace(kind, sentence=kind.sentence.replace("{turns}", "{rounds}"))
    for name, kind in kinds.OBJECTIVE_KINDS.items()
    if name != "escort"
}
MARKER_KINDS = {name: kind for name, kind in kinds.MARKER_KINDS.items() if name not in ("lift", "entry")}
"""A game with opposition adds `entry`."""

ON_A_TERMINAL = ("control-terminal", "hack")
ALL_OR_NOTHING = (*ON_A_TERMINAL, "secure", "carry")


class Aim(NamedTuple):
    """Somewhere to go, for a bot."""

    objective: Objective
    cells: Cells
    """From any of these it can be worked on."""
    model: str = ""
    """The only model that it is for, such as a carrier."""


def in_hand(position: AnyPosition, side: str) -> list[Objective]:
    """The objectives that a side knows of and can work on now."""
    setup, progress = position.setup, position.world.progress[side]
    return [goal for goal in setup.objectives[side] if progress.is_open(goal) and progress.knows(setup, side, goal)]


def aims(position: AnyPosition, side: str) -> list[Aim]:
    """An exit is one only when nothing else that the side must do is left."""
    goals = in_hand(position, side)
    busy = any(goal.kind != "extract" and not goal.optional for goal in goals)
    found = (_aim(position, side, goal) for goal in goals if not (busy and goal.kind == "extract"))
    return [aim for aim in found if aim.cells]


def tally(position: AnyPosition, side: str, objective: Objective) -> int:
    """How many models or rounds count toward it so far. For one that is all or nothing, 1 or 0."""
    world, target, progress = position.world, objective.target or "", position.world.progress[side]
    match objective.kind:
        case "control-terminal":
            return int(world.control.get(target) == side)
        case "hack" | "secure":
            return int(target in (progress.hacked if objective.kind == "hack" else progress.secured))
        case "carry":
            return int(_is_delivered(position, side, objective))
        case "eliminate":
            return int(progress.victims.count(target) if target else progress.eliminated)
        case "reach":
            return len(position.among(_scorers(position, position.standing(side)), position.grid.area_cells[target]))
        case "hold" | "survive":
            return int(progress.turns_kept.get(objective.id, 0))
        case "extract":
            return extracted(position, side)
    return position.setup.rulebook.tally(position, side, objective)


def extracted(position: AnyPosition, side: str) -> int:
    return sum(model.place == "left" and model.side == side for model in position.models.values())


def _scorers(position: AnyPosition, models: list[Model]) -> list[Model]:
    return [model for model in models if position.setup.rulebook.scores(position, model)]


def _aim(position: AnyPosition, side: str, goal: Objective) -> Aim:
    setup, target, noun = position.setup, goal.target or "", position.setup.objective_kinds[goal.kind].target
    carrier = position.models.get(position.world.carriers.get(target, "")) if goal.kind == "carry" else None
    if carrier and carrier.side == side:
        return Aim(goal, setup.grid.area_cells[goal.area] if goal.area else setup.exits[side], carrier.id)
    if noun == "terminal":
        return Aim(goal, position.at_hand(setup.terminal_cells[target]))
    if noun == "marker":
        return Aim(goal, position.at_hand(position.marker_cell(target)))
    if noun == "area":
        return Aim(goal, setup.grid.area_cells[target])
    return Aim(goal, setup.exits[side] if goal.kind == "extract" else 0)


def _is_delivered(position: AnyPosition, side: str, objective: Objective) -> bool:
    carrier = position.models.get(position.world.carriers.get(objective.target or "", ""))
    if carrier is None or carrier.side != side:
        return False
    return bool(position.grid.area_of[carrier.cell] == objective.area if objective.area else carrier.place == "left")


def _is_achieved(match: AnyMatch, side: str, objective: Objective) -> bool:
    kind = objective.kind
    needed = objective.turns if kind in TAKE_TIME else 1 if kind in ALL_OR_NOTHING else objective.count
    return tally(match, side, objective) >= needed


def _is_hopeless(match: AnyMatch, side: str, objective: Objective) -> bool:
    """One that it waits for has failed, or what it is to carry or eliminate has left the board in some other way."""
    if objective.after and not set(objective.after).isdisjoint(match.world.progress[side].failed):
        return True
    if objective.kind == "eliminate" and (mark := match.models.get(neutral_id(objective.target or ""))):
        return mark.place == "gone" and not _is_achieved(match, side, objective)
    carrier = match.world.carriers.get(objective.target or "") if objective.kind == "carry" else None
    return bool(carrier and match.models[carrier].place == "left" and not _is_delivered(match, side, objective))


def _is_kept(match: AnyMatch, side: str, objective: Objective) -> bool:
    if objective.kind == "survive":
        return len(_scorers(match, match.standing(side))) + extracted(match, side) >= objective.count
    room = match.grid.area_cells[objective.target or ""]
    ours, theirs = (_scorers(match, match.among(each, room)) for each in (match.standing(side), match.enemies(side)))
    return bool(ours) and not theirs


def _reward(match: AnyMatch, side: str, objective: Objective) -> Steps[None]:
    actor = match.models.get(match.world.acting or match.just_acted)
    subject = actor.id if actor and actor.side == side and actor.standing else WHOLE_SIDE
    match.script.signal("objective-met", side, subject, team=match.setup.teams_of(side), objective=objective.id)
    yield from match.script.run(objective.reward, Cue("Reward", side, subject, by_mission=True))


JUDGE = Judge[AnyMatch](_is_achieved, _is_hopeless, _is_kept, _reward)

"""A side's objectives, and how far along each is."""

from collections.abc import Iterator
from dataclasses import replace

from core.mission.model import Objective
from core.play.presentation.status import Goal
from core.play.refereeing import goals as shown
from core.play.tabletop.objectives import ALL_OR_NOTHING, ON_A_TERMINAL, tally
from core.play.tabletop.position import AnyPosition


def goals(view: AnyPosition, *, veiled: bool = False, with_rivals: bool = False) -> Iterator[Goal]:
    def gauge(goal: Objective) -> Goal:
        if goal.kind in ON_A_TERMINAL and (holder := view.world.control.get(goal.target)):
            return Goal("", met=False, progress=f"Held by {view.setup.side_name(holder)}")
        if goal.kind == "carry" and (carrier := view.world.carriers.get(goal.target)):
            return Goal("", met=False, progress=f"Carried by {view.setup.name(carrier)}")
        if goal.kind in ALL_OR_NOTHING:
            return Goal("", met=False)
        own = shown.partly_done(goal, tally(view, view.side, goal))
        return replace(own, progress="\n".join((own.progress, *_rivals(view, goal)))) if with_rivals else own

    return shown.goals(view.setup, view.side, view.world.progress[view.side], gauge, veiled=veiled)


def _rivals(view: AnyPosition, goal: Objective) -> Iterator[str]:
    """How far along the others are, in an open race for the same objective."""
    for side, objectives in view.setup.objectives.items():
        if side != view.side and goal in objectives and not goal.hidden and (done := tally(view, side, goal)):
            yield f"{view.setup.side_name(side)} {done}"

"""A side's objectives, and how far along each is."""

from collections.abc import Iterator

from core.mission.model import Objective
from core.play.presentation.status import Goal
from core.play.refereeing import goals as shown
from core.play.tabletop.objectives import ALL_OR_NOTHING, ON_A_TERMINAL, tally
from core.play.tabletop.position import AnyPosition


def goals(view: AnyPosition, *, veiled: bool = False) -> Iterator[Goal]:
    def gauge(goal: Objective) -> Goal:
        if goal.kind in ON_A_TERMINAL and (holder := view.world.control.get(goal.target)):
            return Goal("", met=False, progress=f"Held by {view.setup.side_name(holder)}")
        if goal.kind == "carry" and (carrier := view.world.carriers.get(goal.target)):
            return Goal("", met=False, progress=f"Carried by {view.setup.name(carrier)}")
        return (
            Goal("", met=False)
            if goal.kind in ALL_OR_NOTHING
            else shown.partly_done(goal, tally(view, view.side, goal))
        )

    return shown.goals(view.setup, view.side, view.world.progress[view.side], gauge, veiled=veiled)

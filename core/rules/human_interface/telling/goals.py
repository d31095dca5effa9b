"""A side's objectives, and how far along each is."""

from collections.abc import Iterator
from functools import partial

from core.mission.model import Objective
from core.play.presentation.status import Goal
from core.play.refereeing import goals as shown
from core.rules.human_interface.logic import objectives
from core.rules.human_interface.view import SideView
from core.script.wording import counted


def goals(view: SideView, *, veiled: bool = False) -> Iterator[Goal]:
    return shown.goals(view.setup, view.side, view.world.progress[view.side], partial(_gauge, view), veiled=veiled)


def _gauge(view: SideView, goal: Objective) -> Goal:
    world, target = view.world, goal.target or ""
    if goal.kind in ("control-terminal", "hack"):
        if target in world.control:
            return Goal("", met=False, progress=f"Held by {view.setup.side_name(world.control[target])}")
        return Goal("", met=False, progress=counted(len(view.defenders(target)), "defender"))
    if goal.kind == "carry" and target in world.carriers:
        return Goal("", met=False, progress=f"Carried by {view.setup.name(world.carriers[target])}")
    if goal.kind in ("secure", "carry", "escort"):
        return Goal("", met=False)
    return shown.partly_done(goal, objectives.tally(view, view.side, goal))

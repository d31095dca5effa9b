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
    if goal.kind in ("secure", "carry", "escort"):
        return Goal("", met=False)
    if goal.kind in ("control-terminal", "hack"):
        return Goal("", met=False, progress=counted(len(view.defenders(goal.target or "")), "defender"))
    return shown.partly_done(goal, objectives.tally(view, view.side, goal))

"""A side's objectives, and how far along each is."""

from collections.abc import Iterator

from core.mission.kinds import objective_terms
from core.mission.model import Objective
from core.play.presentation.status import Goal
from core.rules.human_interface.logic import objectives
from core.rules.human_interface.telling.words import Names
from core.rules.human_interface.view import SideView
from core.script.wording import counted


def goals(view: SideView, *, veiled: bool = False) -> Iterator[Goal]:
    """Numbered in the order that the reader learnt of them, since a gap would point to a hidden one.

    A rival learns of a hidden objective only when it is met.
    """
    progress, every = view.world.progress[view.side], view.setup.objectives[view.side]
    if veiled:
        learnt = tuple(met for met in progress.rewarded if any(goal.hidden and goal.id == met for goal in every))
        known = [goal for goal in every if not goal.hidden or goal.id in learnt]
    else:
        learnt = progress.uncovered
        known = [goal for goal in every if objectives.is_known(view, view.side, goal)]
    known.sort(key=lambda goal: learnt.index(goal.id) if goal.id in learnt else -1)
    numbers = {goal.id: number for number, goal in enumerate(known, 1)}

    def cite(other: str) -> str:
        return f"objective {numbers[other]}" if other in numbers else "a hidden objective"

    names, numbered = Names(view.setup), any(goal.after for goal in known)
    for goal in known:
        terms = objective_terms(goal.but(team=None, hidden=False), view.setup.glossary, cite)
        yield _goal(
            view, goal, f"{numbers[goal.id]}. " * numbered + names.objective(goal.id) + f" ({terms})" * bool(terms)
        )
    if hidden := len(every) - len(known):
        yield Goal(f"{counted(hidden, 'objective is', 'objectives are')} still hidden.", met=False)


def _goal(view: SideView, goal: Objective, sentence: str) -> Goal:
    progress = view.world.progress[view.side]
    if goal.id in progress.failed:
        return Goal(sentence, met=False, progress="Failed", failed=True)
    if goal.id in progress.met or goal.kind in ("secure", "carry", "escort"):
        return Goal(sentence, goal.id in progress.met)
    if goal.kind in ("control-terminal", "hack"):
        return Goal(sentence, met=False, progress=counted(len(view.defenders(goal.target or "")), "defender"))
    done, needed = (
        objectives.tally(view, view.side, goal),
        goal.turns if goal.kind in ("hold", "survive") else goal.count,
    )
    return Goal(sentence, met=False, progress=f"{done} of {needed}", share=min(1, done / max(1, needed)))

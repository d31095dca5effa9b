"""A side's objectives as it is shown them, and how far along each is."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from core.mission.kinds import objective_terms
from core.mission.model import Objective
from core.play.presentation.status import Goal
from core.play.refereeing.names import Names
from core.play.refereeing.objectives import TAKE_TIME
from core.play.refereeing.progress import Progress
from core.play.refereeing.terms import Terms
from core.script.wording import counted


def goals(
    terms: Terms, side: str, progress: Progress, gauge: Callable[[Objective], Goal], *, veiled: bool = False
) -> Iterator[Goal]:
    """Numbered in the order that the reader learnt of them, since a gap would point to a hidden one.

    A rival learns of a hidden objective only when it is met. `gauge` says how far along an unsettled one is.
    """
    every = terms.objectives[side]
    if veiled:
        learnt = tuple(met for met in progress.rewarded if any(goal.hidden and goal.id == met for goal in every))
        known = [goal for goal in every if not goal.hidden or goal.id in learnt]
    else:
        learnt = progress.uncovered
        known = [goal for goal in every if progress.knows(terms, side, goal)]
    known.sort(key=lambda goal: learnt.index(goal.id) if goal.id in learnt else -1)
    numbers = {goal.id: number for number, goal in enumerate(known, 1)}

    def cite(other: str) -> str:
        return f"objective {numbers[other]}" if other in numbers else "a hidden objective"

    names, numbered = Names(terms), any(goal.after for goal in known)
    for goal in known:
        awaited = tuple(other for other in goal.after if other not in progress.met)
        small = objective_terms(goal.but(team=None, hidden=False, after=awaited), terms.glossary, cite, terms.turn_word)
        number = f"{numbers[goal.id]}. " if numbered else ""
        sentence = number + names.objective(goal.id) + (f" ({small})" if small else "")
        if goal.id in progress.failed:
            yield Goal(sentence, met=False, progress="Failed", failed=True)
        else:
            yield Goal(sentence, met=True) if goal.id in progress.met else replace(gauge(goal), sentence=sentence)
    if hidden := len(every) - len(known):
        yield Goal(f"{counted(hidden, 'objective is', 'objectives are')} still hidden.", met=False)


def partly_done(objective: Objective, done: int) -> Goal:
    """For one that counts models or turns."""
    needed = objective.turns if objective.kind in TAKE_TIME else objective.count
    return Goal("", met=False, progress=f"{done} of {needed}", share=min(1, done / max(1, needed)))

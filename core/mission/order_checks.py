"""Objectives whose `after` can lose a game in a way that its designer is unlikely to mean."""

from __future__ import annotations

from collections.abc import Iterator

import networkx as nx

from core.mission.model import Mission, Objective
from core.mission.objective_checks import deadline, most_members
from core.mission.problems import Problem, about


def order_problems(mission: Mission, turn_word: str = "turn") -> Iterator[Problem]:
    """For a mission whose teams have their members."""
    waits_for: nx.DiGraph[str] = nx.DiGraph((goal.id, first) for goal in mission.objectives for first in goal.after)
    numbered = list(enumerate(mission.objectives, 1))
    traps = [(number, goal) for number, goal in numbered if goal.optional or goal.kind == "extract"]
    for number, goal in numbered if traps else ():
        ids = nx.descendants(waits_for, goal.id) if goal.after else ()
        earlier = [(place, trap) for place, trap in traps if trap.id in ids]
        yield from about("objectives", number - 1, _problems(goal, f"Objective {number}", earlier, mission, turn_word))


def _problems(
    goal: Objective, title: str, earlier: list[tuple[int, Objective]], mission: Mission, turn_word: str
) -> Iterator[Problem]:
    for number, first in earlier:
        if first.optional and not goal.optional and (failure := _how_it_fails(first, goal, mission, turn_word)):
            message = f"{title} is needed to win, but waits for objective {number}, which is optional."
            yield Problem("risky-order", f"{message} If {failure}, the game is lost.")
        everyone = first.kind == "extract" and 0 < most_members(first, mission) <= first.count
        if everyone and _needs_someone_on_the_board(goal, mission):
            message = f"{title} waits for objective {number}, which takes the whole team off the board."
            yield Problem("nobody-left", f"{message} Nobody is left to meet it.")


def _how_it_fails(first: Objective, goal: Objective, mission: Mission, turn_word: str) -> str:
    """Empty unless it can fail while there is still time for `goal`."""
    last = deadline(goal, mission)
    if first.by_turn and (last is None or first.by_turn < last):
        return f"that is not met by the end of {turn_word} {first.by_turn}"
    has_enemies = mission.mode == "skirmish" or any(group.total for group in mission.opposition)
    return "the model under escort falls" if first.kind == "escort" and has_enemies else ""


def _needs_someone_on_the_board(goal: Objective, mission: Mission) -> bool:
    """An errand cannot be run before its turn, unless another objective or a trigger has a use for the same thing."""
    if goal.kind not in ("secure", "carry", "escort"):
        return goal.kind in ("reach", "hold")
    shared = any(other.target == goal.target for other in mission.objectives if other is not goal)
    return not shared and all(trigger.marker != goal.target for trigger in mission.triggers)

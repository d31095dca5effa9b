"""Finds objectives behind a lock that nothing in the mission opens."""

from collections.abc import Iterator

from core.mission.glossary import Glossary
from core.mission.model import Mission
from core.mission.problems import Problem
from core.mission.rules import MissionRules


def lock_problems(mission: Mission, glossary: Glossary, rules: MissionRules) -> Iterator[Problem]:
    """Only a warning, since a card may yet get the team through."""
    board, layout = glossary.board, mission.board
    numbers = {terminal.number for terminal in layout.terminals} - {None}
    scripted = {effect.door for effect in mission.effects() if effect.verb in ("unlock", "open")}
    openable = {door.id for door in layout.doors if not door.locked or door.terminal in numbers or door.id in scripted}
    if None in scripted or openable == board.all_doors:
        return
    starts = [marker.at for marker in layout.markers_of("start")]
    reached, with_luck = board.reachable(starts, openable), board.reachable(starts)
    goals = {"the exit": tuple(marker.at for marker in layout.markers_of("exit"))}
    for objective in mission.objectives:
        kind = rules.objective_kinds.get(objective.kind)
        # A terminal can be hacked from anywhere.
        if kind and kind.target != "terminal" and (target := glossary.find(kind.target, objective.target)):
            goals[target.title] = target.squares
    for title, squares in goals.items():
        if reached.isdisjoint(squares) and not with_luck.isdisjoint(squares):
            yield Problem("locked-out", f"Every way to {title} has a locked door that no terminal works.", squares[0])

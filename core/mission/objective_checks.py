"""What can be wrong with a mission's objectives."""

from collections.abc import Iterator

from core.board.board import Board
from core.board.squares import Square
from core.files.errors import did_you_mean
from core.mission.kinds import ObjectiveKind
from core.mission.model import Mission, Objective
from core.mission.problems import Problem
from core.mission.rules import MissionRules


def objective_problems(mission: Mission, board: Board, rules: MissionRules) -> Iterator[Problem]:
    if not mission.objectives:
        yield Problem("no-objective", "There is no objective, so no way to win. Place an objective marker or an exit.")
    reached = board.reachable(marker.at for marker in mission.board.markers_of("start"))
    for objective in mission.objectives:
        kind = rules.objective_kinds.get(objective.kind)
        if kind is None:
            hint = did_you_mean(objective.kind, rules.objective_kinds)
            yield Problem("unknown-reference", f"{rules.title} has no “{objective.kind}” kind of objective.{hint}")
        elif kind.target:
            yield from _target_problems(objective, kind, board, reached)
        elif objective.kind == "extract":
            yield from _extraction_problems(objective, mission)
    exits = [marker.at for marker in mission.board.markers_of("exit") if marker.at in board.plan]
    if reached and exits and reached.isdisjoint(exits):
        yield Problem("unreachable", "No route leads from the start to any exit, even with every door open.", exits[0])


def _target_problems(
    objective: Objective, kind: ObjectiveKind, board: Board, reached: set[Square]
) -> Iterator[Problem]:
    target = kind.find_target(objective, board.layout)
    if objective.target is None:
        yield Problem("unknown-reference", f"The objective “{kind.label}” does not say which {kind.target}.")
    elif target is None:
        hint = did_you_mean(objective.target, (thing.id for thing in kind.targets(board.layout)))
        message = (
            f"The objective “{kind.label}” is for a {kind.target}, “{objective.target}”, that is not on the board."
        )
        yield Problem("unknown-reference", message + hint)
    elif reached and target.at in board.plan and target.at not in reached:
        place = board.place_name(target.at)
        message = f"No route leads from the start to the {kind.target} at {place}, even with every door open."
        yield Problem("unreachable", message, target.at)


def _extraction_problems(objective: Objective, mission: Mission) -> Iterator[Problem]:
    if not mission.board.markers_of("exit"):
        yield Problem("unknown-reference", "The team must leave by an exit, but there is none. Place an exit marker.")
    members = sum(len(team.members) for team in mission.teams)
    if 0 < members < objective.count:
        yield Problem("too-few-members", f"{objective.count} must get out, but the team has only {members}.")

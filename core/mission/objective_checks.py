"""What can be wrong with a mission's objectives."""

from collections.abc import Iterator

import networkx as nx

from core.board.squares import Square
from core.files.errors import did_you_mean
from core.mission.glossary import NOUNS, Glossary
from core.mission.kinds import ObjectiveKind
from core.mission.model import Mission, Objective
from core.mission.problems import Problem, about
from core.mission.rules import MissionRules
from core.script.wording import listed


def objective_problems(mission: Mission, glossary: Glossary, rules: MissionRules) -> Iterator[Problem]:
    board = glossary.board
    if not mission.objectives:
        yield Problem("no-objective", "There is no objective, so no way to win. Place an objective marker or an exit.")
    elif mission.mode == "co-op" and all(goal.optional for goal in mission.objectives) and not _can_be_won(mission):
        yield Problem("no-objective", "Every objective is optional, so there is no way to win.")
    reached = board.reachable(marker.at for marker in mission.board.markers_of("start"))
    for index, objective in enumerate(mission.objectives):
        kind = rules.objective_kinds.get(objective.kind)
        if kind is None:
            hint = did_you_mean(objective.kind, rules.objective_kinds)
            message = f"{rules.title} has no “{objective.kind}” kind of objective.{hint}"
            yield Problem("unknown-reference", message, about=("objectives", index))
        else:
            yield from about("objectives", index, _reference_problems(objective, kind, glossary, reached))
            yield from about("objectives", index, _sense_problems(objective, kind, mission))
            yield from about("objectives", index, _hopeless(objective, kind, mission))
    yield from _circles(mission, glossary)
    exits = [marker.at for marker in mission.board.markers_of("exit") if marker.at in board.plan]
    if reached and exits and reached.isdisjoint(exits):
        yield Problem("unreachable", "No route leads from the start to any exit, even with every door open.", exits[0])


def _can_be_won(mission: Mission) -> bool:
    return any(effect.verb == "win" for effect in mission.effects())


def _reference_problems(
    objective: Objective, kind: ObjectiveKind, glossary: Glossary, reached: set[Square]
) -> Iterator[Problem]:
    subject = f"The objective “{kind.label}”"
    if kind.target and objective.target is None and not kind.without_target:
        yield Problem("unknown-reference", f"{subject} does not say which {NOUNS[kind.target]}.")
    named = [(kind.target, objective.target), ("area", objective.area), ("team", objective.team)]
    for noun, thing in (*named, *(("objective", earlier) for earlier in objective.after)):
        if noun is None or thing is None:
            continue
        entry = glossary.find(noun, thing)
        if entry is None:
            hint = did_you_mean(thing, glossary.entries(noun))
            yield Problem("unknown-reference", f"{subject} names “{thing}”, but there is no such {NOUNS[noun]}.{hint}")
        elif (
            reached
            and (floor := [at for at in entry.squares if at in glossary.board.plan])
            and reached.isdisjoint(floor)
        ):
            message = f"No route leads from the start to {entry.title}, even with every door open."
            yield Problem("unreachable", message, floor[0])


def _sense_problems(objective: Objective, kind: ObjectiveKind, mission: Mission) -> Iterator[Problem]:
    if kind.needs_exit(objective) and not mission.board.markers_of("exit"):
        yield Problem("unknown-reference", "The team must leave by an exit, but there is none. Place an exit marker.")
    sizes = [len(team.members) for team in mission.teams if objective.team in (None, team.id)]
    members = sum(sizes) if mission.mode == "co-op" else max(sizes, default=0)
    if "{members}" in kind.sentence and 0 < members < objective.count:
        yield Problem("too-few-members", f"An objective takes {objective.count} members, but the team has {members}.")
    last = min(filter(None, (objective.by_turn, mission.turn_limit)), default=objective.turns)
    if kind.takes("turns") and objective.turns > last:
        yield Problem("too-few-turns", f"An objective takes {objective.turns} turns, but there are only {last}.")
    for field in ("count", "turns", "area"):
        if getattr(objective, field) != Objective.model_fields[field].default and not kind.takes(field):
            yield Problem("unknown-field", f"The objective “{kind.label}” has no use for its “{field}”.")


def _hopeless(objective: Objective, kind: ObjectiveKind, mission: Mission) -> Iterator[Problem]:
    subject = f"The objective “{kind.label}”"
    if objective.target is not None and kind.target is None:
        yield Problem("unknown-field", f"{subject} has no use for its “target”.")
    for earlier in mission.objectives if mission.mode == "skirmish" else ():
        if earlier.id in objective.after and earlier.team not in (None, objective.team):
            yield Problem("unknown-reference", f"{subject} waits for “{earlier.id}”, which is for one team only.")
    if objective.kind == "eliminate":
        most = _most_to_eliminate(objective, mission)
        if most is not None and most < objective.count:
            yield Problem("too-few-enemies", f"{subject} takes {objective.count}, but there can only be {most}.")


def _most_to_eliminate(objective: Objective, mission: Mission) -> int | None:
    """None if more can come, or if its target is unknown."""
    groups = [group for group in mission.opposition if objective.target in (None, group.id)]
    teams = [team for team in mission.teams if objective.target in (None, team.id)]
    rivals = [team for team in teams if mission.mode == "skirmish" and team.id != objective.team]
    more_come = any(effect.verb in ("spawn", "security-protocol", "draw") for effect in mission.effects())
    if more_come or not (groups or teams) or any(group.reinforce and group.total for group in groups):
        return None
    if not all(team.members for team in rivals):
        return None
    return sum(group.total for group in groups) + max((len(team.members) for team in rivals), default=0)


def _circles(mission: Mission, glossary: Glossary) -> Iterator[Problem]:
    waits_for: nx.DiGraph[str] = nx.DiGraph((goal.id, first) for goal in mission.objectives for first in goal.after)
    if not nx.is_directed_acyclic_graph(waits_for):
        circle = listed([glossary.name("objective", edge[0]) for edge in nx.find_cycle(waits_for)])
        yield Problem("unknown-reference", f"The order of the objectives goes round in a circle: {circle}.")

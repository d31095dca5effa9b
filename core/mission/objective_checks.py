"""What can be wrong with a mission's objectives, wherever on the board they are."""

from collections.abc import Iterator

import networkx as nx

from core.files.errors import did_you_mean
from core.mission.glossary import NOUNS, Glossary
from core.mission.kinds import ObjectiveKind
from core.mission.model import Mission, Objective
from core.mission.problems import Problem, about
from core.mission.rules import MissionRules
from core.script.wording import alternatives, listed


def objective_problems(mission: Mission, glossary: Glossary, rules: MissionRules) -> Iterator[Problem]:
    """For a mission whose teams have their members."""
    winnable = rules.scores_itself(mission) or any(effect.verb == "win" for effect in mission.effects())
    if not mission.objectives and not winnable:
        yield Problem("no-objective", "There is no objective, so no way to win. Place an objective marker or an exit.")
    elif mission.mode == "co-op" and all(goal.optional for goal in mission.objectives) and not winnable:
        yield Problem(
            "no-objective", "Every objective is optional, so there is no way to win.", about=("objectives", 0)
        )
    owners = {goal.id: goal.team for goal in mission.objectives if mission.mode == "skirmish"}
    has_exit = bool(mission.board.markers_of("exit"))
    for index, objective in enumerate(mission.objectives):
        kind = rules.objective_kinds.get(objective.kind)
        if kind is None:
            hint = alternatives(objective.kind, rules.objective_kinds)
            found = [Problem("unknown-reference", f"{rules.title} has no “{objective.kind}” kind of objective.{hint}")]
        else:
            found = [
                *_reference_problems(objective, kind, glossary, owners),
                *_sense_problems(objective, kind, mission, rules.turn_word),
            ]
            if kind.needs_exit(objective) and not has_exit:
                message = "The team must leave by an exit, but there is none. Place an exit marker."
                found.append(Problem("unknown-reference", message))
        yield from about("objectives", index, found)
    yield from _circles(mission, glossary)


def deadline(objective: Objective, mission: Mission) -> int | None:
    """The last turn in which it can be met."""
    return min(filter(None, (objective.by_turn, mission.turn_limit)), default=None)


def _reference_problems(
    objective: Objective, kind: ObjectiveKind, glossary: Glossary, owners: dict[str, str | None]
) -> Iterator[Problem]:
    subject = f"The objective “{kind.label}”"
    if kind.target and objective.target is None and not kind.without_target:
        yield Problem("unknown-reference", f"{subject} does not say which {NOUNS[kind.target]}.")
    named = [(kind.target, objective.target), ("area", objective.area), ("team", objective.team)]
    for noun, thing in (*named, *(("objective", earlier) for earlier in objective.after)):
        if noun and thing and glossary.find(noun, thing) is None:
            hint = did_you_mean(thing, glossary.entries(noun))
            yield Problem("unknown-reference", f"{subject} names “{thing}”, but there is no such {NOUNS[noun]}.{hint}")
    for earlier in objective.after:
        if owners.get(earlier) not in (None, objective.team):
            yield Problem("unknown-reference", f"{subject} waits for “{earlier}”, which is for one team only.")


def _sense_problems(objective: Objective, kind: ObjectiveKind, mission: Mission, turn_word: str) -> Iterator[Problem]:
    subject = f"The objective “{kind.label}”"
    if "{members}" in kind.sentence and 0 < (members := most_members(objective, mission)) < objective.count:
        message = f"{subject} takes {objective.count} members, but the team has {members}."
        yield Problem("too-few-members", message, needed=members)
    if kind.takes("turns") and (last := deadline(objective, mission)) and objective.turns > last:
        message = f"{subject} takes {objective.turns} {turn_word}s, but there are only {last}."
        yield Problem("too-few-turns", message, needed=objective.turns)
    for field in ("count", "turns", "area"):
        if getattr(objective, field) != Objective.model_fields[field].default and not kind.takes(field):
            yield Problem("unknown-field", f"{subject} has no use for its “{field}”.")
    if objective.target is not None and kind.target is None:
        yield Problem("unknown-field", f"{subject} has no use for its “target”.")


def most_members(objective: Objective, mission: Mission) -> int:
    """In co-op all the teams play as one side, whichever an objective names."""
    if mission.mode == "co-op":
        return sum(len(team.members) for team in mission.teams)
    return max((len(team.members) for team in mission.teams if objective.team in (None, team.id)), default=0)


def _circles(mission: Mission, glossary: Glossary) -> Iterator[Problem]:
    waits_for: nx.DiGraph[str] = nx.DiGraph((goal.id, first) for goal in mission.objectives for first in goal.after)
    if not nx.is_directed_acyclic_graph(waits_for):
        ids = [edge[0] for edge in nx.find_cycle(waits_for)]
        circle = listed([glossary.name("objective", each) for each in ids])
        first = [goal.id for goal in mission.objectives].index(ids[0])
        message = f"The order of the objectives goes round in a circle: {circle}."
        yield Problem("unknown-reference", message, about=("objectives", first))

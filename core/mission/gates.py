"""Which doors stand between a team and each of its objectives."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

import networkx as nx

from core.board.layout import Door
from core.board.passages import Passage, Passages, Place, Shaft
from core.board.squares import Square
from core.board.work import Work
from core.mission.glossary import Glossary
from core.mission.kinds import ObjectiveKind
from core.mission.model import Mission


@dataclass(frozen=True)
class Goal:
    """Somewhere that an objective takes a team. Any one of its squares will do."""

    number: int
    """The objective's place in the mission's list, from 1."""
    title: str
    squares: tuple[Square, ...]


@dataclass(frozen=True)
class Gates:
    goal: Goal
    reachable: bool = False
    """With every door open."""
    doors: tuple[Door, ...] = ()
    """Every route passes all of these."""
    locks: tuple[Door, ...] = ()
    """Where no route is free of locks: every route passes one of these, as the last lock on its way."""
    terminals: tuple[int, ...] = ()
    """The numbers whose locked doors no route avoids."""


def goals(mission: Mission, team: str, glossary: Glossary, kinds: Mapping[str, ObjectiveKind]) -> Iterator[Goal]:
    """An objective to bring something somewhere has two, and one to survive has none."""
    skirmish = mission.mode == "skirmish"
    exits = tuple(marker.at for marker in mission.board.markers_of("exit", team if skirmish else None))
    for number, objective in enumerate(mission.objectives, 1):
        kind = kinds.get(objective.kind)
        if kind is None or (skirmish and objective.team not in (None, team)):
            continue
        delivery = glossary.find("area", objective.area) if kind.takes("area") else None
        for entry in (glossary.find(kind.target, objective.target), delivery):
            if entry and entry.squares:
                yield Goal(number, entry.title, entry.squares)
        if exits and kind.needs_exit(objective):
            yield Goal(number, "an exit", exits)


def find_gates(
    passages: Passages, starts: Collection[Square], wanted: Collection[Goal], locked: Collection[Door]
) -> Work[list[Gates]]:
    found: list[Gates] = []
    for goal in wanted:
        yield len(found) / len(wanted)
        found.append(_gates(passages, starts, goal, locked))
    return found


def _gates(passages: Passages, starts: Collection[Square], goal: Goal, locked: Collection[Door]) -> Gates:
    # Any start will do, and any square of the goal, so each lot is joined to one node as the lifts are.
    graph, source, sink = passages.graph.to_directed(), Shaft(frozenset(starts)), Shaft(frozenset(goal.squares))
    graph.add_nodes_from((source, sink))
    graph.add_edges_from((source, chamber) for chamber in passages.chambers_of(starts))
    graph.add_edges_from((chamber, sink) for chamber in passages.chambers_of(goal.squares))
    dominators = nx.immediate_dominators(graph, source)
    if sink not in dominators:
        return Gates(goal)
    unavoidable: list[Place] = [sink]
    while unavoidable[-1] is not source:
        unavoidable.append(dominators[unavoidable[-1]])
    doors = tuple(place.door for place in reversed(unavoidable) if isinstance(place, Passage) and place.door)

    locks = {way: way.door for way in passages.passages if way.door and way.door in locked}
    inner: set[Place] = nx.ancestors(nx.restricted_view(graph, locks, ()), sink)
    if source in inner:
        return Gates(goal, True, doors)
    outer = nx.descendants(nx.restricted_view(graph, inner, ()), source)
    last = (door for way, door in locks.items() if way in outer and not inner.isdisjoint(graph[way]))
    by_terminal: dict[int, list[Place]] = {}
    for way, door in locks.items():
        if door.terminal:
            by_terminal.setdefault(door.terminal, []).append(way)
    needed = (
        n for n, ways in by_terminal.items() if not nx.has_path(nx.restricted_view(graph, ways, ()), source, sink)
    )
    return Gates(goal, True, doors, tuple(last), tuple(sorted(needed)))

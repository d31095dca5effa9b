"""Which doors stand between a team and each of its objectives."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass

import networkx as nx

from core.board.layout import Door
from core.board.passages import Passages, Place, Shaft
from core.board.squares import Square
from core.board.work import Work
from core.mission.glossary import Entry, Glossary
from core.mission.kinds import ObjectiveKind
from core.mission.model import Mission, Objective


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


def places_of(objective: Objective, kind: ObjectiveKind, glossary: Glossary) -> list[Entry]:
    """Its target and any room to bring that to, as far as they exist and have squares."""
    delivery = glossary.find("area", objective.area) if kind.takes("area") else None
    return [place for place in (glossary.find(kind.target, objective.target), delivery) if place and place.squares]


def goals(mission: Mission, team: str, glossary: Glossary, kinds: Mapping[str, ObjectiveKind]) -> Iterator[Goal]:
    """An objective to bring something somewhere has two, and one to survive has none."""
    skirmish = mission.mode == "skirmish"
    exits = tuple(marker.at for marker in mission.board.markers_of("exit", team if skirmish else None))
    for number, objective in enumerate(mission.objectives, 1):
        kind = kinds.get(objective.kind)
        if kind is None or (skirmish and objective.team not in (None, team)):
            continue
        for place in places_of(objective, kind, glossary):
            yield Goal(number, place.title, place.squares)
        if exits and kind.needs_exit(objective):
            yield Goal(number, "an exit", exits)


def find_gates(
    passages: Passages, starts: Collection[Square], wanted: Collection[Goal], locked: Collection[Door]
) -> Work[list[Gates]]:
    found: list[Gates] = []
    numbers = sorted({door.terminal for door in locked if door.terminal})
    for goal in wanted:
        yield len(found) / len(wanted)
        approach = _Approach(passages, starts, goal)
        if approach.cut_by(()):
            found.append(Gates(goal))
            continue
        needed = (n for n in numbers if approach.cut_by(door for door in locked if door.terminal == n))
        found.append(Gates(goal, True, approach.unavoidable(), approach.last_of(locked), tuple(needed)))
    return found


class _Approach:
    """Every way from a team's start to one goal."""

    def __init__(self, passages: Passages, starts: Collection[Square], goal: Goal) -> None:
        # Any start will do, and any square of the goal, so each lot is joined to one node as the lifts are.
        self._source, self._sink = Shaft(frozenset(starts)), Shaft(frozenset(goal.squares))
        self._graph = graph = passages.graph.to_directed()
        graph.add_nodes_from((self._source, self._sink))
        graph.add_edges_from((self._source, chamber) for chamber in passages.chambers_of(starts))
        graph.add_edges_from((chamber, self._sink) for chamber in passages.chambers_of(goal.squares))
        self._ways: dict[Door, list[Place]] = {}
        """A wide door has two if a wall meets its middle."""
        for way in passages.passages:
            if way.door:
                self._ways.setdefault(way.door, []).append(way)

    def cut_by(self, doors: Iterable[Door]) -> bool:
        return not nx.has_path(self._without(doors), self._source, self._sink)

    def unavoidable(self) -> tuple[Door, ...]:
        dominators, passed = nx.immediate_dominators(self._graph, self._source), set()
        place: Place = self._sink
        while (place := dominators[place]) is not self._source:
            passed.add(place)
        ways = self._ways
        return tuple(door for door in ways if (self.cut_by([door]) if len(ways[door]) > 1 else ways[door][0] in passed))

    def last_of(self, locked: Collection[Door]) -> tuple[Door, ...]:
        """Those that lead from where the team can get to where no more of them are in its way."""
        inner = nx.ancestors(self._without(locked), self._sink)
        if self._source in inner:
            return ()
        outer = nx.descendants(nx.restricted_view(self._graph, inner, ()), self._source)
        ways = ((door, way) for door in locked for way in self._ways.get(door, ()))
        return tuple(dict.fromkeys(door for door, way in ways if way in outer and inner.intersection(self._graph[way])))

    def _without(self, doors: Iterable[Door]) -> nx.Graph[Place]:
        shut = [way for door in doors for way in self._ways.get(door, ())]
        view: nx.Graph[Place] = nx.restricted_view(self._graph, shut, ())
        return view

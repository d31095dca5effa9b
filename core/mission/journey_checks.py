"""Finds objectives that a side cannot get to, or not in time. Its ruleset says how well it could do at best."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil

from core.board.routes import Distances
from core.board.squares import Square
from core.mission.glossary import Entry, Glossary
from core.mission.kinds import OBJECTIVE_KINDS
from core.mission.model import Mission, Objective, Team
from core.mission.objective_checks import deadline
from core.mission.problems import Problem, about
from core.mission.starts import possible_starts
from core.script.wording import counted, sentence_case

_TAKEN_IN_HAND = ("secure", "carry", "escort")
"""The kinds of objective that take an action on or beside their target."""
_STOOD_IN = ("reach", "hold")


@dataclass(frozen=True)
class Prospects:
    """The best that a side can do with its own cards and the mission's rules. Each figure errs in its favour."""

    teams: tuple[Team, ...]
    pace: int | None
    """The most steps that one of its models can take in a turn, or None if there is no bound."""
    action: int
    """The fewest of those steps that a model gives up to take an action."""
    shut: frozenset[str]
    """The doors that it has no way to open."""
    luck_may_help: Callable[[Objective], bool]
    """Whether a drawn card, an enemy or a mishap could let it do better than all this before it meets an objective."""
    speed_card: str = ""
    door_card: str = ""
    """The name of a card that it might be lucky enough to draw."""


def journey_problems(mission: Mission, glossary: Glossary, prospects: Prospects) -> Iterator[Problem]:
    """For a mission whose teams have their members."""
    side = _Side(mission, glossary, prospects)
    for index, goal in enumerate(mission.objectives):
        if side.origins and side.pursues(goal):
            yield from about("objectives", index, side.problems(goal, f"objective {index + 1}"))


@dataclass(frozen=True)
class _Trip:
    turns: int
    """The fewest in which the objective could be met."""
    length: str
    """How far it is, in words."""
    squares: tuple[Square, ...]
    errand: str = ""
    """Another objective that is met on the way."""


class _Side:
    def __init__(self, mission: Mission, glossary: Glossary, prospects: Prospects) -> None:
        self._mission, self._glossary, self._prospects = mission, glossary, prospects
        self._board, self._routes = glossary.board, glossary.board.routes
        self._skirmish = mission.mode == "skirmish"
        self._team = prospects.teams[0].id if self._skirmish else None
        self._name = prospects.teams[0].title if self._skirmish else "the team"
        self._exits = Entry("", "the nearest exit", tuple(m.at for m in mission.board.markers_of("exit", self._team)))
        self._portable = {goal.target for goal in mission.objectives if goal.kind == "carry"}
        self.origins = possible_starts(mission, prospects.teams, self._board) & self._board.plan.tile_at.keys()
        self._walk = self._routes.distances(self.origins, prospects.shut)

    def pursues(self, goal: Objective) -> bool:
        return goal.kind in OBJECTIVE_KINDS and (not self._skirmish or goal.team in (None, self._team))

    def problems(self, goal: Objective, title: str) -> Iterator[Problem]:
        places = [place for place in (self._target(goal), self._destination(goal)) if place]
        if barred := next((place for place in places if _distance(self._walk, place) is None), None):
            yield from self._barred(goal, barred)
        elif (pace := self._prospects.pace) and (trips := list(self._trips(goal, pace))):
            yield from self._late(goal, title, max(trips, key=lambda trip: trip.turns))

    def _target(self, goal: Objective) -> Entry | None:
        """What the side must get to, if that is sure to be where the mission puts it. Hacking needs no walk."""
        if goal.kind == "escort":
            moves = self._neutrals_stand_aside
        else:
            moves = self._skirmish and goal.kind in _TAKEN_IN_HAND and goal.target in self._portable
        if moves or goal.kind not in (*_TAKEN_IN_HAND, *_STOOD_IN):
            return None
        return self._glossary.find(OBJECTIVE_KINDS[goal.kind].target, goal.target)

    def _destination(self, goal: Objective) -> Entry | None:
        kind = OBJECTIVE_KINDS[goal.kind]
        if kind.needs_exit(goal):
            return self._exits
        return self._glossary.find("area", goal.area) if kind.takes("area") else None

    @cached_property
    def _neutrals_stand_aside(self) -> bool:
        squares = [neutral.at for neutral in self._mission.neutrals]
        return len(set(squares) - possible_starts(self._mission, self._mission.teams, self._board)) < len(squares)

    def _barred(self, goal: Objective, place: Entry) -> Iterator[Problem]:
        """What no team at all can reach is an error, which other checks report."""
        title, beyond = "an exit" if place is self._exits else place.title, self._beyond_the_locks
        nearest = min(filter(beyond.__contains__, place.squares), key=beyond.__getitem__, default=None)
        if nearest is not None:
            doors = [door for door in self._routes.doors_on_the_way(beyond, nearest) if door.id in self._prospects.shut]
            edges = tuple(door.edges[0] for door in doors)
            squares = (nearest, *(square for edge in edges for square in edge))
            message = (
                f"Every way to {title} has a locked door that {self._name} has no means to open, as at {edges[0]}."
            )
            if self._prospects.luck_may_help(goal):
                message += _only_luck(self._prospects.door_card, "get it through")
                yield Problem("needs-luck", message, nearest, squares=squares, edges=edges)
            else:
                yield Problem("locked-out", message, nearest, squares=squares, edges=edges)
        elif place is self._exits and not place.squares and self._mission.board.markers_of("exit"):
            yield Problem("cut-off", f"{self._name} must leave by an exit, but every exit is for another team.")
        elif _distance(self._routes.from_the_starts, place) is not None:
            message = f"No route leads from where {self._name} starts to {title}, even with every door open."
            yield Problem("cut-off", message, place.squares[0], squares=place.squares)

    @cached_property
    def _beyond_the_locks(self) -> Distances:
        return self._routes.distances(self._walk)

    def _trips(self, goal: Objective, pace: int) -> Iterator[_Trip]:
        """Each of several reasons why it takes time. They may not be added up, since members can share the work."""
        target, destination = self._target(goal), self._destination(goal)
        if target and (there := _distance(self._walk, target)) is not None:
            turns = max(1, ceil(self._effort(goal, there) / pace))
            length = f"{target.title} is {counted(there, 'step')} from the start"
            if goal.kind == "hold":
                turns += goal.turns - 1
                length += f" and must be held for {counted(goal.turns, 'turn')}"
            elif goal.kind == "escort" and destination is self._exits and (out := _distance(self._way_out, target)):
                # It may set off in the very turn that it is reached.
                turns += ceil(out / pace) - 1
                length += f" and {out} from an exit"
            # A hold that is too long wherever it may be is reported as that.
            if goal.kind != "hold" or there > pace:
                yield _Trip(turns, length, target.squares)
        if destination and goal.kind != "escort" and (there := _distance(self._walk, destination)):
            length = f"{destination.title} is {counted(there, 'step')} from the start"
            yield _Trip(ceil(there / pace), length, destination.squares)
        members = sum(len(team.members) for team in self._prospects.teams)
        if goal.kind == "carry" and destination is self._exits and members == 1:
            yield from self._round_trip(goal, pace)
        elif goal.kind == "extract" and goal.count >= members and not goal.optional:
            yield from self._longest_errand

    @cached_property
    def _longest_errand(self) -> list[_Trip]:
        """If everyone must leave, that includes whoever met each of the other objectives."""
        trips = [
            replace(trip, errand=f"objective {number}")
            for number, errand in enumerate(self._mission.objectives, 1)
            if self._prospects.pace and self.pursues(errand) and not errand.optional
            for trip in self._round_trip(errand, self._prospects.pace)
        ]
        return sorted(trips, key=lambda trip: trip.turns)[-1:]

    def _round_trip(self, errand: Objective, pace: int) -> Iterator[_Trip]:
        target, walk, way_out = self._target(errand), self._walk, self._way_out
        if target and (ways := [walk[at] + way_out[at] for at in target.squares if at in walk and at in way_out]):
            length = f"it is {counted(min(ways), 'step')} from the start to {target.title} and on to an exit"
            effort = self._effort(errand, min(ways), legs=2)
            yield _Trip(ceil(effort / pace), length, (*target.squares, *self._exits.squares))

    def _effort(self, goal: Objective, steps: int, legs: int = 1) -> int:
        """In steps, with any action. To act from beside the target saves one on each leg."""
        return max(0, steps - legs) + self._prospects.action if goal.kind in _TAKEN_IN_HAND else steps

    @cached_property
    def _way_out(self) -> Distances:
        return self._routes.distances(self._exits.squares, self._prospects.shut)

    def _late(self, goal: Objective, title: str, trip: _Trip) -> Iterator[Problem]:
        last = deadline(goal, self._mission)
        if last is None or trip.turns <= last:
            return
        reasons = f"{trip.length}, and {self._name} covers at most {self._prospects.pace} a turn"
        task = f"Meeting {trip.errand} and then {title}" if trip.errand else sentence_case(title)
        message = f"{task} takes at least {trip.turns} turns, and the limit is {last}: {reasons}."
        if self._prospects.luck_may_help(goal):
            message += _only_luck(self._prospects.speed_card, "do better")
            yield Problem("needs-luck", message, trip.squares[0], squares=trip.squares, needed=trip.turns)
        else:
            yield Problem("too-far", message, trip.squares[0], squares=trip.squares, needed=trip.turns)


def _distance(distances: Distances, place: Entry) -> int | None:
    return min((distances[square] for square in place.squares if square in distances), default=None)


def _only_luck(card: str, outcome: str) -> str:
    return f" Only luck, such as drawing {card}, could {outcome}." if card else f" Only luck could {outcome}."

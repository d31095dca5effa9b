"""The obvious way to put a problem right, where there is one. Like the edits that it is made of, it knows no Qt."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial, reduce
from itertools import chain, islice
from typing import cast

from core.board.squares import Edge, Square
from core.mission.model import Mission
from core.mission.problems import Problem
from core.mission.rules import MissionRules
from core.mission.squads import staffed
from core.script.wording import counted
from editor.edits.citable import CITED_AS
from editor.edits.edges import add_door
from editor.edits.placing import add_marker, free_number
from editor.edits.references import references
from editor.edits.removing import remove
from editor.edits.terrain import with_terrain_tidied
from editor.edits.things import Part, Thing, board_of, changed, listed, tokens, with_list
from editor.edits.whole import with_distinct_ids, within_its_game

_LONGEST_GAME = 999
_REMOVABLE_IF_UNNAMED = ("doors", "terminals", "markers", "neutrals", "opposition")
_FIGURES = {
    "too-few-members": ("count", "Lower the count to"),
    "team-size": ("size", "Raise the team's size to"),
    "team-budget": ("budget", "Raise the budget to"),
}
"""The problems that take only a change to one field of their thing."""


@dataclass(frozen=True)
class Fix:
    label: str
    """What it will do, for its button and then for the history."""
    apply: Callable[[], Mission]


def culprit(problem: Problem, mission: Mission) -> Thing | None:
    """The thing that a problem is about."""
    if problem.about is None:
        return None
    part, index = cast(Part, problem.about[0]), problem.about[1]
    squares = mission.opposition[index].at if part == "opposition" else ()
    # Of two models on one square, it is the later that stands aside.
    return Thing(part, index, max((model for model, at in enumerate(squares) if at == problem.at), default=0))


class Fixes:
    """For the problems of one mission. Finding a fix is quick, and the work is left until it is applied."""

    def __init__(self, mission: Mission, rules: MissionRules) -> None:
        self._mission, self._rules = mission, rules

    def find(self, problem: Problem) -> Fix | None:
        mission, rules = self._mission, self._rules
        finders: Mapping[str, Callable[[Problem, Thing | None], Fix | None]] = {
            **dict.fromkeys(("off-board", "bad-edge", "door-on-door"), self._remove),
            **dict.fromkeys(("sealed-room", "unreachable"), self._add_door),
            **dict.fromkeys(("too-far", "too-few-turns"), self._allow_turns),
            "locked-out": self._unlock,
            "needs-luck": self._unlock if problem.edges else self._allow_turns,
            "duplicate-id": self._repair_ids,
            "unknown-reference": self._share_marker,
            "no-entry": self._stop_reinforcements,
            "few-starts": self._add_starts,
            "no-team": self._add_team,
            "stray-terrain": lambda *_: Fix("Remove what is left out", partial(with_terrain_tidied, mission)),
            "other-game": lambda *_: Fix("Remove all that the game lacks", partial(within_its_game, mission, rules)),
            "door-without-terminal": self._unlink,
            "repeated-terminal": self._renumber,
            **dict.fromkeys(_FIGURES, self._set_figure),
        }
        finder = finders.get(problem.code)
        return finder(problem, culprit(problem, self._mission)) if finder else None

    def _remove(self, problem: Problem, thing: Thing | None) -> Fix | None:
        if thing and self._would_not_be_missed(thing):
            return Fix("Remove it", lambda: remove(self._mission, thing, self._rules))
        return None

    def _would_not_be_missed(self, thing: Thing) -> bool:
        if thing.part not in _REMOVABLE_IF_UNNAMED:
            return thing.part in ("walls", "openings")
        record, plan = listed(self._mission, thing.part)[thing.index], board_of(self._mission.board).plan
        if (CITED_AS[thing.part], record.id) in self._named:
            return False
        if thing.part == "doors":
            return all(plan.door_at.get(edge) is not record for edge in record.edges)
        if thing.part == "markers" and record.kind in ("start", "entry", "exit"):
            markers = self._mission.board.markers_of(record.kind)
            return any(other.at in plan and other.team in (None, record.team) for other in markers)
        return True

    def _add_door(self, problem: Problem, thing: Thing | None) -> Fix | None:
        """In the middle of the longest wall that would do, clear of tokens if it can be."""
        plan = board_of(self._mission.board).plan
        walls: dict[tuple[bool, str, str], list[Edge]] = {}
        for edge in problem.edges:
            walls.setdefault((edge.upright, plan.area_at[edge.first], plan.area_at[edge.second]), []).append(edge)
        if not walls or problem.at is None:
            return None
        longest = max(walls.values(), key=len)
        clear = [edge for edge in longest if self._occupied.isdisjoint(edge)] or longest
        edge = clear[(len(clear) - 1) // 2]
        region_at = board_of(self._mission.board).routes.region_at
        room = plan.areas[plan.area_at[next(at for at in edge if region_at[at] == region_at[problem.at])]]
        return Fix(f"Add a door to {room.name}", lambda: add_door(self._mission, [edge]))

    def _allow_turns(self, problem: Problem, thing: Thing | None) -> Fix | None:
        mission, turns = self._mission, problem.needed
        if thing is None or turns is None or turns > _LONGEST_GAME:
            return None
        own, limit = mission.objectives[thing.index].by_turn, f"the {self._rules.turn_word} limit"
        last = mission.turn_limit or self._rules.usual_turns
        longer = mission.but(turn_limit=turns) if last and last < turns else mission
        if own is None or own >= turns:
            return Fix(f"Raise {limit} to {turns}", lambda: longer)
        what = "its deadline" if longer.turn_limit == mission.turn_limit else f"its deadline and {limit}"
        return Fix(f"Raise {what} to {turns}", lambda: changed(longer, thing, by_turn=turns))

    def _unlock(self, problem: Problem, thing: Thing | None) -> Fix:
        def apply() -> Mission:
            doors = self._mission.board.doors
            unlocked = (door.but(locked=False) if door.edges[0] in problem.edges else door for door in doors)
            return with_list(self._mission, "doors", unlocked)

        return Fix(f"Unlock {len(problem.edges)} doors" if problem.edges[1:] else "Unlock the door", apply)

    def _repair_ids(self, problem: Problem, thing: Thing | None) -> Fix | None:
        """Teams are left as they are if one with a new id would have nowhere to start."""
        starts = self._mission.board.markers_of("start")
        teams_too = not starts or any(marker.team is None for marker in starts)

        def apply() -> Mission:
            mission = with_distinct_ids(self._mission)
            return mission if teams_too else mission.but(teams=self._mission.teams)

        return None if thing and thing.part == "teams" and not teams_too else Fix("Repair ids", apply)

    def _share_marker(self, problem: Problem, thing: Thing | None) -> Fix | None:
        if thing and thing.part == "markers":
            return Fix("Let any team use it", lambda: changed(self._mission, thing, team=None))
        return None

    def _stop_reinforcements(self, problem: Problem, thing: Thing | None) -> Fix | None:
        """Only if every model already has a square."""
        groups = self._mission.opposition
        if thing and thing.part == "opposition" and all(group.total <= len(group.at) for group in groups):
            return Fix(
                "Turn reinforcements off",
                lambda: with_list(self._mission, "opposition", (group.but(reinforce=False) for group in groups)),
            )
        return None

    def _add_starts(self, problem: Problem, thing: Thing | None) -> Fix | None:
        """On the free squares nearest to the team's first, with no door between."""
        mission, board = self._mission, board_of(self._mission.board)
        if problem.at is None or problem.needed is None:
            return None
        nearby = chain.from_iterable(board.routes.rings(problem.at, board.all_doors))
        squares = list(islice((square for square in nearby if square not in self._occupied), problem.needed))
        if len(squares) < problem.needed:
            return None
        team = mission.teams[thing.index].id if thing and mission.teams[1:] else None
        return Fix(
            "Add a start square" if problem.needed == 1 else f"Add {counted(problem.needed, 'start square')}",
            lambda: reduce(lambda so_far, at: add_marker(so_far, "start", at, team=team), squares, mission),
        )

    def _add_team(self, problem: Problem, thing: Thing | None) -> Fix | None:
        """Not while teams share an id, or markers are for a team that is missing, as that must be settled first."""
        mission, ids = self._mission, {team.id for team in self._mission.teams}
        if len(ids) < len(mission.teams) or any(marker.team not in (None, *ids) for marker in mission.board.markers):
            return None
        return Fix("Add the standard team", lambda: staffed(mission, self._rules, self._rules.cards))

    def _unlink(self, problem: Problem, thing: Thing | None) -> Fix | None:
        return Fix("Unlink the door", lambda: changed(self._mission, thing, terminal=None)) if thing else None

    def _renumber(self, problem: Problem, thing: Thing | None) -> Fix | None:
        number = free_number(terminal.number for terminal in self._mission.board.terminals)
        if thing and number:
            return Fix(f"Make it Terminal {number}", lambda: changed(self._mission, thing, number=number))
        return None

    def _set_figure(self, problem: Problem, thing: Thing | None) -> Fix | None:
        (field, words), figure = _FIGURES[problem.code], problem.needed
        return Fix(f"{words} {figure}", lambda: changed(self._mission, thing, **{field: figure})) if thing else None

    @cached_property
    def _named(self) -> set[tuple[str, str]]:
        return {(noun, name) for _, noun, name in references(self._mission, self._rules)}

    @cached_property
    def _occupied(self) -> set[Square]:
        return {square for thing, square in tokens(self._mission) if thing.part != "labels"}

"""Finds what is walled off: no route leads to it, even with every door open."""

from collections.abc import Iterator

from core.board.board import Board
from core.board.plan import Area
from core.mission.gates import places_of
from core.mission.glossary import Glossary
from core.mission.model import Mission
from core.mission.problems import Problem
from core.mission.rules import MissionRules
from core.script.wording import counted, listed

_MOST_NAMED = 3


def route_problems(mission: Mission, glossary: Glossary, rules: MissionRules) -> Iterator[Problem]:
    board = glossary.board
    errors = [*_unreachable_targets(mission, glossary, rules), *_unreachable_exits(board)]
    yield from errors
    yield from _sealed_rooms(board, {board.routes.region_at[error.at] for error in errors if error.at})


def _unreachable_targets(mission: Mission, glossary: Glossary, rules: MissionRules) -> Iterator[Problem]:
    routes = glossary.board.routes
    reached = routes.from_the_starts
    for index, goal in enumerate(mission.objectives if reached else ()):
        kind = rules.objective_kinds.get(goal.kind)
        for place in places_of(goal, kind, glossary) if kind else ():
            floor = [square for square in place.squares if square in glossary.board.plan]
            if floor and reached.keys().isdisjoint(floor):
                message = f"No route leads from the start to {place.title}, even with every door open."
                walls = routes.walls_shutting_off(floor[0])
                yield Problem("unreachable", message, floor[0], ("objectives", index), place.squares, walls)


def _unreachable_exits(board: Board) -> Iterator[Problem]:
    markers, routes, reached = board.layout.markers, board.routes, board.routes.from_the_starts
    exits = {m.at: index for index, m in enumerate(markers) if m.kind == "exit" and m.at in board.plan}
    if reached and exits and reached.keys().isdisjoint(exits):
        at, index = next(iter(exits.items()))
        message = "No route leads from the start to any exit, even with every door open."
        yield Problem("unreachable", message, at, ("markers", index), tuple(exits), routes.walls_shutting_off(at))


def _sealed_rooms(board: Board, reported: set[int]) -> Iterator[Problem]:
    """Rooms that are joined only to each other are one problem. Part of a room may well be walled off on purpose."""
    routes = board.routes
    sealed: dict[int, list[Area]] = {}
    for area in board.plan.areas.values():
        regions = set(map(routes.region_at.__getitem__, area.squares))
        if regions and regions.isdisjoint(routes.main_regions) and regions.isdisjoint(reported):
            sealed.setdefault(routes.region_at[area.squares[0]], []).append(area)
    places = {tile.area_id: index for index, tile in reversed(list(enumerate(board.layout.tiles)))}
    rest = "the start" if routes.from_the_starts else "the rest of the board"
    for areas in sealed.values():
        names = [area.name for area in areas]
        if len(names) > _MOST_NAMED:
            names[_MOST_NAMED - 1 :] = [counted(len(names) - _MOST_NAMED + 1, "more room")]
        message = (
            f"{listed(names)} {'are' if areas[1:] else 'is'} sealed: no door, opening or lift leads there from {rest}."
        )
        squares = tuple(square for area in areas for square in area.squares)
        walls = routes.walls_shutting_off(squares[0])
        yield Problem("sealed-room", message, squares[0], ("tiles", places[areas[0].id]), squares, walls)

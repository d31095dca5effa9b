"""What can be wrong with a board, whatever is played on it."""

from collections.abc import Iterator

from core.board.board import Board
from core.board.layout import Layout, Tile
from core.board.plan import FloorPlan
from core.board.squares import Edge
from core.mission.problems import Problem


def board_problems(board: Board) -> Iterator[Problem]:
    yield from _overlaps(board.plan)
    yield from _edge_problems(board.plan)
    yield from _door_problems(board.plan)
    yield from _terminal_problems(board.layout)
    for terminal in board.layout.terminals:
        if terminal.at not in board.plan:
            yield Problem("off-board", f"The terminal at {terminal.at} has no floor under it.", terminal.at)
    for marker in board.layout.markers:
        if marker.at not in board.plan:
            yield Problem("off-board", f"The {marker.kind} marker at {marker.at} has no floor under it.", marker.at)


def _overlaps(plan: FloorPlan) -> Iterator[Problem]:
    for tile in plan.layout.tiles:
        reported = {id(tile)}
        for square in tile.squares():
            under = plan.tile_at[square]
            if id(under) not in reported:
                reported.add(id(under))
                yield Problem("overlap", f"{_title(tile)} overlaps {_title(under)} at {square}.", square)


def _title(tile: Tile) -> str:
    return f"“{tile.name or tile.id}”"


def _edge_problems(plan: FloorPlan) -> Iterator[Problem]:
    layout = plan.layout
    door_edges = [edge for door in layout.doors for edge in door.edges]
    for thing, edges in (("wall", layout.walls), ("opening", layout.openings), ("door", door_edges)):
        for edge in edges:
            if fault := _edge_fault(edge, plan):
                yield Problem("bad-edge", f"The {thing} at {edge} {fault}.", edge.first, edge)


def _edge_fault(edge: Edge, plan: FloorPlan) -> str | None:
    if not edge.side_by_side:
        return "is between squares that are not side by side"
    bare = [square.name for square in edge if square not in plan]
    return f"needs floor on both sides, but there is none at {' or '.join(bare)}" if bare else None


def _door_problems(plan: FloorPlan) -> Iterator[Problem]:
    numbers = {terminal.number for terminal in plan.layout.terminals}
    for door in plan.layout.doors:
        first, last = door.edges[0], door.edges[-1]
        if len(door.edges) == 2 and first.side_by_side and last.side_by_side and not first.in_line_with(last):
            yield Problem("bad-edge", f"The door's halves at {first} and {last} are not in line.", first.first, first)
        if any(plan.door_at.get(edge, door) is not door for edge in door.edges):
            yield Problem("door-on-door", f"There are two doors at {first}; only the first counts.", first.first, first)
        if door.terminal is not None and door.terminal not in numbers:
            so = "nothing can unlock it" if door.locked else "it starts unlocked"
            message = f"The door at {first} answers to Terminal {door.terminal}, which is not on the board, so {so}."
            yield Problem("door-without-terminal", message, first.first, first)


def _terminal_problems(layout: Layout) -> Iterator[Problem]:
    seen = set()
    for terminal in layout.terminals:
        if terminal.number is not None and terminal.number in seen:
            message = f"There is a second {terminal.title}, at {terminal.at}. Taking either one works its doors."
            yield Problem("repeated-terminal", message, terminal.at)
        seen.add(terminal.number)

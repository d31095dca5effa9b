"""What can be wrong with a board, whatever is played on it."""

from collections import Counter
from collections.abc import Iterable, Iterator

from core.board.layout import Door, Layout, Tile
from core.board.plan import FloorPlan
from core.board.squares import Edge, Square
from core.content.cards import BoxCard
from core.content.catalogue import Catalogue
from core.content.tiles import TileCard
from core.mission.problems import Problem, about


def board_problems(plan: FloorPlan, cards: Catalogue) -> Iterator[Problem]:
    layout = plan.layout
    for index, tile in enumerate(layout.tiles):
        yield from about("tiles", index, _overlaps(tile, plan))
    for part, noun, edges in (("walls", "wall", layout.walls), ("openings", "opening", layout.openings)):
        for index, edge in enumerate(edges):
            yield from about(part, index, _edge_problems(noun, [edge], plan))
    numbers = {terminal.number for terminal in layout.terminals}
    for index, door in enumerate(layout.doors):
        yield from about("doors", index, _door_problems(door, plan, numbers))
    yield from _terminal_problems(plan)
    for index, marker in enumerate(layout.markers):
        if marker.at not in plan:
            message = f"The {marker.kind} marker at {marker.at} has no floor under it."
            yield Problem("off-board", message, marker.at, ("markers", index))
        elif marker.kind == "lift" and len(layout.markers_of("lift")) == 1:
            message = f"The lift at {marker.at} leads nowhere. Place a second one."
            yield Problem("lone-lift", message, marker.at, ("markers", index))
    yield from _terrain_problems(plan)
    yield from _scarce_tiles(layout, cards)


def _overlaps(tile: Tile, plan: FloorPlan) -> Iterator[Problem]:
    covered: dict[int, list[Square]] = {}
    for square in tile.squares():
        if (under := plan.tile_at[square]) is not tile:
            covered.setdefault(id(under), []).append(square)
    for squares in covered.values():
        message = f"{_title(tile)} overlaps {_title(plan.tile_at[squares[0]])} at {squares[0]}."
        yield Problem("overlap", message, squares[0], squares=tuple(squares))


def _title(tile: Tile) -> str:
    return f"“{tile.name or tile.id}”"


def _edge_problems(noun: str, edges: Iterable[Edge], plan: FloorPlan) -> Iterator[Problem]:
    for edge in edges:
        if fault := _edge_fault(edge, plan):
            yield Problem("bad-edge", f"The {noun} at {edge} {fault}.", edge.first, squares=tuple(edge))


def _edge_fault(edge: Edge, plan: FloorPlan) -> str | None:
    if not edge.side_by_side:
        return "is between squares that are not side by side"
    bare = [square.name for square in edge if square not in plan]
    return f"needs floor on both sides, but there is none at {' or '.join(bare)}" if bare else None


def _door_problems(door: Door, plan: FloorPlan, terminals: set[int | None]) -> Iterator[Problem]:
    yield from _edge_problems("door", door.edges, plan)
    first, last = door.edges[0], door.edges[-1]
    at, squares = first.first, tuple(square for edge in door.edges for square in edge)
    if len(door.edges) == 2 and first.side_by_side and last.side_by_side and not first.in_line_with(last):
        yield Problem("bad-edge", f"The door's halves at {first} and {last} are not in line.", at, squares=squares)
    if any(plan.door_at.get(edge, door) is not door for edge in door.edges):
        yield Problem("door-on-door", f"There are two doors at {first}; only the first counts.", at, squares=squares)
    if door.terminal is not None and door.terminal not in terminals:
        so = "no terminal can unlock it" if door.locked else "it starts unlocked"
        message = f"The door at {first} answers to Terminal {door.terminal}, which is not on the board, so {so}."
        yield Problem("door-without-terminal", message, at, squares=squares)


def _terminal_problems(plan: FloorPlan) -> Iterator[Problem]:
    seen = set()
    for index, terminal in enumerate(plan.layout.terminals):
        at, thing = terminal.at, ("terminals", index)
        if terminal.number is not None and terminal.number in seen:
            message = f"There is a second {terminal.title}, at {at}. Taking either one works its doors."
            yield Problem("repeated-terminal", message, at, thing)
        seen.add(terminal.number)
        if at not in plan:
            yield Problem("off-board", f"The terminal at {at} has no floor under it.", at, thing)


def _terrain_problems(plan: FloorPlan) -> Iterator[Problem]:
    raised = [square for height in plan.layout.heights for square in height.squares]
    for noun, squares in (("low obstacle", plan.layout.obstacles), ("height", raised)):
        if bare := tuple(square for square in squares if square not in plan):
            message = f"The {noun} at {bare[0]} has no floor under it, and is left out."
            yield Problem("stray-terrain", message, bare[0], squares=bare)
    if twice := tuple(square for square, heights in Counter(raised).items() if heights > 1):
        message = f"{twice[0]} is given more than one height; only the first counts."
        yield Problem("stray-terrain", message, twice[0], squares=twice)


def beyond_the_box(used: str, held: int, cards: Catalogue) -> str:
    boxes = sum(box.owned for box in cards.of(BoxCard))
    return f"The mission uses {used}; {'your boxes hold' if boxes > 1 else 'the box holds'} {held}."


def _scarce_tiles(layout: Layout, cards: Catalogue) -> Iterator[Problem]:
    """A library tile is one piece, whichever side is up."""
    uses: dict[str, list[int]] = {}
    for index, tile in enumerate(layout.tiles):
        if tile.source:
            uses.setdefault(tile.source.tile, []).append(index)
    for piece, places in uses.items():
        if (card := cards.find(piece, TileCard)) and len(places) > (held := cards.owned(card.copies, card.box)):
            sides = " / ".join(dict.fromkeys(side.name for side in card.sides))
            message = beyond_the_box(f"{len(places)} of the tile “{sides}”", held, cards)
            squares = tuple(square for index in places for square in layout.tiles[index].squares())
            spare = places[held]
            yield Problem("box-limit", message, next(layout.tiles[spare].squares()), ("tiles", spare), squares)

"""What a place on the board shows, in words."""

from collections.abc import Iterator

from core.board.board import Board
from core.board.plan import EdgeKind
from core.board.squares import Edge, Square
from core.mission.scene import DoorState, Piece, Scene
from core.script.wording import sentence_case


def tell_of_square(board: Board, scene: Scene, square: Square) -> str:
    if not square.within_limit:
        return "Beyond the board’s edge."
    things = ", ".join(_things_on(board, scene, square))
    return f"{board.place_name(square)}: {things}." if things else f"{board.place_name(square)}."


def tell_of_edge(board: Board, scene: Scene, edge: Edge) -> str:
    plan, (first, second) = board.plan, (each.name if each.within_limit else "the outside" for each in edge)
    if door := plan.door_at.get(edge):
        state = scene.doors.get(door.id, DoorState(door.open, locked=False))
        what = "open door" if state.open else "locked door" if state.locked else "closed door"
        what += f" of Terminal {door.terminal}" if door.terminal else ""
    else:
        what = "wall" if plan.kind(edge) is EdgeKind.WALL and any(each in plan for each in edge) else "line"
    return f"{sentence_case(what)} between {first} and {second}."


def _things_on(board: Board, scene: Scene, square: Square) -> Iterator[str]:
    plan, layout = board.plan, board.layout
    if square not in plan:
        yield "no floor"
    yield from (_tell_of_piece(piece) for piece in scene.pieces if piece.at == square)
    yield from (each.title if each.number else "a terminal" for each in layout.terminals if each.at == square)
    yield from (each.title for each in layout.markers if each.at == square and each.id not in scene.lifted_markers)
    yield from (each.name for each in scene.litter if each.at == square)
    yield from (f"the label “{each.text}”" for each in layout.labels if each.at == square)
    if square in plan.obstacles:
        yield "a low obstacle"
    if height := plan.height_at.get(square):
        yield f"a {'sheer ' * height.sheer}{height.inches}-inch height"


def _tell_of_piece(piece: Piece) -> str:
    states = [f"{piece.health} of {piece.full_health} health"] if piece.full_health else []
    states += [word for word, holds in (("down", piece.down), ("stunned", piece.stunned)) if holds]
    states += [mark.name for mark in piece.marks]
    return f"{piece.name} ({', '.join(states)})" if states else piece.name

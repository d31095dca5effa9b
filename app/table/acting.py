"""The board between two of the host's moments, while lines of the log are acted out."""

from dataclasses import replace

from core.mission.scene import Scene
from core.play.presentation.lines import Line


def scene_after(scene: Scene, line: Line) -> Scene:
    pieces = tuple(piece for piece in scene.pieces if piece.id != line.gone)
    if line.walk:
        mover, path = line.walk
        pieces = tuple(replace(piece, at=path[-1]) if piece.id == mover else piece for piece in pieces)
    doors = dict(scene.doors)
    if line.door and line.door[0] in doors:
        door, is_open = line.door
        doors[door] = replace(doors[door], open=is_open)
    return replace(scene, pieces=pieces, doors=doors)

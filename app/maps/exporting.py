"""Writes a mission's map for another tool. It needs a `QGuiApplication`."""

import os
from dataclasses import replace
from itertools import chain, count
from math import isqrt
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from core.board.board import Board
from core.board.plan import FloorPlan
from core.board.squares import Square
from core.files.writing import replacing, write_atomically
from core.interchange.survey import Survey
from core.interchange.tiled.writing import TILE_PIXELS, TILESET, tmx_bytes
from core.interchange.uvtt.writing import uvtt_bytes
from core.mission.model import Mission
from core.mission.rules import MissionRules
from core.mission.scene import DoorState, Scene, opening_scene
from core.script.wording import counted, listed
from editor.drawing.brushwork import Brushwork
from editor.drawing.colours import DARK
from editor.drawing.floors import Floor
from editor.drawing.images import encoded
from editor.drawing.painter import BoardPainter

_LONGEST_SIDE = 16384
_MOST_PIXELS = 8192**2
"""Browsers cannot be relied on to show a larger picture."""
_NEVER_KEPT = "teams, objectives and special rules"
_FIXED_MARKERS = ("start", "entry", "exit", "lift")


def export_map(mission: Mission, rules: MissionRules, path: Path, *, pixels: int = 100) -> Path | None:
    """A `.tmx`, for which it returns its tileset's picture; or else a `.dd2vtt`, with up to `pixels` to a square."""
    survey = Survey(mission.board, str(path))
    if path.suffix.lower() == ".tmx":
        return _write_tmx(mission, survey, path)
    sides = survey.columns, survey.rows
    pixels = min(pixels, _LONGEST_SIDE // max(sides), isqrt(_MOST_PIXELS // (sides[0] * sides[1])))
    png = encoded(_battle_map(mission, rules, survey, pixels), b"png")
    write_atomically(path, uvtt_bytes(survey, png, pixels))
    return None


def losses(mission: Mission, rules: MissionRules, suffix: str) -> str:
    """In sentences, what of this mission a file of that kind does not hold."""
    plan, layout = FloorPlan(mission.board), mission.board
    if suffix == ".tmx":
        return f"Left out: the backdrop, {_NEVER_KEPT}." if layout.backdrop else f"Left out: {_NEVER_KEPT}."
    gone = _counts(
        ("door’s lock", "doors’ locks", sum(map(layout.starts_locked, layout.doors))),
        ("marker", "markers", len(_lasting_scene(mission, rules).lifted_markers)),
    )
    drawn = _counts(
        ("low obstacle", "low obstacles", len(plan.obstacles)),
        ("raised square", "raised squares", len(plan.height_at)),
    )
    left_out = f"Left out: {', '.join([*gone, _NEVER_KEPT])}."
    return f"{left_out} Only in the picture: {listed(drawn)}." if drawn else left_out


def _counts(*things: tuple[str, str, int]) -> list[str]:
    return [counted(number, one, many) for one, many, number in things if number]


def _write_tmx(mission: Mission, survey: Survey, path: Path) -> Path:
    """Another picture of the usual name may be one that the user has repainted, so it is left alone."""
    png = encoded(_tileset(), b"png")
    names = chain([f"{path.stem}.tileset.png"], (f"{path.stem}.tileset-{number}.png" for number in count(2)))
    picture = next(each for each in map(path.with_name, names) if not os.path.lexists(each) or _holds(each, png))
    with replacing(path) as draft:
        draft.write_bytes(tmx_bytes(survey, mission.title, picture.name, mission.ruleset))
        if not os.path.lexists(picture):
            write_atomically(picture, png)
    return picture


def _holds(path: Path, content: bytes) -> bool:
    try:
        return path.stat().st_size == len(content) and path.read_bytes() == content
    except OSError:
        return False


def _battle_map(mission: Mission, rules: MissionRules, survey: Survey, pixels: int) -> QImage:
    image = QImage(survey.columns * pixels, survey.rows * pixels, QImage.Format.Format_RGB32)
    image.fill(QColor(DARK.ground))
    view = QRectF(*survey.corner, survey.columns, survey.rows)
    scene = _lasting_scene(mission, rules)
    # A marker that is only lifted would still show, by the gap that a room's name leaves for it.
    layout = mission.board.but(markers=[m for m in mission.board.markers if m.id not in scene.lifted_markers])
    with QPainter(image) as painter:
        painter.scale(pixels, pixels)
        painter.translate(-view.topLeft())
        BoardPainter(Board(layout), mission.team_ids, rules).paint(painter, scene, DARK, pixels, view)
    return image


def _lasting_scene(mission: Mission, rules: MissionRules) -> Scene:
    """Only what the players may see and what never moves. The tabletop opens and shuts doors, so they are frames."""
    on_show = {goal.target for goal in mission.objectives if goal.kind == "secure" and not goal.hidden}
    secret = {goal.target for goal in mission.objectives if goal.hidden} - on_show
    markers = mission.board.markers
    return replace(
        opening_scene(mission, rules.cards),
        doors={door.id: DoorState(open=True, locked=False) for door in mission.board.doors},
        pieces=(),
        lifted_markers=frozenset(
            m.id for m in markers if m.id in secret or not (m.kind in _FIXED_MARKERS or m.id in on_show)
        ),
    )


def _tileset() -> QImage:
    image = QImage(TILE_PIXELS * len(TILESET), TILE_PIXELS, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.scale(TILE_PIXELS, TILE_PIXELS)
        for column, kind in enumerate(TILESET):
            # The middle of a larger floor, clear of the trim round its edge.
            squares = [Square(column + across, down) for across in range(3) for down in range(3)]
            painter.save()
            painter.setClipRect(QRectF(column, 0, 1, 1))
            painter.translate(-1, -1)
            Floor(squares, hallway=kind == "hallway").paint(Brushwork(painter, DARK, TILE_PIXELS), alarmed=False)
            painter.restore()
    return image

"""Zones, hatched so that they are not taken for where a model can move. Each team's lines lean their own way."""

from collections.abc import Iterable
from functools import lru_cache

from PySide6.QtCore import QLineF
from PySide6.QtGui import QPainterPath

from core.board.squares import Square
from core.mission.scene import Zone
from editor.drawing.brushwork import Brushwork
from editor.drawing.colours import faded
from editor.drawing.marks import saved
from editor.drawing.shapes import outline, pen


def paint_zones(work: Brushwork, zones: Iterable[Zone]) -> None:
    """Those of one team are drawn as one."""
    by_team: dict[int | None, frozenset[Square]] = {}
    for zone in zones:
        by_team[zone.team] = by_team.get(zone.team, frozenset()) | zone.squares
    with saved(work.painter):
        for team, squares in by_team.items():
            colour, (border, hatching) = work.colours.side(team), _shapes(squares, team != 0)
            work.painter.setPen(pen(faded(colour, 0.22), work.at_least(0.035)))
            work.painter.drawLines(hatching)
            work.painter.setPen(pen(faded(colour, 0.75), work.at_least(0.05), dashes=(0.1, 0.1)))
            work.painter.drawPath(border)


@lru_cache(maxsize=8)
def _shapes(squares: frozenset[Square], falling: bool) -> tuple[QPainterPath, list[QLineF]]:
    """The two kinds of border lie side by side where they would otherwise hide each other."""
    hatching = [QLineF(x, y + (not falling), x + 1, y + falling) for x, y in squares]
    return outline(squares, inset=0.2 if falling else 0.12), hatching

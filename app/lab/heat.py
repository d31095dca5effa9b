"""Heat on a board, for the screen and for paper. More is both brighter and larger, so it needs no colour."""

from collections.abc import Mapping

from PySide6.QtGui import QColor, QPainter

from core.board.squares import Square
from core.play.observation import Heat
from editor.drawing.colours import Colours, faded
from editor.drawing.shapes import NO_PEN, grown, rect_of

HEATS = {
    Heat.TRAFFIC: ("Traffic", "steps by the teams"),
    Heat.FIGHTS: ("Fights", "attacks made or taken"),
    Heat.WOUNDS: ("Wounds", "wounds to the teams"),
    Heat.ALARMS: ("Alarms", "alarms in the room"),
}


def hue(heat: Heat, colours: Colours, share: float) -> QColor:
    tints = {Heat.TRAFFIC: colours.accent, Heat.FIGHTS: colours.opposition, Heat.WOUNDS: colours.danger}
    return faded(
        tints.get(heat, colours.terminals[1]), 0.08 + 0.37 * share if heat is Heat.ALARMS else 0.25 + 0.55 * share
    )


def paint_heat(painter: QPainter, heat: Heat, values: Mapping[Square, float], colours: Colours) -> None:
    """By the square root, or a few hot squares would leave the rest invisible."""
    most = max(values.values(), default=0)
    painter.setPen(NO_PEN)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for square, value in values.items():
        share = (value / most) ** 0.5
        painter.setBrush(hue(heat, colours, share))
        painter.drawRoundedRect(grown(rect_of(square), -0.38 + 0.32 * share), 0.12, 0.12)


def heat_key(heat: Heat, values: Mapping[Square, float]) -> str:
    what = HEATS[heat][1]
    if not any(values.values()):
        return f"No {what} have been counted."
    most = max(values.values())
    return f"The largest mark stands for {most:{'.1f' if most >= 0.1 else '.1g'}} {what}, in an average game."

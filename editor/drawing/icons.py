"""Icons as outlines, which stay sharp at any size and put no stray characters into a PDF's text.

A glyph is named as in the Material Design Icons font that qtawesome ships, such as `door-open`.
"""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import ClassVar

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QIconEngine, QPainter, QPainterPath, QPixmap, QRawFont, QTransform

from editor.drawing.colours import Colour, current_colours, faded

TERMINAL_GLYPH = "console"
UNKNOWN_GLYPH = "help"

_CARD_GLYPHS = {
    "hacker": "laptop",
    "leader": "chevron-triple-up",
    "skimmer": "run-fast",
    "uberboy": "arm-flex",
    "ronin": "sword-cross",
    "agent": "incognito",
    "officer": "police-badge",
    "drone": "quadcopter",
    "robot": "robot-angry",
    "pistol": "pistol",
    "rifle": "magazine-rifle",
    "heavy": "ammunition",
    "club": "baseball-bat",
    "blade": "sword",
    "deck": "chip",
    "optics": "eye-circle",
    "legs": "run",
    "arm": "arm-flex",
    "armour": "shield-half-full",
    "virus": "virus",
    "booster": "rocket-launch",
    "shield": "shield-lock",
    "grenade": "bomb",
    "mine": "mine",
    "medical": "medical-bag",
    "neurochip": "memory",
    "sniffer": "radar",
    "resources": "battery-charging-high",
    "adrenaline": "heart-flash",
    "event": "alert-decagram",
    "agenda": "eye-off",
    "civilian": "account",
    "monster": "skull",
    "tile": "floor-plan",
    "box": "package-variant-closed",
    "card": "cards-playing-outline",
    "loot": "bag-personal",
    "item": "star-four-points",
    "radiation": "radioactive",
    "chem": "flask",
    "search": "magnify",
    "repeater": "access-point",
    "firewall": "wall-fire",
    "immobilized": "snowflake",
    "isolated": "lan-disconnect",
    "disabled": "power-plug-off",
    "possessed": "ghost",
    "targeted": "crosshairs-gps",
    "mask": "drama-masks",
    "noise": "blur",
    "support": "shield-star",
    "fatigue": "sleep",
    "harm": "bandage",
    "bleeding": "water",
    "stunned": "creation",
    "fleeing": "run-fast",
    "aim": "target",
    "power": "flash",
    "blessing": "hand-heart",
    "walker": "robot-industrial",
    "engineer": "wrench",
    "parachute": "parachute",
    "program": "code-braces",
    "soldier": "account-hard-hat",
    "pilot": "racing-helmet",
    "fire": "fire",
    "poison": "bottle-tonic-skull",
    "clerk": "account-tie",
    "broadcast": "broadcast",
    "perk": "star-circle",
    "fist": "boxing-glove",
    "raider": "pirate",
    "coins": "cash-multiple",
    "trap": "spider-web",
}
_MARKER_GLYPHS = {
    "start": "flag-variant",
    "entry": "location-enter",
    "objective": "star-four-points",
    "exit": "exit-run",
    "lift": "elevator-passenger",
    "token": "alpha-a-circle",
}
_EM = 512


def card_icons() -> list[str]:
    return sorted(_CARD_GLYPHS)


def card_glyph(word: str) -> str:
    """The glyph for a card's or a piece's `icon` word."""
    return _CARD_GLYPHS.get(word, UNKNOWN_GLYPH)


def marker_glyph(kind: str, icon: str = "") -> str:
    """`icon` is the `MarkerKind`'s."""
    return card_glyph(icon) if icon else _MARKER_GLYPHS.get(kind, UNKNOWN_GLYPH)


def draw_glyph(painter: QPainter, glyph: str, centre: QPointF, size: float, colour: Colour) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(centre)
    painter.scale(size, size)
    painter.fillPath(_outline(glyph), QColor(colour))
    painter.restore()


def icon(glyph: str, colour: Colour | None = None) -> QIcon:
    """For buttons, menus and lists. With no colour, it follows the theme's text."""
    return QIcon(_GlyphEngine(glyph, colour))


class _GlyphEngine(QIconEngine):
    _clones: ClassVar[list[QIconEngine]] = []
    """PySide does not hand a clone over to Qt, and would free it while Qt still used it."""

    def __init__(self, glyph: str, colour: Colour | None) -> None:
        super().__init__()
        _outline(glyph)  # A wrong name should fail here, not in the middle of painting.
        self._glyph, self._colour = glyph, colour

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        colours = current_colours()
        colour = self._colour or (colours.accent if state is QIcon.State.On else colours.text)
        if mode is QIcon.Mode.Disabled:
            colour = faded(colours.muted, 0.5)
        draw_glyph(painter, self._glyph, QRectF(rect).center(), min(rect.width(), rect.height()), colour)

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        pixmap = QPixmap(size)
        pixmap.fill(Qt.GlobalColor.transparent)
        if not pixmap.isNull():
            with QPainter(pixmap) as painter:
                self.paint(painter, pixmap.rect(), mode, state)
        return pixmap

    def clone(self) -> QIconEngine:
        self._clones.append(_GlyphEngine(self._glyph, self._colour))
        return self._clones[-1]


@cache
def _outline(glyph: str) -> QPainterPath:
    """One unit wide, about the origin."""
    typeface, codes = _icon_font()
    path = typeface.pathForGlyph(typeface.glyphIndexesForString(chr(int(codes[glyph], 16)))[0])
    path.translate(-_EM / 2, (typeface.ascent() - typeface.descent()) / 2)
    return QTransform.fromScale(1 / _EM, 1 / _EM).map(path)


@cache
def _icon_font() -> tuple[QRawFont, dict[str, str]]:
    """Read from qtawesome's files, as its own loader installs a dozen fonts into a Windows user's account."""
    package = find_spec("qtawesome")
    assert package
    folder = Path(str(package.origin)).parent / "fonts"
    typeface = QRawFont(max(folder.glob("materialdesignicons6-*.ttf")).read_bytes(), _EM)
    return typeface, json.loads(max(folder.glob("materialdesignicons6-*.json")).read_bytes())

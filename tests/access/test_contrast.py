"""Both themes meet WCAG 2's level AA, in the pairs of named colours that are painted one on the other."""

from itertools import product

import pytest
from PySide6.QtGui import QColor

from app.shell.theme import _shades
from editor.drawing.colours import DARK, LIGHT

SURFACES = "ground", "panel", "raised", "field"
FLOORS = "room", "hallway"
MEANINGS = "accent", "good", "warning", "danger"
SIDES = "opposition", "objective", *(f"{kind} {place}" for kind in ("team", "terminal") for place in range(4))

WORDS = [
    *product(("text", "muted", *MEANINGS), (*SURFACES, "hover", "chosen")),
    *product(("text", "muted"), FLOORS),
    *product(SIDES, ("panel", "raised")),
    *product(["on_accent"], (*MEANINGS, *SIDES, "bright", "door")),
]
SHAPES = [*product((*SIDES, "wall", "door", "accent"), (*FLOORS, "ground")), *product(["faint"], SURFACES)]
"""Tokens, walls and doors on the board; and the edges of fields and tick boxes."""


def luminance(colour):
    channels = QColor(colour).getRgbF()[:3]
    linear = (each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels)
    return sum(weight * each for weight, each in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrast(one, other):
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def test_the_measure_is_the_standards():
    assert (round(contrast("#000", "#fff"), 2), round(contrast("#767676", "#fff"), 2)) == (21, 4.54)


@pytest.mark.parametrize("colours", [DARK, LIGHT], ids=["dark", "light"])
@pytest.mark.parametrize(("pairs", "least"), [(WORDS, 4.5), (SHAPES, 3)], ids=["words", "shapes"])
def test_what_is_painted_stands_out(colours, pairs, least):
    shades = _shades(colours)
    for kind, each in (("team", colours.teams), ("terminal", colours.terminals)):
        shades |= {f"{kind} {place}": colour for place, colour in enumerate(each)}
    ratios = {f"{ink} on {ground}": contrast(shades[ink], shades[ground]) for ink, ground in pairs}
    assert not {pair: round(ratio, 2) for pair, ratio in ratios.items() if ratio < least}

"""The packaged typeface, so that text looks the same everywhere and shows even where the system has no fonts."""

from functools import cache

import font_roboto
from PySide6.QtGui import QFont, QFontDatabase

FAMILY = "Roboto"
REGULAR, MEDIUM, BOLD, BLACK = QFont.Weight.Normal, QFont.Weight.Medium, QFont.Weight.Bold, QFont.Weight.Black


@cache
def load_fonts() -> None:
    """Needs a `QGuiApplication`."""
    for style in ("", "Italic", "Medium", "Bold", "Black"):
        QFontDatabase.addApplicationFont(font_roboto.font_files[FAMILY + style])


def font(pixels: int, weight: QFont.Weight = REGULAR, *, spacing: float = 0) -> QFont:
    """`spacing` is added between letters, as a share of their width."""
    load_fonts()
    result = QFont(FAMILY)
    result.setPixelSize(pixels)
    result.setWeight(weight)
    if spacing:
        # Absolute spacing would grow with a printer's resolution.
        result.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 100 * (1 + spacing))
    return result

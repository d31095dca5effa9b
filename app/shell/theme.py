"""Styles every ordinary widget from one set of named colours, so that no view needs a style sheet of its own.

A widget picks a variant with its `role` property, set before it is shown. The style sheet has them all, such as:

- a button: "primary" (one to a view), "danger", or for a QToolButton, "button" to look like a push button;
- a label: "title", "heading", "section", "passage", "muted", "good", "warning" or "danger";
- a QFrame: "card" (raised, with a border), "panel", "ground" (as dark as the board's) or "bar" (a strip at the foot).
"""

from functools import cache
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from app.shell.collector import collector_held
from app.shell.style_sheet import STYLE_SHEET
from editor.drawing.colours import DARK, LIGHT, Colours, mixed, use_colours

_PALETTE = {
    "panel": ("Window",),
    "field": ("Base",),
    "shadow": ("Dark", "Shadow"),
    "raised": ("Button", "AlternateBase", "ToolTipBase", "Light", "Midlight"),
    "line": ("Mid",),
    "text": ("WindowText", "Text", "ButtonText", "ToolTipText", "BrightText", "HighlightedText"),
    "muted": ("PlaceholderText",),
    "accent": ("Accent", "Link", "LinkVisited"),
    "chosen": ("Highlight",),
}
_STROKES = {
    "down": ("M4 6l4 4 4-4", "muted"),
    "up": ("M4 10l4-4 4 4", "muted"),
    "tick": ("M3.5 8.5l3 3 6-7", "on_accent"),
}


def use_theme(name: str) -> None:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    apply_theme(app, LIGHT if name == "light" else DARK)


def apply_theme(app: QApplication, colours: Colours) -> None:
    shades = _shades(colours)
    sheet = Template(STYLE_SHEET).substitute(shades, **_stroke_files(shades))
    use_colours(colours)
    if app.styleSheet() == sheet:
        return
    with collector_held():
        if not app.styleSheet():
            app.setStyle("Fusion")
        held = _HeldPaletteChanges()
        app.installEventFilter(held)
        app.setPalette(_palette(shades))
        app.setStyleSheet(sheet)
        app.removeEventFilter(held)
    held.deliver()


class _HeldPaletteChanges(QObject):
    """A widget may answer new colours by making its children anew, and Qt crashes if one goes while it is restyling."""

    def __init__(self) -> None:
        super().__init__()
        self._receivers: dict[QObject, None] = {}

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is not QEvent.Type.PaletteChange:
            return False
        self._receivers[watched] = None
        return True

    def deliver(self) -> None:
        for receiver in filter(isValid, self._receivers):
            QApplication.sendEvent(receiver, QEvent(QEvent.Type.PaletteChange))


def _shades(colours: Colours) -> dict[str, str]:
    return {name: colour for name, colour in vars(colours).items() if isinstance(colour, str)} | {
        "hover": mixed(colours.raised, colours.text, 0.08).name(),
        "chosen": mixed(colours.panel, colours.accent, 0.18).name(),
        "bright": mixed(colours.accent, colours.text, 0.25).name(),
        "faint": mixed(colours.panel, colours.muted, 0.62 if colours.dark else 0.76).name(),
        "field": colours.ground if colours.dark else colours.raised,
    }


def _palette(shades: dict[str, str]) -> QPalette:
    palette = QPalette()
    for shade, roles in _PALETTE.items():
        for role in roles:
            palette.setColor(QPalette.ColorRole[role], QColor(shades[shade]))
    for role in _PALETTE["text"]:
        palette.setColor(QPalette.ColorGroup.Disabled, QPalette.ColorRole[role], QColor(shades["faint"]))
    return palette


def _stroke_files(shades: dict[str, str]) -> dict[str, str]:
    """A style sheet can take its arrows and ticks only from files."""
    files = {}
    for name, (path, shade) in _STROKES.items():
        file = Path(_scratch_folder().name) / f"{name}-{shades[shade][1:]}.svg"
        file.write_text(
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><path d="{path}" fill="none" '
            f'stroke="{shades[shade]}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/></svg>',
            encoding="utf-8",
        )
        files[name] = f'url("{file.as_posix()}")'
    return files


@cache
def _scratch_folder() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="breachplan-", ignore_cleanup_errors=True)

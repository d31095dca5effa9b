"""Text that stays text: left alone, Qt guesses whether a label or a tooltip is HTML."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from editor.widgets.roles import restyle


class Label(QLabel):
    """Plain text. Its `role` picks a style from the theme: title, heading, section, muted, good, warning or danger."""

    def __init__(self, text: str = "", role: str = "", *, wrap: bool = True) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wrap)
        self.setProperty("role", role)
        self.setText(text)

    def set_role(self, role: str) -> None:
        restyle(self, role)


def body(text: str = "") -> Label:
    return Label(text)


def heading(text: str = "") -> Label:
    return Label(text, "heading")


def section(text: str = "") -> Label:
    """A small heading over one part of a panel."""
    return Label(text.upper(), "section", wrap=False)


def muted(text: str = "") -> Label:
    return Label(text, "muted")


def tooltip(text: str) -> str:
    """What to give `setToolTip` so that it shows exactly this text."""
    wrapping = "pre" if all(len(line) < 60 for line in text.splitlines()) else "pre-wrap"
    return f'<p style="white-space: {wrapping}">{escape(text)}</p>' if text else ""


def literal(text: str) -> str:
    """What to give a button, a tab or a menu item, which would take an ampersand for a shortcut."""
    return text.replace("&", "&&")

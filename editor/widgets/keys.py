"""Keys are written once, as on Windows and Linux. This is what becomes of them on each system and keyboard."""

import re
import sys
from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

ARROWS: Mapping[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
ENTER = Qt.Key.Key_Return, Qt.Key.Key_Enter
MACOS = sys.platform == "darwin"

# On macOS, Qt's “Ctrl” is Cmd and its “Meta” is Control.
_ON_A_MAC = {
    "Ctrl+Tab": "Meta+Tab",  # Switches programs.
    "Ctrl+Shift+Tab": "Meta+Shift+Tab",
    "Ctrl+M": "Ctrl+Shift+M",  # Minimises.
    "Ctrl+F5": "Alt+F5",  # Starts VoiceOver.
    **{f"Alt+{digit}": f"Ctrl+Alt+{digit}" for digit in range(10)},  # These type # and brackets on many layouts.
}
_NAMED = re.compile(r"\b(?:Ctrl|Alt)(?:\+\w+)*\b")
_HELD = Qt.KeyboardModifier


def shortcut(keys: str) -> QKeySequence:
    return QKeySequence(_ON_A_MAC.get(keys, keys) if MACOS else keys)


def naming_keys(text: str) -> str:
    """Our own words, with each key that they name as it is on this system."""
    if not MACOS:
        return text
    ours = _NAMED.sub(lambda keys: _ON_A_MAC.get(keys[0], keys[0]), text)
    return ours.replace("Ctrl", "Cmd").replace("Alt+", "Option+").replace("Meta+", "Control+")


def is_delete(press: QKeyEvent) -> bool:
    """A Mac's key that is marked “delete” is Backspace."""
    return press.key() == Qt.Key.Key_Delete or (MACOS and press.key() == Qt.Key.Key_Backspace)


def is_command(press: QKeyEvent) -> bool:
    """Rather than typing. Many letters need AltGr, which Windows reports as Ctrl and Alt, or on a Mac, Option."""
    held = press.modifiers() & (_HELD.ControlModifier | _HELD.AltModifier | _HELD.MetaModifier)
    for_letters = _HELD.AltModifier if MACOS else _HELD.ControlModifier | _HELD.AltModifier
    return bool(held) and not (held == for_letters and not press.text().isascii())

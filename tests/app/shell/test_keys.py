"""The keys on a Mac and with AltGr. Qt is not on a Mac here, so these show only what is asked of it."""

from collections import Counter

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent

from app.shell.views import View
from editor.widgets import keys
from editor.widgets.actions import label_of
from tests.samples import COLD_STORAGE

CTRL, ALT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier
THE_SYSTEMS = {
    *("Ctrl+H", "Ctrl+Alt+H", "Ctrl+M", "Ctrl+Alt+M", "Ctrl+Space", "Ctrl+Tab", "Ctrl+Shift+Tab", "Ctrl+`", "Ctrl+F5"),
    *("Ctrl+Shift+Q", "Ctrl+Shift+3", "Ctrl+Shift+4", "Ctrl+Shift+5", "Ctrl+Alt+D", "F11"),
    *(f"Alt+{digit}" for digit in range(10)),
}
# Qt moves an item that begins with one of these to the program's own menu.
TAKEN_FOR_A_ROLE = "about", "config", "preference", "options", "setting", "setup", "quit", "exit"


@pytest.fixture
def mac(monkeypatch):
    monkeypatch.setattr(keys, "MACOS", True)


def press(key, held=Qt.KeyboardModifier.NoModifier, text=""):
    return QKeyEvent(QEvent.Type.KeyPress, key, held, text)


def test_on_a_mac_no_menu_item_has_a_key_of_the_systems_or_is_taken_for_another(mac, window):
    window.open_file(COLD_STORAGE)
    window.table.start(window.editor.document.mission, window.editor.document.ruleset, 1)
    for view in View:
        window.show_view(view)
        items = [item for menu in window.menuBar().actions() for item in menu.menu().actions()]
        used = Counter(each.toString() for item in items for each in item.shortcuts())
        assert max(used.values()) == 1
        guessed = [label_of(item) for item in items if item.menuRole() is QAction.MenuRole.TextHeuristicRole]
        assert [label for label in guessed if label.lower().startswith(TAKEN_FOR_A_ROLE)] == []
    everywhere = {each.toString() for action in window.findChildren(QAction) for each in action.shortcuts()}
    assert {"Meta+Tab", "Ctrl+Alt+1", "Ctrl+Shift+M"} <= everywhere
    assert not everywhere & THE_SYSTEMS


def test_a_sentence_names_a_macs_keys_only_there(monkeypatch):
    sentence = "Ctrl+R turns it. Hold Ctrl, or press Ctrl+Tab or Alt+1. Alternatively, Shift."
    monkeypatch.setattr(keys, "MACOS", False)
    assert keys.naming_keys(sentence) == sentence
    monkeypatch.setattr(keys, "MACOS", True)
    assert keys.naming_keys(sentence) == (
        "Cmd+R turns it. Hold Cmd, or press Control+Tab or Cmd+Option+1. Alternatively, Shift."
    )


@pytest.mark.parametrize(("is_mac", "for_letters"), [(False, CTRL | ALT), (True, ALT)])
def test_deleting_and_typing_an_accent(monkeypatch, is_mac, for_letters):
    monkeypatch.setattr(keys, "MACOS", is_mac)
    assert keys.is_delete(press(Qt.Key.Key_Delete))
    assert keys.is_delete(press(Qt.Key.Key_Backspace)) == is_mac
    assert not keys.is_command(press(Qt.Key.Key_L, for_letters, "ł"))
    assert keys.is_command(press(Qt.Key.Key_L, for_letters, "l"))
    assert keys.is_command(press(Qt.Key.Key_L, CTRL, "д"))

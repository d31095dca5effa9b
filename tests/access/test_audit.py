"""The audit finds each fault that it looks for."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QLabel, QLineEdit, QPlainTextEdit, QPushButton, QVBoxLayout

from tests.access.audit import Audit

FAULTS = {
    "has no name": lambda: QLineEdit(accessibleName="turn_limit"),
    "out of the keyboard’s reach": lambda: QPushButton("Go", focusPolicy=Qt.NoFocus),
    "Tab is trapped": lambda: QPlainTextEdit(accessibleName="Story"),
    "is clipped": lambda: QLabel("Far too many words for it", maximumWidth=40),
    "Alt+S has two meanings": lambda: QPushButton("&Stop"),
    "it needs": lambda: QLabel("Tall", minimumHeight=720),
}


@pytest.mark.parametrize("words", FAULTS)
def test_a_fault_is_found(user, words):
    def look(dialog):
        dialog.activateWindow()
        assert QTest.qWaitForWindowActive(dialog)
        assert any(words in fault for fault in Audit().faults(dialog))
        dialog.close()

    dialog = QDialog(user.window)
    column = QVBoxLayout(dialog)
    for part in (QPushButton("&Save"), QPushButton("Cancel"), FAULTS[words]()):
        column.addWidget(part)
    user.will(look)
    dialog.exec()

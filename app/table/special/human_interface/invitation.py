"""The way on from the map to the cyberwarfare board, at a game's first question."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QWidget

from app.table.asking.choices import choice_button
from core.play.presentation.previews import Preview

_WORDS = Preview("On to the cyber board", "Press Enter to see your hand", ("C flips between it and the map.",))


class Invitation(QWidget):
    """It has the Enter key for as long as it is showing."""

    accepted = Signal()

    def __init__(self) -> None:
        super().__init__()
        button = choice_button(_WORDS, self.accepted.emit, primary=True)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 16, 10)
        row.addWidget(button)
        enter = QShortcut(self)
        enter.setKeys([QKeySequence("Return"), QKeySequence("Enter")])
        enter.setAutoRepeat(False)
        enter.activated.connect(self.accepted)

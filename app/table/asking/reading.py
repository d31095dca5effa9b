"""What is to be read in full, under the board: the briefing, a piece of story or the ending."""

from collections.abc import Iterable

from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from app.table.column import Column
from editor.widgets.labels import Label, section

_TALLEST = 150


class Reading(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "bar")
        self._column = Column(_TALLEST)
        self._shown: list[tuple[str, str]] = []
        layout = QVBoxLayout(self)
        layout.setContentsMargins(16, 10, 16, 10)
        layout.addWidget(self._column)
        self.hide()

    def show_passages(self, passages: Iterable[tuple[str, str]]) -> None:
        """Each under its heading, which may be empty. A blank passage is left out."""
        shown = [(heading, text.strip()) for heading, text in passages if text.strip()]
        if shown == self._shown:
            return
        self._shown = shown
        widgets: list[QWidget] = []
        for heading, text in shown:
            widgets += [section(heading)] if heading else []
            widgets.append(Label(text, "passage"))
        self._column.fill(widgets)
        self.setVisible(bool(shown))

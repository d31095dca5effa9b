"""Asks what to call a flag or a counter."""

from collections.abc import Callable

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from core.files.errors import RefusedError
from editor.widgets.dialogs import Message
from editor.widgets.labels import Label


class NameQuestion(Message):
    """It cannot be accepted while `vet` refuses the name, and says why."""

    def __init__(self, parent: QWidget, headline: str, advice: str, name: str, vet: Callable[[str], object]) -> None:
        super().__init__(parent, headline, advice, "OK", "Cancel")
        self._vet = vet
        self._field, self._refusal = QLineEdit(name), Label(role="danger")
        self._field.setAccessibleName("Name")
        self._field.textChanged.connect(self._judge)
        self.content.addWidget(self._field)
        self.content.addWidget(self._refusal)

    def answer(self) -> str:
        """Waits, and returns the name, or nothing."""
        return self._field.text().strip() if self.ask() == "OK" else ""

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._field.setFocus()
        self._field.selectAll()

    def _judge(self, name: str) -> None:
        try:
            self._vet(name)
            self._refusal.setText("")
        except RefusedError as refusal:
            self._refusal.setText(str(refusal))
        self._default.setEnabled(not self._refusal.text())

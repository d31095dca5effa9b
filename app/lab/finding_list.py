"""A simulation's findings. Pointing or tabbing to one shows it on the board, and its button replays such a game."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QEnterEvent, QFocusEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from app.roster.results.lines import prose
from core.lab.findings import Finding
from editor.widgets.buttons import icon_button


class FindingList(QWidget):
    pointed_at = Signal(tuple)
    watch_requested = Signal(object)
    """Carries a seed, which may be too large for Qt's integers."""

    def __init__(self) -> None:
        super().__init__()
        self._rows: list[_Row] = []
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(5)

    def show_findings(self, findings: Sequence[Finding]) -> None:
        while len(self._rows) < len(findings):
            self._rows.append(row := _Row(self))
            self._column.addWidget(row)
        for row, finding in zip(self._rows, findings, strict=False):
            row.show_finding(finding)
        for place, row in enumerate(self._rows):
            row.setVisible(place < len(findings))


class _Row(QFrame):
    def __init__(self, owner: FindingList) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._owner, self._finding, self._words = owner, Finding(""), prose("")
        self._watch = icon_button(
            "", "play", lambda: owner.watch_requested.emit(self._finding.seed), "Watch such a game"
        )
        row = QHBoxLayout(self)
        row.setContentsMargins(11, 6, 5, 6)
        row.addWidget(self._words, 1)
        row.addWidget(self._watch, 0, Qt.AlignmentFlag.AlignVCenter)

    def show_finding(self, finding: Finding) -> None:
        self._finding = finding
        self.setAccessibleName(finding.words)
        self._words.setText(finding.words)
        self._words.set_role("" if finding.tone == "plain" else finding.tone)
        self._watch.setAccessibleName(f"Watch: {finding.words}")
        self._watch.setVisible(finding.seed is not None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._owner.pointed_at.emit(self._finding.squares)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._owner.pointed_at.emit(())

    def enterEvent(self, event: QEnterEvent) -> None:
        self._owner.pointed_at.emit(self._finding.squares)

    def leaveEvent(self, event: QEvent) -> None:
        self._owner.pointed_at.emit(())

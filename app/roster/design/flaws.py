"""What is wrong with the design, kept up to date."""

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from app.roster.design.draft import DesignDraft
from campaign.design.checks import Flaw, check
from campaign.design.model import Design
from core.script.wording import counted
from editor.drawing.icons import icon
from editor.widgets.labels import Label

_PAUSE_MILLISECONDS = 150
_LIST_HEIGHT = 132


class FlawList(QWidget):
    """It checks in a pause between edits."""

    found = Signal(list)

    def __init__(self, draft: DesignDraft) -> None:
        super().__init__()
        self._draft = draft
        self._flaws: list[Flaw] = []
        self._checked: Design | None = None
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self.check_now)
        self._summary, self._list = Label(), QListWidget()
        self._summary.setContentsMargins(16, 8, 14, 8)
        self._list.setAccessibleName("Problems")
        self._list.setWordWrap(True)
        self._list.setIconSize(QSize(30, 17))
        self._list.setTextElideMode(Qt.TextElideMode.ElideNone)
        self._list.setFixedHeight(_LIST_HEIGHT)
        self._list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.itemClicked.connect(self._go_to)
        self._list.itemActivated.connect(self._go_to)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self._summary)
        column.addWidget(self._list)
        draft.loaded.connect(self.check_now)
        draft.changed.connect(self._pause.start)

    def check_now(self) -> list[Flaw]:
        if self._draft.design is not self._checked:
            self._checked = self._draft.design
            self._show(check(self._checked, self._draft.rules))
            self.found.emit(self._flaws)
        return self._flaws

    def _show(self, flaws: list[Flaw]) -> None:
        errors = sum(flaw.is_error for flaw in flaws)
        if flaws != self._flaws:
            self._flaws = flaws
            self._list.clear()
            for flaw in flaws:
                QListWidgetItem(icon("close-octagon" if flaw.is_error else "alert-outline"), flaw.message, self._list)
        self._list.setVisible(bool(flaws))
        if errors:
            self._summary.setText(f"{counted(errors, 'thing')} to put right before it can be played")
        elif flaws:
            self._summary.setText(f"It can be played, with {counted(len(flaws), 'warning')}")
        else:
            self._summary.setText("Every mission can be reached, and every path ends")
        self._summary.set_role("danger" if errors else "warning" if flaws else "good")

    def _go_to(self, item: QListWidgetItem) -> None:
        flaw = self._flaws[self._list.row(item)]
        if flaw in self.check_now():
            self._draft.select(flaw.about)

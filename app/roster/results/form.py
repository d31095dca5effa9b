"""The short form for a game played on a real table, and for correcting any game."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QFrame, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from app.roster.desk import Desk
from app.roster.results.lines import Scroll, prose, stack
from app.roster.results.report import SettlementReport, what_stands
from app.roster.results.sheet import ResultSheet
from campaign.games import Settlement, Sortie
from core.files.errors import BreachplanError, RefusedError
from core.play.debrief import Debrief
from core.script.wording import shown_title
from editor.widgets.dialogs import reporting
from editor.widgets.labels import section, tooltip
from editor.widgets.rows import side_by_side

Settle = Callable[[Debrief, bool], Settlement]
"""Given a result, and whether this is only a rehearsal."""

_WIDTH, _PREVIEW_WIDTH = 1000, 350
_LEAST_HEIGHT, _MARGIN, _ROOM_FOR_LOOT = 480, 70, 40
_TYPING_MILLISECONDS = 300
_UNDECIDED = "Say how the game went."


def enter_result(desk: Desk, sortie: Sortie) -> Settlement | None:
    """None if the user thinks better of it."""
    games, closed = desk.campaign.games, not desk.history.is_open(sortie.ticket.chapter)

    def record(debrief: Debrief, rehearsal: bool) -> Settlement:
        return games.record(sortie, debrief, anyway=closed, rehearsal=rehearsal)

    advice = "It is not open at present. The game will count, and be marked as off the path." if closed else ""
    return ResultForm(desk, sortie, None, record, advice).ask()


def correct_result(desk: Desk, game_id: int) -> Settlement | None:
    """None if the user thinks better of it."""
    games = desk.campaign.games

    def correct(debrief: Debrief, rehearsal: bool) -> Settlement:
        return games.correct(game_id, debrief, rehearsal=rehearsal)

    desk.catch_up()
    with reporting(desk.view, "That game cannot be corrected"):
        sortie, game = games.sortie_of(game_id), desk.history.game(game_id)
        if game:
            advice = f"Later games stand. The ledger makes up any difference.{what_stands(game, desk.charter)}"
            return ResultForm(desk, sortie, game.debrief, correct, advice).ask()
    return None


class ResultForm(QDialog):
    """The questions, beside what their answers would lead to. It stays open until the result is safely kept."""

    def __init__(self, desk: Desk, sortie: Sortie, recorded: Debrief | None, settle: Settle, advice: str) -> None:
        super().__init__(desk.view)
        self.setWindowTitle("Correct a result" if recorded else "Enter a result")
        self._desk, self._settle = desk, settle
        self._settlement: Settlement | None = None
        self._sheet = ResultSheet(sortie, desk.charter, recorded)
        self._preview = Scroll("What will come of it")
        self._save = QPushButton("Save the correction" if recorded else "Record the result", default=True)
        self._save.setProperty("role", "primary")
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_MILLISECONDS)
        title = shown_title(sortie.mission.title)
        remark = [prose(advice, "muted")] if advice else []
        self._head = stack(prose(f"How did “{title}” go?", "heading"), *remark)
        self._head.setContentsMargins(24, 18, 20, 10)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(stack(self._head, self._sheet, spacing=0), 1)
        row.addWidget(self._consequences())
        self._sheet.changed.connect(self._rehearse)
        self._sheet.typed.connect(self._wait_for_typing)
        self._typing.timeout.connect(self._rehearse)
        self._save.clicked.connect(self._keep)
        self._rehearse()

    def ask(self) -> Settlement | None:
        room = self._desk.view.window().size()
        width = min(_WIDTH, room.width())
        left = width - _PREVIEW_WIDTH
        wanted = self._head.heightForWidth(left) + self._sheet.height_wanted(left) + _ROOM_FOR_LOOT
        self.resize(width, max(_LEAST_HEIGHT, min(wanted, room.height() - _MARGIN)))
        self._sheet.begin()
        self.exec()
        self._typing.stop()
        self.deleteLater()
        return self._settlement

    def _consequences(self) -> QFrame:
        cancel = QPushButton("Cancel", autoDefault=False)
        cancel.clicked.connect(self.reject)
        frame = QFrame()
        frame.setProperty("role", "ground")
        frame.setFixedWidth(_PREVIEW_WIDTH)
        column = QVBoxLayout(frame)
        column.setContentsMargins(18, 22, 18, 18)
        column.setSpacing(10)
        column.addWidget(section("What will come of it"))
        column.addWidget(self._preview, 1)
        column.addWidget(side_by_side(cancel, self._save, spacing=8))
        return frame

    def _wait_for_typing(self) -> None:
        """A new note is a change too, and may be saved before it has been rehearsed."""
        self._refuse_because("" if self._sheet.debrief() else _UNDECIDED)
        self._typing.start()

    def _rehearse(self) -> None:
        debrief = self._sheet.debrief()
        if debrief is None:
            self._show(prose(f"{_UNDECIDED} The pay, and what opens next, will show here.", "muted"), _UNDECIDED)
            return
        try:
            self._show(SettlementReport(self._settle(debrief, True), self._desk.charter, stories=False))
        except RefusedError as refusal:
            self._show(prose(str(refusal), "muted"), str(refusal))
        except BreachplanError as error:
            # It may pass, as when another program has the file, so saving can still be tried.
            self._show(prose(str(error), "danger"))

    def _show(self, preview: QWidget, refusal: str = "") -> None:
        scrolled = self._preview.verticalScrollBar().value()
        self._preview.hold(preview)
        self._preview.verticalScrollBar().setValue(scrolled)
        self._refuse_because(refusal)

    def _refuse_because(self, reason: str) -> None:
        self._save.setEnabled(not reason)
        self._save.setToolTip(tooltip(reason))

    def _keep(self) -> None:
        def settle() -> None:
            if debrief := self._sheet.debrief():
                self._settlement = self._settle(debrief, False)

        if self._desk.do(settle, "The result could not be saved"):
            self.accept()

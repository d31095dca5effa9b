"""An interlude from its first roll to its last choice: what has happened, what is asked, and what will change."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QFrame, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from app.roster.desk import Desk
from app.roster.interlude.asking import DiePad, OptionList
from app.roster.interlude.telling import tell_changes, tell_happening
from app.roster.results.lines import Scroll, priced, prose, stack
from campaign.interludes.bookmarks import find_place, forget_place, mark_place
from campaign.interludes.interlude import Interlude
from campaign.interludes.outcome import Happening
from core.files.errors import BreachplanError
from core.play.decisions import Chance, Decision
from core.script.wording import shown_title, signed
from editor.widgets.dialogs import reporting
from editor.widgets.labels import section, tooltip
from editor.widgets.rows import refill

_WIDTH, _HEIGHT, _MARGIN = 1160, 680, 70
_DIE_SIZE, _FUNDS_WIDTH = 32, 260
_OPENINGS = {
    "roll": "Roll the dice here\nThey belong to this game, and fall the same way if you leave and come back.",
    "type": "Roll our own dice\nYou are asked for each in turn.",
    "skip": "Skip it\nThe team stays as it is, and the ledger says so.",
}


def play_interlude(desk: Desk, team: int) -> None:
    """One that was left unfinished carries on, unless the team has changed since."""
    desk.choose_team(team)
    with reporting(desk.view, "That could not be begun"):
        fresh = desk.campaign.interludes.begin(team)
        desk.catch_up()
        _InterludeDialog(desk, fresh, find_place(fresh.terms)).ask()


def play_interlude_soon(desk: Desk, team: int) -> None:
    """For a button that is replaced as soon as the campaign changes, which must not happen within its click."""
    QTimer.singleShot(0, desk, partial(play_interlude, desk, team))


class _InterludeDialog(QDialog):
    def __init__(self, desk: Desk, fresh: Interlude, under_way: Interlude | None) -> None:
        super().__init__(desk.view)
        self._desk, self._fresh = desk, fresh
        self._now = under_way
        """None until the players have said whose dice are rolled."""
        self.setWindowTitle(fresh.terms.steps.interlude_title)
        self._log, self._question, self._changes = _Log(), Scroll("The question"), Scroll("What will change")
        self._aside = _panel("ground", section("What will change"), self._changes)
        self._back, self._later = QPushButton("Back", autoDefault=False), QPushButton("Later", autoDefault=False)
        self._keep = QPushButton("Keep it", default=True)
        self._keep.setProperty("role", "primary")
        self._later.setToolTip(tooltip("Nothing is changed, and it can be taken up again."))
        self._back.clicked.connect(self._go_back)
        self._later.clicked.connect(self.reject)
        self._keep.clicked.connect(self._keep_it)
        for keys in (QKeySequence("Backspace"), QKeySequence("Alt+Left"), QKeySequence(QKeySequence.StandardKey.Undo)):
            QShortcut(keys, self, self._back.click)
        self._lay_out()

    def ask(self) -> None:
        room = self._desk.view.window().size()
        self.resize(min(_WIDTH, room.width()), min(_HEIGHT, room.height() - _MARGIN))
        self._show(self._now)
        if self.exec():
            forget_place(self._fresh.terms)
        self.deleteLater()

    def _lay_out(self) -> None:
        terms, roster = self._fresh.terms, self._desk.roster
        verb = {"win": "winning", "loss": "losing", "draw": "drawing"}[terms.aftermath.own.result]
        occasion = f"{roster.name}, after {verb} {shown_title(terms.aftermath.mission.title)}"
        head = stack(prose(terms.steps.interlude_title, "sum"), prose(occasion, "muted"), spacing=0)
        head.setContentsMargins(20, 14, 20, 12)
        panels = QHBoxLayout()
        panels.addWidget(_panel("ground", section("What has happened"), self._log), 7)
        panels.addLayout(rest := QHBoxLayout(), 13)
        rest.addWidget(_panel("panel", self._question), 8)
        rest.addWidget(self._aside, 5)
        foot = QHBoxLayout()
        foot.setContentsMargins(20, 12, 20, 14)
        foot.setSpacing(8)
        foot.addWidget(self._back)
        foot.addStretch()
        foot.addWidget(self._later)
        foot.addWidget(self._keep)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(head)
        column.addLayout(panels, 1)
        column.addLayout(foot)

    def _show(self, now: Interlude | None) -> None:
        self._now, over = now, now is not None and now.question is None
        self._keep_the_place()
        self._back.setEnabled(now is not None)
        self._back.setToolTip(tooltip("Takes back the last answer (Backspace)." if now else "Nothing has been chosen."))
        self._keep.setEnabled(over)
        self._keep.setToolTip(tooltip("One entry in the ledger, which can be undone." if over else "It is not over."))
        self._log.show_happenings(now.happenings if now else ())
        self._aside.setVisible(not over)
        if not over:
            self._changes.hold(self._summary(now))
        title, text, answers = self._asked(now)
        step = [prose(now.camp.step.upper(), "section")] if now and now.camp.step and not over else []
        remark = [prose(text, "muted")] if text else []
        words = stack(*step, prose(title, "heading"), *remark, spacing=3)
        self._question.hold(stack(words, answers, spacing=12))
        (self._keep if over else answers).setFocus()

    def _keep_the_place(self) -> None:
        if self._now is None:
            forget_place(self._fresh.terms)
            return
        try:
            mark_place(self._now)
        except BreachplanError as error:
            self._desk.said.emit(f"Your answers will not wait for later. {error}")

    def _asked(self, now: Interlude | None) -> tuple[str, str, QWidget]:
        """A title, a remark, and the ways to answer or at the end the summary."""
        if now is None:
            return "Who rolls?", self._fresh.terms.steps.caveat, OptionList(_OPENINGS, self._open)
        question, reply = now.question, partial(self._reply, now)
        if isinstance(question, Decision):
            return question.about["title"], question.about["text"], OptionList(now.options, reply)
        if isinstance(question, Chance):
            about = question.about or {}
            place = f", {about['number']} of {about['of']}" if about.get("of", 1) > 1 else ""
            pad = DiePad(question, reply, lambda: self._show(now.rolled()))
            return about.get("for", "A roll"), f"Roll a {question.stream}{place}.", pad
        return "What will change", "That is all. The team changes only once you keep it.", self._summary(now)

    def _summary(self, now: Interlude | None) -> QWidget:
        terms = self._fresh.terms
        money = now.camp.money if now else terms.camp.money
        gain = signed(money - terms.camp.money) if money != terms.camp.money else ""
        funds = priced(prose(terms.charter.money(money), "heading"), gain, "heading")
        changes = list(tell_changes(now.changes if now else ()))
        funds.setMaximumWidth(_FUNDS_WIDTH)
        return stack(funds, *(changes or [prose("Members, kit and stores are as they were.", "muted")]), spacing=10)

    def _open(self, opening: str) -> None:
        if opening == "skip":
            self._close_with(partial(self._desk.campaign.interludes.skip, self._fresh))
        else:
            self._show(Interlude(self._fresh.terms, typed=opening == "type"))

    def _reply(self, asked: Interlude, reply: str) -> None:
        self._show(asked.after(reply))

    def _go_back(self) -> None:
        self._show(self._now.back() if self._now and self._now.replies else None)

    def _keep_it(self) -> None:
        assert self._now
        self._close_with(partial(self._desk.campaign.interludes.keep, self._now))

    def _close_with(self, operation: Callable[[], None]) -> None:
        """It stays open if that fails, as when another program has the file, so that no answer is lost."""
        if self._desk.do(operation, "It could not be kept"):
            self.accept()


class _Log(Scroll):
    """It makes only the lines that are new, and keeps the latest in sight."""

    def __init__(self) -> None:
        super().__init__("What has happened")
        self._shown: list[tuple[Happening, QWidget]] = []
        self._column = QVBoxLayout(lines := QWidget())
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(9)
        self.hold(lines)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.verticalScrollBar().rangeChanged.connect(lambda _, most: self.verticalScrollBar().setValue(most))

    def show_happenings(self, happenings: tuple[Happening, ...]) -> None:
        pairs = enumerate(zip(self._shown, happenings, strict=False))
        same = next((place for place, ((old, _), new) in pairs if old != new), min(len(self._shown), len(happenings)))
        refill(self._column, (widget for _, widget in self._shown[same:]), ())
        self._shown[same:] = [(each, tell_happening(each, _DIE_SIZE)) for each in happenings[same:]]
        for _, widget in self._shown[same:]:
            self._column.addWidget(widget)
            widget.show()


def _panel(role: str, *parts: QWidget) -> QFrame:
    frame = QFrame()
    frame.setProperty("role", role)
    column = QVBoxLayout(frame)
    column.setContentsMargins(20, 14, 16, 12)
    for part in parts:
        column.addWidget(part)
    return frame

"""One mission's set-up, laid out."""

from collections.abc import Iterator

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFrame,
    QHBoxLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from app.shell.settings import Settings
from app.table.setup.board import ADVICE, StartBoard
from app.table.setup.memory import Recalled
from app.table.setup.planner import Planner
from app.table.setup.seats import SeatList
from app.table.setup.terms import TermsPanel
from core.files.errors import BreachplanError
from core.mission.model import Mission
from core.play.plan import PERSON, Lineup, Plan
from core.play.ruleset import Ruleset
from core.play.sitting import Sitting
from core.script.wording import counted, shown_title
from editor.widgets.actions import Action, action_button
from editor.widgets.labels import Label

_SEATS_WIDTH, _TERMS_WIDTH = 350, 316
_BRIEFING_LINES = 5
_REASONS_SHOWN = 2


class SetupSheet(QWidget):
    started = Signal(Sitting)
    cancelled = Signal()

    def __init__(self, recalled: Recalled, settings: Settings) -> None:
        super().__init__()
        self.planner = planner = Planner(recalled.lineup)
        planner.document.setParent(self)
        self._news = recalled.news
        self._board, self._terms = StartBoard(planner), TermsPanel(planner)
        self._seats = SeatList(planner, settings, recalled.rosters)
        self._advice, self._squares, self._verdict = Label(ADVICE, "muted"), Label(), Label()
        self._start = Action(self, "Start the game", self._begin, tip="Enter starts it too. F5 uses this set-up again.")
        self._undo = Action(self, "Undo", planner.undo, "Ctrl+Z", icon="undo", tip="Takes back the last choice.")
        self._reset = Action(self, "Reset", self._start_afresh, icon="restore", tip="Back to the mission as written.")
        self._cancel = Action(self, "Cancel", self.cancelled.emit, tip="Leaves the set-up as it was. So does Esc.")
        enter, escape = Action(self, "", self._enter, "Return"), Action(self, "", self._escape, "Esc")
        enter.also_on("Enter")
        enter.setAutoRepeat(False)
        self.addActions([enter, escape, self._undo])
        self._lay_out()
        self._board.advised.connect(self._advise)
        planner.changed.connect(self._follow)
        self._follow()

    def _lay_out(self) -> None:
        stage = QFrame()
        stage.setProperty("role", "ground")
        column = QVBoxLayout(stage)
        column.setContentsMargins(20, 14, 16, 10)
        column.setSpacing(4)
        mission, rules = self.planner.lineup.written, self.planner.lineup.ruleset
        title, facts = Label(shown_title(mission.title), "title"), Label(_facts(mission, rules), "section")
        for label, tallest in ((title, 72), (self._squares, 110)):
            label.setMaximumHeight(tallest)
            label.setAlignment(Qt.AlignmentFlag.AlignTop)
        for label in (facts, title, self._advice, self._squares, self._verdict):
            label.setMinimumWidth(1)
        for part in (facts, title, _Briefing(mission.briefing), self._board, self._squares, self._advice):
            column.addWidget(part, stretch=part is self._board)
        self._seats.setFixedWidth(_SEATS_WIDTH)
        self._terms.setFixedWidth(_TERMS_WIDTH)
        parts = QHBoxLayout()
        for panel in (stage, self._seats, self._terms):
            parts.addWidget(panel, stretch=panel is stage)
        page = QVBoxLayout(self)
        page.setContentsMargins(0, 0, 0, 0)
        page.setSpacing(0)
        page.addLayout(parts, 1)
        page.addWidget(self._foot())

    def _foot(self) -> QWidget:
        foot = QFrame()
        foot.setProperty("role", "bar")
        row = QHBoxLayout(foot)
        row.setContentsMargins(20, 8, 12, 8)
        row.addWidget(self._verdict, stretch=1)
        start = action_button(self._start, primary=True)
        start.setMinimumSize(170, 38)
        for button in (*map(action_button, (self._undo, self._reset, self._cancel)), start):
            row.addWidget(button)
        return foot

    def _follow(self) -> None:
        planner = self.planner
        self._squares.setText("\n".join(_start_squares(planner.lineup)))
        reasons = [*planner.lineup.obstacles(), *filter(None, [self._terms.seed_fault])]
        self._start.disable_because("\n".join(reasons))
        self._undo.disable_because("" if planner.can_undo else "There is nothing to undo.")
        is_plain = planner.plan == Plan() and not self._terms.seed_fault
        self._reset.disable_because("This is the mission as it is written." if is_plain else "")
        if reasons:
            self._say(reasons, "danger")
        elif warnings := [*([] if planner.can_undo else self._news), *planner.warnings()]:
            self._say(warnings, "warning")
        else:
            self._say([self._kind_of_game()], "")

    def _kind_of_game(self) -> str:
        lineup = self.planner.lineup
        people = sum(lineup.seat(side) == PERSON for side in lineup.sides)
        if not people:
            return "The bots play and you watch. You can pause and take over at any time."
        if people > 1:
            return "Rivals at one screen. The table hides each side’s secrets from the other."
        if len(lineup.sides) > 1:
            return "You against the bot."
        return "Solo or co-op: play the whole team yourself, or share its models with friends."

    def _say(self, sentences: list[str], role: str) -> None:
        more = len(sentences) - _REASONS_SHOWN
        self._verdict.setText("\n".join(sentences[:_REASONS_SHOWN]) + (f" …and {more} more." if more > 0 else ""))
        self._verdict.set_role(role)

    def _advise(self, advice: str, refused: bool) -> None:
        self._advice.setText(advice)
        self._advice.set_role("warning" if refused else "muted")

    def _start_afresh(self) -> None:
        self._terms.forget_faulty_seed()
        self.planner.choose(Plan())

    def _begin(self) -> None:
        try:
            sitting = self.planner.lineup.sitting()
        except BreachplanError as error:
            self._say([str(error)], "danger")
        else:
            self.started.emit(sitting)

    def _enter(self) -> None:
        """A button that only Tab can have led to keeps Enter for itself."""
        focused = QApplication.focusWidget()
        by_tab = focused and self.isAncestorOf(focused) and focused.focusPolicy() == Qt.FocusPolicy.TabFocus
        if by_tab and isinstance(focused, QAbstractButton):
            focused.click()
        else:
            self._start.trigger()

    def _escape(self) -> None:
        if not self._board.put_down():
            self.cancelled.emit()


class _Briefing(QScrollArea):
    """As tall as its words, up to a few lines."""

    def __init__(self, text: str) -> None:
        super().__init__(widgetResizable=True)
        self._words = Label(text.strip())
        self._words.setMinimumWidth(1)
        self._words.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setWidget(self._words)
        self.setAccessibleName("Briefing")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for layer in (self.viewport(), self._words):
            layer.setAutoFillBackground(False)
        self.setStyleSheet("QScrollArea { background: transparent; }")

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        most = self._words.fontMetrics().lineSpacing() * _BRIEFING_LINES + 4
        self.setFixedHeight(max(0, min(most, self._words.heightForWidth(self.width()))))


def _start_squares(lineup: Lineup) -> Iterator[str]:
    for team in lineup.teams:
        names = (lineup.ruleset.cards.name_of(member) for member in team.members)
        starts = (
            f"{name}\N{NO-BREAK SPACE}{square}" for name, square in zip(names, lineup.squares[team.id], strict=False)
        )
        if line := "  ·  ".join(starts):
            yield line


def _facts(mission: Mission, rules: Ruleset) -> str:
    limit = mission.turn_limit or rules.usual_turns
    turns = counted(limit, rules.turn_word) if limit else f"no {rules.turn_word} limit"
    author = f"by {mission.author.strip()}" if mission.author.strip() else ""
    return "  ·  ".join(filter(None, (mission.mode, turns, author))).upper()

"""The odds calculator. The ruleset says what can be asked, and answers it."""

from collections import defaultdict

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QStackedWidget, QTabBar, QVBoxLayout

from app.library.librarian import Librarian
from app.library.odds.answer import Answer
from app.library.odds.form import QuestionForm
from app.library.page import Page
from app.roster.results.lines import Scroll
from editor.widgets.empty import EmptyState

_FORM_WIDTH = 330


class OddsPage(Page):
    title = "Odds"

    def __init__(self, librarian: Librarian) -> None:
        super().__init__(librarian)
        self._given = defaultdict[str, dict[str, str | int | bool]](dict)
        """By question."""
        self._questions = QTabBar(expanding=False)
        self._form = QuestionForm()
        self._answer, self._shown = Answer(librarian), QStackedWidget()
        self._impossible = EmptyState("The rules do not allow that", "", icon="cancel")
        self._lay_out()
        self._questions.currentChanged.connect(self.refresh)
        self._form.edited.connect(self._take)

    def refresh(self) -> None:
        calculator = self.library.rules.calculator(self.library.cards)
        inputs, reckoning, reason = calculator.ask(self._question, self._given[self._question])
        self._form.show_inputs(inputs)
        self._impossible.advice.setText(reason)
        self._shown.setCurrentWidget(self._answer if reckoning else self._impossible)
        if reckoning:
            self._answer.show_reckoning(reckoning)

    @property
    def _question(self) -> str:
        return self._questions.tabText(self._questions.currentIndex())

    def _take(self, name: str, value: str | int | bool) -> None:
        self._given[self._question][name] = value
        self.refresh()

    def _across(self) -> QFrame:
        """For questions that are too many to stand over the form."""
        strip = QHBoxLayout(head := QFrame())
        head.setProperty("role", "head")
        strip.setContentsMargins(14, 6, 12, 0)
        strip.addWidget(self._questions)
        return head

    def _lay_out(self) -> None:
        self._questions.setAccessibleName("Question")
        for title in self.library.rules.calculator.questions:
            self._questions.addTab(title)
        panel, ground, scroll = QFrame(), QFrame(), Scroll("What is asked")
        scroll.hold(self._form)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._impossible.advice.setMinimumWidth(_FORM_WIDTH)
        panel.setFixedWidth(_FORM_WIDTH)
        left, right, row, whole = QVBoxLayout(panel), QVBoxLayout(ground), QHBoxLayout(), QVBoxLayout(self)
        left.setContentsMargins(14, 6, 12, 6)
        left.setSpacing(0)
        self._questions.ensurePolished()
        if self._questions.sizeHint().width() <= _FORM_WIDTH - 26:
            left.addWidget(self._questions)
        else:
            whole.addWidget(self._across())
        whole.addLayout(row, 1)
        left.addWidget(scroll)
        for part in (self._answer, self._impossible):
            self._shown.addWidget(part)
        right.setContentsMargins(0, 0, 0, 0)
        right.addWidget(self._shown)
        for layout in (row, whole):
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(0)
        for frame, role in ((panel, "panel"), (ground, "ground")):
            frame.setProperty("role", role)
            row.addWidget(frame)

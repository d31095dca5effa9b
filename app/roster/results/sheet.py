"""All that the result form asks."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QPlainTextEdit, QPushButton, QTabBar, QVBoxLayout, QWidget

from app.roster.results.fields import Checklist, Number
from app.roster.results.lines import stack
from app.roster.results.questions import Outcome, goals, outcomes
from app.roster.results.squad import SquadSheet, as_it_began
from campaign.charter import Charter
from campaign.design.outcomes import flags_that_follow, flags_that_matter
from campaign.design.wording import flag_words
from campaign.games import Sortie
from core.mission.narration import cut_short
from core.play.debrief import Debrief
from core.script.wording import sentence_case
from editor.drawing.fonts import BOLD, font
from editor.panels.scrolling import ScrollingPanel
from editor.widgets.labels import literal, section, tooltip
from editor.widgets.rows import side_by_side

_MOST_TURNS = 9999
_LONGEST_LABEL, _LONGEST_TAB = 20, 30


class ResultSheet(ScrollingPanel):
    changed = Signal()
    typed = Signal()
    """In the note."""

    def __init__(self, sortie: Sortie, charter: Charter, recorded: Debrief | None) -> None:
        super().__init__()
        steps, squads = charter.rules.campaign_steps(charter.settings, sortie.cards), sortie.squads()
        self._start = start = recorded or Debrief(teams={squad.id: as_it_began(squad, steps) for squad in squads})
        self._decided = recorded is not None
        objectives, flags = goals(sortie, charter.rules), flags_that_matter(sortie.mission, charter.design)
        self._squads = {each.id: SquadSheet(each, objectives[each.id], steps, start.teams[each.id]) for each in squads}
        self._flags = Checklist({flag: sentence_case(flag_words(flag)) for flag in flags}, start.flags)
        self._mission, self._asked = sortie.mission, set(flags)
        self._implied = self._flags_implied()
        self._turns = Number(f"{charter.rules.turn_word.capitalize()}s", _MOST_TURNS, start.turns or 0)
        self._turns.setSpecialValueText("Not counted")
        self._note = QPlainTextEdit(placeholderText="Anything worth remembering")
        self._note.setAccessibleName("Note")
        self._note.setPlainText(start.note)
        self._note.setTabChangesFocus(True)
        self._note.setFixedHeight(52)
        self._outcomes = QButtonGroup(self)

        page = QWidget()
        column = QVBoxLayout(page)
        column.setContentsMargins(24, 4, 20, 12)
        column.setSpacing(16)
        column.addWidget(side_by_side(*map(self._outcome_button, outcomes(sortie)), spacing=8))
        if len(squads) > 1:
            column.addWidget(self._tabs([squad.title for squad in squads]))
        for place, squad in enumerate(self._squads.values()):
            column.addWidget(squad)
            squad.setVisible(place == 0)
            squad.changed.connect(self._follow_the_objectives)
        if flags:
            column.addWidget(stack(section("What else happened"), self._flags, spacing=8))
        column.addLayout(self._remarks())
        column.addStretch()
        self.setWidget(page)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._flags.ticked.connect(self.changed)
        self._turns.valueChanged.connect(self.changed)
        self._note.textChanged.connect(self.typed)

    def begin(self) -> None:
        """Gives the keyboard to the first question."""
        (self._outcomes.checkedButton() or self._outcomes.buttons()[0]).setFocus()

    def height_wanted(self, width: int) -> int:
        """For the largest squad to be seen whole."""
        page, squads = self.widget(), [squad.heightForWidth(width) for squad in self._squads.values()]
        assert page
        return page.heightForWidth(width) + max(squads) - squads[0]

    def debrief(self) -> Debrief | None:
        """None until the user has said how it went."""
        if not self._decided:
            return None
        teams = self._start.teams | {side: squad.debrief() for side, squad in self._squads.items()}
        note = self._note.toPlainText()
        return self._start.but(teams=teams, flags=self._flags.chosen(), turns=self._turns.value() or None, note=note)

    def _outcome_button(self, outcome: Outcome) -> QPushButton:
        button = QPushButton(autoDefault=False)
        button.setCheckable(True)
        button.setAccessibleName(outcome.label)
        button.setFont(font(15, BOLD))
        button.setMinimumSize(60, 40)
        if len(outcome.label) > _LONGEST_LABEL:
            button.setToolTip(tooltip(outcome.label))
        name, verb = outcome.label.rpartition(" ")[::2]
        button.setText(literal(f"{cut_short(name, _LONGEST_LABEL - len(verb))} {verb}".strip()))
        as_recorded = all(self._start.teams[side].result == result for side, result in outcome.results.items())
        button.setChecked(self._decided and as_recorded)
        button.toggled.connect(partial(self._decide, outcome))
        self._outcomes.addButton(button)
        return button

    def _tabs(self, names: list[str]) -> QTabBar:
        tabs = QTabBar(expanding=False, elideMode=Qt.TextElideMode.ElideRight)
        tabs.setAccessibleName("Squads")
        for name in names:
            tabs.addTab(literal(cut_short(name, _LONGEST_TAB)))
        tabs.currentChanged.connect(self._show_squad)
        return tabs

    def _remarks(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(10)
        grid.setVerticalSpacing(6)
        grid.setColumnStretch(1, 1)
        for place, (title, field) in enumerate(((self._turns.accessibleName(), self._turns), ("Note", self._note))):
            grid.addWidget(section(title), 0, place)
            grid.addWidget(field, 1, place, Qt.AlignmentFlag.AlignTop)
        return grid

    def _show_squad(self, chosen: int) -> None:
        for place, squad in enumerate(self._squads.values()):
            squad.setVisible(place == chosen)

    def _decide(self, outcome: Outcome, chosen: bool) -> None:
        if chosen:
            self._decided = True
            for side, result in outcome.results.items():
                self._squads[side].set_result(result)
            self._follow_the_objectives()

    def _flags_implied(self) -> set[str]:
        met = {objective for squad in self._squads.values() for objective in squad.debrief().met}
        return flags_that_follow(self._mission, met) & self._asked

    def _follow_the_objectives(self) -> None:
        """A flag comes and goes with an objective that sets it, so that forgetting one cannot turn the story."""
        before, self._implied = self._implied, self._flags_implied()
        self._flags.tick(self._implied - before, True)
        self._flags.tick(before - self._implied, False)
        self.changed.emit()

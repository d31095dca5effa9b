"""Treatment and rest between games."""

from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton, QScrollArea, QVBoxLayout, QWidget

from app.roster.desk import Desk
from app.roster.results.lines import turn_page
from app.roster.team.deals import Deal, resting, treating, treating_everyone
from campaign.quotes import Quotes
from campaign.roster import Recruit
from editor.widgets.buttons import icon_button
from editor.widgets.dialogs import Message
from editor.widgets.labels import Label, heading, muted, tooltip

_WIDTH, _TALLEST_LIST = 620, 430
_RESTING = "Everyone recovers as if they had sat out a game"


def patients(desk: Desk) -> list[Recruit]:
    return [member for member in desk.roster.members if desk.charter.steps.treatments(member.condition)]


def visit_clinic(desk: Desk, first: Recruit | None = None) -> None:
    _Clinic(desk, first.id if first else "").ask()


def lie_low(desk: Desk) -> None:
    rest = resting(desk)
    lines = [f"A house rule: {_RESTING.lower()}.", "", *rest.effects, "", rest.quote.refusal or rest.terms]
    answers = {rest.verb: rest.make, "Cancel": None, "Custom price…": rest.haggle}
    if answer := answers.get(Message(desk.view, rest.title, "\n".join(lines), *answers).ask()):
        answer()


class _Clinic(Message):
    """It stays open, so that the whole team can be seen to in one visit."""

    def __init__(self, desk: Desk, first: str) -> None:
        super().__init__(desk.view, desk.charter.steps.clinic, desk.charter.steps.caveat, "Done")
        self._desk, self._first = desk, first
        self._funds, self._list = muted(), QScrollArea(widgetResizable=True)
        self._list.setAccessibleName("Treatments")
        self.content.addWidget(self._list, 1)
        self.buttons.insertWidget(0, self._funds, 1)
        self.setMinimumWidth(_WIDTH)
        self._list.setMinimumHeight(min(self._fill().heightForWidth(_WIDTH - 60), _TALLEST_LIST))
        desk.changed.connect(self._fill)
        self.finished.connect(lambda: desk.changed.disconnect(self._fill))

    def _fill(self) -> QWidget:
        desk, page, scrolled = self._desk, QWidget(), self._list.verticalScrollBar().value()
        column = QVBoxLayout(page)
        column.setContentsMargins(0, 4, 0, 0)
        if len(Quotes(desk.roster).full_course()) > 1:
            everyone = treating_everyone(desk)
            column.addWidget(_panel("The whole team", muted("\n".join(everyone.effects)), {"All of that": everyone}))
        for member in sorted(patients(desk), key=lambda member: member.id != self._first):
            offers = {
                each.label: treating(desk, member, each) for each in desk.charter.steps.treatments(member.condition)
            }
            column.addWidget(_panel(member.name, Label(" · ".join(member.fitness.ailments), "warning"), offers))
        if not patients(desk):
            column.addWidget(Label("Nobody needs treatment.", "good"))
        if not (rest := resting(desk)).quote.impossible:
            offers = {_RESTING: rest}
            column.addWidget(_panel(rest.title, muted("\n".join(rest.effects)), offers))
        column.addStretch()
        turn_page(self._list, page)
        self._list.verticalScrollBar().setValue(scrolled)
        self._funds.setText(f"The team has {desk.roster.money(desk.roster.balance)}.")
        return page


def _panel(title: str, state: Label, offers: dict[str, Deal]) -> QFrame:
    panel = QFrame()
    panel.setProperty("role", "card")
    grid = QGridLayout(panel)
    grid.setContentsMargins(12, 8, 8, 8)
    grid.setHorizontalSpacing(10)
    grid.setVerticalSpacing(3)
    grid.setColumnStretch(0, 1)
    grid.addWidget(heading(title), 0, 0, 1, 5)
    grid.addWidget(state, 1, 0, 1, 5)
    for row, (label, deal) in enumerate(offers.items(), 2):
        quote = deal.quote
        button = QPushButton(f"{deal.verb}…" if quote.refusal else deal.verb, autoDefault=False)
        button.setAccessibleName(deal.title)
        button.setToolTip(tooltip("\n".join(deal.preview)))
        button.clicked.connect(lambda _=False, deal=deal: deal.make())
        left = f"{-quote.leaves:,} short" if quote.refusal else f"leaves {quote.leaves:,}"
        custom = icon_button(f"{deal.title}, at a custom price", "tag-edit-outline", deal.haggle, "At a custom price…")
        parts = (
            Label(label),
            Label(deal.price, wrap=False),
            Label(left, "danger" if quote.refusal else "muted", wrap=False),
        )
        for place, part in enumerate((*parts, button, custom)):
            grid.addWidget(part, row, place)
    return panel

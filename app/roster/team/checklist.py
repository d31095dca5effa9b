"""The team-building rules, ticked off as the team changes."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QScrollArea, QVBoxLayout, QWidget

from campaign.roster import Roster
from core.mission.features import Feature
from core.mission.rules import TeamRule
from editor.widgets.labels import Label, section
from editor.widgets.rows import refill
from editor.widgets.symbols import Symbol

_BINDING = "They bind, as this is a skirmish campaign."
_ADVISING = "They only advise, as this is a co-op campaign."


class Checklist(QFrame):
    """The rules that are not met come first, each with its reason."""

    def __init__(self) -> None:
        super().__init__()
        self._rows: dict[tuple[TeamRule, bool], QWidget] = {}
        self._title, self._force = section(), Label("", "footnote")
        page = QWidget()
        self._list = QVBoxLayout(page)
        self._list.setContentsMargins(0, 2, 10, 4)
        self._list.setSpacing(3)
        self._list.addStretch()
        self.scroller = QScrollArea(widgetResizable=True)
        self.scroller.setWidget(page)
        self.scroller.setAccessibleName("Team rules")
        self.scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 9, 0, 0)
        column.setSpacing(2)
        for part in (self._title, self._force, self.scroller):
            column.addWidget(part)
        self.setMinimumWidth(260)

    def show_roster(self, roster: Roster) -> None:
        binding = roster.charter.mode == "skirmish"
        surplus = roster.stock_faults(card for member in roster.members for card in member.carried)
        rules = list(roster.team_rules())
        if surplus:
            rules.append(TeamRule("Equipment limits", "", " ".join(surplus)))
        rules.sort(key=lambda rule: not rule.fault)
        self._title.setText(f"TEAM RULES · {sum(not rule.fault for rule in rules)} OF {len(rules)} MET")
        self._force.setText(_BINDING if binding else _ADVISING)
        self._force.setVisible(Feature.CO_OP in roster.rules.features)
        if (keys := [(rule, binding) for rule in rules]) != list(self._rows):
            rows = {key: self._rows.pop(key) if key in self._rows else _row(*key) for key in dict.fromkeys(keys)}
            refill(self._list, self._rows.values(), rows.values())
            self._rows = rows


def _row(rule: TeamRule, binding: bool) -> QWidget:
    colour = "good" if not rule.fault else "danger" if binding and not rule.lacking else "warning"
    glyph = "check" if not rule.fault else "circle-outline" if rule.lacking else "alert"
    row, tally = QWidget(), Label(rule.tally, "muted", wrap=len(rule.tally) > 16)
    tally.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    grid = QGridLayout(row)
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(6)
    grid.setVerticalSpacing(0)
    grid.addWidget(Symbol(glyph, 15, colour), 0, 0)
    grid.addWidget(Label(rule.text), 0, 1)
    grid.addWidget(tally, 0, 2)
    grid.setColumnStretch(1, 1)
    if rule.fault:
        grid.addWidget(Label(rule.fault, colour), 1, 1, 1, 2)
    row.setAccessibleName(f"{rule.text}: {rule.fault or 'met'}")
    return row

"""What stands over every page: the campaign, the team that is chosen and its funds."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QHBoxLayout, QMenu, QTabBar, QToolButton, QVBoxLayout

from app.roster.desk import Desk
from campaign.figures import figure
from campaign.roster import Roster
from editor.drawing.icons import icon
from editor.widgets.actions import Action, action_button, remove_actions, tool_button
from editor.widgets.labels import Label, literal, section, tooltip

_NAME_WIDTH = 190


class Banner(QFrame):
    def __init__(self, desk: Desk, tabs: QTabBar, team_actions: list[Action], undo: QAction, design: QAction) -> None:
        super().__init__()
        self.setProperty("role", "head")
        self._desk, self._team_actions = desk, team_actions
        self._title, self._currency = section(), section()
        self._balance = Label("", "sum", wrap=False)
        self._balance.setAccessibleName("Funds")
        self._teams = QMenu(self)
        self._teams.setToolTipsVisible(True)
        self._teams.aboutToShow.connect(self._list_teams)
        self._team = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        self._team.setProperty("role", "name")
        self._team.setAccessibleName("Teams")
        self._team.setMenu(self._teams)
        self._team.setIcon(icon("chevron-down"))
        self._team.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._team.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
        self.design_button = action_button(design)
        names, money = QVBoxLayout(), QVBoxLayout()
        self._title.setContentsMargins(8, 0, 0, 0)
        for column, parts, edge in (
            (names, (self._title, self._team), Qt.AlignmentFlag.AlignLeft),
            (money, (self._currency, self._balance), Qt.AlignmentFlag.AlignRight),
        ):
            column.setContentsMargins(0, 7, 0, 3)
            column.setSpacing(0)
            for part in parts:
                column.addWidget(part, alignment=edge | Qt.AlignmentFlag.AlignAbsolute)
        row = QHBoxLayout(self)
        row.setContentsMargins(8, 0, 16, 0)
        row.setSpacing(14)
        row.addLayout(names)
        row.addWidget(tabs, alignment=Qt.AlignmentFlag.AlignBottom)
        row.addStretch()
        row.addWidget(self.design_button)
        row.addWidget(tool_button(undo))
        row.addLayout(money)
        desk.changed.connect(self._refresh)

    def _refresh(self) -> None:
        charter, roster, shorten = self._desk.charter, self._desk.roster, Qt.TextElideMode.ElideRight
        title = charter.rules.title if charter.title == roster.name else charter.title
        self._title.setText(self._title.fontMetrics().elidedText(title.upper(), shorten, _NAME_WIDTH))
        self._team.ensurePolished()
        self._team.setText(literal(self._team.fontMetrics().elidedText(roster.name, shorten, _NAME_WIDTH)))
        self._team.setToolTip(tooltip(f"{_listed_as(roster)}\nChoose, add or rename a team."))
        self._currency.setText(charter.rules.currency.upper())
        self._balance.setText(figure(roster.balance))
        self._balance.set_role("debt" if roster.balance < 0 else "sum")

    def _list_teams(self) -> None:
        desk = self._desk
        remove_actions(self._teams)
        for roster in desk.overview.rosters.values():
            label = literal(_listed_as(roster))
            action = Action(self._teams, label, partial(desk.choose_team, roster.id), checkable=True)
            action.setChecked(roster is desk.roster)
            self._teams.addAction(action)
        self._teams.addSeparator()
        self._teams.addActions(self._team_actions)


def _listed_as(roster: Roster) -> str:
    return f"{roster.name} (retired)" if roster.retired else roster.name

"""An open campaign: its banner, and its pages under their tabs."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QStackedWidget, QTabBar, QVBoxLayout, QWidget

from app.roster.banner import Banner
from app.roster.desk import Desk
from app.roster.dialogs import ask_name
from app.roster.founding import found_team
from app.roster.history.page import HistoryPage
from app.roster.interlude.reminding import InterludeNotice
from app.roster.ledger.page import LedgerPage
from app.roster.missions.page import MissionsPage
from app.roster.page import Page
from app.roster.rules.offers import OfferNotice
from app.roster.rules.page import RulesPage
from app.roster.team.page import TeamPage
from app.shell.settings import Settings
from app.shell.workspace import Menus
from campaign.ledger import Kind
from editor.widgets.actions import Action
from editor.widgets.dialogs import Message
from editor.widgets.labels import literal

_LONGEST_UNDO = 40


class Binder(QWidget):
    turned = Signal()
    """Another page is showing."""

    def __init__(self, desk: Desk, settings: Settings, to_design: QAction) -> None:
        super().__init__()
        self._desk = desk
        self.missions = MissionsPage(desk, settings)
        self.pages: dict[str, Page] = {
            "Missions": self.missions,
            "Team": TeamPage(desk),
            "Ledger": LedgerPage(desk),
            "History": HistoryPage(desk),
            "House rules": RulesPage(desk),
        }
        self._undo = Action(self, "&Undo", self._undo_last, QKeySequence.StandardKey.Undo, icon="undo")
        self._retire = Action(self, "", self._retire_team)
        self._team_actions = [
            Action(self, "Add a team…", lambda: found_team(desk), icon="account-multiple-plus-outline"),
            Action(self, "Rename the team…", self._rename_team, icon="pencil-outline"),
            self._retire,
        ]
        self._turning = [
            Action(self, title, partial(self.turn_to, title), f"Alt+{number}")
            for number, title in enumerate(self.pages, 1)
        ]
        self._tabs, self._stack = QTabBar(expanding=False, usesScrollButtons=False), QStackedWidget()
        self._tabs.setAccessibleName("Campaign pages")
        for title, page in self.pages.items():
            self._tabs.addTab(title)
            self._stack.addWidget(page)
        self.banner = Banner(desk, self._tabs, self._team_actions, self._undo, to_design)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.banner)
        column.addWidget(OfferNotice(desk))
        column.addWidget(InterludeNotice(desk))
        column.addWidget(self._stack, 1)
        self._tabs.currentChanged.connect(self._stack.setCurrentIndex)
        self._tabs.currentChanged.connect(self._update_actions)
        self._tabs.currentChanged.connect(self.turned)
        desk.opened.connect(lambda: self.turn_to("Missions" if desk.roster.members else "Team"))
        desk.changed.connect(self._update_actions)
        desk.shop_requested.connect(lambda: self.turn_to("Team"))
        desk.settled.connect(lambda: self.turn_to("Missions"))
        desk.missions_requested.connect(lambda: self.turn_to("Missions"))
        desk.game_requested.connect(lambda: self.turn_to("History"))

    def turn_to(self, title: str) -> None:
        self._tabs.setCurrentIndex(list(self.pages).index(title))

    def menus(self) -> Menus:
        menus: dict[str, list[QAction | None]] = {
            "Edit": [self._undo],
            "View": [*self._turning],
            "Team": [*self._team_actions],
        }
        for title, actions in list(self.pages.values())[self._tabs.currentIndex()].menus().items():
            menus.setdefault(title, []).extend([None, *actions] if menus.get(title) else actions)
        return menus

    def _update_actions(self) -> None:
        roster = self._desk.roster
        last = roster.undoable if len(roster.undoable) <= _LONGEST_UNDO else f"{roster.undoable[:_LONGEST_UNDO]}…"
        self._undo.setText(f"&Undo “{literal(last)}”" if last else "&Undo")
        elsewhere = "House rules are not in the ledger, so undo does not reach them."
        self._undo.disable_because(
            elsewhere if self._stack.currentWidget() is self.pages["House rules"] else roster.why_not_undo
        )
        self._retire.setText("Bring the team back" if roster.retired else "Retire the team")
        self._retire.disable_because("")

    def _undo_last(self) -> None:
        """A result is an evening's play, and there is no redo."""
        desk, last = self._desk, self._desk.roster.undoable
        entry = next((entry for entry in reversed(desk.entries) if entry.text == last), None)
        if entry and entry.game:
            advice = "Its pay, its injuries and its place in the story go with it. The History page can put it right."
            if entry.kind == Kind.INTERLUDE:
                advice = "All that came of it is taken back, and the team has it to play again."
            if Message(self, f"Undo “{last}”?", advice, "Cancel", "Undo").ask() != "Undo":
                return
        desk.do(desk.team.undo)

    def _rename_team(self) -> None:
        desk, advice = self._desk, "The name is used in missions and in the ledger."
        if name := ask_name(self, f"Rename {desk.roster.name}", advice, "Rename", desk.roster.name):
            desk.do(lambda: desk.team.rename(name))

    def _retire_team(self) -> None:
        desk = self._desk
        desk.do(lambda: desk.team.set_retired(not desk.roster.retired))

"""The games that have been played, and each character's record."""

from collections import Counter
from functools import cached_property

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QStackedWidget, QTabBar, QVBoxLayout

from app.roster.desk import Desk
from app.roster.history.careers import CareersPanel
from app.roster.history.games import GamesPanel
from app.roster.page import Page
from app.shell.workspace import Menus
from core.script.wording import counted
from editor.widgets.actions import Action
from editor.widgets.empty import EmptyState
from editor.widgets.labels import Label

_GAMES, _CHARACTERS = range(2)


class HistoryPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._wanted: int | None = None
        """The id of a game that was asked for while the page was hidden."""
        self._tabs = QTabBar(expanding=False)
        self._tabs.setAccessibleName("Games or characters")
        self._tabs.addTab("Games")
        self._tabs.addTab("Characters")
        self._tally = Label("", "muted", wrap=False)
        self._panels = QStackedWidget()
        head = QFrame()
        head.setProperty("role", "head")
        row = QHBoxLayout(head)
        row.setContentsMargins(8, 0, 16, 0)
        row.addWidget(self._tabs)
        row.addWidget(self._tally, 1, Qt.AlignmentFlag.AlignRight)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(head)
        column.addWidget(self._panels, 1)
        self._tabs.currentChanged.connect(self.invalidate)
        desk.game_requested.connect(self._show_game)

    def refresh(self) -> None:
        roster, games = self.desk.roster, self.desk.history.games
        results = Counter[str](
            seat.debrief.result for game in games if game.counts and (seat := game.seat_of(roster.id))
        )
        kinds = ("win", "wins"), ("loss", "losses"), ("draw", "draws")
        self._tally.setText(f"{roster.name}: {', '.join(counted(results[kind[0]], *kind) for kind in kinds)}")
        if self._tabs.currentIndex() == _CHARACTERS:
            self._panels.setCurrentWidget(self._careers)
            self._careers.refresh()
            self._games.put_aside("Choose a game under Games first.")
            return
        self._panels.setCurrentWidget(self._games if games else self._unplayed)
        self._games.refresh()
        wanted, self._wanted = self._wanted, None
        if wanted is not None and self._games.choose(wanted):
            self._games.take_focus()

    def menus(self) -> Menus:
        return {"Campaign": [*self._games.deeds]}

    @cached_property
    def _games(self) -> GamesPanel:
        self._panels.addWidget(panel := GamesPanel(self.desk))
        return panel

    @cached_property
    def _careers(self) -> CareersPanel:
        self._panels.addWidget(panel := CareersPanel(self.desk))
        return panel

    @cached_property
    def _unplayed(self) -> EmptyState:
        advice = "Play a mission at the Table, or enter the result of one that you played on a real table."
        missions = Action(self, "Choose a mission", self.desk.missions_requested.emit)
        self._panels.addWidget(empty := EmptyState("No games yet", advice, missions, icon="history"))
        return empty

    def _show_game(self, game_id: int) -> None:
        self._wanted = game_id
        self._tabs.setCurrentIndex(_GAMES)
        self.invalidate()

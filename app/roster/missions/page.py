"""The Missions page: where the group is, what it can play, and what came of the last game."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSplitter, QVBoxLayout, QWidget

from app.roster.choosing import offer_missions
from app.roster.desk import Desk
from app.roster.graph.journey import Journey
from app.roster.graph.marks import Mark, Standing
from app.roster.interlude.dialog import play_interlude_soon
from app.roster.missions.agenda import STORY, Agenda
from app.roster.missions.launch import Launch
from app.roster.missions.reading import briefing, story_so_far
from app.roster.missions.standings import marks
from app.roster.page import Page
from app.roster.results.lines import Scroll, prose, stack
from app.roster.results.report import SettlementReport
from app.roster.team.popups import popup, popup_at
from app.shell.settings import Settings
from app.shell.workspace import Menus
from app.table.keeping.cupboard import Cupboard, KeptGame
from campaign.design.model import SIDE_JOB
from campaign.games import Settlement
from campaign.history import History
from core.files.errors import BreachplanError
from core.lab.study import Subject
from core.mission.model import Mission
from editor.widgets.actions import Action, action_button
from editor.widgets.empty import EmptyState
from editor.widgets.rows import side_by_side

_AGENDA_WIDTH = 210
_GAMES_SEARCHED, _GAMES_SHOWN = 60, 3
_REPORT_WIDTH = 620
_VERBS = {"win": "won", "loss": "lost", "draw": "drew"}


class MissionsPage(Page):
    def __init__(self, desk: Desk, settings: Settings) -> None:
        super().__init__(desk)
        self._cupboard = Cupboard(settings.games_folder)
        self._chosen: str | None = None
        """A chapter's id or `STORY`. With None, whatever comes next."""
        self._settlement: Settlement | None = None
        self._drawn: History | None = None
        self._marks: dict[str, Mark] = {}
        self._read: object = None
        self._job = ""
        self._add = Action(self, "Add a side job…", self._offer_jobs, icon="plus", tip="Any mission, at any time.")
        self._remove = Action(self, "Remove the side job", self._remove_job, icon="close", tip="Its games stay.")
        self._carry_on = Action(self, "Carry on", self._go_on)
        self._agenda, self.graph, self._launch = Agenda(), Journey(), Launch(desk)
        self._reading = Scroll("Briefing")
        self._add_button, self._remove_button = action_button(self._add), action_button(self._remove)
        self._lay_out()
        self._agenda.chosen.connect(self._choose)
        self.graph.chosen.connect(self._choose_on_the_graph)
        desk.opened.connect(self._forget)
        desk.settled.connect(self._report)

    def menus(self) -> Menus:
        return {"Mission": [self._launch.play, self._launch.enter, None, self._add, self._remove]}

    def mission_in_view(self) -> Subject | None:
        """The open mission that is being read about, with the squad that would go on it."""
        with suppress(BreachplanError):
            return self._launch.subject() if self.isVisible() else None
        return None

    def showEvent(self, event: QShowEvent) -> None:
        """A game may have been begun or finished at the Table."""
        self._stale = True
        super().showEvent(event)

    def refresh(self) -> None:
        history, under_way = self.desk.history, self._under_way()
        if self._settlement and self._settlement.game != history.game(self._settlement.game.id):
            self._settlement = None
        if history is not self._drawn:
            self._draw(history)
        chosen = self._chosen
        if chosen is None or (chosen != STORY and not self._is_known(chosen)):
            chosen = self._next()
        showing = None if self._settlement else chosen
        self._agenda.show_history(history, under_way)
        self._agenda.point_to(showing)
        self.graph.select(showing or "")
        self._launch.show_chapter(history.chapter(showing) if showing and history.is_open(showing) else None, under_way)
        self._job = showing if showing and showing.startswith(SIDE_JOB) else ""
        self._remove.disable_because("" if self._job else "Choose a side job first.")
        self._remove_button.setVisible(bool(self._job))
        if (subject := (showing, self._settlement, history, self.desk.charter)) != self._read:
            self._read = subject
            self._reading.hold(self._to_read(chosen))

    def _lay_out(self) -> None:
        left = QFrame()
        left.setProperty("role", "panel")
        left.setFixedWidth(_AGENDA_WIDTH)
        column = QVBoxLayout(left)
        column.setContentsMargins(8, 10, 8, 14)
        column.addWidget(self._agenda, 1)
        for button in (self._remove_button, self._add_button):
            button.setMinimumSize(_AGENDA_WIDTH - 16, 34)
            column.addWidget(button)
        below = QFrame()
        below.setProperty("role", "ground")
        column = QVBoxLayout(below)
        column.setContentsMargins(20, 12, 14, 8)
        column.addWidget(self._reading)
        middle = QSplitter(Qt.Orientation.Vertical, handleWidth=1, childrenCollapsible=False)
        middle.addWidget(self.graph)
        middle.addWidget(below)
        middle.setSizes([3000, 7000])
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(left)
        row.addWidget(middle, 1)
        row.addWidget(self._launch)

    def _draw(self, history: History) -> None:
        self._drawn, self._marks = history, marks(history)
        followed = [link for leg in history.journey for link in leg.followed]
        self.graph.setVisible(bool(history.design.chapters))
        self.graph.show_design(history.design, self.desk.charter.cards, self._marks, followed)
        self.graph.select(None)
        self.graph.fit()

    def _to_read(self, chosen: str) -> QWidget:
        charter, history = self.desk.charter, self.desk.history
        if settlement := self._settlement:
            first = settlement.game.seats[0]
            name = self.desk.overview.rosters[first.team].name
            title = prose(f"{name} {_VERBS[first.debrief.result]} {settlement.game.title}", "title")
            head = side_by_side(title, onward := action_button(self._carry_on, primary=True))
            onward.setFixedSize(onward.sizeHint())
            report = stack(head, SettlementReport(settlement, charter), spacing=10)
            report.setMaximumWidth(_REPORT_WIDTH)
            return report
        if chapter := history.chapter(chosen):
            return briefing(chapter, charter, history)
        if history.design.chapters:
            return story_so_far(charter, history)
        advice = "Take your team into a ready-made mission or one of your own. Pay and injuries come back with it."
        empty = EmptyState("Choose a first job", advice, self._add, icon="briefcase-outline")
        empty.setMinimumHeight(420)
        return empty

    def _next(self) -> str:
        history = self.desk.history
        ahead = [chapter for chapter in history.design.chapters if history.is_open(chapter.id)]
        ahead = ahead if history.design.chapters else list(history.side_jobs)
        return ahead[0].id if ahead else STORY

    def _is_known(self, chapter: str) -> bool:
        known = chapter not in self._marks or self._marks[chapter].standing is not Standing.UNKNOWN
        return known and self.desk.history.chapter(chapter) is not None

    def _under_way(self) -> list[KeptGame]:
        """The latest copy of each of this campaign's games that has no result here."""
        games: dict[str, KeptGame] = {}
        for game in self._cupboard.latest(_GAMES_SEARCHED):
            if game.summary and game.summary.campaign == self.desk.charter.uid:
                games.setdefault(game.summary.ticket, game)
        return [game for ticket, game in games.items() if not self.desk.history.game_for(ticket)][:_GAMES_SHOWN]

    def _choose(self, chapter: str | None) -> None:
        self._chosen, self._settlement = chapter, None
        self.refresh()

    def _go_on(self) -> None:
        """To the interlude, if a team in the game has one to play."""
        seats = self._settlement.game.seats if self._settlement else ()
        self._choose(None)
        if waiting := [seat.team for seat in seats if self.desk.overview.rosters[seat.team].pending]:
            play_interlude_soon(self.desk, waiting[0])

    def _choose_on_the_graph(self, stop: str) -> None:
        if self._is_known(stop):
            self._choose(stop)
        elif stop and stop == self.desk.history.progress.ending:
            self._choose(STORY)
        elif stop:
            self.desk.said.emit("The story has not come to that yet.")

    def _report(self, settlement: Settlement) -> None:
        self._chosen, self._settlement = None, settlement
        self.invalidate()

    def _forget(self) -> None:
        self._chosen = self._settlement = None

    def _offer_jobs(self) -> None:
        desk = self.desk
        with popup_at(self._reading) if self._reading.underMouse() else popup(self._add_button) as menu:
            offer_missions(menu, desk, desk.charter.rules, desk.campaign.path.parent, self._add_job)

    def _add_job(self, mission: Mission, source: Path | None) -> None:
        job = self.desk.campaign.add_side_job(mission, source)
        self.desk.catch_up()
        self._choose(job)

    def _remove_job(self) -> None:
        self.desk.do(lambda: self.desk.campaign.remove_side_job(self._job))

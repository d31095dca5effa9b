"""The Table view: its parts, and where each goes."""

from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QStackedWidget, QVBoxLayout, QWidget

from app.shell.settings import Settings
from app.shell.workspace import Menus, Workspace
from app.table.asking.asker import Asker
from app.table.asking.prompt_bar import PromptBar
from app.table.asking.tray import CardTray
from app.table.board.canvas import PlayBoard
from app.table.board.picker import Picker
from app.table.box.mode import BoxMode
from app.table.chronicle.log import GameLog
from app.table.chronicle.playback import Playback
from app.table.designing.mode import DesignerMode
from app.table.ending.screen import EndScreen
from app.table.host import Host
from app.table.keeping.keeper import Keeper
from app.table.moment import Moment, Phase
from app.table.notes.pinboard import Pinboard
from app.table.panels.dashboards import DashboardList
from app.table.panels.goals import GoalList
from app.table.panels.tracker import Tracker
from app.table.setup.page import SetupPage
from app.table.special.panels import SpecialPanels
from app.table.stage import Stage
from core.mission.model import Mission
from core.play.game import AnyGame
from core.play.ruleset import Ruleset
from core.play.sitting import Sitting
from editor.widgets import dialogs
from editor.widgets.actions import Action
from editor.widgets.empty import EmptyState


class TableView(Workspace):
    play_requested = Signal()
    setup_requested = Signal()
    edit_requested = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.host = host = Host(self)
        self.board = board = PlayBoard(host)
        self._stage = stage = Stage(board)
        self.keeper = Keeper(host, self, settings)
        self.setup = SetupPage(settings)
        self._bar, self._tray = PromptBar(), CardTray(host)
        self._special = SpecialPanels(host, board, stage)
        self.pinboard = Pinboard(host, board, stage)
        playback = Playback(host, board, stage, settings)
        self._box = BoxMode(host, board, stage)
        self._designer = DesignerMode(host, board, stage)
        self._dashboards = DashboardList(host, board, stage)
        self._parts = (
            self.keeper,
            Asker(host, self._bar),
            Picker(host, board),
            playback,
            self._special,
            self._dashboards,
            self._box,
            self._designer,
            self.pinboard,
            EndScreen(host, stage),
        )
        self._undo = Action(
            self, "&Undo", lambda: host.go_to(host.sitting.timeline.previous_stop or 0), QKeySequence.StandardKey.Undo
        )
        self._skip = Action(self, "&Skip", host.skip, "Esc")
        self._fit = Action(self, "&Fit the board", board.fit, "Ctrl+0", icon="fit-to-screen-outline")
        self._lay_out()

        host.seated.connect(lambda: self._pages.setCurrentWidget(self._table))
        host.shown.connect(self._show_moment)
        host.refused.connect(self.show_status)
        host.failed.connect(lambda reason: dialogs.show_error(self, "The game cannot go on from here", reason))
        self.setup.started.connect(self._sit_down)
        self.setup.cancelled.connect(
            lambda: self._pages.setCurrentWidget(self._table if host.has_game else self._empty)
        )

    @property
    def game(self) -> AnyGame | None:
        return self.host.sitting.game if self.host.has_game else None

    def start(self, mission: Mission, ruleset: Ruleset, seed: int | None = None) -> None:
        """Raises a BreachplanError if the mission cannot be played, and keeps the game that was here."""
        self._sit_down(self.setup.sitting_for(mission, ruleset, seed))

    def set_up(self, mission: Mission, ruleset: Ruleset) -> None:
        self.setup.prepare(mission, ruleset)
        self._pages.setCurrentWidget(self.setup)

    def open(self, path: Path) -> None:
        self.keeper.open(path)
        self.board.fit()

    def menus(self) -> Menus:
        menus: dict[str, list[QAction | None]] = {"Edit": [self._undo], "View": [self._fit], "Game": [self._skip]}
        for part in self._parts:
            for title, actions in part.menus().items():
                menus.setdefault(title, []).extend([*actions, None])
        return menus

    @property
    def caption(self) -> str:
        return f"Game of {self.game.scenario.mission.title}" if self.game else ""

    @property
    def is_modified(self) -> bool:
        return self.keeper.is_modified

    @property
    def can_save(self) -> bool:
        return self.host.has_game

    def save(self) -> bool:
        return self.keeper.save()

    def save_as(self) -> bool:
        return self.keeper.save_as()

    def write_recovery(self, folder: Path) -> Path | None:
        return self.keeper.write_recovery(folder)

    def release(self) -> None:
        self.host.halt()
        self.keeper.release()

    def _lay_out(self) -> None:
        host, self._table = self.host, QWidget()
        column = QVBoxLayout(self._table)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        for part in (Tracker(host), self._stage, self._tray, self._bar, self._box):
            column.addWidget(part, stretch=part is self._stage)
        play = Action(self, "Play the open mission", self.play_requested.emit)
        advice = "Open or draw a mission in the Editor, then press F5 to play it. File > Open resumes a saved game."
        self._empty = QWidget()
        column = QVBoxLayout(self._empty)
        column.addWidget(EmptyState("No game is on the table", advice, play, icon="dice-multiple-outline"), stretch=1)
        column.addWidget(self.keeper.shelf())
        self._pages = QStackedWidget()
        for page in (self._empty, self.setup, self._table):
            self._pages.addWidget(page)
        self.setCentralWidget(self._pages)
        panels = {"Objectives": GoalList(host), "Models": self._dashboards, "Log": GameLog(host, self.board)}
        for title, content in panels.items():
            self.add_panel(title, content, 350)
        self.resizeDocks(self.panels, [110, 360, 270], Qt.Orientation.Vertical)
        self._pages.currentChanged.connect(self._show_panels)
        self._show_panels()

    def _show_panels(self) -> None:
        for panel in self.panels:
            panel.setVisible(self._pages.currentWidget() is self._table)

    def _sit_down(self, sitting: Sitting) -> None:
        self.host.seat(sitting)
        self.board.fit()
        self.board.setFocus()

    def _show_moment(self, moment: Moment) -> None:
        self._tray.ask(None if self._special.presents(moment) else moment.question, moment.scenario.cards)
        self._skip.disable_because("" if moment.phase is Phase.PLAYING else "Nothing is being acted out.")
        self.state_changed.emit()

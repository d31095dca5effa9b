"""The Table view: its parts, and where each goes."""

from functools import partial
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QByteArray, Qt, Signal
from PySide6.QtGui import QAction, QHideEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from app.shell.notice import Notice
from app.shell.settings import Settings
from app.shell.workspace import Menus, Workspace
from app.table.asking.asker import Asker
from app.table.asking.prompt_bar import PromptBar
from app.table.asking.reading import Reading
from app.table.asking.tray import CardTray
from app.table.board.canvas import PlayBoard
from app.table.board.lens import Lens
from app.table.board.picker import Picker
from app.table.board.zones import ZoneLayer
from app.table.box.mode import BoxMode
from app.table.chronicle.dice_tray import DiceTray
from app.table.chronicle.log import GameLog
from app.table.chronicle.playback import Playback
from app.table.controls import Controls
from app.table.curtain import Curtain
from app.table.designing.mode import DesignerMode
from app.table.ending.screen import EndScreen
from app.table.history.strip import HistoryStrip
from app.table.host import Host
from app.table.keeping.keeper import Keeper
from app.table.moment import NO_GAME, Moment, Phase
from app.table.notes.pinboard import Pinboard
from app.table.panels.briefing import Briefing
from app.table.panels.dashboards import DashboardList
from app.table.panels.goals import GoalList
from app.table.panels.lesson import LessonPanel
from app.table.panels.tracker import Tracker
from app.table.setup.page import SetupPage
from app.table.special.panels import SpecialPanels
from app.table.stage import Stage
from core.mission.model import Mission
from core.play.game import AnyGame
from core.play.ruleset import Ruleset
from core.play.sitting import Sitting
from editor.widgets import dialogs
from editor.widgets.actions import Action, tool_button
from editor.widgets.empty import EmptyState
from editor.widgets.rows import side_by_side

_SHORTEST_LOG, _SHORTEST_LOG_IN_A_LESSON = 170, 130
"""With a lesson above the usual log, the window would no longer fit a small display."""


class _HasMenus(Protocol):
    def menus(self) -> Menus: ...


class TableView(Workspace):
    edit_requested = Signal()
    returned_to = Signal()
    """It has come into sight."""

    def __init__(self, settings: Settings, play: QAction, set_up: QAction) -> None:
        """`play` and `set_up` are the window's, since they take the mission from the editor."""
        super().__init__()
        self.host = host = Host(self)
        self.board = board = PlayBoard(host)
        self._stage = stage = Stage(board)
        self.keeper = Keeper(host, self, settings)
        self.setup = SetupPage(settings)
        self.campaign_notice = Notice("account-group-outline", "accent")
        self._zones, self._dice = ZoneLayer(host, board), DiceTray(host, stage)
        self._lens = Lens(host, board)
        self.lessons = LessonPanel(host, board)
        self._bar, self._tray = PromptBar(), CardTray(host, stage)
        self._special = SpecialPanels(host, board, stage)
        self.pinboard = Pinboard(host, board, stage)
        self._playback = Playback(host, board, settings)
        self._box = BoxMode(host, board, stage)
        self._designer = DesignerMode(host, board, stage)
        self._dashboards = DashboardList(host, board, stage)
        self._history, self._controls = HistoryStrip(host), Controls(host)
        ending = EndScreen(host, stage)
        self._briefing, self._curtain = Briefing(host, stage), Curtain(host, stage)
        self._make_actions(set_up)
        self._parts: tuple[_HasMenus, ...] = (
            *(self._briefing, self._history, Asker(host, self._bar, (self._again, self._history.replay, self._edit))),
            *(self._controls, Picker(host, board), self._playback, self._special, self._dashboards, self._curtain),
            *(self._lens, self._zones, self._dice, self._box, self._designer, self.pinboard, ending),
        )
        self._lay_out(play)

        host.seated.connect(self._show_the_game)
        host.shown.connect(self._show_moment)
        self.lessons.teaching.connect(self._make_room_for_lessons)
        host.replied.connect(self._return_the_keyboard)
        host.refused.connect(self.show_status)
        host.replied.connect(lambda: self.show_status(""))
        host.failed.connect(partial(dialogs.show_error, self, "The game cannot go on from here"))
        self.setup.started.connect(self._begin)
        self.setup.cancelled.connect(self._show_the_game)
        self.setup.said.connect(self.show_status)
        self.pinboard.said.connect(self.show_status)

    @property
    def game(self) -> AnyGame | None:
        return self.host.sitting.game if self.host.has_game else None

    def start(self, mission: Mission, ruleset: Ruleset, seed: int | None = None) -> None:
        """Raises a BreachplanError if the mission cannot be played, and keeps the game that was here."""
        self.sit_down(self.setup.sitting_for(mission, ruleset, seed))

    def sit_down(self, sitting: Sitting) -> None:
        self.host.seat(sitting)
        self.board.fit()

    def set_up(self, mission: Mission, ruleset: Ruleset) -> None:
        if self.host.phase is Phase.PLAYING:
            self.host.pause()
        self.setup.prepare(mission, ruleset)
        self._pages.setCurrentWidget(self.setup)

    def open(self, path: Path) -> None:
        self.pinboard.finish_writing()
        self.keeper.open(path)
        self.board.fit()

    def menus(self) -> Menus:
        menus: dict[str, list[QAction | None]] = {"View": [self._fit], "Game": [self._again], "Playtest": [self._edit]}
        for part in self._parts if self._pages.currentWidget() is not self.setup else ():
            for title, actions in part.menus().items():
                menus.setdefault(title, []).extend([None, *actions] if menus.get(title) else actions)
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

    def may_close(self) -> bool:
        self.keeper.catch_up()
        return super().may_close()

    def restore_places(self, state: QByteArray) -> None:
        super().restore_places(state)
        self._sized = not state.isEmpty()

    def release(self) -> None:
        self.host.halt()
        self.keeper.release()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.returned_to.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        """A game does not run on behind another view."""
        super().hideEvent(event)
        if not event.spontaneous() and self.host.phase is Phase.PLAYING:
            self.host.pause()

    def _make_actions(self, set_up: QAction) -> None:
        self._set_up = set_up
        self._again = Action(self, "Play &again", self._play_again, icon="replay", tip="Starts over, with new luck.")
        self._edit = Action(self, "&Edit the mission", self.edit_requested.emit, "F4", icon="pencil-ruler")
        self._fit = Action(self, "&Fit the board", self.board.fit, "Ctrl+0", icon="fit-to-screen-outline")
        for action in (self._again, self._fit):
            action.disable_because(NO_GAME)

    def _head(self) -> QWidget:
        controls = self._controls
        self._peek_button, self._zones_button = tool_button(self._curtain.peek), tool_button(self._zones.toggle)
        lending = controls.lending_button()
        playtesting = [*map(tool_button, (self._designer.toggle, self.pinboard.pin, self._set_up))]
        # A learner has no need of these yet. They stay in the menus.
        for button in (lending, *playtesting):
            self.lessons.teaching.connect(button.setHidden)
        buttons = (
            *(self._peek_button, self._zones_button, *map(tool_button, (self._lens.toggle, controls.hint)), lending),
            *(tool_button(controls.pause), tool_button(controls.skip), self._playback.speed_button, *playtesting),
        )
        head = QFrame()
        head.setProperty("role", "panel")
        row = QHBoxLayout(head)
        row.setContentsMargins(0, 0, 10, 0)
        row.addWidget(Tracker(self.host), stretch=1)
        row.addWidget(side_by_side(*buttons, spacing=2))
        return head

    def _lay_out(self, play: QAction) -> None:
        host, self._table = self.host, QWidget()
        column = QVBoxLayout(self._table)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        reading = side_by_side(Reading(host))
        self._briefing.out.connect(reading.setHidden)
        self._history.add_at_the_end(self._briefing.button)
        self._history.add_at_the_end(self._special.buttons)
        for part in (
            self.campaign_notice,
            self._head(),
            self._history,
            reading,
            self._stage,
            self._bar,
            self._box,
        ):
            column.addWidget(part, stretch=part is self._stage)
        advice = "Open or draw a mission in the Editor, then press F5 to play it. File > Open resumes a saved game."
        self._empty = QWidget()
        column = QVBoxLayout(self._empty)
        empty = EmptyState("No game is on the table", advice, play, self._set_up, icon="dice-multiple-outline")
        column.addWidget(empty, stretch=1)
        column.addWidget(self.keeper.shelf())
        self._pages = QStackedWidget()
        for page in (self._empty, self.setup, self._table):
            self._pages.addWidget(page)
        self.setCentralWidget(self._pages)
        goals, self._log = self.lessons.in_place_of(GoalList(host)), GameLog(host, self.board)
        self._log.setMinimumHeight(_SHORTEST_LOG)
        for title, content in {"Objectives": goals, "Models": self._dashboards, "Log": self._log}.items():
            self.add_panel(title, content, 350)
        self._sized = False
        self._pages.currentChanged.connect(self._show_panels)
        self._show_panels()

    def _show_panels(self) -> None:
        for panel in self.panels:
            panel.setVisible(self._pages.currentWidget() is self._table)
        if not self._sized and self._pages.currentWidget() is self._table:
            # Qt ignores sizes that are given to hidden panels.
            self.resizeDocks(self.panels, [120, 330, 270], Qt.Orientation.Vertical)
            self._sized = True
        self.menus_changed.emit()

    def _make_room_for_lessons(self, teaching: bool) -> None:
        self.panels[0].setWindowTitle("Lesson" if teaching else "Objectives")
        self._log.setMinimumHeight(_SHORTEST_LOG_IN_A_LESSON if teaching else _SHORTEST_LOG)
        self._sized = False
        self._show_panels()

    def _show_the_game(self) -> None:
        self._pages.setCurrentWidget(self._table if self.host.has_game else self._empty)
        for action in (self._again, self._fit):
            action.disable_because("" if self.host.has_game else NO_GAME)
        self.menus_changed.emit()
        self.board.setFocus()

    def _return_the_keyboard(self) -> None:
        """The button that was pressed is about to go, and Qt would pass the keyboard to whatever was made next."""
        if self._bar.isAncestorOf(self.focusWidget()):
            self.board.setFocus()

    def _play_again(self) -> None:
        if self.may_close():
            with dialogs.reporting(self, "The mission cannot be played"):
                self.sit_down(self.host.sitting.again())

    def _begin(self, sitting: Sitting) -> None:
        if self.may_close():
            self.sit_down(sitting)

    def _show_moment(self, moment: Moment) -> None:
        self._tray.ask(None if self._special.presents(moment) else moment.question, moment.scenario.cards)
        self._peek_button.setVisible(self.host.sitting.is_shared)
        self._zones_button.setVisible(self._zones.toggle.isVisible())
        self.state_changed.emit()

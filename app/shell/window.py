"""The one window. It makes the views, joins them to each other, and gives each file to the one that opens it."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QByteArray
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QHBoxLayout, QMainWindow, QStackedWidget, QWidget

from app.lab.crew import crew
from app.shell.commands import Commands
from app.shell.drops import FileDrops
from app.shell.first_steps import FirstSteps
from app.shell.keyboard.keys import CommonKeys
from app.shell.passage import Passage
from app.shell.playing import Playing
from app.shell.rail import Rail
from app.shell.recovery.rescue import Rescue
from app.shell.settings import Settings
from app.shell.theme import use_theme
from app.shell.views import View, view_for
from app.shell.welcome import WelcomePage
from app.shell.workspace import Workspace
from core.files.bundles import is_bundle
from core.interchange.recognition import is_foreign_map
from core.mission.model import Mission
from editor.drawing.colours import DARK
from editor.drawing.icons import icon
from editor.widgets import dialogs
from editor.widgets.speech import announce

if TYPE_CHECKING:
    from app.lab.view import LabView
    from app.library.view import LibraryView
    from app.roster.view import CampaignView
    from app.shell.editor_view import EditorView
    from app.table.view import TableView

W = TypeVar("W", bound=Workspace)

_STATUS_MILLISECONDS = 8000


class Window(QMainWindow):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.workspaces: dict[View, Workspace] = {}
        """The views that have been needed so far. Each is made, and its modules imported, on first use."""
        self.view = self._status_from = View.HOME
        self.rescue, self.passage, self.playing = Rescue(self), Passage(self), Playing(self)
        self._commands = Commands(self)
        self.first_steps = FirstSteps(self, self._commands.views[View.EDITOR])
        use_theme(settings.now.theme)
        self._stack = QStackedWidget()
        self.setCentralWidget(body := QWidget())
        row = QHBoxLayout(body)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(Rail(self._commands.views.values(), self._commands.find))
        row.addWidget(self._stack, 1)
        self.statusBar().setSizeGripEnabled(False)
        self.statusBar().messageChanged.connect(partial(announce, self.statusBar()))
        CommonKeys(self)
        FileDrops(self, self.offer_file)
        self.setWindowIcon(icon("floor-plan", DARK.accent))
        if not self.restoreGeometry(_decoded(settings.now.geometry)):
            self.resize(1440, 860)
            self.resize(self.size().boundedTo(self.screen().availableSize() * 0.95))
        self.show_view(View.HOME)

    @cached_property
    def home(self) -> WelcomePage:
        beginnings = self.first_steps.tutorial, self.first_steps.campaign, self._commands.new
        page = WelcomePage(self.settings, self._commands.open, beginnings)
        page.file_chosen.connect(self.offer_file)
        return self._adopt(View.HOME, page)

    @cached_property
    def editor(self) -> "EditorView":
        from app.shell.editor_view import EditorView

        editor = EditorView(self.settings, self._commands.new, self._commands.play)
        editor.trial_requested.connect(self.playing.take_to_table)
        editor.estimate.button.clicked.connect(self.playing.simulate)
        return self._adopt(View.EDITOR, editor)

    @cached_property
    def table(self) -> "TableView":
        from app.shell.homing import Homing
        from app.table.view import TableView

        table = TableView(self.settings, self._commands.play, self._commands.set_up)
        Homing(self, table)
        table.lessons.offer_afterwards(self.first_steps.campaign, self._commands.new)
        table.edit_requested.connect(self.playing.back_to_the_editor)
        table.pinboard.changed.connect(self.playing.pass_on_notes)
        table.keeper.game_chosen.connect(self.offer_game)
        return self._adopt(View.TABLE, table)

    @cached_property
    def lab(self) -> "LabView":
        from app.lab.view import LabView

        lab = LabView(self.settings, self._commands.open)
        lab.replay_requested.connect(partial(self.playing.seat, replay=True))
        return self._adopt(View.LAB, lab)

    @cached_property
    def campaign(self) -> "CampaignView":
        from app.roster.view import CampaignView

        campaign = CampaignView(self.settings)
        campaign.desk.play_requested.connect(self.playing.seat)
        campaign.desk.replay_requested.connect(partial(self.playing.seat, replay=True))
        campaign.desk.resume_requested.connect(self.offer_game)
        campaign.desk.study_requested.connect(self.playing.study)
        campaign.desk.file_requested.connect(self.offer_file)
        return self._adopt(View.CAMPAIGN, campaign)

    @cached_property
    def library(self) -> "LibraryView":
        from app.library.view import LibraryView

        library = LibraryView(self.settings, self.settings.usual_game)
        library.cards_changed.connect(self._take_up_new_cards)
        return self._adopt(View.LIBRARY, library)

    @property
    def mission(self) -> Mission | None:
        """The one in the editor, once it has a board."""
        if View.EDITOR not in self.workspaces or not self.editor.document.mission.board.tiles:
            return None
        return self.editor.document.mission

    def show_view(self, view: View) -> None:
        self.keep_library()
        workspace: Workspace = getattr(self, view.name.lower())
        if view is View.LIBRARY:
            self.library.follow(self.editor.document if View.EDITOR in self.workspaces else None)
        if view in (View.HOME, View.CAMPAIGN):
            self.keep_game()
        if view is View.TABLE:
            self.playing.left_the_game_with = None
        if view is View.CAMPAIGN:
            mission = self.mission
            self.campaign.desk.editors_mission = (mission, self.editor.document.path) if mission else None
        if view is View.LAB:
            self.lab.follow(self.editor.document if self.mission else None)
        if view is not self._status_from:
            self.statusBar().clearMessage()
        self.view = view
        self._stack.setCurrentWidget(workspace)
        self._commands.views[view].setChecked(True)
        self._commands.fill_menu_bar(workspace)
        self._follow_view()
        workspace.setFocus()

    def offer_file(self, path: Path) -> None:
        """Opens it, or tells the user why not."""
        with dialogs.reporting(self, f"“{path.name}” could not be opened"):
            self.open_file(path)

    def open_file(self, path: Path) -> None:
        """Raises `BreachplanError` if it cannot be read, and leaves what was open as it was."""
        self.keep_library()
        view = view_for(path)
        if is_bundle(path):
            self.passage.open_bundle(path)
        elif view is View.EDITOR and is_foreign_map(path):
            self.passage.import_map(path)
        elif view is View.EDITOR:
            self.editor.open(path)
            self.show_view(view)
        elif view is View.LIBRARY:
            self.show_view(view)
            self.library.import_file(path)
        elif view is View.CAMPAIGN:
            self.campaign.open(path)
            self.show_view(view)
        elif self.table.may_close():
            self.table.open(path)
            self.show_view(view)

    def offer_game(self, path: Path, replay: bool = False) -> None:
        with dialogs.reporting(self, "That game could not be opened"):
            if self.table.may_close():
                self.table.open(path)
                self.show_view(View.TABLE)
                if replay:
                    self.table.host.replay_from(0)

    def recover(self) -> None:
        if not self.rescue.offer():
            dialogs.show_error(self, "There is nothing to recover", "No earlier run has left any work unsaved.")

    def keep_game(self) -> None:
        if View.TABLE in self.workspaces:
            self.table.keeper.catch_up()

    def keep_library(self) -> None:
        if View.LIBRARY in self.workspaces:
            self.library.save()

    def closeEvent(self, event: QCloseEvent) -> None:
        # A note that is being typed is kept as it loses the keyboard.
        self.workspaces[self.view].setFocus()
        self.keep_game()
        for view, workspace in self.workspaces.items():
            if workspace.is_modified:
                self.show_view(view)
            if not workspace.may_close():
                event.ignore()
                return
        layouts = {view.title: _encoded(workspace.saveState()) for view, workspace in self.workspaces.items()}
        self.settings.change(geometry=_encoded(self.saveGeometry()), layouts=self.settings.now.layouts | layouts)
        if View.EDITOR in self.workspaces:
            self.editor.autosave.stop(discard=True)
        for workspace in self.workspaces.values():
            workspace.release()
        crew().set_estimating(False)

    def _adopt(self, view: View, workspace: W) -> W:
        self.workspaces[view] = workspace
        self._stack.addWidget(workspace)
        workspace.usual_folder = lambda: self.settings.last_folder
        # Qt squeezes, for good, a panel that is laid out before its view has been given a size.
        workspace.resize(self.size())
        workspace.restore_places(_decoded(self.settings.now.layouts.get(view.title, "")))
        workspace.status_requested.connect(partial(self._show_status, view))
        workspace.state_changed.connect(self._follow_view)
        workspace.menus_changed.connect(self._refill_menus)
        workspace.file_used.connect(self._remember)
        return workspace

    def _take_up_new_cards(self) -> None:
        if View.EDITOR in self.workspaces:
            self.editor.document.find_cards_again()

    def _refill_menus(self) -> None:
        self._commands.fill_menu_bar(self.workspaces[self.view])

    def _follow_view(self) -> None:
        workspace = self.workspaces[self.view]
        # Qt marks unsaved work at "[*]", and shows it doubled as it stands.
        caption = workspace.caption.replace("[*]", "[*][*]")
        self.setWindowTitle(f"{caption}[*] — Breachplan" if caption else "Breachplan[*]")
        self.setWindowModified(workspace.caption_is_modified)
        self._commands.follow(workspace)

    def _show_status(self, view: View, message: str) -> None:
        self._status_from = view
        self.statusBar().showMessage(message, _STATUS_MILLISECONDS)

    def _remember(self, path: Path) -> None:
        self.settings.remember_file(path)
        self._commands.fill_recent_menu()


def _encoded(state: QByteArray) -> str:
    return bytes(state.data()).hex()


def _decoded(state: str) -> QByteArray:
    return QByteArray.fromHex(state.encode())

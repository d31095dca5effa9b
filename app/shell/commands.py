"""The window's own commands, and the menu bar that they share with the view that is showing."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from app.lab.crew import crew
from app.shell.about import show_about
from app.shell.gallery import shipped_by_game
from app.shell.keyboard.panels import PanelMenu
from app.shell.mission_picture import shipped_mission
from app.shell.palette import CommandPalette, commands_in
from app.shell.theme import use_theme
from app.shell.views import View
from app.shell.workspace import Menus, Workspace
from editor.widgets.actions import Action, remove_actions
from editor.widgets.dialogs import reporting
from editor.widgets.labels import literal

if TYPE_CHECKING:
    from app.shell.window import Window

_Keys = QKeySequence.StandardKey
_SAVING_THEMSELVES = {View.CAMPAIGN: "A campaign saves itself.", View.LIBRARY: "The Library saves itself."}


class Commands(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window, playing, passage = window, window.playing, window.passage
        self._menus: dict[str, QMenu] = {}
        self.new = Action(self, "&New mission…", passage.new_mission, _Keys.New, icon="file-plus-outline")
        self.open = Action(self, "&Open…", passage.choose_file, _Keys.Open, icon="folder-open-outline")
        self._save = Action(
            self, "&Save", partial(self._try_saving, anew=False), _Keys.Save, icon="content-save-outline"
        )
        self._save_as = Action(self, "Save &As…", partial(self._try_saving, anew=True), "Ctrl+Shift+S")
        tip = "Resume or replay a game. Each is kept as you play it."
        self._games = Action(self, "Recent ga&mes…", playing.choose_game, "Ctrl+Shift+O", icon="history", tip=tip)
        self._recover = Action(self, "Recover &unsaved work…", window.recover, icon="backup-restore")
        tip = "The setup sheet, the board, cards and more, on paper or as a PDF."
        self._print = Action(self, "Pr&int…", passage.print, "Ctrl+P", icon="printer-outline", tip=tip)
        self._export = Action(self, "&Export the map…", passage.export_map, "Ctrl+E", icon="image-outline")
        tip = "From Dungeondraft and other Universal VTT tools, Tiled, or One Page Dungeon."
        self._import = Action(self, "Impor&t a map…", passage.choose_map, icon="import", tip=tip)
        tip = "One file that holds it, with its custom cards and pictures."
        self._share = Action(self, "Share as a &bundle…", passage.share, icon="package-variant-closed", tip=tip)
        self.play = Action(self, "&Play", playing.play, "F5", icon="play", tip="Takes the open mission to the Table.")
        tip = "Choose the teams, seats, difficulty and house rules, or play beside the real box."
        self.set_up = Action(self, "Set up a &game…", playing.set_up_game, "Shift+F5", icon="tune-variant", tip=tip)
        tip = "Bots play the open mission in the Lab, and say how hard it is and why."
        self._simulate = Action(self, "Simu&late", playing.simulate, "F6", icon="flask-outline", tip=tip)
        tip = "Bots play a few games after each edit, and before a campaign’s mission."
        self._estimates = Action(self, "Estimate in the &background", self._switch_estimates, checkable=True, tip=tip)
        self._estimates.setChecked(window.settings.now.estimates)
        self._light = Action(self, "&Light theme", self._switch_theme, checkable=True)
        self._light.setChecked(window.settings.now.theme == "light")
        self.find = Action(self, "&Find a command…", self._show_palette, "Ctrl+K", icon="magnify")
        self._quit = Action(self, "&Quit", window.close, "Ctrl+Q")
        self._quit.setMenuRole(QAction.MenuRole.QuitRole)
        self._about = Action(self, "&About Breachplan", partial(show_about, window))
        self._about.setMenuRole(QAction.MenuRole.AboutRole)
        self.views: dict[View, Action] = {}
        group = QActionGroup(self)
        for number, view in enumerate(View, 1):
            show = partial(window.show_view, view)
            self.views[view] = Action(self, view.title, show, f"Ctrl+{number}", icon=view.glyph, checkable=True)
            group.addAction(self.views[view])
        self._panels = PanelMenu(window, lambda: window.workspaces[window.view])
        self._recent = QMenu("Open &recent", window)
        self._examples = QMenu("Open a rea&dy-made mission", window)
        self._examples.aboutToShow.connect(self._fill_examples)
        self.fill_recent_menu()

    def follow(self, workspace: Workspace) -> None:
        """Disables what does not apply to the view that is showing, as it now stands."""
        nothing = _SAVING_THEMSELVES.get(self._window.view, "There is nothing to save here.")
        for action in (self._save, self._save_as):
            action.disable_because(None if workspace.can_save else nothing)
        passage = self._window.passage
        self._print.disable_because(passage.why_no_printing)
        self._export.disable_because(passage.why_no_map)
        self._share.disable_because(passage.why_no_bundle)

    def fill_menu_bar(self, workspace: Workspace) -> None:
        """A view's shortcuts work only while its actions are in the menus, so two views may use the same key."""
        own, steps = dict(workspace.menus()), self._window.first_steps
        guides = steps.tutorial, steps.campaign, steps.tour
        lists = self._recent.menuAction(), self._examples.menuAction()
        opening = [self.new, self.open, *lists, self._games, self._recover, None, self._save, self._save_as]
        closing = [self._print, self._export, self._import, self._share, None, self._quit]
        contents: Menus = {
            "File": [*opening, *own.pop("File", ()), None, self.play, self.set_up, self._simulate, None, *closing],
            "Edit": own.pop("Edit", ()),
            "View": [
                *self.views.values(),
                None,
                *own.pop("View", ()),
                None,
                self._panels.menuAction(),
                self._estimates,
                self._light,
            ],
            **own,
            "Help": [self.find, None, *guides, None, self._about],
        }
        bar = self._window.menuBar()
        for holder in (bar, *self._menus.values()):
            remove_actions(holder)
        for title, actions in contents.items():
            if title not in self._menus:
                self._menus[title] = QMenu(f"&{title}", self._window)
            menu = self._menus[title]
            for action in actions:
                if action:
                    menu.addAction(action)
                else:
                    menu.addSeparator()
            if actions:
                bar.addMenu(menu)

    def fill_recent_menu(self) -> None:
        remove_actions(self._recent)
        for path in self._window.settings.recent_files:
            self._recent.addAction(Action(self._recent, literal(path.name), partial(self._window.offer_file, path)))
        self._recent.setEnabled(not self._recent.isEmpty())

    def _fill_examples(self) -> None:
        """Not until they are wanted, as the games are slow to load."""
        from core.rules.registry import find_ruleset

        if not self._examples.isEmpty():
            return
        for game, paths in shipped_by_game().items():
            self._examples.addSeparator()
            for path in paths:
                title = literal(f"{find_ruleset(game).title}: {shipped_mission(path).title}")
                self._examples.addAction(Action(self._examples, title, partial(self._window.offer_file, path)))

    def _try_saving(self, *, anew: bool) -> None:
        workspace = self._window.workspaces[self._window.view]
        with reporting(self._window, "It could not be saved"):
            (workspace.save_as if anew else workspace.save)()

    def _switch_estimates(self) -> None:
        self._window.settings.change(estimates=self._estimates.isChecked())
        crew().set_estimating(self._estimates.isChecked())

    def _switch_theme(self) -> None:
        self._window.settings.change(theme="light" if self._light.isChecked() else "dark")
        use_theme(self._window.settings.now.theme)

    def _show_palette(self) -> None:
        commands = commands_in(self._menus.values())
        CommandPalette(self._window, [(menu, action) for menu, action in commands if action is not self.find]).run()

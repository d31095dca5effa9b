"""Where a newcomer begins: the tutorial, the starter campaign and the editor's tour."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction

from app.shell.tour.stops import editor_stops
from app.shell.tour.veil import Tour
from app.shell.views import View
from app.table.keeping.cupboard import Cupboard
from campaign.format import STARTER, SUFFIX
from core.files.errors import BreachplanError
from core.mission.file import tutorial
from editor.widgets import dialogs
from editor.widgets.actions import Action

if TYPE_CHECKING:
    from app.shell.window import Window


class FirstSteps(QObject):
    def __init__(self, window: "Window", editor_in_front: QAction) -> None:
        """`editor_in_front` is checked for as long as that is so."""
        super().__init__(window)
        self._window, self._editor_in_front = window, editor_in_front
        tip = "A short game of Human Interface that teaches it, one thing at a time."
        self.tutorial = Action(self, "Play the &tutorial", self._teach, icon="school-outline", tip=tip)
        tip = "A story for Human Interface, with a team that you keep from mission to mission."
        self.campaign = Action(self, "Play the starter &campaign…", self._enlist, icon="account-group-outline", tip=tip)
        self.tour = Action(self, "Tour the &editor", self._show_round, icon="map-marker-path")

    def await_the_editor(self) -> None:
        """Gives the tour as the editor is first seen, unless it has ever been given."""
        self._editor_in_front.toggled.connect(self._offer_tour, Qt.ConnectionType.QueuedConnection)
        self._offer_tour()

    def _offer_tour(self) -> None:
        if self._window.view is View.EDITOR and not self._window.settings.now.toured:
            self._show_round()

    def _show_round(self) -> None:
        window = self._window
        for earlier in window.findChildren(Tour):
            earlier.end()
        window.settings.change(toured=True)
        window.show_view(View.EDITOR)
        Tour(window.editor, editor_stops(window.editor))

    def _teach(self) -> None:
        """As it is written, whatever set-up was last used for it."""
        from app.missions import open_mission
        from core.play.sitting import Sitting

        self._window.keep_library()
        with dialogs.reporting(self._window, "The tutorial cannot be played"):
            mission, ruleset = open_mission(tutorial())
            if self._wants_a_new_game(mission.title):
                self._window.playing.seat(Sitting.new(ruleset.prepare(mission)))

    def _wants_a_new_game(self, title: str) -> bool:
        """If the last game was the tutorial, left halfway, it is offered first, and opened if it is wanted."""
        window = self._window
        window.keep_game()
        for game in Cupboard(window.settings.games_folder).latest(1):
            if game.summary and game.title == title and not game.is_over:
                words = f"You stopped in turn {game.summary.turn}."
                return self._starts_again("the tutorial", words, partial(window.offer_game, game.path))
        return True

    def _enlist(self) -> None:
        if self._wants_a_new_campaign():
            self._window.show_view(View.CAMPAIGN)
            self._window.campaign.start_design(STARTER)

    def _wants_a_new_campaign(self) -> bool:
        """Likewise, if the campaign that was last opened is the starter, and has not come to its end."""
        from campaign.design.file import read_design
        from campaign.store import Campaign

        window = self._window
        if path := next((path for path in window.settings.recent_files if path.name.lower().endswith(SUFFIX)), None):
            with suppress(BreachplanError):
                history, title = Campaign.open(path).games.history(), read_design(STARTER).title
                if history.design.title == title and not history.progress.ending:
                    words = f"It is under way in {path.name}. Starting again makes another file."
                    return self._starts_again(title, words, partial(window.offer_file, path))
        return True

    def _starts_again(self, what: str, words: str, carry_on: Callable[[], None]) -> bool:
        choice = dialogs.Message(self._window, f"Carry on with {what}?", words, "Carry on", "Start again").ask()
        if choice == "Carry on":
            carry_on()
        return choice == "Start again"

"""Carries a mission to the Table or the Lab, and a game's mission and notes back to the Editor."""

from typing import TYPE_CHECKING

from app.shell.views import View
from app.table.keeping.cupboard import Cupboard
from core.files.errors import first_few
from core.mission.model import Mission
from editor.widgets import dialogs

if TYPE_CHECKING:
    from app.shell.window import Window
    from core.lab.study import Subject
    from core.play.sitting import Sitting

_ERRORS_SHOWN = 5


class Playing:
    def __init__(self, window: "Window") -> None:
        self._window = window
        self.left_the_game_with: Mission | None = None
        """The Editor's mission at the moment that a game under way was left for it."""

    def play(self) -> None:
        """From the Editor, a game that was left by F4 carries on, unless the mission has been edited since."""
        window = self._window
        if not self._has_mission():
            return
        mission, left_with = window.editor.document.mission, self.left_the_game_with
        if left_with and window.view is View.EDITOR and mission.but(notes=()) == left_with.but(notes=()):
            window.show_view(View.TABLE)
            window.table.show_status("The mission has not changed, so the game carries on. F5 now starts a new one.")
        else:
            self.take_to_table(mission)

    def set_up_game(self) -> None:
        window = self._window
        if self._has_mission():
            self.take_to_table(window.editor.document.mission, set_up=True)

    def simulate(self) -> None:
        window = self._window
        if window.view is View.LAB and window.lab.caption:
            window.lab.simulate()
        elif self._has_mission():
            window.show_view(View.LAB)
            window.lab.simulate()

    def choose_game(self) -> None:
        from app.table.keeping.shelf import choose_game

        window = self._window
        window.keep_game()
        if choice := choose_game(window, Cupboard(window.settings.games_folder)):
            window.offer_game(*choice)

    def study(self, subject: "Subject") -> None:
        window = self._window
        window.show_view(View.LAB)
        window.lab.take(subject)
        window.lab.simulate()

    def seat(self, sitting: "Sitting", replay: bool = False) -> None:
        window = self._window
        if window.table.may_close():
            window.show_view(View.TABLE)
            window.table.sit_down(sitting)
            if replay:
                window.table.host.replay_from(0)

    def take_to_table(self, mission: Mission, *, set_up: bool = False) -> None:
        from core.mission.checks import check

        window = self._window
        ruleset = window.editor.document.ruleset
        if errors := [problem.message for problem in check(mission, ruleset, ruleset.cards) if problem.is_error]:
            window.show_view(View.EDITOR)
            lines = first_few([f"•  {message}" for message in errors], _ERRORS_SHOWN)
            dialogs.show_error(window, "The mission cannot be played yet", "\n".join(lines))
        elif set_up:
            window.table.set_up(mission, ruleset)
            window.show_view(View.TABLE)
        elif window.table.may_close():
            with dialogs.reporting(window, "The mission cannot be played"):
                window.table.start(mission, ruleset)
                window.show_view(View.TABLE)

    def back_to_the_editor(self) -> None:
        window = self._window
        self._fetch_mission_in_play()
        self.left_the_game_with = window.mission if window.table.game and not window.table.game.over else None
        window.show_view(View.EDITOR)

    def pass_on_notes(self) -> None:
        window = self._window
        if View.EDITOR in window.workspaces:
            sitting = window.table.host.sitting
            window.editor.courier.deliver(sitting.game.scenario.mission, sitting.notes)

    def _has_mission(self) -> bool:
        window = self._window
        window.keep_library()
        if window.view is View.TABLE:
            self._fetch_mission_in_play()
        if window.mission is None:
            advice = "Draw one in the Editor, or choose a ready-made one on the Home page."
            dialogs.show_error(window, "There is no mission to play yet", advice)
        return window.mission is not None

    def _fetch_mission_in_play(self) -> None:
        window = self._window
        if game := window.table.game:
            window.editor.show_mission_of(game.scenario.mission, window.table.host.sitting.notes)

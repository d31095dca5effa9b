"""The File menu's ways in and out: new missions, paper, pictures, other tools' maps and bundles. Each loads late."""

from pathlib import Path
from typing import TYPE_CHECKING

from app.shell.views import FILE_FILTERS, View
from core.files.bundles import SUFFIX
from core.interchange.recognition import SUFFIXES
from core.mission.file import MISSION_FORMAT
from core.mission.model import Mission
from editor.widgets import dialogs

if TYPE_CHECKING:
    from app.printing.jobs import Jobs
    from app.shell.window import Window
    from core.play.ruleset import Ruleset

_NO_MISSION = "Draw or open a mission first."


class Passage:
    def __init__(self, window: "Window") -> None:
        self._window = window

    @property
    def why_no_map(self) -> str:
        window = self._window
        return "" if window.mission or (window.view is View.TABLE and window.table.game) else _NO_MISSION

    @property
    def why_no_printing(self) -> str:
        if self._window.view is View.CAMPAIGN:
            return "" if self._window.campaign.has_subject else "Start or open a campaign or a design first."
        return self.why_no_map

    @property
    def why_no_bundle(self) -> str:
        if self._window.view is View.CAMPAIGN:
            return "" if self._window.campaign.is_designing else "A mission or a campaign’s design can be bundled."
        return "" if self._window.mission else _NO_MISSION

    def new_mission(self) -> None:
        from app.shell.game_chooser import GameChooser

        window = self._window
        if (choice := GameChooser(window, window.settings.usual_game).ask()) is None:
            return
        window.settings.change(game=choice.rules.id)
        if choice.generated:
            self._generate(choice.rules)
        else:
            window.editor.new(choice.rules)
            window.show_view(View.EDITOR)

    def choose_file(self) -> None:
        window = self._window
        if path := dialogs.choose_file_to_open(window, "Open", FILE_FILTERS, window.settings.last_folder):
            window.offer_file(path)

    def print(self) -> None:
        from app.printing.dialogs.printing import PrintDialog

        window, (jobs, base) = self._window, self._jobs()
        dialog = PrintDialog(window, jobs, window.settings.now.printing, base)
        dialog.exec()
        window.settings.change(printing=dialog.form.order)
        dialog.deleteLater()

    def export_map(self) -> None:
        from app.printing.dialogs.mapping import export_the_map

        with dialogs.reporting(self._window, "The map could not be exported"):
            if path := export_the_map(self._window, *self._mission):
                self._say(f"Exported the map to {path}")

    def choose_map(self) -> None:
        window, filters = self._window, f"Maps (*{' *'.join(SUFFIXES)});;All files (*)"
        if path := dialogs.choose_file_to_open(window, "Import a map", filters, window.settings.last_folder):
            with dialogs.reporting(window, f"“{path.name}” could not be imported"):
                self.import_map(path)

    def import_map(self, path: Path) -> None:
        """Raises `BreachplanError`."""
        from app.maps.preview import import_map
        from core.rules.registry import find_ruleset

        if mission := import_map(self._window, path, self._window.settings.usual_game.id):
            self._window.settings.change(game=mission.ruleset)
            self._window.editor.adopt(mission, find_ruleset(mission.ruleset))
            self._window.show_view(View.EDITOR)
            self._say(f"Imported {path.name}. Problems lists what it needs to become a mission.")

    def _generate(self, rules: "Ruleset") -> None:
        from app.missions import rules_in_force
        from app.shell.generator import Generator

        window = self._window
        window.keep_library()
        with dialogs.reporting(window, "No mission can be generated"):
            if made := Generator(window, rules_in_force(rules.id)).ask():
                window.editor.adopt(made.mission, rules)
                window.show_view(View.EDITOR)
                self._say(made.finding)

    def share(self) -> None:
        """From the Table too it is the Editor's mission, as a game does not know which packs its cards came from."""
        from app.bundling import share_design, share_mission

        window, designing = self._window, self._window.view is View.CAMPAIGN
        base = window.campaign.file_base if designing else self._editors_mission[2]
        suggestion = base.with_name(base.name + SUFFIX)
        path = dialogs.choose_file_to_save(window, "Share as a bundle", suggestion, "Bundles", SUFFIX)
        with dialogs.reporting(window, "The bundle could not be made"):
            if path and designing:
                self._say(share_design(window.campaign.studio.draft.design, window.campaign.studio.folder(), path))
            elif path:
                self._say(share_mission(*self._editors_mission[:2], path))

    def open_bundle(self, path: Path) -> None:
        """Raises `BreachplanError`."""
        from app.bundling import open_bundle

        self._window.open_file(inside := open_bundle(path))
        self._say(f"Unpacked {path.name} into {inside.parent}")

    @property
    def _editors_mission(self) -> tuple[Mission, "Ruleset", Path]:
        """With what its exports are named after."""
        document = self._window.editor.document
        return document.mission, document.ruleset, self._base(document.path, document.mission)

    @property
    def _mission(self) -> tuple[Mission, "Ruleset", Path]:
        """The one at the Table while that is showing."""
        from core.rules.registry import find_ruleset

        if self._window.view is View.TABLE and (game := self._window.table.game):
            mission = game.scenario.mission
            return mission, find_ruleset(mission.ruleset).with_cards(game.scenario.cards), self._base(None, mission)
        return self._editors_mission

    def _base(self, path: Path | None, mission: Mission) -> Path:
        return dialogs.file_base(path, mission.title, MISSION_FORMAT.suffix, self._window.settings.last_folder)

    def _jobs(self) -> tuple["Jobs", Path]:
        from app.printing.jobs import for_a_mission

        if self._window.view is View.CAMPAIGN:
            return self._window.campaign.print_jobs(), self._window.campaign.file_base
        mission, rules, base = self._mission
        return for_a_mission(mission, rules), base

    def _say(self, message: str) -> None:
        self._window.workspaces[self._window.view].show_status(message)

"""The window's side of recovery: making work safe after a fault, and bringing it back."""

from typing import TYPE_CHECKING

from app.shell.recovery.copies import Copy
from app.shell.recovery.offer import ask_about
from app.shell.views import View, view_for
from app.table.keeping.cupboard import Cupboard, KeptGame
from core.files.errors import UnwritableError
from editor.widgets import dialogs

if TYPE_CHECKING:
    from app.shell.window import Window


class Rescue:
    def __init__(self, window: "Window") -> None:
        self._window = window
        self._folder = window.settings.recovery_folder

    def copy_everything(self) -> str:
        """Brings every autosave up to date, and says how that went. It asks the user nothing."""
        lines = []
        steps = {View.EDITOR: self._secure_drafts, View.TABLE: self._secure_game, View.CAMPAIGN: self._secure_design}
        for view, secure in steps.items():
            try:
                lines.append(secure() if view in self._window.workspaces else "")
            except Exception as error:  # One broken view must not cost the others their copies.
                lines.append(f"No copy could be made of the work in the {view.title}: {error}")
        return "\n".join(filter(None, lines)) or "There was no unsaved work."

    def offer(self) -> bool:
        """Asks one question at most. Returns whether there was anything to offer."""
        copies = list(Copy.abandoned(self._folder)) if self._folder else []
        game = Cupboard(self._window.settings.games_folder).interrupted()
        if copies:
            aside = f"Your game of “{game.title}” is safe, under File > Recent games." if game else ""
            self._offer_copies(copies, aside)
        elif game:
            self._offer_game(game)
        return bool(copies or game)

    def _secure_drafts(self) -> str:
        if not self._window.editor.is_modified:
            return ""
        if self._folder is None:
            raise UnwritableError("there is no folder for it.")
        self._window.editor.autosave.catch_up()
        return "Your unsaved work in the Editor is safe: the next start will offer it."

    def _secure_game(self) -> str:
        table = self._window.table
        if fault := table.keeper.catch_up():
            raise UnwritableError(fault)
        return "What you have played is safe: File > Recent games has it." if table.game else ""

    def _secure_design(self) -> str:
        if not self._window.campaign.is_modified:
            return ""
        self._window.campaign.studio.spare.catch_up()
        return "Your unsaved campaign design is safe: the next start will offer it."

    def _offer_copies(self, copies: list[Copy], aside: str) -> None:
        copies.sort(key=lambda copy: (copy.work or copy.folder).stat().st_mtime_ns)
        for copy, verdict in ask_about(self._window, copies, aside).items():
            if verdict == "Discard":
                copy.discard()
            elif verdict == "Later" or not self._restore(copy):
                copy.leave()

    def _offer_game(self, game: KeptGame) -> None:
        where = f" in {game.summary.turn_word} {game.summary.turn}" if game.summary and game.summary.turn else ""
        message = f"Breachplan stopped{where} of “{game.title}”. The game is also under File > Recent games."
        if dialogs.Message(self._window, "Resume your game?", message, "Resume", "Later").ask() == "Resume":
            self._window.offer_game(game.path)

    def _restore(self, copy: Copy) -> bool:
        window, work = self._window, copy.work
        if work is None:
            return False
        with dialogs.reporting(window, f"“{copy.note.title or work.name}” could not be restored"):
            if view_for(work) is View.CAMPAIGN:
                window.show_view(View.CAMPAIGN)
                return window.campaign.restore(copy)
            window.editor.restore(copy)
            window.show_view(View.EDITOR)
            return True
        return False

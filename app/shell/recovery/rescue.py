"""The window's side of recovery: copies of every view's work after a fault, and bringing copies back."""

from typing import TYPE_CHECKING

from app.shell.recovery.copies import Copy, Note
from app.shell.recovery.offer import ask_about
from app.shell.views import View, view_for
from core.files.errors import UnwritableError
from editor.widgets import dialogs

if TYPE_CHECKING:
    from app.shell.window import Window


class Rescue:
    def __init__(self, window: "Window") -> None:
        self._window = window
        self._folder = window.settings.recovery_folder
        self._copies: dict[View, Copy] = {}
        """For the views other than the Editor, which keeps its own."""

    def copy_everything(self) -> str:
        """Brings each view's recovery copies up to date, and says how that went. It asks the user nothing."""
        lines = []
        for view, workspace in self._window.workspaces.items():
            try:
                if workspace.is_modified:
                    self._copy(view)
                    lines.append(f"Your unsaved work in the {view.title} is safe: the next start will offer it.")
            except Exception as error:  # One broken view must not cost the others their copies.
                lines.append(f"No copy could be made of the work in the {view.title}: {error}")
        return "\n".join(lines) or "There was no unsaved work."

    def offer(self) -> bool:
        """Returns whether there was anything to offer."""
        copies = list(Copy.abandoned(self._folder)) if self._folder else []
        if not copies:
            return False
        copies.sort(key=lambda copy: (copy.work or copy.folder).stat().st_mtime_ns)
        for copy, verdict in ask_about(self._window, copies).items():
            if verdict == "Discard":
                copy.discard()
            elif verdict == "Later" or not self._restore(copy):
                copy.leave()
        return True

    def follow(self, view: View) -> None:
        """A copy has served its purpose once its view has nothing unsaved."""
        if view in self._copies and not self._window.workspaces[view].is_modified:
            self._copies.pop(view).discard()

    def discard_everything(self) -> None:
        """For when the user has saved or given up all that was open."""
        if View.EDITOR in self._window.workspaces:
            self._window.editor.autosave.stop(discard=True)
        while self._copies:
            self._copies.popitem()[1].discard()

    def _copy(self, view: View) -> None:
        if self._folder is None:
            raise UnwritableError("there is no folder for it.")
        if view is View.EDITOR:
            self._window.editor.autosave.catch_up()
            return
        if view not in self._copies:
            self._copies[view] = Copy.new(self._folder)
        workspace, copy = self._window.workspaces[view], self._copies[view]
        copy.write_note(Note.about(workspace.caption, self._window.table.keeper.path if view is View.TABLE else None))
        workspace.write_recovery(copy.folder)

    def _restore(self, copy: Copy) -> bool:
        window, work = self._window, copy.work
        if work is None:
            return False
        with dialogs.reporting(window, f"“{copy.note.title or work.name}” could not be restored"):
            if view_for(work) is not View.TABLE:
                window.editor.restore(copy)
                window.show_view(View.EDITOR)
                return True
            if window.table.may_close():
                window.table.open(work)
                window.table.keeper.path, window.table.keeper.unsaved = copy.note.original, True
                if earlier := self._copies.get(View.TABLE):
                    earlier.discard()
                self._copies[View.TABLE] = copy
                window.show_view(View.TABLE)
                return True
        return False

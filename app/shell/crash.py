"""What happens when something goes wrong that nobody foresaw: the work is saved first, and then the user is told."""

import platform
import sys
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from tempfile import mkdtemp
from types import TracebackType

from PySide6.QtCore import QTimer, qVersion
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QPushButton

from app.shell.settings import home_folder
from app.shell.window import Window
from app.shell.workspace import Workspace
from core.files.errors import BreachplanError
from editor.widgets.dialogs import Message, show_error

_INTERRUPTED = 130


class CrashHook:
    """To be set as `sys.excepthook`, which is where Qt sends an exception that escapes from a slot or an event."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._reporting = False
        self._seen: set[str] = set()
        self._copies: dict[Workspace, Path | None] = {}

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        # Dialogs wait for the event loop, because the fault may have come in the middle of painting.
        if isinstance(error, BreachplanError):
            QTimer.singleShot(0, lambda: show_error(self._window, "That could not be done", str(error)))
        elif isinstance(error, KeyboardInterrupt):
            print(self._rescue(), file=sys.stderr)
            QApplication.exit(_INTERRUPTED)
        elif not self._reporting:
            outcome = self._rescue()
            details = "".join(traceback.format_exception(kind, error, trace))
            print(details, outcome, sep="", file=sys.stderr)
            if details in self._seen:
                # A fault in painting comes back as each dialog closes, and would leave no chance to save.
                self._window.statusBar().showMessage(f"The same fault happened again. {outcome}".replace("\n", " "))
            else:
                self._seen.add(details)
                self._reporting = True
                QTimer.singleShot(0, lambda: self._report(outcome, details))

    def _rescue(self) -> str:
        """Writes a recovery copy for each view that has unsaved work, and says how that went."""
        lines = []
        for view, workspace in self._window.workspaces.items():
            try:
                if copy := self._recover(workspace):
                    self._window.settings.remember_file(copy)
                    lines.append(f"A copy of your unsaved work is among your recent files, at {copy}")
            except Exception as error:  # One broken view must not cost the others their copies.
                lines.append(f"No copy could be made of the work in the {view.title}: {error}")
        return "\n".join(lines) or "There was no unsaved work."

    def _recover(self, workspace: Workspace) -> Path | None:
        recovery = home_folder() / "recovery"
        recovery.mkdir(parents=True, exist_ok=True)
        folder = Path(mkdtemp(prefix=f"{datetime.now():%Y-%m-%d-%H%M%S}-", dir=recovery))
        try:
            copy = workspace.write_recovery(folder)
            earlier = self._copies.get(workspace)
            if copy and earlier and earlier.is_file() and earlier.read_bytes() == copy.read_bytes():
                copy.unlink()
                return earlier
            self._copies[workspace] = copy
            return copy
        finally:
            with suppress(OSError):
                folder.rmdir()

    def _report(self, outcome: str, details: str) -> None:
        details += f"\nPython {platform.python_version()}, Qt {qVersion()}, {platform.platform()}"
        advice = "The fault is Breachplan’s, not yours. It is safest to save and start it again."
        dialog = Message(self._window, "Something went wrong", f"{outcome}\n\n{advice}", "Close")
        dialog.setMinimumWidth(640)
        dialog.content.addWidget(QPlainTextEdit(details, readOnly=True), 1)
        copy = QPushButton("Copy details", autoDefault=False)
        copy.clicked.connect(lambda: QApplication.clipboard().setText(details))
        dialog.buttons.insertWidget(0, copy)
        dialog.ask()
        self._reporting = False

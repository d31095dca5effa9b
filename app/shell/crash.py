"""What happens when something goes wrong that nobody foresaw: the work is saved first, and then the user is told."""

import platform
import sys
import traceback
from types import TracebackType

from PySide6.QtCore import QTimer, qVersion
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QPushButton

from app.shell.window import Window
from core.files.errors import BreachplanError
from editor.widgets.dialogs import Message, show_error

_INTERRUPTED = 130


class CrashHook:
    """To be set as `sys.excepthook`, which is where Qt sends an exception that escapes from a slot or an event."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._reporting = False
        self._seen: set[str] = set()

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        # Dialogs wait for the event loop, because the fault may have come in the middle of painting.
        if isinstance(error, BreachplanError):
            QTimer.singleShot(0, lambda: show_error(self._window, "That could not be done", str(error)))
        elif isinstance(error, KeyboardInterrupt):
            print(self._window.rescue.copy_everything(), file=sys.stderr)
            QApplication.exit(_INTERRUPTED)
        elif not self._reporting:
            outcome = self._window.rescue.copy_everything()
            details = "".join(traceback.format_exception(kind, error, trace))
            print(details, outcome, sep="", file=sys.stderr)
            if details in self._seen:
                # A fault in painting comes back as each dialog closes, and would leave no chance to save.
                self._window.statusBar().showMessage(f"The same fault happened again. {outcome}".replace("\n", " "))
            else:
                self._seen.add(details)
                self._reporting = True
                QTimer.singleShot(0, lambda: self._report(outcome, details))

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

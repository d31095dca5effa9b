"""What happens when something goes wrong that nobody foresaw: the work is saved first, and then the user is told."""

import platform
import sys
import traceback
from collections.abc import Callable
from functools import partial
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
        self._seen: set[str] = set()
        self._report: QPlainTextEdit | None = None
        """The details in the dialog that is open, or is about to be."""

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        """One fault often brings others, and one in painting comes back as its dialog closes. They get no more."""
        if isinstance(error, KeyboardInterrupt):
            print(self._window.rescue.copy_everything(), file=sys.stderr)
            QApplication.exit(_INTERRUPTED)
            return
        details = "".join(traceback.format_exception(kind, error, trace))
        is_new = details not in self._seen
        self._seen.add(details)
        if self._report:
            if is_new:
                print(details, end="", file=sys.stderr)
                self._report.appendPlainText(details)
        elif isinstance(error, BreachplanError):
            self._refuse(str(error), is_new=is_new)
        else:
            self._own_up(details, is_new=is_new)

    def _refuse(self, reason: str, *, is_new: bool) -> None:
        if is_new:
            _soon(partial(show_error, self._window, "That could not be done", reason))
        else:
            self._say(reason)

    def _own_up(self, details: str, *, is_new: bool) -> None:
        outcome = self._window.rescue.copy_everything()
        print(details, outcome, sep="", file=sys.stderr)
        if is_new:
            system = f"Python {platform.python_version()}, Qt {qVersion()}, {platform.platform()}"
            self._report = QPlainTextEdit(f"{details}\n{system}\n", readOnly=True)
            _soon(partial(self._show_report, outcome, self._report))
        else:
            self._say(f"The same fault happened again. {outcome}")

    def _say(self, words: str) -> None:
        self._window.statusBar().showMessage(words.replace("\n", " "))

    def _show_report(self, outcome: str, report: QPlainTextEdit) -> None:
        advice = "The fault is Breachplan’s, not yours. It is safest to save and start it again."
        dialog = Message(self._window, "Something went wrong", f"{outcome}\n\n{advice}", "Close")
        dialog.setMinimumWidth(640)
        report.setAccessibleName("Details")
        dialog.content.addWidget(report, 1)
        copy = QPushButton("Copy details", autoDefault=False)
        copy.clicked.connect(lambda: QApplication.clipboard().setText(report.toPlainText()))
        dialog.buttons.insertWidget(0, copy)
        dialog.ask()
        self._report = None


def _soon(open_dialog: Callable[[], None]) -> None:
    """A dialog waits for the event loop, because the fault may have come in the middle of painting."""
    QTimer.singleShot(0, open_dialog)

"""Opens the window, on the screen or for a picture of it."""

import gc
import os
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QMessageLogContext, QSize, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QImage, QImageWriter
from PySide6.QtWidgets import QApplication

from app.lab.crew import crew
from app.qt import application
from app.shell.crash import CrashHook
from app.shell.preloading import preload
from app.shell.settings import Settings
from app.shell.views import View, view_for
from app.shell.window import Window
from core.files.errors import BreachplanError
from core.files.writing import replacing

_SCREENSHOT_SIZE = QSize(1600, 900)
_SCREENSHOT_SEED = 1
_SETTLING_MILLISECONDS = 200
_WITHOUT_A_DISPLAY = (
    "The other commands need no display: check, play, simulate, export and more, which --help lists. "
    "Nor does --screenshot OUT.png, for a picture of the window."
)


def run_window(path: Path | None, view: View | None) -> int:
    # What has been imported stays for good, and searching it for rubbish would slow the start and stall frames.
    gc.freeze()
    app = _application_on_screen()
    window = Window(Settings.of_the_user())
    _arrange(window, path, view, seed=None)
    sys.excepthook = CrashHook(window)
    crew().set_estimating(window.settings.now.estimates)
    window.show()
    window.first_steps.await_the_editor()
    QTimer.singleShot(_SETTLING_MILLISECONDS, lambda: preload(app))
    QTimer.singleShot(_SETTLING_MILLISECONDS, window.rescue.offer)
    status = app.exec()
    crew().dismiss()
    return status


def save_screenshot(path: Path | None, view: View | None, output: Path) -> None:
    """The picture is the same for everyone, as it neither reads nor writes the user's settings."""
    chatter = qInstallMessageHandler(lambda kind, context, message: None)
    app = application(on_screen=False)
    window = Window(Settings(None))
    try:
        window.setFixedSize(_SCREENSHOT_SIZE)
        window.show()
        _arrange(window, path, view, _SCREENSHOT_SEED)
        window.home.finish_loading()
        # Each round of layout may ask for another.
        for _ in range(8):
            app.processEvents()
            app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        picture = QImage(_SCREENSHOT_SIZE, QImage.Format.Format_RGB32)
        window.render(picture)
        with replacing(output) as draft:
            writer = QImageWriter(str(draft), b"png")
            if not writer.write(picture):
                raise OSError(writer.errorString())
    finally:
        window.hide()
        for workspace in window.workspaces.values():
            workspace.release()
        window.deleteLater()
        app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        qInstallMessageHandler(chatter)


def _arrange(window: Window, path: Path | None, view: View | None, seed: int | None) -> None:
    if path:
        window.open_file(path)
        if view is View.TABLE and view_for(path) is View.EDITOR:
            document = window.editor.document
            window.table.start(document.mission, document.ruleset, seed)
    if view:
        window.show_view(view)


def _application_on_screen() -> QApplication:
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        raise BreachplanError(f"There is no display to open Breachplan’s window on.\n{_WITHOUT_A_DISPLAY}")
    chatter = qInstallMessageHandler(_leave_if_fatal)
    app = application(on_screen=True)
    qInstallMessageHandler(chatter)
    return app


def _leave_if_fatal(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    """When it cannot reach the display Qt aborts, as soon as this returns. No exception can get out through it."""
    if kind is QtMsgType.QtFatalMsg:
        names = ("QT_QPA_PLATFORM", "WAYLAND_DISPLAY", "DISPLAY")
        tried = ", ".join(f"{name}={os.environ[name]}" for name in names if os.environ.get(name))
        problem = f"The display does not answer ({tried}), so Breachplan’s window cannot open."
        print(problem, _WITHOUT_A_DISPLAY, sep="\n", file=sys.stderr, flush=True)
        os._exit(BreachplanError.exit_status)

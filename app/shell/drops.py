"""Opens the files that are dropped on the window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

from app.shell.views import View, view_for


class FileDrops(QObject):
    def __init__(self, window: QWidget, offer_file: Callable[[Path], None]) -> None:
        super().__init__(window)
        self._offer_file = offer_file
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):
            return False
        if paths := [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]:
            event.acceptProposedAction()
            if event.type() is QEvent.Type.Drop:
                # They are opened after the drop, or a dialog would hold up the program that they came from.
                QTimer.singleShot(0, self, partial(self._offer_files, paths))
        return bool(paths)

    def _offer_files(self, paths: list[Path]) -> None:
        """Only the Editor holds more than one file, so each other view takes the first of its own."""
        taken = set()
        for path in paths:
            view = view_for(path)
            if view is View.EDITOR or view not in taken:
                taken.add(view)
                self._offer_file(path)

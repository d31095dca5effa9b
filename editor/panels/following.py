"""Keeps a panel up to date with the document, at no cost while it is out of sight."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from editor.document import Document


class Follower(QObject):
    """Calls `follow` at each change of document or theme while the panel shows, and once for all that it missed."""

    def __init__(self, panel: QWidget, document: Document, follow: Callable[[], None]) -> None:
        super().__init__(panel)
        self._panel, self._follow = panel, follow
        self._behind = True
        panel.installEventFilter(self)
        document.changed.connect(self.notice)

    def catch_up(self) -> None:
        if self._behind:
            self._behind = False
            self._follow()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self.catch_up()
        elif event.type() == QEvent.Type.PaletteChange:
            self.notice()
        return False

    def notice(self) -> None:
        """Also for a change that is not the document's."""
        self._behind = True
        if self._panel.isVisible():
            self.catch_up()

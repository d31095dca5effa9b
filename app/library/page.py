"""What the Library's pages have in common."""

from typing import ClassVar

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from app.library.librarian import Librarian
from app.shell.workspace import Menus
from core.content.catalogue import Key
from core.library.library import Library
from core.play.ruleset import Ruleset


class Page(QWidget):
    """One that is hidden waits until it is shown, so a change costs only what is on screen."""

    title: ClassVar[str]

    def __init__(self, librarian: Librarian) -> None:
        super().__init__()
        self.librarian = librarian
        librarian.changed.connect(self._follow)

    @classmethod
    def suits(cls, shipped: Ruleset) -> bool:
        """Whether that game has the things that it edits."""
        return True

    @property
    def library(self) -> Library:
        return self.librarian.library

    def refresh(self) -> None:
        raise NotImplementedError

    def open(self, key: Key) -> bool:
        """Chooses that card or deck, if this is the page that edits it. It is shown, and so refreshed, next."""
        return False

    def start_typing(self) -> None:
        """Takes the keyboard to what has just been opened, if that is typed in."""

    def menus(self) -> Menus:
        """What it adds to the menu bar while it is showing."""
        return {}

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def _follow(self) -> None:
        if self.isVisible():
            self.refresh()

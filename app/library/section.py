"""One game's part of the Library."""

from pathlib import Path

from PySide6.QtWidgets import QStackedWidget

from app.library.boxes import BoxesPage
from app.library.cards.page import CardsPage
from app.library.checklist import ChecklistPage
from app.library.decks.page import DecksPage
from app.library.librarian import Librarian
from app.library.odds.page import OddsPage
from app.library.packs import PacksPage
from app.library.page import Page
from app.library.tiles.page import TilesPage
from core.content.catalogue import Key
from core.play.ruleset import Ruleset

_PAGES = CardsPage, DecksPage, TilesPage, BoxesPage, ChecklistPage, PacksPage, OddsPage


class Section(QStackedWidget):
    """The pages that the game has a use for, round a librarian of its own."""

    def __init__(self, shipped: Ruleset) -> None:
        super().__init__()
        self.librarian = Librarian(shipped, self)
        self.pages: list[Page] = [page(self.librarian) for page in _PAGES if page.suits(shipped)]
        for page in self.pages:
            self.addWidget(page)

    @property
    def page(self) -> Page:
        return self.pages[self.currentIndex()]

    @property
    def is_modified(self) -> bool:
        return bool(self.librarian.fault or self.librarian.library.unfinished)

    def open(self, key: Key) -> None:
        # The Cards page is the first, and takes any card that no other has an editor for.
        page = next(page for page in reversed(self.pages) if page.open(key))
        self.setCurrentWidget(page)
        page.refresh()
        page.start_typing()

    def import_pack(self, path: Path) -> None:
        """Raises `BreachplanError`."""
        (page,) = (page for page in self.pages if isinstance(page, PacksPage))
        page.import_file(path)
        self.setCurrentWidget(page)

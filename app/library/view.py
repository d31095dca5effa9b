"""The Library view."""

from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QStackedWidget, QTabBar, QVBoxLayout, QWidget

from app.library.boxes import BoxesPage
from app.library.cards.abilities import may_lose_unfinished
from app.library.cards.page import CardsPage
from app.library.checklist import ChecklistPage
from app.library.decks.page import DecksPage
from app.library.librarian import Librarian
from app.library.odds.page import OddsPage
from app.library.packs import PacksPage
from app.library.page import Page
from app.library.sheets.exchange import import_sheet
from app.library.tiles.page import TilesPage
from app.shell.notice import Notice
from app.shell.settings import Settings
from app.shell.views import SHEET_SUFFIXES
from app.shell.workspace import Menus, Workspace
from core.content.catalogue import Key
from core.library.arranging import aimed_at
from core.play.ruleset import Ruleset
from editor.widgets import dialogs
from editor.widgets.actions import Action
from editor.widgets.boxes import narrow_box
from editor.widgets.buttons import action_icon
from editor.widgets.labels import Label, literal

_PAGES = CardsPage, DecksPage, TilesPage, BoxesPage, ChecklistPage, PacksPage, OddsPage
_Keys = QKeySequence.StandardKey


class LibraryView(Workspace):
    cards_changed = Signal()
    """The packs' files are different."""

    def __init__(self, settings: Settings, shipped: Ruleset) -> None:
        super().__init__()
        self.librarian = librarian = Librarian(shipped, self)
        librarian.recent_files, librarian.usual_folder = lambda: settings.recent_files, lambda: self.usual_folder()
        self.pages: list[Page] = [page(librarian) for page in _PAGES]
        self._undo = Action(self, "&Undo", librarian.history.undo, _Keys.Undo, icon="undo")
        self._redo = Action(self, "&Redo", librarian.history.redo, _Keys.Redo, icon="redo")
        self._tabs, self._stack = QTabBar(expanding=False), QStackedWidget()
        self._target, self._notice = narrow_box("Edits go to"), Notice("alert-outline")
        self._lay_out()
        self._tabs.currentChanged.connect(self._turn)
        self._target.activated.connect(self._aim)
        librarian.history.indexChanged.connect(self._follow)
        librarian.saved.connect(self._follow)
        librarian.saved.connect(self.cards_changed)
        librarian.said.connect(self.show_status)
        librarian.show_requested.connect(self.open)
        self._follow()

    @property
    def page(self) -> Page:
        return self.pages[self._tabs.currentIndex()]

    @property
    def caption(self) -> str:
        return "Library"

    @property
    def is_modified(self) -> bool:
        return bool(self.librarian.fault or self.librarian.library.unfinished)

    def save(self) -> bool:
        return self.librarian.save()

    def may_close(self) -> bool:
        return may_lose_unfinished(self, self.librarian) and (self.librarian.save() or super().may_close())

    def release(self) -> None:
        self.librarian.save()
        self.librarian.history.blockSignals(True)

    def open(self, key: Key) -> None:
        # The Cards page is the first, and takes any card that no other has an editor for.
        page = next(page for page in reversed(self.pages) if page.open(key))
        self._tabs.setCurrentIndex(self.pages.index(page))
        page.refresh()
        page.start_typing()

    def import_file(self, path: Path) -> None:
        """A spreadsheet or a pack. Raises `BreachplanError`."""
        if path.suffix.lower() in SHEET_SUFFIXES:
            import_sheet(self, self.librarian, None, path)
            return
        (page,) = (page for page in self.pages if isinstance(page, PacksPage))
        page.import_file(path)
        self._tabs.setCurrentIndex(self.pages.index(page))

    def menus(self) -> Menus:
        own = dict(self.page.menus())
        return own | {"Edit": [self._undo, self._redo, None, *own.get("Edit", ())]}

    def showEvent(self, event: QShowEvent) -> None:
        self.librarian.catch_up()

    def hideEvent(self, event: QHideEvent) -> None:
        self.librarian.save()

    def _lay_out(self) -> None:
        self._tabs.setAccessibleName("Pages")
        for page in self.pages:
            self._tabs.addTab(page.title)
            self._stack.addWidget(page)
        head = QFrame()
        head.setProperty("role", "head")
        row = QHBoxLayout(head)
        row.setContentsMargins(8, 6, 14, 0)
        row.addWidget(self._tabs, 1, Qt.AlignmentFlag.AlignBottom)
        self._target.setFixedWidth(190)
        for part in (
            *map(action_icon, (self._undo, self._redo)),
            Label("Edits go to", "muted", wrap=False),
            self._target,
        ):
            row.addWidget(part)
        column = QVBoxLayout(whole := QWidget())
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        for strip in (head, self._notice, self._stack):
            column.addWidget(strip, stretch=strip is self._stack)
        self.setCentralWidget(whole)

    def _turn(self) -> None:
        self._stack.setCurrentWidget(self.page)
        self.menus_changed.emit()

    def _aim(self) -> None:
        pack = self._target.currentData()
        with dialogs.reporting(self, "That pack cannot be switched on"):
            self.librarian.do("Send edits to another pack", lambda library: aimed_at(library, pack))
        self._follow()

    def _follow(self) -> None:
        librarian, history, library = self.librarian, self.librarian.history, self.librarian.library
        for action, verb, step in ((self._undo, "Undo", history.undoText()), (self._redo, "Redo", history.redoText())):
            action.setText(f"&{verb} {literal(step)}".strip())
            action.disable_because("" if step else f"There is nothing to {verb.lower()}.")
        self._target.clear()
        for pack in reversed(library.packs):
            self._target.addItem(pack.title, pack.id)
        self._target.setCurrentIndex(self._target.findData(library.target))
        if librarian.fault:
            self._notice.tell(f"Your changes are not saved yet. {librarian.fault}", {"Try again": librarian.save})
        elif faulty := next(iter(library.faults), ""):
            self._notice.tell(library.faults[faulty], {"Set the file aside": lambda: self._set_aside(faulty)})
        else:
            self._notice.hide()
        self.state_changed.emit()

    def _set_aside(self, faulty: str) -> None:
        with dialogs.reporting(self, "It could not be set aside"):
            self.librarian.set_aside(faulty)

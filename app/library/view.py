"""The Library view."""

from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QComboBox, QFrame, QHBoxLayout, QStackedWidget, QTabBar, QVBoxLayout, QWidget

from app.library.cards.abilities import may_lose_unfinished
from app.library.librarian import Librarian
from app.library.page import Page
from app.library.section import Section
from app.library.sheets.exchange import import_sheet
from app.shell.notice import Notice
from app.shell.settings import Settings
from app.shell.views import SHEET_SUFFIXES
from app.shell.workspace import Menus, Workspace
from core.content.catalogue import Key
from core.library.arranging import aimed_at
from core.mission.packs import read_custom_pack
from core.play.ruleset import Ruleset
from core.rules.registry import RULESETS, find_ruleset
from editor.document import Document
from editor.widgets import dialogs
from editor.widgets.actions import Action
from editor.widgets.boxes import narrow_box
from editor.widgets.buttons import action_icon
from editor.widgets.labels import Label, literal

_Keys = QKeySequence.StandardKey


class LibraryView(Workspace):
    cards_changed = Signal()
    """The files of some game's packs are different."""

    def __init__(self, settings: Settings, first: Ruleset) -> None:
        super().__init__()
        self._settings, self._game = settings, first.id
        self._sections: dict[str, Section] = {}
        """By game. Each is made when it is first shown."""
        self._document: Document | None = None
        self._followed: str | None = None
        """The game of the Editor's mission, when the Library was last shown."""
        self._undo = Action(self, "&Undo", lambda: self.librarian.history.undo(), _Keys.Undo, icon="undo")
        self._redo = Action(self, "&Redo", lambda: self.librarian.history.redo(), _Keys.Redo, icon="redo")
        self._games, self._tabs, self._stack = QComboBox(), QTabBar(expanding=False), QStackedWidget()
        self._target, self._notice = narrow_box("Edits go to"), Notice("alert-outline")
        self._lay_out()
        self._games.activated.connect(lambda: self.show_game(self._games.currentData()))
        self._tabs.currentChanged.connect(lambda place: self._section.setCurrentIndex(place))
        self._target.activated.connect(self._aim)
        self.show_game(first.id)

    @property
    def librarian(self) -> Librarian:
        """That of the game which is showing."""
        return self._section.librarian

    @property
    def page(self) -> Page:
        return self._section.page

    @property
    def caption(self) -> str:
        return "Library"

    @property
    def is_modified(self) -> bool:
        return any(section.is_modified for section in self._sections.values())

    def show_game(self, ruleset_id: str) -> None:
        """Raises `UnreadableError` if there is no such game."""
        if ruleset_id not in self._sections:
            self._sections[ruleset_id] = self._new_section(find_ruleset(ruleset_id))
        self.save()
        self._game = ruleset_id
        self.librarian.document = self._document
        self.librarian.catch_up()
        self._stack.setCurrentWidget(self._section)
        self._games.setCurrentIndex(self._games.findData(ruleset_id))
        self._follow_page()
        self._follow()

    def follow(self, document: Document | None) -> None:
        """The Editor's, if it has a mission. It turns to that game, unless it has done so and been turned away."""
        self._document = self.librarian.document = document
        game = document.mission.ruleset if document else None
        if game and game != self._followed:
            self.show_game(game)
        self._followed = game

    def save(self) -> bool:
        unsaved = [section for section in self._sections.values() if not section.librarian.save()]
        return not unsaved

    def may_close(self) -> bool:
        self.save()
        for game in [game for game, section in self._sections.items() if section.is_modified]:
            self.show_game(game)
            if not may_lose_unfinished(self, self.librarian):
                return False
        return self.save() or super().may_close()

    def release(self) -> None:
        self.save()
        for section in self._sections.values():
            section.librarian.history.blockSignals(True)

    def open(self, key: Key) -> None:
        self._section.open(key)

    def import_file(self, path: Path) -> None:
        """A spreadsheet, for the game that is showing; or a pack, for the one it names. Raises `BreachplanError`."""
        if path.suffix.lower() in SHEET_SUFFIXES:
            import_sheet(self, self.librarian, None, path)
        else:
            self._import_pack(path)

    def menus(self) -> Menus:
        own = dict(self.page.menus())
        return own | {"Edit": [self._undo, self._redo, None, *own.get("Edit", ())]}

    def showEvent(self, event: QShowEvent) -> None:
        self.librarian.catch_up()

    def hideEvent(self, event: QHideEvent) -> None:
        self.save()

    @property
    def _section(self) -> Section:
        return self._sections[self._game]

    def _new_section(self, shipped: Ruleset) -> Section:
        self._stack.addWidget(section := Section(shipped))
        librarian = section.librarian
        librarian.recent_files = lambda: self._settings.recent_files
        librarian.usual_folder = lambda: self.usual_folder()
        librarian.import_requested.connect(self._offer_pack)
        librarian.history.indexChanged.connect(self._follow)
        librarian.saved.connect(self._follow)
        librarian.saved.connect(self.cards_changed)
        librarian.said.connect(self.show_status)
        librarian.show_requested.connect(section.open)
        section.currentChanged.connect(self._follow_page)
        return section

    def _offer_pack(self, path: Path) -> None:
        with dialogs.reporting(self, f"“{path.name}” could not be imported"):
            self._import_pack(path)

    def _import_pack(self, path: Path) -> None:
        self.show_game(find_ruleset(read_custom_pack(path).contents.ruleset or self._game, str(path)).id)
        self._section.import_pack(path)

    def _lay_out(self) -> None:
        self._tabs.setAccessibleName("Pages")
        self._games.setAccessibleName("Game")
        for ruleset in RULESETS.values():
            self._games.addItem(ruleset.title, ruleset.id)
        head = QFrame()
        head.setProperty("role", "head")
        row = QHBoxLayout(head)
        row.setContentsMargins(12, 6, 14, 0)
        row.addWidget(self._games)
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

    def _follow_page(self) -> None:
        titles = [page.title for page in self._section.pages]
        with QSignalBlocker(self._tabs):
            if titles != [self._tabs.tabText(place) for place in range(self._tabs.count())]:
                while self._tabs.count():
                    self._tabs.removeTab(0)
                for title in titles:
                    self._tabs.addTab(title)
            self._tabs.setCurrentIndex(self._section.currentIndex())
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

"""The page on which cards are found and edited."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLineEdit, QStackedWidget, QTabBar, QVBoxLayout

from app.library.cards.editor import CardEditor
from app.library.cards.gallery import Gallery
from app.library.cards.grid import CardTable
from app.library.cards.sifting import FILTERS, Sieve
from app.library.librarian import Librarian
from app.library.page import Page
from app.library.records import add_record
from app.library.sheets.exchange import export_sheet, import_sheet
from app.roster.dialogs import Form
from app.roster.results.lines import prose
from app.roster.team.popups import popup
from app.shell.notice import Notice
from app.shell.workspace import Menus
from core.content.cards import LEGEND, Card
from core.content.catalogue import Key
from core.library.fields import Sort, blank, fields_of, guessed
from core.mission.model import Mission
from core.script.wording import counted
from editor.widgets.actions import Action, action_button
from editor.widgets.boxes import narrow_box
from editor.widgets.empty import EmptyState

_TABLE_ADVICE = "Type over a cell, or paste from a spreadsheet. Delete reverts a value."
_CHOOSE_A_KIND = "Choose one kind of card to see all its values."


class CardsPage(Page):
    title = "Cards"

    def __init__(self, librarian: Librarian) -> None:
        super().__init__(librarian)
        self._current: str | None = None
        self._sifted: tuple[Sieve, set[str]] | None = None
        self._kind, self._filter = narrow_box("Kind"), narrow_box("Filter")
        self._search = QLineEdit(placeholderText="Search names and text", clearButtonEnabled=True)
        self._layouts, self._shown = QTabBar(expanding=False), QStackedWidget()
        self.gallery, self.table, self._editor = Gallery(), CardTable(librarian), CardEditor(librarian)
        self._notice, self._footnote = Notice("alert-outline", "danger"), prose("", "footnote")
        self._new = Action(self, "New card…", self._add, "Ctrl+Shift+N", icon="plus")
        self._find = Action(self, "Find a card", self._search.setFocus, "Ctrl+F", icon="magnify")
        self._next = Action(self, "Next card", lambda: self._step(1), "Ctrl+PgDown")
        self._previous = Action(self, "Previous card", lambda: self._step(-1), "Ctrl+PgUp")
        self._export = Action(self, "Export as a spreadsheet…", self._export_sheet, icon="export")
        self._import = Action(self, "Import a spreadsheet…", self._import_sheet, icon="import")
        self._lay_out()
        for signal in (
            self._kind.activated,
            self._filter.activated,
            self._search.textChanged,
            self._layouts.currentChanged,
        ):
            signal.connect(self._ask_again)
        self.gallery.chosen.connect(self._choose)
        self.gallery.activated.connect(self._editor.start_typing)
        self.table.chosen.connect(self._choose)
        librarian.history.indexChanged.connect(self._notice.hide)
        self.table.refused.connect(lambda why: self._notice.tell(why, {}) if why else self._notice.hide())

    def open(self, key: Key) -> bool:
        if key.part != "cards":
            return False
        self._current, self._sifted = key.id, None
        if all(card.id != key.id for card in self._sieve.sift(self.library, self._mission)):
            with QSignalBlocker(self._search):
                self._search.clear()
            self._filter.setCurrentIndex(0)
            self._kind.setCurrentIndex(self._kind.findData(self.library.cards[key.id].kind))
        self._layouts.setCurrentIndex(0)
        return True

    def start_typing(self) -> None:
        self._editor.start_typing()

    def menus(self) -> Menus:
        finding = [self._find, self._next, self._previous]
        return {"Card": [self._new, *self._editor.commands, None, *finding, None, self._import, self._export]}

    def refresh(self) -> None:
        cards, as_table = self._cards(), bool(self._layouts.currentIndex())
        if all(card.id != self._current for card in cards):
            self._current = cards[0].id if cards else None
        if as_table:
            self.table.show_cards(cards, self._kind.currentData())
        else:
            self.gallery.show_cards(cards, self._current)
        self._shown.setCurrentIndex(as_table if cards else 2)
        self._editor.setVisible(not as_table)
        self._editor.show_record(Key("cards", self._current) if self._current else None)
        self._export.disable_because("" if self._kind.currentData() else "Choose one kind of card first.")
        advice = _TABLE_ADVICE if self._kind.currentData() else _CHOOSE_A_KIND
        self._footnote.setText(f"{counted(len(cards), 'card')}. {f'{advice} {LEGEND}' if as_table else LEGEND}")

    @property
    def _sieve(self) -> Sieve:
        return Sieve(self._kind.currentData(), self._search.text(), self._filter.currentText())

    @property
    def _mission(self) -> Mission | None:
        return self.librarian.own_document.mission if self.librarian.own_document else None

    def _cards(self) -> list[Card]:
        """A card that an edit has taken past the sieve stays, so that it does not vanish under the hand."""
        sieve = self._sieve
        kept = self._sifted[1] if self._sifted and self._sifted[0] == sieve else set()
        self._sifted = sieve, kept | {card.id for card in sieve.sift(self.library, self._mission)}
        return [card for card in self.library.cards if card.id in self._sifted[1]]

    def _lay_out(self) -> None:
        self._kind.addItem("Every kind", None)
        for kind, model in self.library.rules.card_kinds.items():
            self._kind.addItem(model.title_of(kind), kind)
        self._kind.setMaxVisibleItems(self._kind.count())
        self._filter.addItems(FILTERS)
        self._search.setAccessibleName("Search")
        self._layouts.setAccessibleName("Layout")
        for title in ("As cards", "As a table"):
            self._layouts.addTab(title)
        nothing = EmptyState("No card is like that", "Try fewer words, or another kind or filter.", icon="magnify")
        for part in (self.gallery, self.table, nothing):
            self._shown.addWidget(part)
        self._sheets = action_button(Action(self, "Spreadsheet…", self._offer_sheets, icon="table-large"))
        bar, ground = QHBoxLayout(), QFrame()
        bar.setContentsMargins(12, 8, 14, 8)
        bar.setSpacing(8)
        for field, width in ((self._kind, 170), (self._search, 230), (self._filter, 180)):
            field.setFixedWidth(width)
            bar.addWidget(field)
        bar.addWidget(self._layouts, 1)
        bar.addWidget(self._sheets)
        bar.addWidget(action_button(self._new, primary=True))
        ground.setProperty("role", "ground")
        self._footnote.setContentsMargins(12, 4, 8, 6)
        left, row, column = QVBoxLayout(ground), QHBoxLayout(), QVBoxLayout(self)
        for layout in (left, row, column):
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(0)
        for strip in (self._notice, self._shown, self._footnote):
            left.addWidget(strip, stretch=strip is self._shown)
        row.addWidget(ground, 1)
        row.addWidget(self._editor)
        column.addLayout(bar)
        column.addLayout(row, 1)

    def _ask_again(self) -> None:
        self._sifted = None
        self._notice.hide()
        self.refresh()

    def _choose(self, card_id: str) -> None:
        self._current = card_id
        self._editor.show_record(Key("cards", card_id))

    def _step(self, places: int) -> None:
        if ids := [card.id for card in self._cards()]:
            self._current = ids[(ids.index(self._current or ids[0]) + places) % len(ids)]
            self._layouts.setCurrentIndex(0)
            self.refresh()
            self._editor.start_typing()

    def _add(self) -> None:
        kinds, form, box = self.library.rules.card_kinds, Form(self, "New card", "", "Add"), narrow_box("Kind")
        name = form.add_name("Name", "")
        for kind, model in kinds.items():
            if all(each.sort is not Sort.OTHER for each in fields_of(model)):
                box.addItem(model.title_of(kind), kind)
        box.setCurrentIndex(max(0, box.findData(self._kind.currentData())))
        form.add("Kind", box)
        if form.ask() == "Add":
            kind = box.currentData()
            alike = {"icon": next((card.icon for card in self.library.cards if card.kind == kind), "")}
            values = blank(kind, kinds[kind], name.text().strip()) | alike
            add_record(self, self.librarian, "cards", values, guessed(kinds[kind]))

    def _offer_sheets(self) -> None:
        with popup(self._sheets) as menu:
            menu.addActions([self._import, self._export])

    def _export_sheet(self) -> None:
        export_sheet(self, self.librarian, self._kind.currentData())

    def _import_sheet(self) -> None:
        import_sheet(self, self.librarian, self._kind.currentData())

"""The page on which decks are made and edited."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout

from app.cards.strokes import marked
from app.library.decks.editor import DeckEditor
from app.library.librarian import Librarian
from app.library.page import Page
from app.library.records import RecordCommands, add_record, quiet_column
from app.roster.dialogs import Form, ask_name
from app.roster.listing import Cell, Column, Listing
from app.shell.workspace import Menus
from core.content.cards import MARK, Deck
from core.content.catalogue import Key
from core.library.decks import kinds_in_decks
from core.play.ruleset import Ruleset
from editor.widgets.actions import Action
from editor.widgets.boxes import narrow_box
from editor.widgets.labels import Label

_LIST_WIDTH = 280
_COLUMNS = Column("Deck"), Column("Cards", 56, numbers=True)
_NEW_DECK = "A deck is played once a card or a mission’s rule names it."


class DecksPage(Page):
    title = "Decks"

    def __init__(self, librarian: Librarian) -> None:
        super().__init__(librarian)
        self._key = Key("decks", "")
        self.decks, self.editor = Listing("Decks", _COLUMNS, _worded), DeckEditor(librarian)
        self._new = Action(self, "New deck…", self._add, "Ctrl+Shift+N", icon="plus")
        self._record = record = RecordCommands(self, librarian, "deck")
        rename = Action(self, "Rename…", self._rename, "F2", icon="form-textbox")
        self._commands = [record.confirm, record.revert, rename, record.duplicate, record.delete, self._new]
        self._lay_out()
        self.decks.chosen.connect(self._choose)
        self.decks.opened.connect(self.editor.contents.setFocus)

    @classmethod
    def suits(cls, shipped: Ruleset) -> bool:
        return bool(shipped.cards.decks)

    def open(self, key: Key) -> bool:
        if key.part == "decks":
            self._key = key
        return key.part == "decks"

    def menus(self) -> Menus:
        return {"Deck": [*self._commands, None, *self.editor.commands]}

    def refresh(self) -> None:
        decks = self.library.cards.decks
        wanted = decks.get(self._key.id) or next(iter(decks.values()))
        with QSignalBlocker(self.decks):
            self.decks.show_rows(list(decks.values()))
            self.decks.choose(lambda deck: deck is wanted)
        self._choose()

    def _choose(self) -> None:
        deck = self.decks.current
        assert deck
        self._key = Key.of(deck)
        self.editor.show_deck(self._key)
        self._record.show_record(self._key)

    def _rename(self) -> None:
        old = self.library[self._key].name
        if (name := ask_name(self, f"Rename “{old}”", "", "Rename", old)) not in ("", old):
            change = {self._key: {"name": name}}
            self.editor.refuse(self.librarian.attempt(f"Rename {old}", lambda library: library.changed(change)))

    def _add(self) -> None:
        cards, form = self.library.cards, Form(self, "New deck", _NEW_DECK, "Add")
        name, kind, first = form.add_name("Name", ""), narrow_box("Kind of card"), narrow_box("First card")

        def list_cards() -> None:
            first.clear()
            for card in (card for card in cards if card.kind == kind.currentData()):
                first.addItem(card.name, card.id)

        kind.currentIndexChanged.connect(list_cards)
        for each in kinds_in_decks(cards):
            kind.addItem(self.library.rules.card_kinds[each].title_of(each), each)
        for box in (kind, first):
            form.add(box.accessibleName(), box)
        if form.ask() == "Add":
            add_record(self, self.librarian, "decks", {"name": name.text().strip(), "cards": {first.currentData(): 1}})
            self.editor.contents.setFocus()

    def _lay_out(self) -> None:
        panel = QFrame()
        panel.setProperty("role", "panel")
        panel.setFixedWidth(_LIST_WIDTH)
        column, row = QVBoxLayout(panel), QHBoxLayout(self)
        column.setContentsMargins(12, 12, 12, 8)
        column.addWidget(self.decks, 1)
        column.addWidget(quiet_column(self._commands))
        column.addWidget(Label(f"{MARK} Invented so that the game plays. It is not official.", "footnote"))
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(panel)
        row.addWidget(self.editor, 1)


def _worded(deck: Deck) -> list[Cell]:
    invented = deck.invented("cards")
    return [
        Cell(marked(deck.name, deck.invented("name"))),
        Cell(marked(sum(deck.cards.values()), invented), "warning" if invented else "muted"),
    ]

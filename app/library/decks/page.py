"""The page on which decks are made and edited."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout

from app.library.decks.editor import DeckEditor
from app.library.librarian import Librarian
from app.library.page import Page
from app.library.records import add_record, delete_record, duplicate_record, why_not_delete
from app.roster.dialogs import Form, ask_name
from app.roster.listing import Cell, Column, Listing
from app.roster.results.lines import stack
from app.shell.workspace import Menus
from core.content.cards import MARK, Deck
from core.content.catalogue import Key
from core.library.decks import kinds_in_decks
from core.library.fields import fields_of
from core.library.library import Library
from core.library.placeholders import placeholders
from core.play.ruleset import Ruleset
from editor.widgets.actions import Action, action_button
from editor.widgets.boxes import narrow_box
from editor.widgets.labels import Label
from editor.widgets.rows import side_by_side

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
        self._confirm = Action(self, "It all matches my deck", self._confirm_all, "Ctrl+Return", icon="check-all")
        self._revert = Action(self, "Revert the deck", self._revert_all, icon="restore")
        self._rename = Action(self, "Rename…", self._ask_name, "F2", icon="form-textbox")
        self._duplicate = Action(self, "Duplicate…", self._copy, "Ctrl+D", icon="content-duplicate")
        self._delete = Action(self, "Delete", self._remove, icon="delete-outline")
        self._commands = [self._confirm, self._revert, self._rename, self._duplicate, self._delete, self._new]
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
        self._confirm.disable_because("" if placeholders(deck) else "It has no placeholder.")
        self._revert.disable_because("" if self._changes() else "It has no value of yours over another.")
        self._delete.disable_because(why_not_delete(self.librarian, self._key))

    def _changes(self) -> list[tuple[Key, str]]:
        return [(self._key, each.name) for each in fields_of(Deck) if self.library.beneath(self._key, each.name)]

    def _do(self, verb: str, edit: Callable[[Library], Library]) -> None:
        self.editor.refuse(self.librarian.attempt(f"{verb} {self.library[self._key].name}", edit))

    def _confirm_all(self) -> None:
        self._do("Confirm", lambda library: library.confirmed(self._key))

    def _revert_all(self) -> None:
        self._do("Revert", lambda library: library.reverted(self._changes()))

    def _ask_name(self) -> None:
        old = self.library[self._key].name
        if (name := ask_name(self, f"Rename “{old}”", "", "Rename", old)) not in ("", old):
            self._do("Rename", lambda library: library.changed({self._key: {"name": name}}))

    def _copy(self) -> None:
        duplicate_record(self, self.librarian, self._key)

    def _remove(self) -> None:
        delete_record(self, self.librarian, self._key)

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
        buttons = [action_button(action) for action in self._commands]
        for button in buttons:
            button.setProperty("role", "quiet")
        panel = QFrame()
        panel.setProperty("role", "panel")
        panel.setFixedWidth(_LIST_WIDTH)
        column, row = QVBoxLayout(panel), QHBoxLayout(self)
        column.setContentsMargins(12, 12, 12, 8)
        column.addWidget(self.decks, 1)
        column.addWidget(stack(*(side_by_side(button, flush_left=True) for button in buttons), spacing=0))
        column.addWidget(Label(f"{MARK} Invented so that the game plays. It is not official.", "footnote"))
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(panel)
        row.addWidget(self.editor, 1)


def _worded(deck: Deck) -> list[Cell]:
    invented = deck.invented("cards")
    return [
        Cell(deck.name + MARK * deck.invented("name")),
        Cell(f"{sum(deck.cards.values())}{MARK * invented}", "warning" if invented else "muted"),
    ]

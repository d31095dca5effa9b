"""The page on which tiles are chosen and drawn."""

from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout

from app.library.librarian import Librarian
from app.library.page import Page
from app.library.records import add_record
from app.library.tiles.laying import size_field
from app.library.tiles.shelf import TileShelf
from app.library.tiles.sides import new_tile
from app.library.tiles.workshop import Workshop
from app.roster.dialogs import Form
from app.shell.workspace import Menus
from core.content.catalogue import Key
from core.content.tiles import TileCard, has_tiles
from core.play.ruleset import Ruleset
from editor.widgets.actions import Action, action_button
from editor.widgets.empty import EmptyState

_SHELF_WIDTH, _FIRST_SIZE = 290, 6


class TilesPage(Page):
    title = "Tiles"

    def __init__(self, librarian: Librarian) -> None:
        super().__init__(librarian)
        self._current: str | None = None
        self._workshop: Workshop | None = None
        self._new = Action(self, "New tile…", self._add, "Ctrl+Shift+N", icon="plus")
        self._shelf = TileShelf()
        self._empty = EmptyState(
            "There are no tiles yet", "Make one, then draw it or lay a photo on it.", icon="floor-plan"
        )
        self._lay_out()
        self._shelf.chosen.connect(self._choose)

    @classmethod
    def suits(cls, shipped: Ruleset) -> bool:
        return has_tiles(shipped.card_kinds)

    def open(self, key: Key) -> bool:
        if is_tile := isinstance(self.library.cards.record(key), TileCard):
            self._current = key.id
        return is_tile

    def menus(self) -> Menus:
        return {"Tile": [self._new, *(self._workshop.commands if self._workshop and self._current else ())]}

    def refresh(self) -> None:
        cards = self.library.cards.of(TileCard)
        cards.sort(key=lambda card: self.library.maker(Key.of(card)) is None)
        if all(card.id != self._current for card in cards):
            self._current = cards[0].id if cards else None
        self._shelf.show_cards(cards, self._current)
        self._empty.setVisible(not cards)
        if self._current:
            self._choose(self._current)
        if self._workshop:
            self._workshop.setVisible(bool(cards))

    @property
    def _kind(self) -> str:
        return next(kind for kind, model in self.library.rules.card_kinds.items() if issubclass(model, TileCard))

    def _lay_out(self) -> None:
        panel, self._row = QFrame(), QHBoxLayout(self)
        panel.setProperty("role", "panel")
        panel.setFixedWidth(_SHELF_WIDTH)
        column = QVBoxLayout(panel)
        column.setContentsMargins(8, 10, 4, 0)
        column.addWidget(action_button(self._new, primary=True))
        column.addWidget(self._shelf, 1)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(0)
        self._row.addWidget(panel)
        self._row.addWidget(self._empty, 1)

    def _choose(self, card_id: str) -> None:
        self._current, key = card_id, Key("cards", card_id)
        if self._workshop is None:
            self._workshop = Workshop(self.librarian, key)
            self._row.addWidget(self._workshop, 1)
        self._workshop.show_record(key)

    def _add(self) -> None:
        form = Form(self, "New tile", "It starts as a rectangle. You can then cut it to shape.", "Add")
        name, columns, rows = form.add_name("Name", ""), size_field(_FIRST_SIZE), size_field(_FIRST_SIZE)
        form.add("Columns", columns)
        form.add("Rows", rows)
        if form.ask() == "Add":
            add_record(
                self, self.librarian, "cards", new_tile(self._kind, name.text().strip(), columns.value(), rows.value())
            )

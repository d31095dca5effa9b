"""The boxes that the user owns, and what is in each."""

from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from app.cards.strokes import marked
from app.library.form import ValuesForm
from app.library.librarian import Librarian
from app.library.page import Page
from app.library.records import RecordCommands, add_record
from app.roster.dialogs import ask_name
from app.roster.listing import Cell, Column, Listing
from app.roster.results.lines import Scroll, prose, stack
from app.shell.workspace import Menus
from core.content.cards import BoxCard, Card
from core.content.catalogue import Key
from core.library.fields import Sort, blank, fields_of
from core.play.ruleset import Ruleset
from editor.widgets.actions import Action, action_button
from editor.widgets.labels import section
from editor.widgets.rows import side_by_side

_ADVICE = "The Editor warns of a mission that needs more of a piece than your boxes hold."
_COUNTS = "copies", "miniatures"
"""The fields in which a card says how many of its piece come in a box."""


class BoxesPage(Page):
    title = "My boxes"

    def __init__(self, librarian: Librarian) -> None:
        super().__init__(librarian)
        self._kind, model = next((k, m) for k, m in self.library.rules.card_kinds.items() if issubclass(m, BoxCard))
        self._chosen = ""
        self.boxes = Listing[BoxCard]("Boxes", (Column("Box"), Column("Owned", 70, True)), _worded)
        columns = Column("Piece"), Column("Kind", 80), Column("In a box", 80, True), Column("You have", 80, True)
        self.pieces = Listing[Card]("Tiles and models", columns, self._worded_piece)
        self._form = ValuesForm(
            librarian, (f for f in fields_of(model) if f.name != "cost" and f.sort is not Sort.ICON)
        )
        self._new = Action(self, "Add a box…", partial(self._add, model), "Ctrl+Shift+N", icon="plus")
        self._record = RecordCommands(self, librarian, "box")
        self._lay_out()
        self.boxes.chosen.connect(self._show_box)
        self.pieces.opened.connect(self._open_piece)

    @classmethod
    def suits(cls, shipped: Ruleset) -> bool:
        return bool(shipped.cards.of(BoxCard))

    def open(self, key: Key) -> bool:
        if is_a_box := isinstance(self.library[key], BoxCard):
            self._chosen = key.id
        return is_a_box

    def menus(self) -> Menus:
        return {"Box": [self._new, self._record.delete]}

    def refresh(self) -> None:
        self.boxes.show_rows(self.library.cards.of(BoxCard))
        if not self.boxes.choose(lambda box: box.id == self._chosen):
            self.boxes.choose(lambda box: True)

    @property
    def _key(self) -> Key:
        return Key("cards", self._chosen)

    def _lay_out(self) -> None:
        buttons, values = side_by_side(*map(action_button, (self._new, self._record.delete))), Scroll("What it holds")
        values.hold(self._form)
        advice = prose("Double-click one to change how many there are, or which box it is from.", "muted")
        parts: list[tuple[QWidget, int]] = [
            (stack(section("Your boxes"), self.boxes, buttons), 280),
            (stack(section("This box"), values), 400),
            (stack(section("Its tiles and models"), self.pieces, advice), 0),
        ]
        column, row = QVBoxLayout(self), QHBoxLayout()
        column.setContentsMargins(24, 18, 24, 14)
        column.setSpacing(14)
        column.addWidget(prose(_ADVICE, "heading"))
        column.addLayout(row, 1)
        row.setSpacing(24)
        for part, width in parts:
            if width:
                part.setFixedWidth(width)
            row.addWidget(part)

    def _show_box(self) -> None:
        assert self.boxes.current
        self._chosen, first = self.boxes.current.id, self.boxes.rows[0].id
        self._form.show_record(self._key)
        self._record.show_record(self._key)
        counted = (card for card in self.library.cards if _count(card) is not None)
        self.pieces.show_rows([card for card in counted if (getattr(card, "box", None) or first) == self._chosen])

    def _worded_piece(self, card: Card) -> list[Cell]:
        count, is_invented = _count(card) or 0, any(hasattr(card, name) and card.invented(name) for name in _COUNTS)
        figures = marked(count, is_invented), marked(self.library.cards.owned(count, self._chosen), is_invented)
        return [Cell(card.name), Cell(card.kind_title, "muted"), *map(Cell, figures)]

    def _open_piece(self) -> None:
        if self.pieces.current:
            self.librarian.show_requested.emit(Key.of(self.pieces.current))

    def _add(self, model: type[Card]) -> None:
        if name := ask_name(self, "Add a box", "An expansion, or your own spare pieces.", "Add"):
            add_record(self, self.librarian, "cards", blank(self._kind, model, name) | {"icon": "box"})


def _count(card: Card) -> int | None:
    return next((getattr(card, name) for name in _COUNTS if hasattr(card, name)), None)


def _worded(box: BoxCard) -> list[Cell]:
    return [Cell(box.name, "text" if box.owned else "muted", "package-variant-closed"), Cell(str(box.owned))]

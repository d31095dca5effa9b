"""What each row of a table asks for: which card it is, and which of its values differ."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from core.content.cards import MARK, Card
from core.content.catalogue import Key
from core.content.custom import OWN
from core.files.errors import RefusedError, did_you_mean
from core.files.faults import describe_faults
from core.files.spreadsheets import Row, Spoilt, as_written
from core.library.cells import folded, from_text, to_text
from core.library.fields import CardField, Sort
from core.library.library import Library
from core.library.placeholders import placeholders
from core.library.sheets.columns import (
    ID,
    KIND,
    NAME,
    PLACEHOLDERS,
    bare,
    sheet_fields,
    sheet_value,
    spellings,
    with_pictures,
)
from core.library.sheets.tables import Fault, Table
from core.script.wording import listed

MOST_FAULTS = 100


@dataclass
class Wish:
    row: Row
    key: Key
    card: Card | None
    """None if it is new."""
    values: dict[str, Any] = field(default_factory=dict)
    """Those that differ, and those that are confirmed, as JSON."""
    marked: set[str] = field(default_factory=set)
    """The fields that the row calls placeholders."""


class Reader:
    def __init__(self, library: Library, kind: str, table: Table) -> None:
        self._library, self._kind, self._table = library, kind, table
        self._model = library.rules.card_kinds[kind]
        self._fields, self._columns = sheet_fields(self._model), table.columns(self._model)
        self._by_name: dict[str, list[Card]] = {}
        for card in library.cards:
            if card.kind == kind:
                self._by_name.setdefault(folded(card.name), []).append(card)
        self._listed = {(folded(self._cell(r, ID) or ""), folded(self._cell(r, NAME) or "")) for r in table.rows}
        self._seen: dict[Key | str, int] = {}
        """The row of each card, and of each new card's name."""
        self._new: list[Key] = []
        self.faults: list[Fault] = list(table.header_faults(self._model))

    def wishes(self) -> Iterator[Wish]:
        """One for each row that has no fault."""
        for row in () if self.faults else self._table.rows:
            before = len(self.faults)
            if before >= MOST_FAULTS:
                self.faults.append(Fault("there may be more from here on", row.number))
                return
            self._check_shape(row)
            if len(self.faults) == before and (wish := self._identify(row)):
                self._read_marks(wish)
                self._read_values(wish)
                if len(self.faults) == before:
                    self._settle(wish)
                if len(self.faults) == before:
                    yield wish

    def _cell(self, row: Row, name: str) -> str | None:
        """None if the sheet or the row has no such cell."""
        place = self._columns.get(name, len(row.cells))
        return _tidy(as_written(row.cells[place].strip())) if place < len(row.cells) else None

    def _refuse(self, row: Row, name: str, cause: str) -> None:
        self.faults.append(self._table.fault(cause, row, self._columns.get(name)))

    def _check_shape(self, row: Row) -> None:
        header = self._table.header.cells
        for place, cell in enumerate(row.cells):
            if isinstance(cell, Spoilt) and place in self._columns.values():
                self.faults.append(self._table.fault(str(cell), row, place))
            elif cell.strip() and not "".join(header[place : place + 1]).strip():
                cause = "this column has no heading. Give it one, or see whether the row’s cells have slipped"
                self.faults.append(self._table.fault(cause, row, place))
                return
        if (kind := self._cell(row, KIND)) and bare(kind) != bare(self._kind):
            self._refuse(row, KIND, f"it says “{kind[:40]}”, but {self._kind} cards are being imported")

    def _identify(self, row: Row) -> Wish | None:
        card_id, name = folded(self._cell(row, ID) or ""), self._cell(row, NAME) or ""
        cards, namesakes = self._library.cards, self._by_name.get(folded(name), [])
        card = cards.find(card_id, Card) or cards.find(OWN + card_id, Card)
        if card and name and self._is_a_copy(card, card_id, name):
            card, card_id = None, ""
        if card and card.kind != self._kind:
            self._refuse(row, ID, f"“{card_id}” is the id of a card of another kind, {card.kind}")
        elif card and namesakes and card not in namesakes:
            cause = f"“{name}” is another card’s name, but the id is that of “{card.name}”. Mend one, or clear the id"
            self._refuse(row, NAME, cause)
        elif card is None and len(namesakes) > 1:
            ids = listed([each.id for each in namesakes], "or")
            self._refuse(row, NAME, f"“{name}” could be {ids}, so give one of those in an “{ID}” column")
        elif card is None and not name:
            hint = f"no card has the id “{card_id[:40]}”, and " * bool(card_id)
            self._refuse(row, NAME, f"{hint}a new card needs a name")
        elif card := card or next(iter(namesakes), None):
            return self._claim(Wish(row, Key.of(card), card), Key.of(card))
        else:
            self._new.append(self._library.new_key(card_id.removeprefix(OWN) or name, taken=self._new))
            return self._claim(Wish(row, self._new[-1], None), f"{ID} {card_id}" if card_id else folded(name))
        return None

    def _is_a_copy(self, card: Card, card_id: str, name: str) -> bool:
        """People make a new card by copying a row, id and all, and changing its name."""
        return folded(name) != folded(card.name) and (card_id, folded(card.name)) in self._listed

    def _claim(self, wish: Wish, identity: Key | str) -> Wish | None:
        if (first := self._seen.setdefault(identity, wish.row.number)) == wish.row.number:
            return wish
        self._refuse(wish.row, ID if self._cell(wish.row, ID) else NAME, f"row {first} is for the same card")
        return None

    def _read_marks(self, wish: Wish) -> None:
        for word in filter(bare, re.split(r"[,;\n]", self._cell(wish.row, PLACEHOLDERS) or "")):
            if (name := spellings(self._model).get(bare(word), "")) not in self._fields:
                hint = did_you_mean(word.strip(), self._fields)
                self._refuse(wish.row, PLACEHOLDERS, f"“{word.strip()[:40]}” is not the name of a column.{hint}")
                return
            wish.marked.add(name)

    def _read_values(self, wish: Wish) -> None:
        for name, each in self._fields.items():
            text = self._cell(wish.row, name)
            if each.sort is Sort.NUMBER and text and text.endswith(MARK):
                wish.marked.add(name)
            try:
                if text is not None and not self._says_nothing_new(wish, each, text):
                    wish.values[name] = with_pictures(each, from_text(each, text, self._library.cards), wish.card)
            except RefusedError as refusal:
                self._refuse(wish.row, name, str(refusal))
        needed = [name for name, each in self._fields.items() if each.required and self._cell(wish.row, name) is None]
        if needed and not wish.card:
            name = self._cell(wish.row, NAME) or ""
            hint = did_you_mean(name, (cards[0].name for cards in self._by_name.values()))
            self._refuse(wish.row, NAME, f"“{name}” would be a new card, which also needs {listed(needed)}.{hint}")

    def _says_nothing_new(self, wish: Wish, each: CardField, text: str) -> bool:
        if wish.card is None:
            return not text and not each.required
        if not text and (each.sort is Sort.ICON or each.name not in wish.card.to_json()):
            return True
        if each.name == NAME and folded(self._cell(wish.row, ID) or "") not in _ids_of(wish.card):
            return True
        return text.split() == _tidy(to_text(each, sheet_value(each, wish.card), self._library.cards)).split()

    def _settle(self, wish: Wish) -> None:
        """Compares whole cards, so that another way of writing the same value is no change."""
        old = wish.card
        data = (old.to_json() if old else {ID: wish.key.id, KIND: self._kind}) | wish.values
        try:
            new = self._model.model_validate(data)
        except ValidationError as error:
            causes = describe_faults(error, data)[:MOST_FAULTS]
            self.faults += [self._table.value_fault(cause, wish.row, self._model) for cause in causes]
            return
        if old:
            kept = {name for name in wish.values if getattr(new, name) != getattr(old, name)} | self._confirmed(wish)
        else:
            kept = set(new.to_json()) | wish.marked
        wish.values = {name: each.of(new) for name, each in self._fields.items() if name in kept}

    def _confirmed(self, wish: Wish) -> set[str]:
        if wish.card is None or self._cell(wish.row, PLACEHOLDERS) is None:
            return set()
        return {each.name for each in placeholders(wish.card) if each.name in self._columns} - wish.marked


def _ids_of(card: Card) -> tuple[str, str]:
    return card.id, card.id.removeprefix(OWN)


def _tidy(text: str) -> str:
    """Without the differences that nobody can see."""
    lines = unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")
    return lines.replace("\N{NO-BREAK SPACE}", " ").strip()

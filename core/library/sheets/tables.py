"""Finds the cards in a file: the tab, the header and what each column holds."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from core.board.squares import Square
from core.content.cards import Card
from core.files.delimited import read_delimited
from core.files.errors import UnreadableError, did_you_mean
from core.files.reading import read_bytes
from core.files.spreadsheets import MAX_MEGABYTES, Row, Sheet
from core.library.sheets.columns import ID, KIND, NAME, PLACEHOLDERS, bare, column_names, spellings
from core.mission.rules import MissionRules
from core.script.wording import listed

Kinds = Mapping[str, type[Card]]

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_ROWS_ABOVE_A_HEADER = 50
_IN_A_FIELD = re.compile(r"(\w+)(?:\[(\d+)\])?(?:: |\.)(.*)", re.DOTALL)


class Fault(NamedTuple):
    cause: str
    """A clause."""
    row: int | None = None
    column: int | None = None
    """From 0."""
    heading: str = ""

    @property
    def letter(self) -> str:
        return "" if self.column is None else Square(self.column, 0).name.removesuffix("1")

    @property
    def sentence(self) -> str:
        return self.cause + "." * (not self.cause.endswith((".", "?")))

    def __str__(self) -> str:
        column = f"column {self.letter}" + f" ({self.heading})" * bool(self.heading) if self.letter else ""
        place = ", ".join(filter(None, (f"row {self.row}" if self.row else "", column)))
        return f"{place}: {self.sentence}" if place else self.sentence


@dataclass(frozen=True)
class Table:
    sheet: Sheet
    header: Row

    @cached_property
    def rows(self) -> list[Row]:
        """Those under the header, less any that repeat it."""
        headings = self.headings
        below = (row for row in self.sheet.rows if row.number > self.header.number)
        return [row for row in below if any(bare(a) != b for a, b in zip(row.cells, headings, strict=False))]

    @cached_property
    def headings(self) -> list[str]:
        return [bare(cell) for cell in self.header.cells]

    def columns(self, model: type[Card]) -> dict[str, int]:
        """The place of each that this kind has."""
        known = spellings(model)
        return {known[each]: place for place, each in reversed(list(enumerate(self.headings))) if each in known}

    def unknown(self, model: type[Card]) -> dict[int, str]:
        """The other headings, by place."""
        cells = enumerate(zip(self.header.cells, self.headings, strict=True))
        return {place: _shown(cell) for place, (cell, each) in cells if cell.strip() and each not in spellings(model)}

    def fault(self, cause: str, row: Row, column: int | None = None) -> Fault:
        heading = "" if column is None else "".join(self.header.cells[column : column + 1])
        return Fault(cause, row.number, column, _shown(heading))

    def value_fault(self, message: str, row: Row, model: type[Card]) -> Fault:
        """A card's own complaint starts with a field, where the user sees a column."""
        if (found := _IN_A_FIELD.match(message)) and (column := self.columns(model).get(found[1])) is not None:
            within = f"in number {int(found[2]) + 1}, " if found[2] else ""
            return self.fault(within + found[3], row, column)
        return self.fault(message, row)

    def header_faults(self, model: type[Card]) -> Iterator[Fault]:
        """A heading that is nearly a known one would leave the old values in force unnoticed."""
        columns, known = self.columns(model), spellings(model)
        for place, heading in enumerate(self.headings):
            if heading in known and (first := columns[known[heading]]) != place:
                yield self.fault(f"column {Fault('', column=first).letter} has this heading too", self.header, place)
        for place, heading in self.unknown(model).items():
            if hint := did_you_mean(heading, (name for name in column_names(model) if name not in columns)):
                yield self.fault(f"these cards have no such value.{hint}", self.header, place)

    def stated_kind(self, kinds: Kinds) -> str | None:
        """The one that its `kind` column gives, or else its tab's name."""
        words = self._words_under(KIND) or {bare(self.sheet.tab), bare(self.sheet.tab).removesuffix("s")}
        named = [kind for kind in kinds if bare(kind) in words]
        return named[0] if len(named) == 1 else None

    def likely_kind(self, rules: MissionRules) -> str | None:
        """The one that it states, or else the only one that suits its columns and the cards that it names."""
        kinds, named = rules.card_kinds, self._words_under(ID, NAME)
        counts = {kind: len(self.columns(model)) for kind, model in kinds.items()}
        best = [kind for kind, count in counts.items() if count == max(counts.values())]
        held = {card.kind for card in rules.cards if named & {bare(card.id), bare(card.name)}}
        best = [kind for kind in best if kind in held] or best
        return self.stated_kind(kinds) or (best[0] if len(best) == 1 else None)

    def other_game(self, rules: MissionRules, games: Iterable[MissionRules]) -> MissionRules | None:
        """The game that it was exported from, if its columns are all that one's and are not all this one's."""

        def suits(game: MissionRules) -> bool:
            kind = self.stated_kind(game.card_kinds)
            return kind is not None and not self.unknown(game.card_kinds[kind])

        return None if PLACEHOLDERS not in self.headings or suits(rules) else next(filter(suits, games), None)

    def _words_under(self, *headings: str) -> set[str]:
        places = [place for place, heading in enumerate(self.headings) if heading in headings]
        return {bare(row.cells[place]) for row in self.rows for place in places if place < len(row.cells)} - {""}


def read_tables(path: Path, kinds: Kinds, encoding: str = "") -> list[Table]:
    """One for each tab that has a header. It goes by what the file holds, and not by its name."""
    raw = read_bytes(path, MAX_MEGABYTES)
    if raw.startswith(_OLD_OFFICE):
        raise UnreadableError(f"{path}: this is an old .xls file, or one with a password. Save it as a plain .xlsx.")
    if raw.startswith(_ZIP):
        from core.files.workbooks import read_workbook

        sheets = read_workbook(raw, path)
    else:
        known = _headings(kinds)
        sheets = [read_delimited(raw, path, lambda cells: _fitness(cells, known), encoding)]
    if tables := [table for sheet in sheets if (table := table_in(sheet, kinds))]:
        return tables
    if not any(sheet.rows for sheet in sheets):
        raise UnreadableError(f"{path}: the sheet is empty.")
    raise UnreadableError(f"{path}: no row is a header with a “{NAME}” column. Export some cards to see the layout.")


def table_in(sheet: Sheet, kinds: Kinds) -> Table | None:
    """Whatever is above the header is a title."""
    known = _headings(kinds)
    header = max(sheet.rows[:_ROWS_ABOVE_A_HEADER], key=lambda row: _fitness(row.cells, known), default=None)
    return Table(sheet, header) if header and _fitness(header.cells, known) else None


def table_for(tables: Sequence[Table], kind: str, rules: MissionRules, source: object) -> Table:
    """Of a workbook's tabs, the one for this kind."""
    stated = [table for table in tables if table.stated_kind(rules.card_kinds) == kind]
    fitting = stated or [table for table in tables if table.likely_kind(rules) in (kind, None)] or tables
    if len(fitting) > 1:
        tabs = listed([f"“{table.sheet.tab}”" for table in fitting], "or")
        raise UnreadableError(f"{source}: the {kind} cards could be on the tab {tabs}. Choose one with --tab.")
    return fitting[0]


def _headings(kinds: Kinds) -> set[str]:
    return {each for model in kinds.values() for each in spellings(model)}


def _fitness(cells: Sequence[str], known: set[str]) -> int:
    found = known.intersection(map(bare, cells))
    return len(found) if found & {ID, NAME} else 0


def _shown(heading: str) -> str:
    return " ".join(heading.split())[:40]

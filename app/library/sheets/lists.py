"""The two lists that a preview shows: what would change, and what is wrong."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent

from app.roster.listing import Cell, Column, Listing
from core.content.cards import Card
from core.content.catalogue import Catalogue
from core.library.sheets.importing import Change, Outcome
from core.library.sheets.tables import Fault
from core.library.sheets.telling import glance, one_line, worded


class Changes(Listing[Change | Card]):
    """New cards are first. A card is named only on the first of its lines."""

    def __init__(self, before: Catalogue) -> None:
        columns = Column("Card", 170), Column("Value", 130), Column("Now", 190), Column("Will be")
        super().__init__("Changes", columns, self._worded)
        self._before = self._after = before
        self._firsts: dict[str, Change] = {}

    def show_outcome(self, outcome: Outcome) -> None:
        self._after, self._firsts = outcome.library.cards, {each.old.id: each for each in reversed(outcome.changes)}
        self.show_rows([*outcome.added, *outcome.changes])

    def _worded(self, row: Change | Card) -> Sequence[Cell]:
        if isinstance(row, Card):
            return Cell(one_line(row.name), glyph="plus"), Cell("New card", "good"), Cell(), Cell(glance(row))
        field, old, new = row
        becomes = worded(field, new, self._after)
        return (
            Cell(one_line(old.name), glyph="pencil-outline") if self._firsts[old.id] is row else Cell(),
            Cell(field.label, "muted"),
            Cell(worded(field, old, self._before), "muted"),
            Cell(f"{becomes} (confirmed)", "good", "check")
            if row.only_confirms
            else Cell(becomes, "accent", "arrow-right"),
        )


class Faults(Listing[Fault]):
    """Its lines wrap, since a cause has to be read to its end."""

    def __init__(self) -> None:
        super().__init__("Faults", (Column("Row", 90), Column("Column", 190), Column("What is wrong")), _fault)
        self.setWordWrap(True)

    def show_rows(self, rows: Sequence[Fault]) -> None:
        super().show_rows(rows)
        self._fit_rows()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_rows()

    def _fit_rows(self) -> None:
        for row in range(len(self.rows)):
            self.setRowHeight(row, max(self.sizeHintForRow(row), self.verticalHeader().defaultSectionSize()))


def _fault(fault: Fault) -> Sequence[Cell]:
    cause = one_line(fault.sentence)
    return (
        Cell(str(fault.row or ""), "danger", "alert-circle-outline"),
        Cell(" · ".join(filter(None, (fault.letter, fault.heading)))),
        Cell(cause[:1].upper() + cause[1:]),
    )

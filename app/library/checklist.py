"""The placeholders that are left, and those of them that the open mission relies on."""

from typing import NamedTuple

from PySide6.QtWidgets import QCheckBox, QProgressBar, QVBoxLayout

from app.library.librarian import Librarian
from app.library.page import Page
from app.library.records import confirm_record
from app.roster.listing import Cell, Column, Listing
from app.roster.results.lines import prose
from app.shell.workspace import Menus
from core.content.cards import Card, Sourced
from core.content.catalogue import Key
from core.library.placeholders import placeholders, printed_values, reliance, relied_on
from editor.widgets.actions import Action, action_button
from editor.widgets.labels import tooltip
from editor.widgets.rows import side_by_side

_COLUMNS = (
    Column("Card", 260),
    Column("Kind", 150),
    Column("In the mission", 120),
    Column("Left", 60, True),
    Column("Still invented"),
)


class _Row(NamedTuple):
    record: Sourced
    is_relied_on: bool


class ChecklistPage(Page):
    title = "Placeholders"

    def __init__(self, librarian: Librarian) -> None:
        super().__init__(librarian)
        self._headline, self._mission = prose("", "heading"), prose("", "muted")
        self._progress, self._only = QProgressBar(textVisible=False), QCheckBox("Only the open mission’s")
        self.listing = Listing("Placeholders", _COLUMNS, _worded)
        self._open = Action(self, "Open", self._open_current, icon="pencil-outline")
        self._confirm = Action(self, "It all matches my card", self._confirm_current, "Ctrl+Return", icon="check-all")
        self._progress.setAccessibleName("Values that are real")
        self._progress.setFixedHeight(8)
        buttons = side_by_side(
            action_button(self._open, primary=True), action_button(self._confirm), self._only, flush_left=True
        )
        column = QVBoxLayout(self)
        column.setContentsMargins(24, 18, 24, 14)
        column.setSpacing(10)
        for part in (self._headline, self._progress, self._mission, self.listing, buttons):
            column.addWidget(part, stretch=part is self.listing)
        self._only.toggled.connect(self.refresh)
        self.listing.opened.connect(self._open.trigger)

    def menus(self) -> Menus:
        return {"Card": [self._open, self._confirm]}

    def refresh(self) -> None:
        records, document = self.library.cards.records(), self.librarian.own_document
        used = relied_on(document.mission, self.library.rules) if document else []
        left, values = (sum(len(count(each)) for each in records) for count in (placeholders, printed_values))
        self._headline.setText(
            f"{values - left:,} of {values:,} values are real. {left:,} to go." if left else "Every value is real."
        )
        self._progress.setRange(0, values)
        self._progress.setValue(values - left)
        self._tell_of_the_mission(used)
        keys, only = {Key.of(each) for each in used}, self._only.isEnabled() and self._only.isChecked()
        rows = [_Row(each, Key.of(each) in keys) for each in records if placeholders(each)]
        rows = sorted((row for row in rows if row.is_relied_on or not only), key=lambda row: not row.is_relied_on)
        place = max(0, self.listing.currentIndex().row())
        self.listing.show_rows(rows)
        self.listing.choose(lambda row: row is rows[min(place, len(rows) - 1)])
        for action in (self._open, self._confirm):
            action.disable_because("" if rows else "There is no placeholder left here.")

    def _tell_of_the_mission(self, used: list[Sourced]) -> None:
        document = self.librarian.own_document
        title = document.draft.title if document else ""
        relies = f"“{title}” relies on {reliance(used) or 'no placeholder'}."
        advice = "Open a mission of this game in the Editor to see which of them it relies on."
        self._mission.setText(relies if title else advice)
        self._only.setEnabled(bool(title))
        self._only.setToolTip(tooltip("" if title else "No mission of this game is open."))

    def _open_current(self) -> None:
        assert self.listing.current
        self.librarian.show_requested.emit(Key.of(self.listing.current.record))

    def _confirm_current(self) -> None:
        assert self.listing.current
        confirm_record(self, self.librarian, Key.of(self.listing.current.record))


def _worded(row: _Row) -> list[Cell]:
    record, left = row.record, placeholders(row.record)
    return [
        Cell(record.name),
        Cell(record.kind_title if isinstance(record, Card) else "Deck", "muted"),
        Cell("Yes", "accent", "flag-variant") if row.is_relied_on else Cell(),
        Cell(str(len(left)), "warning"),
        Cell(", ".join(each.label for each in left), "muted"),
    ]

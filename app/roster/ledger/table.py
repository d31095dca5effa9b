"""The ledger's entries, newest first."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, Signal

from app.roster.listing import Cell, Column, Listing, day_and_time
from campaign.figures import figure
from campaign.ledger import Entry, Kind, undone

_COLUMNS = (
    Column("Date", 150),
    Column("Entry"),
    Column("Override"),
    Column("Amount", 100, numbers=True),
    Column("Balance", 100, numbers=True),
    Column("", 24),
    Column("", 130),
)
_LINK = len(_COLUMNS) - 1
_GLYPHS: dict[str, str] = {
    Kind.FUNDING: "bank-outline",
    Kind.ADJUSTMENT: "cash-edit",
    Kind.HIRE: "account-plus-outline",
    Kind.DISMISSAL: "account-minus-outline",
    Kind.PURCHASE: "cart-outline",
    Kind.SALE: "tag-outline",
    Kind.MOVE: "swap-horizontal",
    Kind.NAMING: "pencil-outline",
    Kind.TREATMENT: "medical-bag",
    Kind.REST: "bed-outline",
    Kind.GAME: "dice-multiple-outline",
    Kind.CORRECTION: "file-edit-outline",
    Kind.INTERLUDE: "campfire",
    Kind.RETIREMENT: "archive-outline",
    Kind.REVERSAL: "undo",
}


class EntryTable(Listing[Entry]):
    game_requested = Signal(int)

    def __init__(self) -> None:
        super().__init__("Ledger entries", _COLUMNS, self._word)
        self._undone: set[int] = set()
        self.opened.connect(self._show_game)
        self.clicked.connect(self._follow_link)

    def show_entries(self, shown: Sequence[Entry], ledger: Sequence[Entry]) -> None:
        """`shown` are some of `ledger`. Each is oldest first."""
        self._undone = undone(ledger)
        self.show_rows(shown[::-1])

    def _word(self, entry: Entry) -> list[Cell]:
        struck = entry.id in self._undone
        void = struck or entry.reverses is not None
        plain, text = "muted" if void else "text", " ".join(entry.text.split())
        amount = figure(entry.amount, sign=True) if entry.amount else ""
        override = Cell(" ".join(entry.override.split()), "muted" if void else "warning", "alert-outline", struck)
        return [
            Cell(day_and_time(entry.time), "muted"),
            Cell(text, plain, _GLYPHS.get(entry.kind, "circle-small"), struck, f"{text} (undone)" if struck else ""),
            override if entry.override else Cell(),
            Cell(amount, "good" if entry.amount > 0 and not void else plain, struck=struck),
            Cell(figure(entry.balance), "danger" if entry.balance < 0 else "muted"),
            Cell(),
            Cell() if entry.game is None else Cell("Show the game", "accent", tip="Show the game  (Enter)"),
        ]

    def _follow_link(self, index: QModelIndex) -> None:
        if index.column() == _LINK:
            self._show_game()

    def _show_game(self) -> None:
        if self.current and self.current.game is not None:
            self.game_requested.emit(self.current.game)

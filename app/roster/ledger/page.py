"""A team's ledger and its funds over time."""

from functools import cached_property

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QStackedWidget, QVBoxLayout, QWidget

from app.roster.desk import Desk
from app.roster.ledger.adjusting import adjust_funds
from app.roster.ledger.funds import Funds
from app.roster.ledger.sifting import KINDS, sifted
from app.roster.ledger.table import EntryTable
from app.roster.page import Page
from app.shell.workspace import Menus
from editor.drawing.icons import icon
from editor.widgets.actions import Action, action_button
from editor.widgets.empty import EmptyState
from editor.widgets.labels import Label


class LedgerPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._adjust = Action(self, "Add or take money…", lambda: adjust_funds(desk), icon="cash-edit")
        self._find = Action(self, "Search the ledger", lambda: self._book.search(), QKeySequence.StandardKey.Find)
        QVBoxLayout(self).setContentsMargins(0, 0, 0, 0)

    def refresh(self) -> None:
        self._book.refresh()

    def menus(self) -> Menus:
        return {"Edit": [self._find], "Team": [self._adjust]}

    @cached_property
    def _book(self) -> "_Book":
        book, column = _Book(self.desk, self._adjust), self.layout()
        assert column
        column.addWidget(book)
        book.show()
        return book


class _Book(QWidget):
    def __init__(self, desk: Desk, adjust: Action) -> None:
        super().__init__()
        self._desk = desk
        self._funds = Funds(desk)
        self._search = QLineEdit(placeholderText="Search", clearButtonEnabled=True)
        self._search.setAccessibleName("Search the ledger")
        self._search.addAction(icon("magnify"), QLineEdit.ActionPosition.LeadingPosition)
        self._search.setFixedWidth(260)
        self._kind = QComboBox(maxVisibleItems=len(KINDS))
        self._kind.setAccessibleName("Kind of entry")
        self._kind.addItems(list(KINDS))
        self._count, self._table = Label("", "muted", wrap=False), EntryTable()
        everything = Action(self, "Show every entry", self._show_everything)
        self._lists = QStackedWidget()
        self._lists.addWidget(self._table)
        self._lists.addWidget(EmptyState("No entry matches", "Try fewer words, or another kind.", everything))
        bar = QHBoxLayout()
        bar.setSpacing(10)
        for part in (self._search, self._kind, self._count):
            bar.addWidget(part)
        bar.addStretch()
        bar.addWidget(action_button(adjust))
        lower = QVBoxLayout()
        lower.setContentsMargins(16, 10, 16, 0)
        lower.setSpacing(4)
        lower.addLayout(bar)
        lower.addWidget(self._lists, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self._funds, 2)
        column.addLayout(lower, 3)
        self._search.textChanged.connect(self._list)
        self._kind.currentIndexChanged.connect(self._list)
        self._table.game_requested.connect(desk.game_requested)
        self._table.chosen.connect(lambda: self._funds.mark(self._table.current))
        self._funds.picked.connect(self._go_to)
        desk.opened.connect(self._show_everything)

    def refresh(self) -> None:
        self._funds.refresh()
        self._list()

    def search(self) -> None:
        self._search.setFocus()
        self._search.selectAll()

    def _list(self) -> None:
        entries = self._desk.entries
        shown = sifted(entries, self._kind.currentText(), self._search.text())
        self._table.show_entries(shown, entries)
        self._lists.setCurrentIndex(0 if shown else 1)
        whole = f"{len(entries):,} {'entry' if len(entries) == 1 else 'entries'}"
        self._count.setText(whole if len(shown) == len(entries) else f"{len(shown):,} of {whole}")
        self._funds.mark(None)

    def _show_everything(self) -> None:
        self._search.clear()
        self._kind.setCurrentIndex(0)

    def _go_to(self, entry_id: int) -> None:
        if not any(entry.id == entry_id for entry in self._table.rows):
            self._show_everything()
        self._table.choose(lambda entry: entry.id == entry_id)

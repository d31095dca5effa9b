"""Shows what a sheet would change before any of it is done."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QPushButton, QStackedWidget, QWidget

from app.library.sheets.lists import Changes, Faults
from app.roster.dialogs import Form
from app.roster.results.lines import prose
from app.shell.waiting import wait_for
from core.content.cards import LEGEND
from core.files.delimited import CODE_PAGES
from core.library.library import Library
from core.library.sheets.importing import Outcome, imported
from core.library.sheets.tables import Table
from core.library.sheets.telling import remarks
from core.script.wording import counted
from editor.widgets.boxes import narrow_box
from editor.widgets.dialogs import reporting
from editor.widgets.empty import EmptyState
from editor.widgets.labels import Label

_SIZE = 900, 540


class Preview(Form):
    """`ask` returns something if the user agrees to its `outcome`."""

    def __init__(self, parent: QWidget, library: Library, name: str, read: Callable[[str], list[Table]]) -> None:
        """`read` is given an encoding, or nothing. Cells from the clipboard have no `name`."""
        headline = f"Import “{name}”" if name else "Import the pasted cells"
        where = f"Changes go to the pack “{library.pack(library.target).title}”, as one step that you can undo."
        super().__init__(parent, headline, where, "Import")
        self._library, self._name, self._read = library, name, read
        self.outcome: Outcome | None = None
        self._tables: list[Table] = []
        self._encoding = ""
        self._tab, self._kind, self._letters = map(narrow_box, ("Tab", "Kind of card", "Letters"))
        self._labels = {box: Label(box.accessibleName(), "muted", wrap=False) for box in self._boxes}
        self._verdict, self._remarks, self._shown = Label(wrap=False), prose("", "footnote"), QStackedWidget()
        self.changes, self.faults = Changes(library.cards), Faults()
        self._same = EmptyState("Nothing would change", "The sheet says what your cards already say.", icon="check")
        self._unsure = EmptyState(
            "Which kind of card is this?", "Its columns suit several kinds. Choose one above.", icon="cards-outline"
        )
        self._lay_out()
        self._tab.activated.connect(self._turn)
        self._kind.activated.connect(self._work_out)
        self._letters.activated.connect(self._respell)

    @property
    def _table(self) -> Table:
        return self._tables[self._tab.currentIndex()]

    @property
    def _chosen_kind(self) -> str:
        return self._kind.currentData() or ""

    def start(self, kind: str | None) -> bool:
        """What the sheet says of itself comes before the `kind` that is expected. False if the user gives up."""
        if not self._load():
            return False
        kinds = self._library.rules.card_kinds
        stated = [table.stated_kind(kinds) for table in self._tables]
        self._tab.setCurrentIndex(stated.index(kind) if kind and kind in stated else 0)
        chosen = stated[self._tab.currentIndex()] or kind or self._table.likely_kind(self._library.rules)
        self._kind.setCurrentIndex(self._kind.findData(chosen) if chosen else -1)
        return self._work_out()

    @property
    def _boxes(self) -> tuple[QWidget, ...]:
        return self._tab, self._kind, self._letters

    @property
    def _front(self) -> QWidget:
        return self if self.isVisible() else self.parentWidget() or self

    def _lay_out(self) -> None:
        self.setMinimumSize(*_SIZE)
        for kind, model in self._library.rules.card_kinds.items():
            self._kind.addItem(model.title_of(kind), kind)
        self._kind.setMaxVisibleItems(self._kind.count())
        self._kind.setPlaceholderText("Choose…")
        for encoding, alphabet in CODE_PAGES.items():
            self._letters.addItem(alphabet, encoding)
        bar = QHBoxLayout()
        bar.setContentsMargins(0, 6, 0, 0)
        for box in self._boxes:
            box.setFixedWidth(170)
            bar.addWidget(self._labels[box])
            bar.addWidget(box)
        bar.addStretch()
        for part in (self.changes, self.faults, self._same, self._unsure):
            self._shown.addWidget(part)
        bar.addWidget(self._verdict)
        self.content.addLayout(bar)
        self.content.addWidget(self._shown, 1)
        self.content.addWidget(self._remarks)
        if self._name:
            again = QPushButton("Read it again", autoDefault=False)
            again.clicked.connect(self._reload)
            self.buttons.insertWidget(0, again)

    def _load(self) -> bool:
        tables = wait_for(self._front, "Reading the sheet…", self._name, partial(self._read, self._encoding))
        if tables:
            self._tables, tab = tables, self._tab.currentText()
            self._tab.clear()
            self._tab.addItems([table.sheet.tab for table in tables])
            self._tab.setCurrentIndex(max(0, self._tab.findText(tab)))
            self._letters.setCurrentIndex(self._letters.findData(self._encoding or self._table.sheet.guessed_encoding))
            for box, is_needed in ((self._tab, len(tables) > 1), (self._letters, self._letters.currentIndex() >= 0)):
                box.setVisible(is_needed)
                self._labels[box].setVisible(is_needed)
        return bool(tables)

    def _reload(self) -> None:
        """It may have been saved in another encoding since."""
        self._read_as("")

    def _respell(self) -> None:
        self._read_as(self._letters.currentData())

    def _read_as(self, encoding: str) -> None:
        self._encoding = encoding
        with reporting(self, f"“{self._name}” could not be read"):
            if self._load():
                self._work_out()

    def _turn(self) -> None:
        if kind := self._table.likely_kind(self._library.rules):
            self._kind.setCurrentIndex(self._kind.findData(kind))
        self._work_out()

    def _work_out(self) -> bool:
        work = partial(imported, self._library, self._chosen_kind, self._table)
        self.outcome = wait_for(self._front, "Comparing the cards…", self._name, work) if self._chosen_kind else None
        self._show(self.outcome)
        return bool(self.outcome or not self._chosen_kind)

    def _show(self, outcome: Outcome | None) -> None:
        notes = list(remarks(self._table, outcome)) if outcome else []
        if outcome is None:
            self._tell(self._unsure, "", "", "Choose the kind of card first.")
        elif outcome.faults:
            self.faults.show_rows(outcome.faults)
            mend = f"Mend the cells in your spreadsheet, and then {'read' if self._name else 'paste'} it again."
            notes.append(f"Nothing is imported while there is a fault. {mend}")
            self._tell(self.faults, counted(len(outcome.faults), "fault"), "danger", mend)
        elif outcome.summary:
            self.changes.show_outcome(outcome)
            notes.append(LEGEND)
            self._tell(self.changes, outcome.summary, "good", "")
        else:
            self._tell(self._same, f"{counted(len(self._table.rows), 'card')} compared", "muted", "Nothing differs.")
        self._remarks.setText("\n".join(notes))

    def _tell(self, page: QWidget, verdict: str, role: str, objection: str) -> None:
        self._shown.setCurrentWidget(page)
        self._verdict.setText(verdict)
        self._verdict.set_role(role)
        self.refuse_because(objection)

"""What is still wrong with the mission, kept up to date."""

from functools import partial

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtWidgets import (
    QListView,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from core.board.squares import Square
from core.mission.problems import Problem
from core.script.wording import counted
from editor.document import Document
from editor.edits.things import footprint
from editor.fixes import Fix, Fixes, culprit
from editor.panels.problem_row import ProblemRow
from editor.widgets.labels import Label

_PAGE = 20
"""How many rows are made at a time. There may be thousands of problems."""
_TALLEST_LIST = 140

_Index = QModelIndex | QPersistentModelIndex


class ProblemsPanel(QWidget):
    refilled = Signal()
    """Its `sizeHint` may have changed."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._listed: list[Problem] | None = None
        self._most_shown = _PAGE
        self._shown: list[tuple[Problem, Fix | None]] = []
        self._rows: list[ProblemRow] = []
        self._spotlit = False
        self._summary = Label()
        self._summary.setContentsMargins(14, 8, 14, 4)
        self._list = self._make_list()
        self._more = QPushButton()
        self._more.clicked.connect(self._show_more)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self._summary)
        column.addWidget(self._list, 1)
        column.addWidget(self._more)
        self.setFocusProxy(self._list)
        document.loaded.connect(self._start_afresh)
        document.changed.connect(self._follow)
        self._follow()

    def sizeHint(self) -> QSize:
        """Tall enough for the first few problems, and for no more than there are."""
        rows = min(sum(row.heightForWidth(self._list.viewport().width()) for row in self._rows), _TALLEST_LIST)
        more = 0 if self._more.isHidden() else self._more.sizeHint().height()
        return QSize(320, self._summary.heightForWidth(self.width()) + rows + more + 6)

    def minimumSizeHint(self) -> QSize:
        return QSize(200, self._summary.minimumSizeHint().height())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self._spotlight(-1)
        return False

    def _make_list(self) -> QListWidget:
        listing = QListWidget()
        listing.setAccessibleName("List of problems")
        listing.setItemDelegate(_RowSizer(listing, self._rows))
        listing.setWordWrap(True)
        listing.setMinimumHeight(1)
        listing.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        listing.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        listing.setResizeMode(QListView.ResizeMode.Adjust)
        listing.itemClicked.connect(self._go_to)
        listing.itemActivated.connect(self._go_to)
        listing.currentRowChanged.connect(self._follow_current_row)
        listing.installEventFilter(self)
        return listing

    def _start_afresh(self) -> None:
        self._listed, self._most_shown = None, _PAGE
        self._list.setCurrentRow(-1)
        self._list.scrollToTop()

    def _show_more(self) -> None:
        self._most_shown += _PAGE
        self._fill()
        self._list.scrollToItem(self._list.item(self._most_shown - _PAGE), QListView.ScrollHint.PositionAtTop)

    def _follow(self) -> None:
        if self._document.problems is not self._listed:
            self._listed = self._document.problems
            self._spotlight(-1)
            self._fill()

    def _fill(self) -> None:
        """Rows are kept and reworded, which is quick and leaves the list scrolled to where it was."""
        problems, fixes = self._document.problems, Fixes(self._document.mission, self._document.ruleset)
        before = self.sizeHint()
        self._shown = [(problem, fixes.find(problem)) for problem in problems[: self._most_shown]]
        while len(self._rows) > len(self._shown):
            self._list.takeItem(len(self._rows) - 1)
            self._rows.pop().hide()
        while len(self._rows) < len(self._shown):
            self._add_row()
        for index, (problem, fix) in enumerate(self._shown):
            self._rows[index].show_problem(problem, fix.label if fix else "")
            self._list.item(index).setText(f"{problem.severity.capitalize()}: {problem.message}")
        self._list.doItemsLayout()
        unseen = len(problems) - len(self._shown)
        self._more.setText(f"Show {_PAGE} more of {unseen:,}" if unseen > _PAGE else f"Show {unseen} more")
        self._more.setVisible(unseen > 0)
        self._sum_up(problems)
        if self.sizeHint() != before or not self.isVisible():
            self.refilled.emit()

    def _add_row(self) -> None:
        index, row, item = len(self._rows), ProblemRow(), QListWidgetItem()
        row.pointed_at.connect(lambda inside: self._spotlight(index if inside else -1))
        row.button.clicked.connect(partial(self._apply_fix, index))
        self._rows.append(row)
        self._list.addItem(item)
        self._list.setItemWidget(item, row)

    def _sum_up(self, problems: list[Problem]) -> None:
        errors = sum(problem.is_error for problem in problems)
        if errors:
            words, role = f"{counted(errors, 'thing')} to put right before it can be played", "danger"
        elif any(problem.code == "illegal-team" for problem in problems):
            words, role = "The teams must be put right before it can be played", "danger"
        else:
            warnings = f", with {counted(len(problems), 'warning')}" if problems else ""
            words, role = f"Ready to play{warnings}", "good"
        self._summary.setText(words)
        self._summary.set_role(role)

    def _follow_current_row(self, current: int) -> None:
        """Tab leads from the list to the current row's fix, and not through every other."""
        for index, row in enumerate(self._rows):
            row.button.setFocusPolicy(Qt.FocusPolicy.TabFocus if index == current else Qt.FocusPolicy.NoFocus)
        if self._list.hasFocus():
            self._spotlight(current)

    def _spotlight(self, index: int) -> None:
        """-1 is for none."""
        squares = self._squares(self._shown[index][0]) if 0 <= index < len(self._shown) else ()
        if squares or self._spotlit:
            self._spotlit = bool(squares)
            self._document.spotlit.emit(squares)

    def _squares(self, problem: Problem) -> tuple[Square, ...]:
        mission = self._document.mission
        if problem.squares or problem.at:
            return problem.squares or tuple(filter(None, [problem.at]))
        return tuple(footprint(mission, filter(None, [culprit(problem, mission)])))

    def _go_to(self, item: QListWidgetItem) -> None:
        problem, _ = self._shown[self._list.row(item)]
        self._document.select(*filter(None, [culprit(problem, self._document.mission)]))
        if squares := self._squares(problem):
            self._document.revealed.emit(squares)

    def _apply_fix(self, index: int) -> None:
        (problem, fix), document = self._shown[index], self._document
        if fix is None:
            return
        squares, fixed = self._squares(problem), fix.apply()
        if self._rows[index].button.hasFocus():
            self._list.setFocus()
        document.change(fix.label, fixed)
        if squares:
            document.revealed.emit(squares)


class _RowSizer(QStyledItemDelegate):
    """Each item is covered by its row, and keeps its own text only for screen readers."""

    def __init__(self, listing: QListWidget, rows: list[ProblemRow]) -> None:
        super().__init__(listing)
        self._listing, self._rows = listing, rows

    def initStyleOption(self, option: QStyleOptionViewItem, index: _Index) -> None:
        """Leaves it with nothing to draw but its background."""

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        width = self._listing.viewport().width()
        return QSize(width, self._rows[index.row()].heightForWidth(width))

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: _Index) -> None:
        editor.setGeometry(self._listing.visualRect(index))

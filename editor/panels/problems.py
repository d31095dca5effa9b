"""What is still wrong with the mission, kept up to date."""

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtWidgets import QListView, QListWidget, QListWidgetItem, QPushButton, QVBoxLayout, QWidget

from core.board.squares import Square
from core.mission.problems import Problem
from core.script.wording import counted
from editor.document import Document, Edit
from editor.drawing.colours import current_colours
from editor.drawing.icons import icon
from editor.edits.things import Thing, fittings, thing_at
from editor.edits.whole import with_distinct_ids
from editor.widgets.labels import Label

_MOST_SHOWN = 200
_MOST_IN_SIGHT = 3


class ProblemsPanel(QWidget):
    refilled = Signal()
    """Its `sizeHint` may have changed."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._shown: list[Problem] | None = None
        self._summary = Label()
        self._summary.setContentsMargins(14, 8, 14, 4)
        self._list = QListWidget()
        self._list.setAccessibleName("List of problems")
        self._list.setWordWrap(True)
        self._list.setMinimumHeight(1)
        self._list.setIconSize(QSize(18, 18))
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self._list.setResizeMode(QListView.ResizeMode.Adjust)
        self._list.setTextElideMode(Qt.TextElideMode.ElideNone)
        self._list.itemClicked.connect(self._go_to)
        self._list.itemActivated.connect(self._go_to)
        self._repair = QPushButton("Tell apart the things that share an id")
        self._repair.clicked.connect(lambda: document.push(Edit("Repair ids", with_distinct_ids(document.mission))))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self._summary)
        column.addWidget(self._list, 1)
        column.addWidget(self._repair)
        document.changed.connect(self._follow)
        self._follow()

    def sizeHint(self) -> QSize:
        """Tall enough for the first few problems, and for no more than there are."""
        first = map(self._list.item, range(min(self._list.count(), _MOST_IN_SIGHT)))
        rows = sum(self._list.visualItemRect(item).height() for item in first)
        repair = 0 if self._repair.isHidden() else self._repair.sizeHint().height()
        return QSize(320, self._summary.heightForWidth(self.width()) + rows + repair + 6)

    def minimumSizeHint(self) -> QSize:
        return QSize(200, self._summary.minimumSizeHint().height())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self._shown:
            self._colour_icons()
        super().changeEvent(event)

    def _follow(self) -> None:
        problems = self._document.problems
        if problems == self._shown:
            return
        self._shown = problems
        self._list.clear()
        self._list.addItems([problem.message for problem in problems[:_MOST_SHOWN]])
        self._colour_icons()
        self._repair.setVisible(any(problem.code == "duplicate-id" for problem in problems))
        if errors := sum(problem.is_error for problem in problems):
            self._summary.setText(f"{counted(errors, 'thing')} to put right before it can be played")
        else:
            self._summary.setText(
                f"Ready to play, with {counted(len(problems), 'warning')}" if problems else "Ready to play"
            )
        self._summary.set_role("danger" if errors else "good")
        self.refilled.emit()

    def _colour_icons(self) -> None:
        colours = current_colours()
        error, warning = icon("close-octagon", colours.danger), icon("alert-outline", colours.warning)
        for index, problem in enumerate((self._shown or [])[: self._list.count()]):
            self._list.item(index).setIcon(error if problem.is_error else warning)

    def _go_to(self, item: QListWidgetItem) -> None:
        problem = self._document.problems[self._list.row(item)]
        if problem.at is not None:
            self._document.select(*filter(None, [self._culprit(problem, problem.at)]))
            self._document.revealed.emit((problem.at,))

    def _culprit(self, problem: Problem, at: Square) -> Thing | None:
        """A faulty edge may be drawn nowhere, so this is the only way to select it."""
        mission = self._document.mission
        for thing, _ in fittings(mission):
            if problem.about == (thing.part, thing.index):
                return thing
        return thing_at(mission, at)

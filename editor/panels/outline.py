"""Everything in the mission, as a tree to search and to select from."""

from weakref import WeakKeyDictionary

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QVBoxLayout, QWidget

from editor.document import Document
from editor.draft import Draft
from editor.drawing.colours import current_colours
from editor.drawing.icons import icon
from editor.edits.citable import cited_squares
from editor.edits.things import Selection
from editor.panels.following import Follower
from editor.panels.outline_rows import Row, matching, outline
from editor.panels.outline_tree import FIRST_OPEN, Item, OutlineTree
from editor.widgets.labels import muted, tooltip


class OutlinePanel(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._draft: Draft | None = None
        self._open: WeakKeyDictionary[Draft, set[str]] = WeakKeyDictionary()
        self._source: object = None
        """What the rows were made from."""
        self._rows: tuple[Row, ...] = ()
        self._selection: Selection = ()
        self._following = False

        self._search = QLineEdit(placeholderText="Search")
        self._search.setAccessibleName("Search the outline")
        self._search.setToolTip(tooltip("Find by name, kind or square.\nEnter selects all that are found."))
        self._search.setAcceptDrops(False)
        self._search.addAction(icon("magnify"), QLineEdit.ActionPosition.LeadingPosition)
        self._clear = self._search.addAction(icon("close"), QLineEdit.ActionPosition.TrailingPosition)
        self._clear.setToolTip("Clear the search")
        self._clear.setVisible(False)
        self._tree = OutlineTree()
        self._tree.setAccessibleName("Outline")
        self._nothing = muted()
        self._nothing.setContentsMargins(14, 4, 14, 4)
        top = QVBoxLayout()
        top.setContentsMargins(8, 8, 8, 6)
        top.addWidget(self._search)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(top)
        column.addWidget(self._nothing)
        column.addWidget(self._tree, 1)

        self._search.installEventFilter(self)
        self._search.textChanged.connect(self._search_for)
        self._clear.triggered.connect(self._search.clear)
        self._search.returnPressed.connect(self._select_found)
        self._tree.itemSelectionChanged.connect(self._take_selection)
        self._tree.itemClicked.connect(self._clicked)
        Follower(self, document, self._follow)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        pressed = event.type() == QEvent.Type.KeyPress
        if event.key() == Qt.Key.Key_Escape and self._search.text():
            event.accept()  # Ahead of the window's own Esc.
            if pressed:
                self._search.clear()
            return True
        if event.key() == Qt.Key.Key_Down and pressed and (found := self._found()):
            self._tree.setFocus()
            self._tree.setCurrentItem(found[0])
            return True
        return False

    def _follow(self) -> None:
        document, mission, colours = self._document, self._document.mission, current_colours()
        lists = mission.teams, mission.opposition, mission.neutrals, mission.objectives, mission.triggers
        source = document.draft, colours, mission.board, lists
        refill = source != self._source
        if refill:
            self._source, self._rows = source, outline(mission, document.ruleset, document.glossary, colours)
        self._show(refill=refill)

    def _search_for(self, text: str) -> None:
        self._clear.setVisible(bool(text))
        if not text:
            self._selection = ()  # So that what was picked from the results is brought into view.
        self._show(refill=True)

    def _show(self, *, refill: bool) -> None:
        self._following = True
        try:
            if refill:
                self._refill()
            self._mark_selection(refilled=refill)
        finally:
            self._following = False

    def _refill(self) -> None:
        draft, words = self._document.draft, self._search.text().split()
        if draft is not self._draft:
            self._draft = draft
            self._tree.empty()
            self._tree.open = self._open.setdefault(draft, set(FIRST_OPEN))
        rows = matching(self._rows, words) if words else self._rows
        self._tree.show_rows(rows, searching=bool(words))
        self._nothing.setText("Nothing has that name, kind or square." if words else "Draw a room to begin.")
        self._nothing.setVisible(not rows if words else not self._document.mission.board.tiles)

    def _mark_selection(self, *, refilled: bool) -> None:
        selection = self._document.selection
        is_new, self._selection = selection != self._selection, selection
        if is_new or refilled:
            first = self._tree.choose(set(selection))
            if first and is_new:
                self._tree.bring_into_view(first)

    def _take_selection(self) -> None:
        if self._following:
            return
        things = [thing for row in self._tree.chosen() for thing in row.things]
        if QApplication.keyboardModifiers() & Qt.KeyboardModifier.ControlModifier:
            in_tree = {thing for item in self._tree.walk() for thing in item.row.things}
            things[:0] = (thing for thing in self._document.selection if thing not in in_tree)
        self._selection = tuple(dict.fromkeys(things))
        self._document.select(*self._selection)
        if not QApplication.mouseButtons():
            self._reveal()

    def _clicked(self, item: Item) -> None:
        if item.row.things:
            self._reveal()
        else:
            item.setExpanded(not item.isExpanded())

    def _reveal(self) -> None:
        document, rows = self._document, self._tree.chosen()
        squares = [square for row in rows for square in row.squares]
        for thing in document.selection:
            if thing.part in ("objectives", "triggers"):
                squares += cited_squares(document.mission, document.ruleset, thing)
        if squares:
            document.revealed.emit(tuple(dict.fromkeys(squares)))

    def _found(self) -> list[Item]:
        """What the search has found, without the rooms that are shown only because it stands in them."""
        return [item for item in self._tree.walk() if item.row.things and item.row.found]

    def _select_found(self) -> None:
        if self._search.text().strip():
            self._document.select(*dict.fromkeys(thing for item in self._found() for thing in item.row.things))
            self._reveal()

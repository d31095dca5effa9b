"""The list at the left: what can be played now, and games that are under way."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from app.table.keeping.cupboard import KeptGame
from campaign.history import History
from editor.drawing.icons import icon
from editor.widgets.labels import section, tooltip

STORY = ""
"""In place of a chapter's id."""


class _Line(NamedTuple):
    text: str
    glyph: str = ""
    """A heading has none."""
    chapter: str = STORY


class Agenda(QListWidget):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Missions")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._lines: list[_Line] = []
        # Not the current row, which Qt sets by itself when the list gets the keyboard.
        self.itemSelectionChanged.connect(self._announce)

    def show_history(self, history: History, under_way: Sequence[KeptGame]) -> None:
        begun = {game.summary.chapter for game in under_way if game.summary}
        open_now = [chapter for chapter in history.design.chapters if history.is_open(chapter.id)]
        lines = [_Line("The story so far", "book-open-page-variant-outline")] if history.design.chapters else []
        for title, chapters, glyph in (
            ("Open now", open_now, "lock-open-variant-outline"),
            ("Side jobs", history.side_jobs, "briefcase-outline"),
        ):
            lines += [_Line(title)] if chapters else []
            lines += [_Line(each.title, "progress-clock" if each.id in begun else glyph, each.id) for each in chapters]
        if lines != self._lines:
            with QSignalBlocker(self):
                self._fill(lines)

    def point_to(self, chapter: str | None) -> None:
        rows = (row for row, line in enumerate(self._lines) if line.glyph and line.chapter == chapter)
        with QSignalBlocker(self):
            self.setCurrentRow(next(rows, -1))

    def _fill(self, lines: list[_Line]) -> None:
        self._lines = lines
        self.clear()
        for line in lines:
            item = QListWidgetItem(self)
            item.setSizeHint(QSize(0, 34))
            if line.glyph:
                item.setText(line.text)
                item.setIcon(icon(line.glyph))
                item.setToolTip(tooltip(line.text))
            else:
                item.setFlags(Qt.ItemFlag.NoItemFlags)
                title = section(line.text)
                title.setAlignment(Qt.AlignmentFlag.AlignBottom)
                self.setItemWidget(item, title)

    def _announce(self) -> None:
        for index in self.selectedIndexes():
            self.chosen.emit(self._lines[index.row()].chapter)

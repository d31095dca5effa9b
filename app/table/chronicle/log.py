"""The game so far, in sentences, each with its arithmetic."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent
from PySide6.QtGui import QColor, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from app.table.board.canvas import PlayBoard
from app.table.host import Host
from app.table.tones import tone_colour
from core.play.presentation.lines import Line, Tone
from editor.drawing.colours import current_colours
from editor.drawing.fonts import BOLD, REGULAR, font


class GameLog(QTextEdit):
    def __init__(self, host: Host, board: PlayBoard) -> None:
        super().__init__()
        host.retold.connect(self.show_lines)
        host.told.connect(self._add_all)
        self._lines: list[Line] = []
        self._colours = current_colours()
        self.setReadOnly(True)
        self.setPlaceholderText("Start a game, and every move and sum is written here.")
        self.setUndoRedoEnabled(False)
        self.setAccessibleName("Log")
        self.setStyleSheet("QTextEdit { border: none; border-radius: 0; background: transparent; }")
        self.verticalScrollBar().rangeChanged.connect(lambda _, end: self.verticalScrollBar().setValue(end))

    def show_lines(self, lines: Iterable[Line]) -> None:
        lines, self._lines = list(lines), []
        self.clear()
        cursor = self.textCursor()
        cursor.beginEditBlock()
        for line in lines:
            self.add(line)
        cursor.endEditBlock()

    def _add_all(self, lines: Iterable[Line]) -> None:
        for line in lines:
            self.add(line)

    def add(self, line: Line) -> None:
        self._lines.append(line)
        colours, heading = current_colours(), line.tone is Tone.HEADING
        self._write(
            line.sentence, tone_colour(line.tone, colours), 14 if heading else 12, 12 if heading else 3, heading
        )
        for detail in line.details:
            self._write(detail, colours.muted, 11, 0, indent=12)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.PaletteChange and self._colours is not current_colours():
            self._colours = current_colours()
            self.show_lines(self._lines)

    def _write(self, text: str, colour: str, pixels: int, gap: int, bold: bool = False, indent: int = 0) -> None:
        block, letters = QTextBlockFormat(), QTextCharFormat()
        block.setTopMargin(gap)
        block.setLeftMargin(indent)
        letters.setFont(font(pixels, BOLD if bold else REGULAR))
        letters.setForeground(QColor(colour))
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        if not self.document().isEmpty():
            cursor.insertBlock(block)
        cursor.insertText(text, letters)

"""The log's text."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache

from PySide6.QtGui import QColor, QTextBlockFormat, QTextCharFormat, QTextCursor, QTextDocument

from app.table.tones import tone_colour
from core.play.presentation.lines import Line, Tone
from editor.drawing.colours import current_colours
from editor.drawing.fonts import BOLD, REGULAR, font

_BREAK = "\N{LINE SEPARATOR}"
MARGIN = 16
DICE_HEIGHT = 23
"""A line with throws ends in a blank row at least this tall, for the log to paint them in."""
_Move, _KEEP = QTextCursor.MoveOperation, QTextCursor.MoveMode.KeepAnchor


class LogPages:
    """One block of the document to a line. Only the lines that differ are ever written again."""

    def __init__(self, document: QTextDocument) -> None:
        self._document = document
        self._colours = current_colours()
        self._open: set[int] = set()
        self.lines: list[Line] = []

    def show(self, lines: Sequence[Line]) -> None:
        pairs = enumerate(zip(self.lines, lines, strict=False))
        shared = next((n for n, (old, new) in pairs if old is not new), min(len(self.lines), len(lines)))
        with self._editing(max(shared - 1, 0)) as cursor:
            if shared:
                cursor.movePosition(_Move.EndOfBlock)
            cursor.movePosition(_Move.End, _KEEP)
            cursor.removeSelectedText()
            del self.lines[shared:]
            self._open = {number for number in self._open if number < shared}
            self.add(lines[shared:])

    def add(self, lines: Iterable[Line]) -> None:
        with self._editing(0) as cursor:
            cursor.movePosition(_Move.End)
            for line in lines:
                if self.lines:
                    cursor.insertBlock()
                self._write(cursor, line, is_open=False)
                self.lines.append(line)

    def is_open(self, number: int) -> bool:
        return number in self._open

    def toggle(self, number: int) -> None:
        self._open ^= {number}
        with self._editing(number) as cursor:
            cursor.movePosition(_Move.EndOfBlock, _KEEP)
            self._write(cursor, self.lines[number], is_open=self.is_open(number))

    def follow_the_theme(self) -> None:
        if self._colours is not current_colours():
            self._colours, lines = current_colours(), list(self.lines)
            self.show([])
            self.add(lines)

    @contextmanager
    def _editing(self, number: int) -> Iterator[QTextCursor]:
        cursor = QTextCursor(self._document.findBlockByNumber(number))
        cursor.beginEditBlock()
        yield cursor
        cursor.endEditBlock()

    def _write(self, cursor: QTextCursor, line: Line, *, is_open: bool) -> None:
        heading = line.tone is Tone.HEADING
        cursor.insertText(_unbroken(line.sentence), _letters(tone_colour(line.tone, self._colours), heading=heading))
        cursor.setBlockFormat(_paragraph(heading=heading))
        for detail in line.workings if is_open else ():
            cursor.insertText(_BREAK + _unbroken(detail), _letters(self._colours.warning, heading=False))
        if line.throws:
            cursor.insertText(_BREAK)
            cursor.insertText("\N{NO-BREAK SPACE}", _room_for_dice())


def _unbroken(text: str) -> str:
    """Any other kind of line break would begin a new block."""
    return _BREAK.join(text.splitlines())


@cache
def _letters(colour: str, *, heading: bool) -> QTextCharFormat:
    letters = QTextCharFormat()
    letters.setFont(font(14, BOLD) if heading else font(12, REGULAR))
    letters.setForeground(QColor(colour))
    return letters


@cache
def _room_for_dice() -> QTextCharFormat:
    letters = QTextCharFormat()
    letters.setFont(font(DICE_HEIGHT - 2))
    return letters


@cache
def _paragraph(*, heading: bool) -> QTextBlockFormat:
    block = QTextBlockFormat()
    block.setTopMargin(12 if heading else 3)
    block.setLeftMargin(2 if heading else MARGIN)
    return block

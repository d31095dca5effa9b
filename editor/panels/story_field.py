"""A field for a few paragraphs."""

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

_LINE_BREAKS = str.maketrans("\N{PARAGRAPH SEPARATOR}\N{LINE SEPARATOR}", "\n\n")


class StoryField(QPlainTextEdit):
    def __init__(self, prompt: str) -> None:
        super().__init__(placeholderText=prompt, tabChangesFocus=True, undoRedoEnabled=False)
        self.setFixedHeight(92)

    @property
    def story(self) -> str:
        """`toPlainText` would turn each no-break space into an ordinary one."""
        return self.document().toRawText().translate(_LINE_BREAKS)

    def show_story(self, story: str) -> None:
        if story != self.story:
            self.setPlainText(story)
            if self.hasFocus():
                self.moveCursor(QTextCursor.MoveOperation.End)

"""Words, and the stacks, cards and scrolling panels that they are set in."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from editor.widgets.labels import Label
from editor.widgets.symbols import Symbol

_TOP = Qt.AlignmentFlag.AlignTop


class Scroll(QScrollArea):
    """Holds one thing at its top, over whatever is behind it."""

    def __init__(self, name: str) -> None:
        super().__init__(widgetResizable=True)
        self.setAccessibleName(name)
        self.viewport().setAutoFillBackground(False)

    def hold(self, content: QWidget) -> None:
        page = QWidget()
        column = QVBoxLayout(page)
        column.setContentsMargins(0, 0, 2, 0)
        column.addWidget(content)
        column.addStretch()
        turn_page(self, page)
        page.setAutoFillBackground(False)


def turn_page(area: QScrollArea, page: QWidget) -> None:
    """The old page is deleted later, as one of its buttons may be in the middle of its click."""
    if old := area.takeWidget():
        old.setParent(area)
        old.deleteLater()
    area.setWidget(page)


def prose(text: str, role: str = "") -> Label:
    """However long a word of it is, it never widens its panel."""
    label = Label(text, role)
    label.setMinimumWidth(40)
    return label


def subheading(text: str) -> Label:
    """It stands a little apart from what is above it."""
    title = prose(text.upper(), "section")
    title.setContentsMargins(0, 8, 0, 0)
    title.setIndent(0)
    return title


def stack(*parts: QWidget, spacing: int = 6) -> QWidget:
    holder = QWidget()
    column = QVBoxLayout(holder)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(spacing)
    for part in parts:
        column.addWidget(part)
    return holder


def card(*parts: QWidget) -> QFrame:
    frame = QFrame()
    frame.setProperty("role", "card")
    column = QVBoxLayout(frame)
    column.setContentsMargins(14, 10, 14, 12)
    column.setSpacing(5)
    for part in parts:
        column.addWidget(part)
    column.addStretch()
    return frame


def marked(glyph: str, colour: str, text: str, role: str = "") -> QWidget:
    """Words after a glyph. `colour` is the name of a field of `Colours`."""
    return _line((Symbol(glyph, 16, colour), 0), (prose(text, role), 1))


def priced(words: Label, amount: str, role: str = "") -> QWidget:
    """Words at the left, and a sum at the right."""
    return _line((words, 1), (Label(amount, role, wrap=False), 0))


def _line(*parts: tuple[QWidget, int]) -> QWidget:
    line = QWidget()
    row = QHBoxLayout(line)
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(8)
    for part, stretch in parts:
        row.addWidget(part, stretch, Qt.AlignmentFlag(0) if stretch else _TOP)
    return line

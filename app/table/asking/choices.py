"""Buttons that give an answer, and the rows that hold them."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QScrollArea, QSizePolicy, QWidget

from core.play.presentation.previews import Preview
from editor.widgets.labels import Label, literal, tooltip
from editor.widgets.rows import side_by_side
from editor.widgets.scrolling import replace_content


def choice_button(preview: Preview, choose: Callable[[], object], *, primary: bool = False) -> QPushButton:
    button = _blank_button(preview, choose)
    button.setText(literal(_words(preview)))
    button.setProperty("role", "primary" if primary else "")
    return button


def wrapping_button(preview: Preview, choose: Callable[[], object]) -> QPushButton:
    """A button's own text cannot wrap, so this one holds a label."""
    button, words = _blank_button(preview, choose), Label(_words(preview))
    button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    row = QHBoxLayout(button)
    row.setContentsMargins(14, 8, 14, 8)
    row.addWidget(words)
    return button


def _blank_button(preview: Preview, choose: Callable[[], object]) -> QPushButton:
    button = QPushButton()
    button.setAccessibleName(preview.label)
    button.setToolTip(tooltip("\n".join(preview.details)))
    button.clicked.connect(lambda: choose())
    return button


def _words(preview: Preview) -> str:
    return "\n".join(filter(None, (preview.label, preview.summary)))


class Row(QScrollArea):
    """Widgets side by side, which scroll if the window is too narrow for them."""

    def __init__(self) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def fill(self, widgets: list[QWidget], spacing: int = 6) -> QWidget:
        """Returns what holds them."""
        holder = side_by_side(*widgets, spacing=spacing, flush_left=True)
        replace_content(self, holder)
        return holder

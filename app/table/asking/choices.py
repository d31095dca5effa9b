"""Buttons that give an answer, and the rows that hold them."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QScrollArea, QSizePolicy, QWidget

from core.play.presentation.previews import Preview
from editor.widgets.labels import Label, literal, tooltip
from editor.widgets.rows import refill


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
        self._widgets: Sequence[QWidget] = ()
        self._holder = QWidget()
        self._line = QHBoxLayout(self._holder)
        self._line.setContentsMargins(0, 0, 0, 0)
        self._line.addStretch()
        self.setWidget(self._holder)

    def fill(self, widgets: Sequence[QWidget], spacing: int = 6) -> QWidget:
        """Returns what holds them."""
        refill(self._line, self._widgets, widgets)
        self._widgets = widgets
        self._line.setSpacing(spacing)
        self.horizontalScrollBar().setValue(0)
        return self._holder

"""The key under the board: for each overlay that is showing, its legend, its controls and what it has found."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QProgressBar,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from editor.drawing import icons
from editor.drawing.colours import current_colours
from editor.drawing.fonts import BOLD, REGULAR, font
from editor.drawing.lettering import Lettering
from editor.drawing.marks import saved
from editor.overlays.inks import Ink
from editor.overlays.layer import Layer
from editor.widgets.labels import Label, tooltip

_SAMPLE = 17
_WORDS = Lettering(12, REGULAR)
_SQUEEZABLE = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)


class KeyRow(QFrame):
    """Its height never changes, or the board would jump as the pointer moved."""

    def __init__(self, layer: Layer, switch: QAction) -> None:
        super().__init__()
        overlay = layer.overlay
        self._layer = layer
        self._listed: list[tuple[str, str]] = []
        self.setProperty("role", "bar")
        self.setAccessibleName(f"{overlay.title} key")
        self.setFixedHeight(56)
        title = Label(overlay.title, wrap=False)
        title.setFont(font(13, BOLD))
        title.setToolTip(tooltip(overlay.tip))
        self._legend, self._words = _Legend(), _OneLine()
        self._progress = QProgressBar(textVisible=False)
        self._progress.setAccessibleName("Progress")
        self._progress.setFixedSize(110, 6)
        self._choices = QComboBox()
        self._choices.setAccessibleName(overlay.chooses)
        self._choices.setToolTip(overlay.chooses)
        self._choices.setFixedSize(132, 24)
        self._choices.setStyleSheet("QComboBox { padding: 1px 6px; }")
        self._choices.activated.connect(self._choose)
        doors, close = doors_box(layer), _close_button(overlay.title, switch)

        top, bottom, column = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        column.setContentsMargins(14, 4, 6, 5)
        column.setSpacing(1)
        column.addLayout(top)
        column.addLayout(bottom)
        top.setSpacing(12)
        top.addWidget(title)
        top.addWidget(self._legend, 1)
        for control in (self._choices, doors, close):
            # The keys go on choosing tools.
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            top.addWidget(control)
        doors.setVisible(overlay.minds_doors)
        bottom.setContentsMargins(0, 0, 8, 0)
        bottom.addWidget(self._words, 1)
        bottom.addWidget(self._progress)
        layer.changed.connect(self._follow)
        layer.progressed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        layer, diagram = self._layer, self._layer.diagram
        self._legend.show_entries(diagram.legend)
        self._progress.setVisible(layer.progress is not None)
        self._progress.setValue(round(100 * (layer.progress or 0)))
        role = "warning" if diagram.lacking else "" if diagram.figures.shapes else "muted"
        if role != self._words.property("role"):
            self._words.set_role(role)
        self._words.setText(layer.reading.text if layer.reading else diagram.summary or "Working it out…")
        self._words.setToolTip(tooltip(diagram.summary))
        if (choices := list(diagram.choices.items())) != self._listed:
            self._listed = choices
            self._choices.clear()
            for choice, name in choices:
                self._choices.addItem(name, choice)
            self._choices.view().setMinimumWidth(self._choices.view().sizeHintForColumn(0) + 24)
        self._choices.setCurrentIndex(max(0, self._choices.findData(layer.choice)))
        self._choices.setVisible(len(choices) > 1)

    def _choose(self, index: int) -> None:
        self._layer.choose(self._choices.itemData(index))


def doors_box(layer: Layer) -> QCheckBox:
    box = QCheckBox("All doors open")
    box.setToolTip("Otherwise each door is as the mission sets it.")
    box.setChecked(layer.doors_open)
    box.toggled.connect(layer.open_doors)
    return box


def _close_button(title: str, switch: QAction) -> QToolButton:
    button = QToolButton()
    button.setIcon(icons.icon("close"))
    button.setIconSize(QSize(14, 14))
    button.setAccessibleName(f"Hide {title}")
    button.setToolTip(f"Hide this overlay  ({switch.shortcut().toString(QKeySequence.SequenceFormat.NativeText)})")
    button.clicked.connect(switch.trigger)
    return button


class _OneLine(Label):
    """Cut short with an ellipsis where there is no room."""

    def __init__(self) -> None:
        super().__init__(wrap=False)
        self.setSizePolicy(_SQUEEZABLE)

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(" ".join(self.text().split()), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, text)


class _Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._entries: Sequence[tuple[Ink, str]] = ()
        self.setSizePolicy(_SQUEEZABLE)
        self.setAccessibleName("Legend")

    def show_entries(self, entries: Sequence[tuple[Ink, str]]) -> None:
        if entries != self._entries:
            self._entries = entries
            self.setAccessibleDescription(", ".join(words for _, words in entries))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        widths = [_SAMPLE + 5 + _WORDS.width(words) + 11 for _, words in self._entries]
        with QPainter(self) as painter:
            painter.translate(1, self.height() / 2)
            scale = min(1, self.width() / max(1, sum(widths)))
            painter.scale(scale, scale)
            for (ink, words), width in zip(self._entries, widths, strict=True):
                with saved(painter):
                    painter.translate(0, -_SAMPLE / 2)
                    painter.scale(_SAMPLE, _SAMPLE)
                    ink.paint_sample(painter)
                _WORDS.draw(painter, words, QPointF(_SAMPLE + 5, 0), current_colours().text, anchor=0)
                painter.translate(width, 0)

"""A field for a card's name, and the cards that fit what is in it."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QHBoxLayout, QLineEdit, QWidget

from app.table.box.caps import Cap, CapRow
from app.table.box.matching import matching
from core.play.presentation.draws import Card

_SHOWN = 4
STEPS = {Qt.Key.Key_Down: 1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -1, Qt.Key.Key_Left: -1}
_HISTORY_KEYS = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)


class Finder(QWidget):
    """Enter takes the card that is lit. None is until something is typed, so a stray Enter draws nothing."""

    picked = Signal(Card)
    moved = Signal()
    """`found` or `lit` has changed."""

    def __init__(self) -> None:
        super().__init__()
        self.found: list[Card] = []
        self._cards: Sequence[Card] = ()
        self._place: int | None = None
        self._begun = False
        """Something has been typed for this draw."""
        self._field, self._row = QLineEdit(), CapRow(Cap)
        self._field.setAccessibleName("Card name")
        self._field.setPlaceholderText("Type its name")
        self._field.setFixedSize(150, 38)
        self._field.installEventFilter(self)
        self._field.textEdited.connect(self._edit)
        self._field.returnPressed.connect(self._take)
        self._row.picked.connect(self.picked)
        self.setFocusProxy(self._field)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self._field)
        row.addWidget(self._row, stretch=1)

    @property
    def lit(self) -> Card | None:
        return None if self._place is None else self.found[self._place]

    @property
    def typed(self) -> str:
        return self._field.text().strip()

    def offer(self, cards: Sequence[Card]) -> None:
        self._cards, self._begun = cards, False
        self._field.clear()
        self._search()

    def erases(self, backspace: QKeyEvent) -> bool:
        """Once a name is begun, Backspace only erases: one press too many must not take back a card."""
        shifted = backspace.modifiers() == Qt.KeyboardModifier.ShiftModifier
        return bool(self._field.text()) or (self._begun and not shifted)

    def take_key(self, event: QKeyEvent) -> None:
        """One that was pressed while the focus was elsewhere."""
        self._field.setFocus()
        QApplication.sendEvent(self._field, event.clone())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() is QEvent.Type.ShortcutOverride and not self._field.text():
            # With nothing to erase, these keys are the table's.
            return (
                not self.erases(event)
                if event.key() == Qt.Key.Key_Backspace
                else any(map(event.matches, _HISTORY_KEYS))
            )
        if event.type() is QEvent.Type.KeyPress and event.key() in STEPS and self.found:
            step = STEPS[Qt.Key(event.key())]
            self._light((min(step, 0) if self._place is None else self._place + step) % len(self.found))
            return True
        return False

    def _edit(self) -> None:
        self._begun = True
        self._search()

    def _search(self) -> None:
        self.found = matching(self._cards, self.typed)
        self._light(0 if self.typed and self.found else None)

    def _light(self, place: int | None) -> None:
        self._place, first = place, (place or 0) // _SHOWN * _SHOWN
        self._row.fill(self.found[first : first + _SHOWN], lit=self.lit)
        self.moved.emit()

    def _take(self) -> None:
        self._field.selectAll()
        if self.lit:
            self.picked.emit(self.lit)

"""The cards that bear on a decision, over the foot of the board."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from app.cards.widget import COMPACT_WIDTH, CardWidget
from app.table.asking.choices import Row, choice_button
from app.table.asking.question import Question
from app.table.host import Host
from app.table.stage import Stage
from core.content.catalogue import Catalogue
from core.play.presentation.prompts import Rack, Slot
from editor.widgets.labels import Label, section
from editor.widgets.symbols import Symbol

_SCROLL_BAR, _MOST_IN_FULL = 10, 3


class _SnugRow(Row):
    def sizeHint(self) -> QSize:
        holder = self.widget()
        return holder.sizeHint() + QSize(0, _SCROLL_BAR) if holder else QSize()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.sizeHint().height())


class CardTray(QFrame):
    def __init__(self, host: Host, stage: Stage) -> None:
        super().__init__()
        self._host = host
        self.setProperty("role", "popup")
        self._row = _SnugRow()
        column = QVBoxLayout(self)
        column.setContentsMargins(16, 8, 16, 0)
        column.addWidget(self._row)
        stage.lay_over(self, Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignLeft)

    def ask(self, question: Question | None, cards: Catalogue) -> None:
        racks = [self._rack(rack, question, cards) for rack in question.prompt.racks] if question else []
        if racks or not self.isHidden():
            self._row.fill(racks, spacing=22)
            self._row.updateGeometry()
        self.setVisible(bool(racks))

    def _rack(self, rack: Rack, question: Question, cards: Catalogue) -> QWidget:
        slots = QHBoxLayout()
        slots.setSpacing(6)
        for slot in rack.slots:
            slots.addLayout(self._slot(slot, question, cards))
        widget = QWidget()
        column = QVBoxLayout(widget)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(section(rack.title))
        column.addLayout(slots)
        return widget

    def _slot(self, slot: Slot, question: Question, cards: Catalogue) -> QVBoxLayout:
        column = QVBoxLayout()
        column.setSpacing(3)
        is_crowded = _is_crowded(question)
        column.addWidget(CardWidget(cards[slot.card], compact=is_crowded, art=False) if slot.card else _card_back())
        for answer in slot.answers:
            column.addWidget(choice_button(question.preview(answer), partial(self._host.reply, answer)))
        if slot.note:
            column.addWidget(Label(slot.note, "muted", wrap=False), alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addStretch()
        return column


def _is_crowded(question: Question) -> bool:
    return sum(len(rack.slots) for rack in question.prompt.racks) > _MOST_IN_FULL


def _card_back() -> QWidget:
    back = QFrame()
    back.setProperty("role", "card")
    back.setFixedSize(COMPACT_WIDTH, 78)
    column = QVBoxLayout(back)
    for widget in (Symbol("help-rhombus-outline", 28), Label("Face down", "muted", wrap=False)):
        column.addWidget(widget, alignment=Qt.AlignmentFlag.AlignHCenter)
    return back

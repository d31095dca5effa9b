"""What the team as a whole has, beside its money and its armoury."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from app.cards.strokes import marked
from app.roster.results.lines import Scroll, priced, prose, stack
from core.content.cards import Fact
from editor.widgets.labels import section

_LONGEST_BESIDE = 14


class Stores(QFrame):
    """It is there only in a game that has any."""

    def __init__(self) -> None:
        super().__init__()
        self.scroller = Scroll("Stores")
        self._shown: Sequence[Fact] = ()
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 9, 8, 0)
        column.addWidget(section("Stores"))
        column.addWidget(self.scroller)
        self.setMinimumWidth(190)

    def show_facts(self, facts: Sequence[Fact]) -> None:
        self.setVisible(bool(facts))
        if facts != self._shown:
            self._shown = facts
            self.scroller.hold(stack(*map(_row, facts), spacing=3))


def _row(fact: Fact) -> QWidget:
    label, value = prose(fact.label, "muted"), marked(fact.value, fact.placeholder)
    return priced(label, value) if len(value) <= _LONGEST_BESIDE else stack(label, prose(value), spacing=0)

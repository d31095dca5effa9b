"""What the team as a whole has, beside its money and its armoury."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame, QVBoxLayout

from app.cards.strokes import marked
from app.roster.results.lines import Scroll, prose, stack
from core.content.cards import Fact
from editor.widgets.labels import Label, section
from editor.widgets.rows import side_by_side


class Stores(QFrame):
    """It is there only in a game that has any."""

    def __init__(self) -> None:
        super().__init__()
        self.scroller = Scroll("Stores")
        self._shown: Sequence[Fact] = ()
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 9, 4, 0)
        column.addWidget(section("Stores"))
        column.addWidget(self.scroller)
        self.setMinimumWidth(190)

    def show_facts(self, facts: Sequence[Fact]) -> None:
        self.setVisible(bool(facts))
        if facts != self._shown:
            self._shown = facts
            rows = (
                side_by_side(Label(fact.label, "muted"), prose(marked(fact.value, fact.placeholder)), spacing=6)
                for fact in facts
            )
            self.scroller.hold(stack(*rows, spacing=3))

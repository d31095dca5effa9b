"""What the team as a whole has, beside its money and its armoury."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QSpinBox, QVBoxLayout, QWidget

from app.cards.strokes import marked
from app.roster.desk import Desk
from app.roster.dialogs import Form
from app.roster.results.lines import Scroll, priced, prose, stack
from core.content.cards import Fact
from editor.widgets.actions import Action
from editor.widgets.buttons import action_icon
from editor.widgets.labels import Label, section, tooltip

_LONGEST_BESIDE = 14
_MOST_ROWS = 9
_PENCIL = QSize(24, 24)
_VERB = "Enter it"


class Stores(QFrame):
    """It is there only in a game that has any."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.correct = Action(self, "Correct the stores…", partial(_correct, desk), icon="pencil-outline")
        self.scroller = Scroll("Stores")
        self._shown: Sequence[Fact] = ()
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 5, 8, 0)
        column.setSpacing(2)
        head = QHBoxLayout()
        head.addWidget(section("Stores"), 1)
        head.addWidget(pencil := action_icon(self.correct))
        pencil.setFixedSize(_PENCIL)
        self.correct.visibleChanged.connect(lambda: pencil.setVisible(self.correct.isVisible()))
        column.addLayout(head)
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


def _correct(desk: Desk) -> None:
    roster, team, fields = desk.roster, desk.team, {}
    form = Form(desk.view, "Correct the stores", "The ledger records whatever you change.", _VERB)
    form.content.addLayout(grid := QGridLayout())
    for place, (name, kind) in enumerate(roster.store_kinds.items()):
        fields[name] = field = QSpinBox(minimum=kind.least, maximum=kind.most, value=roster.stores.get(name, 0))
        field.setAccessibleName(kind.label)
        field.setToolTip(tooltip(kind.meaning))
        column, row = divmod(place, _MOST_ROWS)
        grid.addWidget(Label(kind.label, wrap=False), row, 2 * column)
        grid.addWidget(field, row, 2 * column + 1)
        form.first = form.first or field
    shown = {name: field.value() for name, field in fields.items()}
    if form.ask() == _VERB:
        counts = {name: field.value() for name, field in fields.items() if field.value() != shown[name]}
        desk.do(lambda: team.correct_stores(counts))

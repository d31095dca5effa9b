"""The values of a tile, and of the side that is up."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QVBoxLayout, QWidget

from app.library.form import ValuesForm
from app.library.inputs import Input, input_for
from app.library.librarian import Librarian
from app.library.origins import OriginButton
from app.library.records import quiet_column
from app.roster.results.lines import Scroll, prose, stack
from core.content.catalogue import Key
from core.content.tiles import SIDES, TileCard, TileSide
from core.library.fields import CardField, Sort, fields_of
from editor.widgets.actions import Action, action_button
from editor.widgets.labels import Label, section
from editor.widgets.rows import side_by_side

_WIDTH = 350
_SIDE_FIELDS = (
    CardField("name", "Name of the side", Sort.TEXT, required=True),
    CardField("kind", "Floor", Sort.CHOICE, choices=("room", "hallway")),
    CardField("tac", "TAC", Sort.NUMBER, most=99),
)
_INVENTED = (
    "* Its sides are placeholders until both have been redrawn or confirmed. A photo or a name alone does not do it."
)


class TilePanel(QFrame):
    edited = Signal(str, TileSide, object)
    """Carries the name of the step, the side as it should be, and the gesture that it is part of."""

    def __init__(self, librarian: Librarian, art: Sequence[Action], commands: Sequence[Action]) -> None:
        """The first of the `art` actions is the primary one."""
        super().__init__()
        self.setProperty("role", "panel")
        self.setFixedWidth(_WIDTH)
        self._librarian = librarian
        self._shown: tuple[Key, int] | None = None
        fields = {each.name: each for each in fields_of(TileCard)}
        self._values = ValuesForm(librarian, [fields[name] for name in ("name", "copies", "box")])
        self._origin = OriginButton(librarian, fields["sides"])
        self._inputs = [each for field in _SIDE_FIELDS if (each := input_for(field))]
        self._heading, self._state = section(), prose(_INVENTED, "muted")
        self._refusal = prose("A side needs a name.", "danger")
        for each in self._inputs:
            each.edited.connect(partial(self._write, each))
            each.entered.connect(each.control.focusNextChild)
        self._lay_out(art, commands)

    def show_side(self, key: Key, up: int) -> None:
        cards, is_another = self._librarian.library.cards, (key, up) != self._shown
        card, self._shown = cards.get(key.id, TileCard), (key, up)
        self._heading.setText(f"SIDE {SIDES[up]}")
        self._refusal.hide()
        for each in self._inputs:
            each.visit = object() if is_another else each.visit
            each.show_value(getattr(card.sides[up], each.field.name), cards)
        self._state.setVisible(card.invented("sides"))
        self._origin.show_for(key)
        self._values.show_record(key)

    def _lay_out(self, art: Sequence[Action], commands: Sequence[Action]) -> None:
        grid = QGridLayout(side := QWidget())
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(6)
        grid.setColumnStretch(1, 1)
        grid.addWidget(self._heading, 0, 0)
        grid.addWidget(self._origin, 0, 2)
        for row, each in enumerate(self._inputs, 1):
            grid.addWidget(Label(each.field.label.split()[0], "muted", wrap=False), row, 0)
            grid.addWidget(each, row, 1, 1, 2)
        pictures = side_by_side(
            *(action_button(each, primary=each is art[0]) for each in art), spacing=8, flush_left=True
        )
        groups = (
            stack(side, self._refusal, pictures, self._state, spacing=10),
            stack(section("The tile"), self._values),
            quiet_column(commands),
        )
        scroll, whole = Scroll("Its values"), QVBoxLayout(self)
        scroll.hold(held := stack(*groups, spacing=20))
        held.setContentsMargins(0, 0, 8, 12)
        whole.setContentsMargins(14, 10, 4, 0)
        whole.addWidget(scroll)

    def _write(self, source: Input, value: object) -> None:
        assert self._shown
        key, up = self._shown
        self._refusal.setVisible(value == "")
        if value != "":
            side = self._librarian.library.cards.get(key.id, TileCard).sides[up]
            self.edited.emit(f"Change {side.name}", side.but(**{source.field.name: value}), source.visit)

"""Asks which tiles to swap for which, and shows what would come of it."""

from collections.abc import Iterator, Sequence
from time import perf_counter

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox, QFormLayout, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from core.content.tiles import TileCard
from core.files.errors import RefusedError
from core.mission.model import Mission
from core.mission.rules import MissionRules
from core.script.wording import counted
from editor.document import Document, Edit
from editor.edits.swapping import Swap, misfits, swapped, unprinted_walls
from editor.swapping.preview import Outcome, Preview
from editor.swapping.targets import Target, single_tiles, targets, tile_title
from editor.widgets.boxes import narrow_box
from editor.widgets.dialogs import Message
from editor.widgets.labels import Label, tooltip

_TURNS = {
    "Whichever way fits best": None,
    "As the old one lies": 0,
    "Turned right": 1,
    "Turned round": 2,
    "Turned left": 3,
}
_PROMISE = "Whatever no longer fits stays where it is, and is listed among the mission’s problems."
_SLICE = 0.04
"""The seconds for which missions are worked through before the window has its turn."""


class SwapDialog(Message):
    def __init__(
        self,
        parent: QWidget | None,
        missions: Sequence[Mission],
        rules: MissionRules,
        choices: Sequence[Target],
        note: str = "",
    ) -> None:
        super().__init__(parent, "Swap a tile", f"{_PROMISE} {note}".strip(), "Swap", "Cancel")
        self._missions, self._rules, self._choices = missions, rules, choices
        self._cards = sorted(rules.cards.of(TileCard), key=lambda card: card.invented("sides"))
        self.outcomes: list[Outcome] = []
        self._old, self._new, self._sides, self._turn = map(narrow_box, ("Replace", "With", "Sides", "Way round"))
        self._keep_walls, self._refusal, self._preview = QCheckBox(), Label("", "warning"), Preview(rules)
        self._work: Iterator[Outcome] = iter(())
        self._later = QTimer(self, singleShot=True, interval=0)
        self._lay_out()
        self._later.timeout.connect(self._work_on)
        self._old.activated.connect(self._take_target)
        self._new.activated.connect(self._take_card)
        for signal in (self._sides.activated, self._turn.activated, self._keep_walls.clicked):
            signal.connect(self._start)

    @property
    def target(self) -> Target:
        return self._choices[self._old.currentIndex()]

    @property
    def swap(self) -> Swap:
        new = None if self.target.is_update else self._cards[self._new.currentIndex()]
        crossed = bool(new and self._sides.currentIndex())
        return Swap(new, crossed, _TURNS[self._turn.currentText()], self._keep_walls.isChecked())

    def agreed(self, old: Target | None = None, new: str | None = None) -> bool:
        """Waits. It starts with the first of its choices and the first of the user's own tiles, unless told others."""
        self._old.setCurrentIndex(self._choices.index(old) if old else 0)
        others = (card.id for card in self._cards if card.id != self.target.card)
        self._new.setCurrentIndex(max(0, self._new.findData(new or next(others, None))))
        self._take_target()
        return self.ask() == "Swap"

    def done(self, result: int) -> None:
        self._later.stop()
        super().done(result)

    def _lay_out(self) -> None:
        self._old.addItems([choice.title for choice in self._choices])
        for card in self._cards:
            self._new.addItem(tile_title(card), card.id)
        self._sides.addItems(["", ""])
        self._turn.addItems(list(_TURNS))
        self._form, side, row = QFormLayout(), QVBoxLayout(panel := QWidget()), QHBoxLayout()
        for box in (self._old, self._new, self._sides, self._turn):
            box.setMaxVisibleItems(20)
            self._form.addRow(box.accessibleName(), box)
        side.setContentsMargins(0, 0, 8, 0)
        side.addLayout(self._form)
        for part in (self._keep_walls, self._refusal, self._preview.list):
            side.addWidget(part)
        panel.setFixedWidth(420)
        self._preview.board.setMinimumSize(560, 480)
        self._preview.board.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        row.addWidget(panel)
        row.addWidget(self._preview.board, 1)
        self.content.addLayout(row, 1)
        self.setMinimumWidth(1080)

    def _take_target(self) -> None:
        is_update = self.target.is_update
        for box in (self._new, self._sides):
            self._form.setRowVisible(box, not is_update)
        tiles = [(each, each.board.tiles[place]) for each in self._missions for place in self.target.places(each)]
        walls = sum(len(unprinted_walls(mission, tile, self._rules)) for mission, tile in tiles)
        self._keep_walls.setText(f"Keep {counted(walls, 'inner wall')} that the Library does not know of")
        self._keep_walls.setToolTip(tooltip("You drew them, or they were on the tile before it was redrawn."))
        self._keep_walls.setVisible(bool(walls))
        self._keep_walls.setChecked(not is_update)
        self._turn.setCurrentIndex(list(_TURNS.values()).index(0 if is_update else None))
        self._take_card()

    def _take_card(self) -> None:
        old, new = self._rules.cards.find(self.target.card or "", TileCard), self._cards[self._new.currentIndex()]
        olds = [side.name for side in old.sides] if old else ["Side A", "Side B"]
        tiles = [each.board.tiles[place] for each in self._missions for place in self.target.places(each)]
        ups = sorted({(old or new).side_up(tile.source) if tile.source else 0 for tile in tiles})
        for crossed in (0, 1):
            pairs = [(olds[up], new.sides[up ^ crossed].name) for up in ups]
            words = ", ".join(map(" → ".join, pairs)) if len(pairs) > 1 else f"{pairs[0][1]} up"
            self._sides.setItemText(crossed, words)
        self._start()

    def _start(self) -> None:
        self.outcomes, self._work = [], self._outcomes(self.target, self.swap)
        self._work_on()

    def _outcomes(self, target: Target, swap: Swap) -> Iterator[Outcome]:
        for place, mission in enumerate(self._missions):
            if places := target.places(mission):
                change = swapped(mission, places, swap, self._rules)
                yield Outcome(place, change, misfits(mission, change, self._rules))

    def _work_on(self) -> None:
        self._later.stop()
        deadline = perf_counter() + _SLICE
        try:
            for outcome in self._work:
                self.outcomes.append(outcome)
                if perf_counter() > deadline and outcome.place < len(self._missions) - 1:
                    self._hold_back(f"Trying mission {outcome.place + 2} of {len(self._missions)}…")
                    self._later.start()
                    return
        except RefusedError as refusal:
            self._preview.show([])
            self._hold_back(str(refusal))
            return
        self._preview.show(self.outcomes)
        changes = any(each.change.mission != self._missions[each.place] for each in self.outcomes)
        self._hold_back("" if changes else "That would change nothing.")

    def _hold_back(self, reason: str) -> None:
        self._default.setEnabled(not reason)
        self._refusal.setText(reason)
        self._refusal.setVisible(bool(reason))


def swap_in_document(
    parent: QWidget | None, document: Document, *, selected: Sequence[int] = (), card: str = "", update: bool = False
) -> bool:
    """One step. It starts from the `selected` tiles, from a `card` to replace or to use, or with an `update`."""
    mission, rules = document.mission, document.ruleset
    choices = [*targets([mission], rules.cards), *single_tiles(mission, selected)]
    old, new = _suggestion(choices, mission, selected, rules.cards.find(card, TileCard), update=update)
    dialog = SwapDialog(parent, [mission], rules, choices)
    if not dialog.agreed(old, new):
        return False
    ((_, change, problems),) = dialog.outcomes
    tiles = counted(len(change.selection), "tile")
    document.push(Edit(f"Swap {tiles}", *change))
    document.said.emit(
        f"Swapped {tiles}. " + (f"See Problems for {len(problems)} new." if problems else "Everything fits.")
    )
    return True


def _suggestion(
    choices: Sequence[Target], mission: Mission, selected: Sequence[int], card: TileCard | None, *, update: bool
) -> tuple[Target, str | None]:
    """What to replace, and with which card."""
    by_card = {choice.card: choice for choice in choices if choice.card}
    if selected:
        source = mission.board.tiles[selected[0]].source
        alone = next(choice for choice in reversed(choices) if choice.places(mission) == list(selected))
        return by_card[source.tile] if source and len(selected) == 1 else alone, None
    if update:
        return next((choice for choice in choices if choice.is_update), choices[0]), None
    if card is None or card.invented("sides"):
        return by_card.get(card.id if card else "", choices[0]), None
    return choices[0], card.id

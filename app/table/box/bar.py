"""The strip that asks for a card or a die."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from app.table.box.caps import CapRow, FaceRow, LetterCap, NumberCap
from app.table.box.finder import Finder
from app.table.box.matching import keys_for
from core.play.decisions import Chance
from core.play.presentation.draws import Card, Draw
from core.script.wording import counted
from editor.widgets.actions import action_button
from editor.widgets.labels import Label, tooltip

_HEIGHT = 105
"""The prompt bar's, so that the board stays still as one takes the other's place."""


class DrawBar(QFrame):
    drawn = Signal(str)

    def __init__(self, draw_for_me: QAction) -> None:
        super().__init__()
        self.setProperty("role", "bar")
        self.setFixedHeight(_HEIGHT)
        self.keys: dict[str, Card] = {}
        self._chance, self._draw = Chance("", ()), Draw("", "", ())
        self.doubted: Card | None = None
        self._deck, self._title = Label(role="link", wrap=False), Label(role="heading", wrap=False)
        self._sums, self._remark = Label(wrap=False), Label(wrap=False)
        self._numbers, self._letters, self.finder = CapRow(NumberCap), CapRow(LetterCap), Finder()
        self._faces, self._rolled = FaceRow(), list[str]()
        for row in (self._numbers, self._letters, self._faces, self.finder):
            row.picked.connect(self.pick)
        self.finder.moved.connect(self._describe)
        self._lay_out(draw_for_me)

    @property
    def sides(self) -> int:
        """Of the die that is asked for, if it is one."""
        return self._draw.sides

    def ask(self, chance: Chance, draw: Draw, rolled: Sequence[str]) -> None:
        """`rolled` are the earlier dice of the same roll."""
        self._chance, self._draw, self._rolled = chance, draw, list(rolled)
        self.keys = keys_for(draw.cards) if draw.is_numbered else {}
        self._deck.setText(draw.deck if draw.sides else draw.deck.upper())  # "D8" would be a square.
        self._title.setText(draw.title)
        self._sums.setText(draw.sums)
        self._sums.setToolTip(tooltip("\n".join((draw.sums, *draw.details)).strip()))
        self._numbers.setVisible(draw.is_numbered and not draw.sides)
        self._faces.setVisible(bool(draw.sides))
        self.finder.setVisible(not draw.is_numbered)
        if draw.sides:
            self.show_begun("")
        elif draw.is_numbered:
            self._describe()
        else:
            self.finder.offer(draw.cards)
            self.finder.setFocus()

    def show_begun(self, digit: str) -> None:
        """One that has been typed, and may be the first of two."""
        self._faces.show_die(list(self._draw.cards), digit)
        if digit:
            alone = "" if digit == "0" else f", or Space for a {digit}"
            self._say(f"So far: {', '.join((*self._rolled, digit))}… Type its second digit{alone}.", "warning")
        else:
            so_far = f"So far: {', '.join(self._rolled)}. " if self._rolled else ""
            self._say(f"{so_far}Type what you rolled, with a space after each, or click it.", "muted")

    def refuse(self, face: int) -> None:
        self._say(f"A d{self.sides} has no {face}.", "warning")

    def pick(self, card: Card, *, insisting: bool = False) -> None:
        """A card that ought to be gone is explained first, and taken only if it is picked again."""
        if not self._chance.allows(card.outcome):
            self._say(f"{card.doubt} Correct the earlier card, or set this one aside and draw again.", "warning")
        elif card.doubt and card != self.doubted and not insisting:
            self._describe(card)
        else:
            self.drawn.emit(card.outcome)

    def _describe(self, doubted: Card | None = None) -> None:
        self.doubted, cards, finder = doubted, self._draw.cards, self.finder
        if self._draw.is_numbered:
            self._numbers.fill([card for card in cards if card.digit], self.keys, doubted)
            self._letters.fill([card for card in cards if not card.digit], self.keys, doubted)
        if doubted:
            self._say(f"{doubted.doubt} Pick it again if you did draw it, or correct an earlier card.", "warning")
        elif self._draw.is_numbered:
            self._say("")
        elif not finder.found:
            self._say(
                f"Nothing that can be drawn is called “{finder.typed}”. Erase it, or let the app draw.", "warning"
            )
        elif finder.lit:
            self._say(" ".join((f"Enter takes {finder.lit.name}.", *finder.lit.text.splitlines())), "muted")
        else:
            choice = counted(len(cards), "name")
            self._say(f"Type a few letters, then Enter. The arrow keys go through all {choice}.", "muted")

    def _say(self, remark: str, role: str = "") -> None:
        """In place of the cards that go by a letter."""
        self._remark.setText(remark)
        self._remark.setToolTip(tooltip(remark))
        self._remark.set_role(role)
        self._remark.setVisible(bool(remark))
        self._letters.setVisible(not remark)

    def _lay_out(self, draw_for_me: QAction) -> None:
        button = action_button(draw_for_me)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._title.setMinimumWidth(1)
        for label in (self._sums, self._remark):
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        column = QVBoxLayout(self)
        column.setContentsMargins(16, 5, 16, 5)
        column.setSpacing(4)
        rows: list[tuple[int, tuple[QWidget, ...], tuple[QWidget, ...]]] = [
            (22, (self._deck, self._title, self._sums), (self._sums,)),
            (42, (self._numbers, self._faces, self.finder, button), (self._numbers, self._faces, self.finder)),
            (21, (self._letters, self._remark), (self._letters, self._remark)),
        ]
        for height, widgets, stretching in rows:
            row = QHBoxLayout()
            row.setSpacing(12)
            row.addStrut(height)
            for widget in widgets:
                row.addWidget(widget, stretch=widget in stretching)
            column.addLayout(row)

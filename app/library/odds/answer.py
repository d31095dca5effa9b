"""A reckoning: its chances and charts, beside the sums behind them."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from app.cards.strokes import marked
from app.cards.widget import CardButton
from app.library.librarian import Librarian
from app.library.odds.plots import Plots
from app.roster.results.lines import Scroll, card, priced, prose, stack
from app.roster.team.popups import popup
from core.content.cards import MARK
from core.content.catalogue import Key
from core.library.fields import field_of
from core.play.calculator.reckoning import Guess, Reckoning, Working
from core.play.presentation.previews import Likelihood
from core.script.wording import counted
from editor.widgets.actions import Action
from editor.widgets.buttons import quiet_button
from editor.widgets.labels import Label, literal
from editor.widgets.rows import refill, side_by_side

_SUMS_WIDTH, _WIDEST_CARD = 270, 300


class Answer(QWidget):
    def __init__(self, librarian: Librarian) -> None:
        super().__init__()
        self._librarian, self._guesses = librarian, tuple[Guess, ...]()
        self._headline, self._plots = prose("", "heading"), Plots(QBoxLayout.Direction.TopToBottom)
        self._card_row, self._cards = QHBoxLayout(), list[CardButton]()
        self._chance_row, self._chances = QHBoxLayout(), list[QWidget]()
        self._sums, self._reliance = Scroll("The sums"), prose("")
        self._correct = quiet_button("Correct a placeholder", "pencil-outline", self._offer_guesses)
        self._sums.setFixedWidth(_SUMS_WIDTH)
        self._chance_row.setSpacing(40)
        self._chance_row.addStretch(1)
        cards, foot, main, row = QWidget(), QHBoxLayout(), QVBoxLayout(), QHBoxLayout(self)
        foot.addWidget(self._reliance, 1)
        foot.addWidget(self._correct)
        self._card_row.addStretch()
        main.setSpacing(10)
        self._card_row.setContentsMargins(0, 0, 0, 0)
        cards.setLayout(self._card_row)
        cards.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        main.addWidget(cards)
        main.addWidget(self._headline)
        main.addLayout(self._chance_row)
        main.addWidget(self._plots, 1)
        main.addLayout(foot)
        row.setContentsMargins(20, 16, 10, 8)
        row.setSpacing(20)
        row.addLayout(main, 1)
        row.addWidget(self._sums)

    def show_reckoning(self, reckoning: Reckoning) -> None:
        self._guesses, mark = reckoning.guesses, MARK if reckoning.guesses else ""
        self._headline.setText(reckoning.headline)
        self._show_cards(reckoning.cards)
        old, self._chances = self._chances, [_chance(each, mark) for each in reckoning.chances]
        refill(self._chance_row, old, self._chances)
        self._plots.show_charts([chart for chart in (reckoning.distribution, reckoning.trend) if chart])
        notes = (prose(note, "muted") for note in dict.fromkeys(reckoning.notes))
        self._sums.hold(stack(*map(_working, reckoning.workings), *notes, spacing=8))
        count = counted(sum(len(each.fields) for each in reckoning.guesses), "placeholder")
        invented = f"{MARK} These odds rest on {count}, so they are not official."
        self._reliance.setText(invented if mark else "These odds rest on no placeholder.")
        self._reliance.set_role("warning" if mark else "muted")
        self._correct.setVisible(bool(mark))

    def _show_cards(self, ids: tuple[str, ...]) -> None:
        cards = [self._librarian.library.cards[each] for each in ids]
        if cards != [button.card for button in self._cards]:
            old, self._cards = self._cards, [CardButton(each) for each in cards]
            refill(self._card_row, old, self._cards)
            for button in self._cards:
                button.setMaximumWidth(_WIDEST_CARD)
                button.clicked.connect(partial(self._open, Key.of(button.card)))
                self._card_row.setStretchFactor(button, 1)

    def _offer_guesses(self) -> None:
        with popup(self._correct) as menu:
            for key, fields in self._guesses:
                record = self._librarian.library[key]
                label = f"{record.name}: {', '.join(field_of(record, name).label.lower() for name in fields)}"
                menu.addAction(Action(menu, literal(label), partial(self._open, key)))

    def _open(self, key: Key) -> None:
        self._librarian.show_requested.emit(key)


def _chance(chance: Likelihood, mark: str) -> QWidget:
    star = Label(mark, "warning", wrap=False)
    star.setAlignment(Qt.AlignmentFlag.AlignTop)
    figure = side_by_side(Label(chance.figure, "title", wrap=False), star, spacing=2, flush_left=True)
    return stack(figure, Label(chance.name, "muted", wrap=False), spacing=0)


def _working(working: Working) -> QWidget:
    rows = (
        priced(prose(row.words, "muted"), marked(row.figure, row.placeholder), "warning" if row.placeholder else "")
        for row in working.rows
    )
    frame = card(priced(prose(working.title, "passage"), working.total, "passage"), *rows)
    frame.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
    return frame

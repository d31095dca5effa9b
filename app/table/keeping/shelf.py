"""The games that have been kept, to resume or to replay."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QFrame, QHBoxLayout, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from app.shell.dates import day_and_time
from app.table.column import Column
from app.table.keeping.cupboard import Cupboard, KeptGame
from core.files.errors import BreachplanError
from core.files.versions import Version
from editor.widgets.buttons import icon_button, quiet_button
from editor.widgets.labels import Label, heading, muted, section, tooltip
from editor.widgets.symbols import Symbol

_WIDTH = 640
_ROW_HEIGHT, _GAP = 56, 6
_PAGE = 20
_NONE_YET = "Every game that you play is kept here, as you play it."


class Shelf(QWidget):
    chosen = Signal(Path, bool)
    """Carries the game's file, and whether it is to be replayed from its start."""

    def __init__(self, cupboard: Cupboard, title: Label, rows_in_sight: int) -> None:
        super().__init__()
        self._cupboard, self._most = cupboard, _PAGE
        self._deleted: dict[KeptGame, Version] = {}
        """They can be put back for as long as the shelf is showing."""
        self._column = Column(rows_in_sight * (_ROW_HEIGHT + _GAP) - _GAP, _GAP)
        self._column.setAccessibleName("Recent games")
        self._column.setFixedWidth(_WIDTH)
        self._fault = Label(role="warning")
        self._fault.setFixedWidth(_WIDTH)
        stack = QVBoxLayout()
        stack.addWidget(title)
        stack.addWidget(self._column)
        stack.addWidget(self._fault)
        middle = QHBoxLayout(self)
        middle.setContentsMargins(20, 16, 20, 20)
        middle.addStretch()
        middle.addLayout(stack)
        middle.addStretch()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._deleted.clear()
            self._fill()

    def _fill(self) -> None:
        found, bar = self._cupboard.latest(self._most + 1), self._column.verticalScrollBar()
        games = sorted({*found[: self._most], *self._deleted}, key=lambda game: (game.when, game.path), reverse=True)
        rows: list[QWidget] = [self._row(game) for game in games] or [muted(_NONE_YET)]
        if len(found) > self._most:
            rows.append(quiet_button("Show older games", "chevron-down", self._show_older))
        scrolled = bar.value()
        self._fault.hide()
        self._column.fill(rows)
        bar.setValue(scrolled)
        if isinstance(self.window(), QDialog):
            for button in rows[0].findChildren(QPushButton)[-1:]:
                button.setFocus()

    def _row(self, game: KeptGame) -> QFrame:
        summary, deleted = game.summary, game in self._deleted
        facts = (
            [summary.progress, day_and_time(game.when), summary.players]
            if summary
            else ["Damaged", day_and_time(game.when)]
        )
        glyph = "alert-outline" if summary is None else "flag-checkered" if game.is_over else "dice-multiple-outline"
        card = QFrame()
        card.setProperty("role", "card")
        card.setAccessibleName(f"{game.title}: {facts[0]}")
        card.setToolTip(tooltip("\n".join([game.title, *facts])))
        card.setFixedHeight(_ROW_HEIGHT)
        words = QVBoxLayout()
        words.setSpacing(0)
        detail = "Deleted" if deleted else "  ·  ".join(facts)
        for text, role in ((game.title, "muted" if deleted else ""), (detail, "muted")):
            label = Label(self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, 360), role, wrap=False)
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            words.addWidget(label)
        row = QHBoxLayout(card)
        row.setContentsMargins(12, 8, 8, 8)
        row.addWidget(Symbol(glyph, 22, "muted" if summary else "warning"))
        row.addSpacing(6)
        row.addLayout(words, stretch=1)
        if deleted:
            row.addWidget(_button("Put it back", partial(self._put_back, game)))
            return card
        if summary:
            row.addWidget(_button("Replay", partial(self.chosen.emit, game.path, True)))
        verb = "Resume" if summary and not game.is_over else "Open"
        row.addWidget(_button(verb, partial(self.chosen.emit, game.path, False)))
        row.addWidget(icon_button("Delete", "delete-outline", partial(self._delete, game)))
        return card

    def _show_older(self) -> None:
        self._most += _PAGE
        self._fill()

    def _delete(self, game: KeptGame) -> None:
        with self._changing("That game cannot be deleted."):
            self._deleted[game] = self._cupboard.remove(game)

    def _put_back(self, game: KeptGame) -> None:
        with self._changing("That game cannot be put back."):
            self._cupboard.put_back(game, self._deleted[game])
            del self._deleted[game]

    @contextmanager
    def _changing(self, failure: str) -> Iterator[None]:
        try:
            yield
        except BreachplanError as error:
            self._fault.setText(f"{failure} {error}")
            self._fault.show()
        else:
            self._fill()


def shelf_for_a_page(cupboard: Cupboard) -> Shelf:
    return Shelf(cupboard, section("Recent games"), rows_in_sight=5)


def choose_game(parent: QWidget, cupboard: Cupboard) -> tuple[Path, bool] | None:
    """Returns what `Shelf.chosen` carries."""
    dialog, choices = QDialog(parent), []
    dialog.setWindowTitle("Recent games")
    shelf = Shelf(cupboard, heading("Recent games"), rows_in_sight=8)
    shelf.chosen.connect(lambda path, replay: choices.append((path, replay)))
    shelf.chosen.connect(dialog.accept)
    foot = QHBoxLayout()
    foot.setContentsMargins(20, 0, 20, 16)
    foot.addStretch()
    foot.addWidget(_button("Close", dialog.reject))
    column = QVBoxLayout(dialog)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetFixedSize)
    column.addWidget(shelf)
    column.addLayout(foot)
    dialog.exec()
    dialog.deleteLater()
    return choices[0] if choices else None


def _button(label: str, run: Callable[[], object]) -> QPushButton:
    button = QPushButton(label)
    button.setMinimumWidth(82)
    button.clicked.connect(lambda: run())
    return button

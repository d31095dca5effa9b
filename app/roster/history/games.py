"""The campaign's games, newest first, beside the one that is chosen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from app.roster.desk import Desk
from app.roster.history.deeds import restore, strike_out, watch_replay
from app.roster.history.detail import game_detail
from app.roster.history.standing import Standing, result_cell, standings
from app.roster.listing import Cell, Column, Listing, day, day_and_time
from app.roster.results.form import correct_result
from app.roster.results.lines import Scroll, prose
from campaign.figures import figure
from campaign.history import PlayedGame
from core.files.errors import BreachplanError
from editor.widgets.actions import Action, action_button
from editor.widgets.rows import side_by_side

_COLUMNS = (
    Column("No.", 42),
    Column("Date", 92),
    Column("Mission"),
    Column("Teams"),
    Column("Result", 84),
    Column("Pay", 88, numbers=True),
    Column("", 14),
    Column("Marks", 190),
)


class GamesPanel(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._list = Listing[Standing]("Games", _COLUMNS, _word)
        self._detail = Scroll("The game in full")
        self._shown: tuple[Standing, object] | None = None
        self._watch = Action(self, "Watch the replay", partial(self._act, watch_replay), icon="play-outline")
        self._correct = Action(self, "Correct…", partial(self._act, _correct), icon="file-edit-outline")
        self._strike = Action(self, "Strike out…", partial(self._act, strike_out), icon="cancel")
        self._restore = Action(self, "Restore…", partial(self._act, restore), icon="restore")
        self.deeds = self._watch, self._correct, self._strike, self._restore
        self._buttons = {deed: action_button(deed) for deed in self.deeds}
        left = QVBoxLayout()
        left.setContentsMargins(16, 4, 12, 0)
        left.addWidget(self._list, 1)
        pane = QFrame()
        pane.setProperty("role", "ground")
        right = QVBoxLayout(pane)
        right.setContentsMargins(18, 14, 14, 12)
        right.addWidget(self._detail, 1)
        right.addWidget(side_by_side(*self._buttons.values(), spacing=8, flush_left=True))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addLayout(left, 2)
        row.addWidget(pane, 1)
        self._list.chosen.connect(self._show_chosen)

    def refresh(self) -> None:
        """The same game stays chosen, unless a new one has been played."""
        rows, old, chosen = standings(self._desk.overview), self._list.rows, self._list.current
        if rows != old:
            self._list.show_rows(rows)
            if not (chosen and len(rows) == len(old) and self.choose(chosen.game.id)):
                self._list.choose(lambda _: True)
        self._show_chosen()

    def choose(self, game_id: int) -> bool:
        return self._list.choose(lambda standing: standing.game.id == game_id)

    def take_focus(self) -> None:
        self._list.setFocus()

    def put_aside(self, reason: str) -> None:
        """Until the next `refresh`, no game can be acted on."""
        for deed in self.deeds:
            deed.disable_because(reason)

    def _show_chosen(self) -> None:
        standing, charter = self._list.current, self._desk.charter
        if standing is None:
            self.put_aside("No game has been played yet.")
            return
        game = standing.game
        try:
            if self._shown != (standing, charter.design):
                self._detail.hold(game_detail(standing, self._desk.campaign.games.sortie_of(game.id), charter))
                self._shown = standing, charter.design
        except BreachplanError as error:
            self._detail.hold(prose(str(error), "danger"))
            self._shown = None
        self._watch.disable_because("" if game.has_replay else "It was entered by hand, so there is no replay.")
        self._correct.disable_because("" if game.counts else "It is struck out. Restore it first.")
        self._strike.disable_because("" if game.counts else "It is already struck out.")
        self._restore.disable_because("It has not been struck out." if game.counts else "")
        for deed in sorted((self._strike, self._restore), key=QAction.isEnabled):
            self._buttons[deed].setVisible(deed.isEnabled())

    def _act(self, deed: Callable[[Desk, PlayedGame], object]) -> None:
        if self._list.current:
            deed(self._desk, self._list.current.game)


def _correct(desk: Desk, game: PlayedGame) -> None:
    correct_result(desk, game.id)


def _word(standing: Standing) -> list[Cell]:
    game, marks = standing.game, standing.marks
    results = [seat.debrief.result for seat in game.seats]
    cells = [
        Cell(game.title),
        Cell(" / ".join(standing.teams)),
        result_cell(results[0]) if len(set(results)) == 1 else Cell(" / ".join(map(str.capitalize, results))),
        Cell(" / ".join(figure(seat.award.amount) for seat in game.seats) if game.counts else ""),
    ]
    labels, meanings = " · ".join(mark.label for mark in marks), "\n".join(mark.meaning for mark in marks)
    return [
        Cell(str(standing.number), "muted"),
        Cell(day(game.time), "muted", tip=day_and_time(game.time)),
        *(cell if game.counts else cell._replace(colour="muted", struck=True) for cell in cells),
        Cell(),
        Cell(labels, marks[0].colour, marks[0].glyph, tip=meanings) if marks else Cell(),
    ]

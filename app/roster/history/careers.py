"""Each character's record, those who have left too."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QStackedWidget, QVBoxLayout, QWidget

from app.roster.desk import Desk
from app.roster.history.detail import tell_figures
from app.roster.history.standing import result_cell
from app.roster.listing import Cell, Column, Listing, day
from app.roster.results.lines import card, prose, stack
from app.roster.tiles import Tiles
from campaign.figures import figure
from campaign.history import Career, PlayedGame, Seat
from campaign.roster import Recruit
from core.play.debrief import Fate
from core.script.wording import listed
from editor.widgets.empty import EmptyState
from editor.widgets.labels import section

Outing = tuple[PlayedGame, Seat, Fate]

_MEMBERS = Column("Character"), Column("", 80), Column("Games", 60, numbers=True), Column("Wins", 60, numbers=True)
_OUTINGS = Column("Date", 100), Column("Mission", 170), Column("Result", 56), Column("Fate", 140), Column("Figures")
_PORTRAIT = 56


class _Veteran(NamedTuple):
    member: Recruit
    career: Career
    former: bool

    @property
    def status(self) -> str:
        if self.former:
            return "Gone" if self.member.gone else "Has left"
        return "Lost" if self.member.fitness.lost else ""


class CareersPanel(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._members = Listing[_Veteran]("Characters", _MEMBERS, _word_member)
        self._outings = Listing[Outing]("Game by game", _OUTINGS, self._word_outing)
        self._portrait, self._name, self._about = QLabel(), prose("", "sum"), prose("", "muted")
        self._results, self._figures = Tiles(4), Tiles(4)
        self._uncounted = prose("Games played at the Table also count what each character does.", "muted")
        head = QHBoxLayout()
        head.setSpacing(12)
        head.addWidget(self._portrait)
        head.addWidget(stack(self._name, self._about, spacing=2), 1)
        record = QFrame()
        record.setProperty("role", "ground")
        right = QVBoxLayout(record)
        right.setContentsMargins(18, 14, 16, 14)
        right.setSpacing(10)
        right.addLayout(head)
        right.addWidget(card(stack(self._results, self._figures, self._uncounted, spacing=12)))
        right.addWidget(section("Game by game"))
        right.addWidget(self._outings, 1)
        self._records = QStackedWidget()
        self._records.addWidget(record)
        self._records.addWidget(EmptyState("Nobody has been hired", "Hire characters on the Team page."))
        left = QVBoxLayout()
        left.setContentsMargins(16, 4, 12, 0)
        left.addWidget(self._members, 1)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addLayout(left, 1)
        row.addWidget(self._records, 2)
        self._members.chosen.connect(self._show_chosen)
        self._outings.opened.connect(self._show_game)

    def refresh(self) -> None:
        roster, chosen = self._desk.roster, self._members.current
        careers = self._desk.history.careers(roster.id)
        everyone = [(each, False) for each in roster.members] + [(each, True) for each in roster.former]
        self._members.show_rows([_Veteran(each, careers.get(each.id, Career()), former) for each, former in everyone])
        self._records.setCurrentIndex(0 if self._members.rows else 1)
        if not (chosen and self._members.choose(lambda veteran: veteran.member.id == chosen.member.id)):
            self._members.choose(lambda _: True)

    def _show_chosen(self) -> None:
        if (veteran := self._members.current) is None:
            return
        member, career = veteran.member, veteran.career
        model = self._desk.charter.cards.name(member.card)
        left = "Gone for good" if member.gone else "Has left the team"
        state = left if veteran.former else listed(member.fitness.ailments) or "Fit"
        about = "" if model == member.name else model, member.player and f"Played by {member.player}", state
        self._name.setText(member.name)
        self._about.setText(" · ".join(filter(None, about)))
        self._show_portrait(member)
        tally = career.results
        results = {"Games": len(career.games), "Wins": tally["win"], "Losses": tally["loss"], "Draws": tally["draw"]}
        for tiles, numbers in ((self._results, results), (self._figures, career.figures)):
            tiles.show_numbers({label: figure(number) for label, number in numbers.items()})
        self._figures.setVisible(bool(career.figures))
        self._uncounted.setVisible(not career.figures)
        self._outings.show_rows(career.games[::-1])

    def _show_portrait(self, member: Recruit) -> None:
        picture, sharpness = self._desk.portrait(member), self.devicePixelRatioF()
        self._portrait.setVisible(picture is not None)
        if picture:
            side = round(_PORTRAIT * sharpness)
            small = picture.scaled(
                side, side, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            )
            small.setDevicePixelRatio(sharpness)
            self._portrait.setPixmap(small)

    def _word_outing(self, outing: Outing) -> list[Cell]:
        game, seat, fate = outing
        return [
            Cell(day(game.time), "muted"),
            Cell(game.title, tip=f"{game.title}\nDouble-click, or press Enter, to see the game."),
            result_cell(seat.debrief.result),
            Cell(self._desk.charter.steps.tell_fate(fate)),
            Cell(tell_figures(fate.figures), "muted"),
        ]

    def _show_game(self) -> None:
        if self._outings.current:
            self._desk.game_requested.emit(self._outings.current[0].id)


def _word_member(veteran: _Veteran) -> list[Cell]:
    career, colour = veteran.career, "muted" if veteran.status else "text"
    words = veteran.member.name, veteran.status, figure(len(career.games)), figure(career.results["win"])
    return [Cell(text, colour) for text in words]

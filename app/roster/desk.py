"""The open campaign, as the Campaign view's parts see it. They listen to the desk, and never to each other."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QWidget

from app.cards.photos import portrait_in
from campaign.charter import Charter
from campaign.history import History
from campaign.ledger import Entry
from campaign.roster import Recruit, Roster
from campaign.store import Campaign, Overview
from campaign.team import Team
from campaign.updates import Update
from core.files.errors import BreachplanError
from core.mission.model import Mission
from core.play.sitting import Sitting
from editor.widgets.dialogs import show_error


class Desk(QObject):
    """Every part shows the one `overview`, which is read again after each change, so their totals always agree."""

    opened = Signal()
    """Another campaign is here, or the same one restored. `changed` follows."""
    changed = Signal()
    """The overview, or the team that is chosen, is another."""
    said = Signal(str)
    """For the status bar."""
    fault_changed = Signal()
    offers_changed = Signal()
    settled = Signal(object)
    """Carries the `Settlement` of a result that has just come in."""

    missions_requested = Signal()
    shop_requested = Signal(object)
    """Carries the id of the member to buy for, or None to hire."""
    replacement_requested = Signal(str)
    """Carries the id of the member whose successor is to be chosen in the market."""
    game_requested = Signal(int)
    """Carries the id of a game to be shown in the history."""
    play_requested = Signal(Sitting)
    replay_requested = Signal(Sitting)
    resume_requested = Signal(Path)
    """Carries a saved game."""
    file_requested = Signal(Path)
    study_requested = Signal(object)
    """Carries a `Subject` for the Lab."""

    def __init__(self, view: QWidget) -> None:
        super().__init__(view)
        self.view = view
        """The parent for dialogs."""
        self.editors_mission: tuple[Mission, Path | None] | None = None
        """What is open in the Editor, and its file."""
        self.fault = ""
        """Why the file cannot be read at present. What was last read stays on show."""
        self.offers: list[Update] = []
        self._open: tuple[Campaign, Overview] | None = None
        self._team_id = 0
        self._stamp: object = None
        self._portraits: dict[int, QPixmap | None] = {}

    @property
    def has_campaign(self) -> bool:
        return self._open is not None

    @property
    def campaign(self) -> Campaign:
        assert self._open
        return self._open[0]

    @property
    def overview(self) -> Overview:
        assert self._open
        return self._open[1]

    @property
    def charter(self) -> Charter:
        return self.overview.charter

    @property
    def history(self) -> History:
        return self.overview.history

    @property
    def team(self) -> Team:
        """The one that is chosen."""
        return Team(self.campaign.database, self._team_id)

    @property
    def roster(self) -> Roster:
        return self.overview.rosters[self._team_id]

    @property
    def entries(self) -> list[Entry]:
        return self.overview.ledgers[self._team_id]

    def adopt(self, campaign: Campaign) -> None:
        """Raises `BreachplanError`, and keeps what was open, if it cannot be read."""
        stamp, overview = campaign.database.stamp(), campaign.overview()
        self._open, self._stamp, self._portraits = (campaign, overview), stamp, {}
        self._team_id = self._first_team
        self._set_fault("")
        self.opened.emit()
        self.changed.emit()
        self.look_for_offers()

    def choose_team(self, team_id: int) -> None:
        if team_id != self._team_id and team_id in self.overview.rosters:
            self._team_id = team_id
            self.changed.emit()

    def do(self, operation: Callable[[], object], headline: str = "That could not be done") -> bool:
        """Runs a change to the file and shows what came of it. Returns whether it was done."""
        try:
            operation()
        except BreachplanError as error:
            show_error(self.view, headline, str(error))
            self.catch_up()
            return False
        self._reread()
        return True

    def catch_up(self) -> None:
        """Takes in what the Table, the command line or another window has written."""
        if self._open and self.campaign.database.stamp() != self._stamp:
            self._portraits = {}
            self._reread()

    def look_for_offers(self) -> None:
        """Compares what the campaign keeps with the cards in force, and with the files that it was made from."""
        self.offers = []
        if self._open:
            with suppress(BreachplanError):  # A file that cannot be read is told of as a `fault`.
                self.offers = self.campaign.updates.offers()
        self.offers_changed.emit()

    def portrait(self, member: Recruit) -> QPixmap | None:
        if member.portrait is None:
            return None
        if member.portrait not in self._portraits:
            self._portraits[member.portrait] = None
            try:
                self._portraits[member.portrait] = portrait_in(self.campaign.portrait(member.portrait))
            except BreachplanError as error:
                self.said.emit(str(error))
        return self._portraits[member.portrait]

    @property
    def _first_team(self) -> int:
        return min(self.overview.rosters.values(), key=lambda roster: roster.retired).id

    def _reread(self) -> None:
        campaign, last, chosen = self.campaign, self.entries[-1], self._team_id
        self._stamp = campaign.database.stamp()
        try:
            self._open = campaign, campaign.overview(self.overview)
        except BreachplanError as error:
            self._set_fault(str(error))
            return
        self._set_fault("")
        self._team_id = chosen if chosen in self.overview.rosters else self._first_team
        self.changed.emit()
        if self._team_id == chosen and self.entries[-1].id > last.id:
            self.said.emit(f"{self.entries[-1].text.removesuffix('.')}.")

    def _set_fault(self, fault: str) -> None:
        if fault != self.fault:
            self.fault = fault
            self.fault_changed.emit()

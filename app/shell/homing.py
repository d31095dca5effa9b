"""Brings a game's result from the Table back to its campaign, once."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from app.roster.dialogs import FILTER
from app.shell.views import View
from app.table.moment import Moment, Phase
from app.table.view import TableView
from campaign.format import SUFFIX
from core.files.errors import BreachplanError, UnreadableError
from core.files.places import same_file
from core.play.debrief import Debrief
from core.play.sitting import Sitting
from core.play.snapshots import SaveWriter, Snapshot
from core.play.ticket import Ticket
from core.script.wording import listed, signed
from editor.widgets.dialogs import choose_file_to_open

if TYPE_CHECKING:  # The database layer is slow to import, and most games are played for no campaign.
    from app.shell.window import Window
    from campaign.games import Settlement
    from campaign.history import PlayedGame
    from campaign.store import Campaign

_Choices = dict[str, Callable[[], object]]


class Homing(QObject):
    """Only the first ending that is reached by playing is sent unasked. Looking at a finished game writes nothing."""

    def __init__(self, window: "Window", table: TableView) -> None:
        super().__init__(table)
        self._window, self._host, self._notice = window, table.host, table.campaign_notice
        self._unasked = False
        self._ending: object = None
        self._last_played = ""
        """The title of the mission that was here before, if that was for a campaign."""
        self._found: Path | None = None
        self._located: Path | None = None
        """Where the user has said that the campaign now is."""
        self._entered: PlayedGame | None = None
        """What the campaign had of this game when the notice was last written."""
        table.returned_to.connect(self._look_again)
        table.host.seated.connect(self._begin)
        table.host.shown.connect(self._follow)
        table.host.briefed.connect(self._make_room)
        table.host.replied.connect(self._make_room)

    def _begin(self) -> None:
        sitting = self._host.sitting
        title = sitting.game.scenario.mission.title
        self._unasked, self._ending, self._found = not sitting.timeline.branch.game.over, None, None
        self._located = self._entered = None
        if sitting.ticket:
            self._tell_of_play(sitting.ticket)
        elif self._unasked and title == self._last_played:
            words = "This is a practice game. To play one that counts, begin it in the Campaign view."
            self._notice.tell(words, {"Back to the campaign": self._go_home, "Dismiss": self._notice.hide})
        else:
            self._notice.hide()
        self._last_played = title if sitting.ticket else ""

    def _make_room(self) -> None:
        """That the game counts is said once, and the board then has the space."""
        if self._host.sitting.ticket and not self._ending:
            self._notice.hide()

    def _follow(self, moment: Moment) -> None:
        sitting = self._host.sitting
        ending = sitting.game.events[-1] if moment.phase is Phase.OVER else None
        if sitting.ticket and ending is not self._ending:
            self._ending = ending
            if ending:
                unasked, self._unasked = self._unasked, False
                self._attempt(partial(self._deliver, send=unasked))
            else:
                self._notice.hide()

    def _look_again(self) -> None:
        """While the Table was out of sight, the result may have been undone, corrected or struck out."""
        if self._ending:
            with suppress(BreachplanError):
                if self._entry_in(self._campaign()) != self._entered:
                    self._attempt(partial(self._deliver, send=False))

    def _entry_in(self, campaign: "Campaign") -> "PlayedGame | None":
        return campaign.games.history().game_for(self._ticket.id)

    def _tell_of_play(self, ticket: Ticket) -> None:
        words = f"This game counts for “{ticket.title}”. Its result will go back by itself."
        self._notice.tell(words, {"Dismiss": self._notice.hide})

    def _attempt(self, step: Callable[["Campaign"], None]) -> None:
        try:
            step(campaign := self._campaign())
            self._entered = self._entry_in(campaign)
        except BreachplanError as error:
            choices: _Choices = {
                "Try again": partial(self._attempt, partial(self._deliver, send=True)),
                "Find the campaign…": self._locate,
            }
            self._notice.tell(f"The campaign could not take the result, which is kept with this game. {error}", choices)

    def _locate(self) -> None:
        filters, folder = f"{FILTER};;All files (*)", self._window.settings.last_folder
        if path := choose_file_to_open(self._window, "Find the campaign", filters, folder):
            self._send_to(path)

    def _send_to(self, path: Path) -> None:
        self._found = self._located = path
        self._attempt(partial(self._deliver, send=True))

    def _deliver(self, campaign: "Campaign", *, send: bool, anyway: bool = False) -> None:
        from campaign.games import NotOpenError, Sortie

        sitting, ticket = self._host.sitting, self._ticket
        debrief = campaign.charter().steps.debrief(sitting.game)
        if game := self._entry_in(campaign):
            self._compare(game, debrief)
        elif send and campaign.path not in (Path(ticket.path), self._located):
            words = f"“{ticket.title}” is no longer where it was. {campaign.path} is that campaign, or a copy of it."
            choices: _Choices = {
                "Send it there": partial(self._send_to, campaign.path),
                "Find the campaign…": self._locate,
            }
            self._notice.tell(words, choices)
        elif not send:
            self._offer(f"“{ticket.title}” does not have this result.", "Send it", partial(self._deliver, send=True))
        else:
            sortie = Sortie(ticket, sitting.game.scenario.mission, sitting.game.scenario.cards)
            try:
                self._report(campaign, campaign.games.record(sortie, debrief, _replay(sitting), anyway=anyway))
            except NotOpenError as refusal:
                self._offer(str(refusal), "Record it anyway", partial(self._deliver, send=True, anyway=True))

    def _compare(self, game: "PlayedGame", debrief: Debrief) -> None:
        title, debrief = self._ticket.title, debrief.but(note=game.debrief.note)

        def correct(campaign: "Campaign") -> None:
            # A backup may have been restored since the offer was made.
            if current := self._entry_in(campaign):
                self._report(campaign, campaign.games.correct(current.id, debrief, _replay(self._host.sitting)))
            else:
                self._deliver(campaign, send=True)

        if not game.counts:
            self._offer(f"This game has been undone or struck out in “{title}”.", "Count this ending", correct)
        elif debrief != game.debrief:
            self._offer(f"“{title}” has another ending for this game.", "Use this ending instead", correct)
        else:
            self._notice.tell(f"“{title}” has this result.", {"Back to the campaign": self._go_home})

    def _offer(self, words: str, choice: str, step: Callable[["Campaign"], None]) -> None:
        self._notice.tell(words, {choice: partial(self._attempt, step), "Dismiss": self._notice.hide})

    def _report(self, campaign: "Campaign", settlement: "Settlement") -> None:
        desk = self._window.campaign.desk
        if desk.has_campaign and same_file(desk.campaign.path, campaign.path):
            desk.catch_up()
        else:
            desk.adopt(campaign)
        desk.settled.emit(settlement)
        rules, accounts = campaign.rules, settlement.accounts
        paid = (each for each in accounts if each.amount)
        pay = listed([f"{each.name} {signed(each.amount)} {rules.currency_for(each.amount)}" for each in paid])
        news = f"Recorded in “{self._ticket.title}”" + (f": {pay}." if pay else ".")
        if interlude := rules.campaign_steps.interlude_title:
            news += f" {'Their' if len(accounts) > 1 else 'Its'} {interlude} comes next."
        self._notice.tell(news, {"Back to the campaign": self._go_home}, urged=True)

    def _go_home(self) -> None:
        window = self._window
        if not window.campaign.desk.has_campaign and self._found:
            window.offer_file(self._found)
        window.show_view(View.CAMPAIGN)

    @property
    def _ticket(self) -> Ticket:
        assert self._host.sitting.ticket
        return self._host.sitting.ticket

    def _campaign(self) -> "Campaign":
        from campaign.store import Campaign

        faults = []
        for path in dict.fromkeys(self._likely_places()):
            try:
                if (campaign := Campaign.open(path)).charter().uid == self._ticket.campaign:
                    self._found = path
                    return campaign
                faults.append(UnreadableError(f"{path}: is another campaign than “{self._ticket.title}”."))
            except UnreadableError as error:
                faults.append(error)
        raise faults[0]

    def _likely_places(self) -> Iterator[Path]:
        window = self._window
        yield from filter(None, [self._found, Path(self._ticket.path)])
        if View.CAMPAIGN in window.workspaces and window.campaign.desk.has_campaign:
            yield window.campaign.desk.campaign.path
        yield from (path for path in window.settings.recent_files if path.name.lower().endswith(SUFFIX))


def _replay(sitting: Sitting) -> bytes:
    """The line of play that ended it, with nothing that could send it again."""
    snapshot = replace(Snapshot.of(sitting), others=(), place=None, ticket=None)
    return SaveWriter(snapshot.scenario).to_bytes(snapshot)

"""Correcting a card, and giving again all that came after it."""

from collections import deque
from collections.abc import Iterable

from PySide6.QtCore import QObject

from app.table.box.entries import Entries, Entry, asked_in
from app.table.host import Host
from app.table.moment import Moment, Phase
from core.play.decisions import Reply
from core.script.wording import counted


class Ledger(QObject):
    def __init__(self, host: Host, parent: QObject) -> None:
        super().__init__(parent)
        self._host = host
        self._entries: Entries
        self._later: deque[Entry] = deque()
        """What was replied after the card that is being corrected, and is yet to be given again."""
        self._wrong: Entry | None = None
        self._waited_at, self._answered, self._kept, self._dropped = 0, False, 0, 0
        self.notice = ""
        """How a correction is going, or how it went."""
        host.seated.connect(self._start_over)
        host.replied.connect(self._note)
        host.retold.connect(self._forget_the_outcome)

    @property
    def is_correcting(self) -> bool:
        return self._wrong is not None

    def cards(self, most: int) -> list[Entry]:
        """The latest first."""
        return self._entries.cards(most)

    def correct(self, entry: Entry) -> None:
        later = self._entries.since(entry.place + 1)
        self._later, self._wrong = deque([*later, *self._later]), entry
        self._waited_at, self._answered, self._kept, self._dropped = entry.place, False, 0, 0
        self._host.go_to(entry.place)

    def follow(self, moment: Moment) -> bool:
        """Returns whether it has answered for the players."""
        place = self._host.sitting.timeline.place
        if self._wrong and self._wrong.secret and moment.veiled:
            self.notice = ""
        if self._wrong is None or moment.phase in (Phase.PLAYING, Phase.HANDING_OVER):
            return False
        jumped = place <= self._waited_at if self._answered else place != self._waited_at
        if jumped:
            self._stop("")
        elif self._answered:
            self._waited_at, self._answered = place, False
            return self._give_again(moment)
        elif place == self._wrong.place:
            self.notice = f"This was typed as {self._wrong.card}. Type the right card."
        return False

    def _give_again(self, moment: Moment) -> bool:
        """Cards that are no longer called for are passed over. A decision that no longer fits ends it."""
        game = self._host.sitting.game
        asked = asked_in(game)
        for passed, entry in enumerate(self._later):
            if entry.asked == asked and game.accepts(entry.reply):
                self._kept, self._dropped = self._kept + 1, self._dropped + _by_hand(list(self._later)[:passed])
                self._later = deque(list(self._later)[passed + 1 :])
                self._host.reply(entry.reply)
                return True
            if entry.by_hand and not entry.is_card:
                break
        if moment.chance and _by_hand(self._later):
            self.notice = "The correction calls for this card too."
        else:
            self._stop(self._outcome())
        return False

    def _outcome(self) -> str:
        dropped = self._dropped + _by_hand(self._later)
        kept = f" Kept {counted(self._kept, 'later answer')}." * bool(self._kept)
        return f"Corrected.{kept}" + f" Dropped {dropped} that no longer applied." * bool(dropped)

    def _note(self, reply: Reply) -> None:
        self._answered, self.notice = True, ""
        if isinstance(reply, str):
            self._entries.note(reply)

    def _stop(self, notice: str) -> None:
        self._wrong, self.notice = None, notice
        self._later.clear()

    def _forget_the_outcome(self) -> None:
        if not self.is_correcting:
            self.notice = ""

    def _start_over(self) -> None:
        self._entries = Entries(self._host.sitting)
        self._stop("")


def _by_hand(entries: Iterable[Entry]) -> int:
    return sum(entry.by_hand for entry in entries)

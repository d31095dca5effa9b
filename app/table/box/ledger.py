"""What people have replied, and giving it all again after a card is corrected."""

from collections import deque
from collections.abc import Hashable
from dataclasses import dataclass, replace

from PySide6.QtCore import QObject

from app.table.host import Host
from app.table.moment import Moment, Phase
from core.play.decisions import Answer, Reply
from core.script.wording import counted


@dataclass(frozen=True)
class Entry:
    place: int
    reply: Reply
    asked: Hashable
    """The same for a question that is asked again after a correction."""
    card: str = ""
    purpose: str = ""
    secret: bool = False

    @property
    def is_card(self) -> bool:
        return isinstance(self.reply, str)


class Ledger(QObject):
    def __init__(self, host: Host, parent: QObject) -> None:
        super().__init__(parent)
        self._host = host
        self._entries: dict[int, Entry] = {}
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
        return [entry for entry in reversed(self._standing()) if entry.is_card][:most]

    def correct(self, entry: Entry) -> None:
        later = [each for each in self._standing() if each.place > entry.place]
        self._later, self._wrong = deque([*later, *self._later]), entry
        self._waited_at, self._answered, self._kept, self._dropped = entry.place, False, 0, 0
        self._host.go_to(entry.place)

    def follow(self, moment: Moment) -> bool:
        """Returns whether it has answered for the players."""
        place = self._host.sitting.timeline.place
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
        asked = _asked(moment)
        for passed, entry in enumerate(self._later):
            if entry.asked == asked and _fits(entry.reply, moment):
                self._later = deque(list(self._later)[passed + 1 :])
                self._kept, self._dropped = self._kept + 1, self._dropped + passed
                self._host.reply(entry.reply)
                return True
            if not entry.is_card:
                break
        if moment.chance and self._later:
            self.notice = "The correction calls for this card too."
        else:
            self._stop(self._outcome())
        return False

    def _outcome(self) -> str:
        dropped = self._dropped + len(self._later)
        kept = f" Kept {counted(self._kept, 'later answer')}." * bool(self._kept)
        return f"Corrected.{kept}" + f" Dropped {dropped} that no longer applied." * bool(dropped)

    def _standing(self) -> list[Entry]:
        """Those that led to the present, in order."""
        replies = self._host.sitting.game.replies
        entries = (self._entries[place] for place in sorted(self._entries) if place < len(replies))
        return [entry for entry in entries if replies[entry.place] == entry.reply]

    def _note(self, reply: Reply) -> None:
        moment, sitting = self._host.moment, self._host.sitting
        if moment is None or not sitting.typed:
            return
        place, self._answered, self.notice = sitting.timeline.place, True, ""
        if reply != sitting.timeline.next_reply:
            self._entries = {at: entry for at, entry in self._entries.items() if at < place}
        entry = Entry(place, reply, _asked(moment))
        if moment.chance and isinstance(reply, str):
            draw, secret = moment.presenter.draw(moment.chance), sitting.private_to is not None
            entry = replace(entry, card=draw.card(reply).name, purpose=draw.title, secret=secret)
        self._entries[place] = entry

    def _stop(self, notice: str) -> None:
        self._wrong, self.notice = None, notice
        self._later.clear()

    def _forget_the_outcome(self) -> None:
        if not self.is_correcting:
            self.notice = ""

    def _start_over(self) -> None:
        self._entries.clear()
        self._stop("")


def _asked(moment: Moment) -> Hashable:
    if moment.chance:
        return moment.chance.stream, moment.presenter.draw(moment.chance).title
    decision = moment.question and moment.question.decision
    return decision and (decision.side, decision.kind, decision.actor)


def _fits(reply: Reply, moment: Moment) -> bool:
    if isinstance(reply, Answer):
        return bool(moment.question and moment.question.decision.offer_of(reply))
    return isinstance(reply, str) and moment.chance is not None and moment.chance.allows(reply)

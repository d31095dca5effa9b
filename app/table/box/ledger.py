"""Correcting a card, and giving again all that came after it."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QObject

from app.table.box.entries import Entries, Entry, asked_in
from app.table.host import Host
from app.table.moment import Moment, Phase
from app.table.wording import words_for
from core.play.decisions import Reply
from core.play.timeline import Mark
from core.script.wording import counted


@dataclass(frozen=True)
class Correction:
    wrong: Entry
    before: Mark
    later: tuple[Entry, ...]
    """What was replied after the wrong card, and is yet to be given again."""
    waited_at: int
    answered: bool = False
    kept: int = 0
    passed_over: tuple[Entry, ...] = ()


class Ledger(QObject):
    def __init__(self, host: Host, parent: QObject) -> None:
        super().__init__(parent)
        self._host = host
        self._entries: Entries
        self.correction: Correction | None = None
        self.notice = ""
        """How a correction is going, or how it went."""
        self.dropped: list[Entry] = []
        """What that notice says was dropped."""
        host.seated.connect(self._start_over)
        host.replied.connect(self._note)
        host.retold.connect(self._forget_the_outcome)

    @property
    def is_correcting(self) -> bool:
        return self.correction is not None

    @property
    def _thing(self) -> str:
        return words_for(self._host.rules).thing

    def cards(self, most: int) -> list[Entry]:
        """The latest first."""
        return self._entries.cards(most)

    def correct(self, entry: Entry) -> None:
        later, begun = tuple(self._entries.since(entry.place + 1)), self.correction
        before, waiting = (begun.before, begun.later) if begun else (self._host.sitting.timeline.mark(), ())
        if begun and begun.waited_at == begun.wrong.place:
            later, waiting = (*later, begun.wrong), begun.later
        self.correction, self.dropped = Correction(entry, before, later + waiting, entry.place), []
        self._host.go_to(entry.place)

    def cancel(self) -> None:
        if correction := self.correction:
            self._stop()
            self._host.return_to(correction.before)

    def follow(self, moment: Moment) -> bool:
        """Returns whether it has answered for the players."""
        place, correction = self._host.sitting.timeline.place, self.correction
        if correction and correction.wrong.secret and moment.veiled:
            self.notice = ""
        if correction is None or moment.phase in (Phase.PLAYING, Phase.HANDING_OVER):
            return False
        jumped = place <= correction.waited_at if correction.answered else place != correction.waited_at
        if jumped:
            self._stop()
        elif correction.answered:
            return self._give_again(replace(correction, waited_at=place, answered=False), moment)
        elif place == correction.wrong.place:
            self.notice = f"This was typed as {correction.wrong.card}. Type the right {self._thing}."
        return False

    def _give_again(self, correction: Correction, moment: Moment) -> bool:
        """Cards that are no longer called for are passed over. A decision that no longer fits ends it."""
        game, later = self._host.sitting.game, correction.later
        asked = asked_in(game)
        for number, entry in enumerate(later):
            if entry.asked == asked and game.accepts(entry.reply):
                kept, passed_over = correction.kept + 1, correction.passed_over + later[:number]
                self.correction = replace(correction, later=later[number + 1 :], kept=kept, passed_over=passed_over)
                self._host.reply(entry.reply)
                return True
            if entry.by_hand and not entry.is_card:
                break
        if moment.chance and any(entry.by_hand for entry in later):
            self.correction, self.notice = correction, f"The correction calls for this {self._thing} too."
        else:
            self._finish(correction)
        return False

    def _finish(self, correction: Correction) -> None:
        dropped = [entry for entry in correction.passed_over + correction.later if entry.by_hand]
        kept = f" Kept {counted(correction.kept, 'later answer')}." if correction.kept else ""
        lost = f" Dropped {len(dropped)} that no longer applied:" if dropped else ""
        self.correction, self.dropped = None, dropped
        self.notice = f"Corrected.{kept}{lost}"

    def _note(self, reply: Reply) -> None:
        self.notice, self.dropped = "", []
        if self.correction:
            self.correction = replace(self.correction, answered=True)
        if isinstance(reply, str):
            self._entries.note(reply)

    def _stop(self) -> None:
        self.correction, self.notice, self.dropped = None, "", []

    def _forget_the_outcome(self) -> None:
        if not self.is_correcting:
            self._stop()

    def _start_over(self) -> None:
        self._entries = Entries(self._host.sitting)
        self._stop()

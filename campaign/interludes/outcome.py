"""What is kept of an interlude, in the details of its ledger entry."""

from collections import Counter

from pydantic import Field

from core.files.record import Record
from core.play.campaigning import Condition
from core.play.presentation.dice import Throw
from core.play.presentation.lines import Line, Tone

_MOST = 999
"""What a mission allows of any part of a condition."""


class Happening(Record):
    """As much of a `Line` as makes sense with no board."""

    sentence: str
    tone: Tone = Tone.PLAIN
    details: tuple[str, ...] = ()
    throws: tuple[Throw, ...] = ()

    @classmethod
    def of(cls, line: Line) -> "Happening":
        return cls(sentence=line.sentence, tone=line.tone, details=line.details, throws=line.throws)


class Change(Record):
    """To one member, or with no `subject` to the team as a whole."""

    subject: str = ""
    words: tuple[str, ...]


class Outcome(Record):
    skipped: bool = False
    typed: bool = False
    """The players rolled their own dice."""
    happenings: tuple[Happening, ...] = ()
    changes: tuple[Change, ...] = ()
    shifts: dict[str, dict[str, int]] = Field(default_factory=dict)
    """By handle, what it added to each part of a condition. They still apply once an earlier result is corrected."""

    def shifted(self, handle: str, condition: Condition) -> dict[str, int]:
        total = Counter(condition)
        total.update(self.shifts.get(handle, {}))
        return {part: min(amount, _MOST) for part, amount in total.items() if amount > 0}

"""What has happened."""

from dataclasses import dataclass
from enum import Enum

from core.board.squares import Square
from core.play.presentation.dice import Throw, in_words


class Tone(Enum):
    HEADING = "heading"
    PLAIN = "plain"
    QUIET = "quiet"
    STORY = "story"
    GOOD = "good"
    BAD = "bad"


@dataclass(frozen=True)
class Line:
    """An event, for the log and for showing on the board."""

    sentence: str
    tone: Tone = Tone.PLAIN
    details: tuple[str, ...] = ()
    """Its arithmetic."""
    walk: tuple[str, tuple[Square, ...]] | None = None
    """A piece, and the squares that it went through, from where it stood."""
    shot: tuple[Square, Square] | None = None
    door: tuple[str, bool] | None = None
    """A door, and whether it is now open."""
    callout: tuple[Square, str] | None = None
    """A word or two to flash over a square."""
    gone: str | None = None
    """A piece that has left the board."""
    explains: bool = False
    """It says why the opposition does what it does next. The first of its `squares` is the one who does it."""
    squares: tuple[Square, ...] = ()
    """Any others that it concerns."""
    throws: tuple[Throw, ...] = ()
    """The dice that decided it: one throw, or one for each side of an opposed roll."""

    @property
    def workings(self) -> tuple[str, ...]:
        """Its dice in words, and then its arithmetic."""
        return *map(in_words, self.throws), *self.details

    @property
    def places(self) -> tuple[Square, ...]:
        """Every square that it concerns."""
        path, spot = self.walk[1] if self.walk else (), self.callout[:1] if self.callout else ()
        return tuple(dict.fromkeys((*path, *(self.shot or ()), *spot, *self.squares)))

"""What is being asked."""

from dataclasses import dataclass

from core.board.squares import Square
from core.play.decisions import Answer


@dataclass(frozen=True)
class Slot:
    """A place for a card, and what may be done with the card that is there."""

    card: str | None
    """None if it is face down."""
    note: str = ""
    answers: tuple[Answer, ...] = ()


@dataclass(frozen=True)
class Rack:
    """A row of cards that bears on a decision, such as a hand."""

    title: str
    slots: tuple[Slot, ...]


@dataclass(frozen=True)
class Prompt:
    title: str
    text: str
    usual: Answer | None = None
    """The answer that carries on without doing anything more, if there is one."""
    threat: tuple[Square, Square] | None = None
    """From the enemy that is being answered to the model that may answer it."""
    listed: tuple[str, ...] = ()
    """Verbs whose answers are few enough to be buttons, although they could be given by pointing at the board."""
    racks: tuple[Rack, ...] = ()
    passage: str = ""
    """Text to be read in full, such as a piece of story."""
    tip: str = ""
    """What a teaching mission says to do about it."""
    unprompted: Answer | None = None
    """One that is `usual` at other times. Its button keeps that place, but Enter does not press it."""

"""A draw that the players make from their own cards."""

from dataclasses import dataclass

from core.play.decisions import Chance
from core.play.presentation.lines import Tone


@dataclass(frozen=True)
class Card:
    """One kind of card that the deck has, or once had."""

    outcome: str
    name: str
    left: int | None = None
    """How many are still to be drawn, unless that is a secret."""
    digit: str = ""
    """Its key, if it is known by a number alone."""
    text: str = ""
    result: str = ""
    """A word or two on what would come of it, such as "Hit"."""
    tone: Tone = Tone.PLAIN
    doubt: str = ""
    """Why the game thinks that it cannot have been drawn."""


@dataclass(frozen=True)
class Draw:
    deck: str
    title: str
    """What it is for. It does not depend on earlier cards, so a corrected game can tell that it is the same draw."""
    cards: tuple[Card, ...]
    sums: str = ""
    """The sum so far, and what is needed."""
    details: tuple[str, ...] = ()
    """Where the numbers come from."""
    first: str = ""
    """What to do with the real cards before drawing."""
    sides: int = 0
    """If it is a die that is rolled, and each of `cards` is a face."""
    rolled: int = 0
    """How many dice of the same roll have come before it."""

    @property
    def is_numbered(self) -> bool:
        return any(card.digit for card in self.cards)

    def card(self, outcome: str) -> Card:
        return next(card for card in self.cards if card.outcome == outcome)


def die_draw(chance: Chance, title: str) -> Draw:
    """For a chance that `core.play.dice.roll` has made."""
    about, faces = chance.about or {}, tuple(Card(face, face, digit=face) for face in chance.outcomes)
    which = f", die {about['number']} of {about['of']}" if about["of"] > 1 else ""
    return Draw(chance.stream, title + which, faces, sides=len(faces), rolled=about["number"] - 1)

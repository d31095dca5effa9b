"""Which cards are on show."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from core.content.cards import Card
from core.content.catalogue import Key
from core.library.cells import folded
from core.library.library import Library
from core.library.placeholders import placeholders, relied_on
from core.mission.model import Mission

ANY, IN_THE_MISSION = "Any origin", "In the open mission"
_TESTS: Mapping[str, Callable[[Library, Card], object]] = {
    "With placeholders": lambda library, card: placeholders(card),
    "Without placeholders": lambda library, card: not placeholders(card),
    "Changed or added": lambda library, card: any(pack.entry(Key.of(card)) for pack in library.in_force),
}
FILTERS = ANY, *_TESTS, IN_THE_MISSION


@dataclass(frozen=True)
class Sieve:
    kind: str | None = None
    words: str = ""
    """Each must be somewhere on the card."""
    filter: str = ANY

    def sift(self, library: Library, mission: Mission | None) -> list[Card]:
        cards = [card for card in library.cards if self.kind in (None, card.kind)]
        if self.filter == IN_THE_MISSION:
            used = {Key.of(each) for each in relied_on(mission, library.rules)} if mission else set()
            cards = [card for card in cards if Key.of(card) in used]
        elif self.filter != ANY:
            cards = [card for card in cards if _TESTS[self.filter](library, card)]
        wanted = folded(self.words).split()
        return [card for card in cards if not wanted or all(map(_text(card).__contains__, wanted))]


def _text(card: Card) -> str:
    face = card.face()
    return folded(" ".join([card.name, face.subtitle, *(f"{note.label} {note.value}" for note in face.notes)]))

"""Names and sums as the log, the prompts and the previews write them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from core.board.squares import Square
from core.content.cards import MARK
from core.mission.kinds import OBJECTIVE_KINDS, objective_sentence
from core.rules.human_interface.real_world.strikes import UNARMED
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.words import VOCABULARY
from core.script.sentences import Sentences

REACTIONS = {"dodge": "Dodge", "take-cover": "Take Cover", "fast-attack": "Fast Attack", "instinctive": "Instinctive"}
CARD_SENTENCES = Sentences(VOCABULARY)


def arithmetic(terms: Iterable[Sequence[Any]], card: int | None = None) -> str:
    """Such as "6 (Physical) + 2 (Laser Sight) + 4 (card) = 12". Each term is a name and an amount."""
    parts = [*terms, *([] if card is None else [("card", card)])]
    text = " ".join(f"{'−' if amount < 0 else '+'} {abs(amount)} ({name})" for name, amount in parts).removeprefix("+ ")
    return text if len(parts) == 1 else f"{text} = {sum(amount for _, amount in parts)}" if parts else "0"


def percent(chance: float) -> str:
    """Never rounds a chance to a certainty."""
    rounded = round(100 * chance)
    if rounded == 0 and chance > 1e-9:
        return "<1%"
    return ">99%" if rounded == 100 and chance < 1 - 1e-9 else f"{rounded}%"


@lru_cache(maxsize=256)
def marked_text(setup: Setup, card: str) -> str:
    """A card's text, a line to a note, with its placeholders marked."""
    return "\n".join(note.value + MARK * note.placeholder for note in setup.cards[card].face().notes)


class Names:
    """What people call the things that events and answers give ids for.

    A team's name takes a plural verb, which suits "Reds" and "Borg Squad" alike.
    """

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.model = setup.name
        self.side = setup.side_name

    def card(self, card: str) -> str:
        return "bare hands" if card == UNARMED else self.setup.cards[card].name

    def card_text(self, card: str) -> tuple[str, ...]:
        return tuple(note.value for note in self.setup.cards[card].face().notes)

    def door(self, door: str) -> str:
        return self.setup.glossary.entries("door")[door].title

    def area(self, area: str) -> str:
        return self.setup.glossary.entries("area")[area].title

    def deck(self, deck: str) -> str:
        return self.setup.glossary.entries("deck")[deck].title

    def terminal(self, terminal: str) -> str:
        return self.setup.terminals[terminal].title

    def terminal_square(self, terminal: str) -> Square:
        return self.setup.grid.square(self.setup.terminals[terminal].cell)

    def marker(self, marker_id: str) -> str:
        return {each.id: each for each in self.setup.mission.board.markers}[marker_id].title

    def objective(self, objective_id: str) -> str:
        objective = {each.id: each for each in self.setup.mission.objectives}[objective_id]
        return objective_sentence(objective, self.setup.glossary, OBJECTIVE_KINDS)

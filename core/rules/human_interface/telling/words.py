"""Names and sums as the log, the prompts and the previews write them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from core.content.cards import MARK
from core.play.refereeing import names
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


@lru_cache(maxsize=256)
def marked_text(setup: Setup, card: str) -> str:
    """A card's text, a line to a note, with its placeholders marked."""
    return "\n".join(note.value + MARK * note.placeholder for note in setup.cards[card].face().notes)


class Names(names.Names):
    setup: Setup

    def card(self, card: str) -> str:
        return "bare hands" if card == UNARMED else super().card(card)

    def card_text(self, card: str) -> tuple[str, ...]:
        return tuple(note.value for note in self.setup.cards[card].face().notes)

    def tied(self, question: str, choice: str) -> str:
        """One of the entries, areas or models that cards are drawn between."""
        return choice if question == "entry" else self.area(choice) if question == "area" else self.model(choice)

    def deck(self, deck: str) -> str:
        return self.setup.glossary.entries("deck")[deck].title

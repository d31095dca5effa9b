"""Finding a card from the little that a player types of its name."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from string import ascii_uppercase

from core.play.presentation.draws import Card

_TABLE_KEYS = "CHIPS"
"""Letters that players are used to pressing for something else."""
_NEAR_ENOUGH = 0.72


def matching(cards: Sequence[Card], typed: str) -> list[Card]:
    """The best first, and among equals those that are still in the deck. A misspelling counts if nothing else does."""
    wanted = "".join(_words(typed))
    ranked = [(rank, card) for card in cards if (rank := _rank(_words(card.name), wanted)) is not None]
    if not ranked:
        ranked = [(-share, card) for card in cards if (share := _likeness(card.name, wanted)) >= _NEAR_ENOUGH]
    return [card for _, card in sorted(ranked, key=lambda each: (each[0], bool(each[1].doubt and each[1].left == 0)))]


def keys_for(cards: Iterable[Card]) -> dict[str, Card]:
    """A card with no digit gets an initial of its name, or failing that any free letter."""
    keys: dict[str, Card] = {}
    for card in cards:
        words = [word.upper() for word in _words(card.name)]
        letters = (*(word[0] for word in words), *"".join(words), *ascii_uppercase)
        free = (key for key in letters if key in ascii_uppercase and key not in keys and key not in _TABLE_KEYS)
        if key := card.digit or next(free, ""):
            keys[key] = card
    return keys


def _words(name: str) -> list[str]:
    """Without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c) and c not in "'’"))


def _rank(words: list[str], wanted: str) -> float | None:
    whole = "".join(words)
    fits = (
        whole == wanted,
        whole.startswith(wanted),
        any("".join(words[number:]).startswith(wanted) for number in range(len(words))),
        "".join(word[0] for word in words).startswith(wanted),
        wanted in whole,
    )
    return fits.index(True) if any(fits) else None


def _likeness(name: str, wanted: str) -> float:
    return SequenceMatcher(None, "".join(_words(name))[: len(wanted)], wanted).ratio()

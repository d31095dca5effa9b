"""What can be asked of a printout. Free of Qt, so that the command line can list it without loading that."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from core.files.record import Record

LEAST_SQUARE_MM, MOST_SQUARE_MM = 5, 150


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


class Matter(StrEnum):
    SHEET = "sheet"
    BOARD = "board"
    CARDS = "cards"
    TOKENS = "tokens"
    DASHBOARDS = "dashboards"
    REFERENCE = "reference"
    BOOKLET = "booklet"
    ROSTER = "roster"


class CardSet(StrEnum):
    MODELS = "models"
    """With their equipment, and whatever else the game hands out."""
    DECKS = "decks"
    ALL = "all"
    """Every deck, and one of each card of a kind that is in none."""


class Order(Record):
    paper: Paper = Paper.A4
    greyscale: bool = False
    for_players: bool = False
    square_mm: Annotated[float, Field(ge=LEAST_SQUARE_MM, le=MOST_SQUARE_MM)] | None = None
    """By default, the game's own."""
    usual_square_mm: float = 30
    """That of the game for which `square_mm` was chosen, so that it is not carried over to a different board."""
    cards: CardSet = CardSet.MODELS
    backs: bool = True

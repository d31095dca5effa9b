"""The kinds of card in Human Interface."""

from core.content.cards import Card
from core.content.tiles import TileCard
from core.rules.human_interface.cards.box import Box
from core.rules.human_interface.cards.decks import AdrenalineCard, AgendaCard, CanDoCard, EventCard, Program
from core.rules.human_interface.cards.equipment import Equipment, Gear, Neurochip, Weapon
from core.rules.human_interface.cards.models import (
    LOCATIONS,
    MERCENARY,
    CharacterClass,
    IdCard,
    NeutralCard,
    OpforCard,
    on_side,
)
from core.rules.human_interface.cards.printed import Printed

__all__ = [
    "CARD_KINDS",
    "LOCATIONS",
    "MERCENARY",
    "AdrenalineCard",
    "AgendaCard",
    "Box",
    "CanDoCard",
    "CharacterClass",
    "Equipment",
    "EventCard",
    "Gear",
    "IdCard",
    "Neurochip",
    "NeutralCard",
    "OpforCard",
    "Printed",
    "Program",
    "Weapon",
    "on_side",
]

CARD_KINDS: dict[str, type[Card]] = {
    "character": IdCard,
    "opfor": OpforCard,
    "neutral": NeutralCard,
    "weapon": Weapon,
    "gear": Gear,
    "neurochip": Neurochip,
    "program": Program,
    "cando": CanDoCard,
    "adrenaline": AdrenalineCard,
    "tactical-response": EventCard,
    "collateral-damage": EventCard,
    "unexpected-event": EventCard,
    "hidden-objective": EventCard,
    "secret-agenda": AgendaCard,
    "tile": TileCard,
    "box": Box,
}

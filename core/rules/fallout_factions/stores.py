"""What a crew has as a whole: the names in a team's `stores`. A chem's doses go by its card's id."""

from collections.abc import Mapping
from typing import TypeAlias

from core.content.catalogue import Catalogue
from core.mission.rules import StoreKind
from core.rules.fallout_factions.cards import ChemCard

Stores: TypeAlias = Mapping[str, int]

TIER, PARTS, EXPERIENCE, HOME, RETIRED, NEXT_SCENARIO = "tier", "parts", "experience", "home", "retired", "scenario"
TOP_TIER = 3
MOST_DOSES = 3
LOCATIONS = {1: "the Docks", 2: "the Foundry", 3: "the Heights", 4: "the Mall", 5: "the Underpass"}
WASTELAND = 0
"""The neutral ground, which nobody controls or scouts."""


def control(location: int) -> str:
    return f"control-{location}"


def scouting(location: int) -> str:
    return f"scouting-{location}"


def location_name(location: int) -> str:
    return LOCATIONS.get(location, "the Wasteland")


def tier_of(stores: Stores) -> int:
    return min(max(stores.get(TIER, 1), 1), TOP_TIER)


def in_campaign(stores: Stores) -> bool:
    """A crew settles on its Home Turf after its first game."""
    return stores.get(HOME, 0) in LOCATIONS


def scenario_chooser(face: int, weaker: str, stronger: str) -> str:
    """Which of the two a d10 lets choose the scenario and attack. Neither, if it calls for a Skirmish."""
    return weaker if face <= 4 else stronger if face >= 8 else ""


def doses(stores: Stores, cards: Catalogue) -> dict[str, int]:
    return {chem.id: min(stores[chem.id], MOST_DOSES) for chem in cards.of(ChemCard) if stores.get(chem.id)}


def store_kinds(cards: Catalogue) -> dict[str, StoreKind]:
    """Those that bear on a single game."""
    tier = StoreKind("Tier", "One Ploy for each Tier, and more Champions.", TOP_TIER, least=1)
    chems = {chem.id: StoreKind(chem.name, chem.meaning, MOST_DOSES) for chem in cards.of(ChemCard)}
    return {TIER: tier, **chems}

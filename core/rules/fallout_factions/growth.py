"""What a campaign makes of a model: the names in a member's `condition`, and what each adds to its cost."""

from collections.abc import Mapping
from typing import Literal, TypeAlias, get_args

Stat: TypeAlias = Literal["Strength", "Perception", "Endurance", "Charisma", "Intelligence", "Agility"]
Perk: TypeAlias = Literal[
    "Natural Leader", "Inspirational", "Power Armor", "Sprint", "Sticky Fingers", "Personal Stash", "Spotter"
]

SPECIAL: tuple[Stat, ...] = get_args(Stat)
"""Those that are tested."""
UPGRADE_COSTS: Mapping[str, tuple[int, int]] = {
    "Strength": (8, 5),
    "Perception": (8, 5),
    "Endurance": (10, 8),
    "Charisma": (5, 3),
    "Intelligence": (5, 3),
    "Agility": (8, 5),
    "Luck": (10, 8),
    "Health": (15, 10),
}
"""For a Champion and for a Grunt."""
STATS = tuple(UPGRADE_COSTS)

ABSENT = "absent"
LONGER, HARDER = "range", "dice"
"""The two changes to a weapon."""
CHANGE_COSTS = {LONGER: 4, HARDER: 6}
CHANGE_PARTS = {LONGER: 2, HARDER: 4}
MORE_RANGE = 4
CHANGE_WORDS = {LONGER: f"+{MORE_RANGE}″ range", HARDER: "+1 die"}


def upgrade_cost(stat: str, *, champion: bool) -> int:
    for_a_champion, for_a_grunt = UPGRADE_COSTS[stat]
    return for_a_champion if champion else for_a_grunt


def raised(stat: str) -> str:
    return stat.lower()


def lowered(stat: str) -> str:
    """By a Serious Injury."""
    return f"injured-{stat.lower()}"


def learnt(perk: Perk) -> str:
    return f"perk-{perk.lower().replace(' ', '-')}"


def changed(change: str, weapon: str) -> str:
    return f"{change}:{weapon}"


def upgrades(condition: Mapping[str, int]) -> int:
    return sum(condition.get(raised(stat), 0) for stat in STATS)


def serious_injuries(condition: Mapping[str, int]) -> list[Stat]:
    return [stat for stat in SPECIAL if condition.get(lowered(stat))]


def learnt_perks(condition: Mapping[str, int]) -> list[Perk]:
    return [perk for perk in get_args(Perk) if condition.get(learnt(perk))]


def weapon_changes(condition: Mapping[str, int]) -> list[tuple[str, str]]:
    """Each change, with the id of its weapon."""
    parts = (name.partition(":") for name, has in condition.items() if has)
    return [(change, weapon) for change, _, weapon in parts if weapon and change in CHANGE_COSTS]


def added_cost(condition: Mapping[str, int], *, champion: bool) -> int:
    trained = sum(condition.get(raised(stat), 0) * upgrade_cost(stat, champion=champion) for stat in STATS)
    return trained + sum(CHANGE_COSTS[change] for change, _ in weapon_changes(condition))

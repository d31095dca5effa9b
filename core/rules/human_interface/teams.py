"""Who may be in a team, and what they may carry."""

from collections import Counter
from collections.abc import Sequence

from core.rules.human_interface.cards import CharacterClass, Equipment, Gear, IdCard

CYBERPSYCHOSIS = 10
_CLASS_LIMITS: dict[CharacterClass, tuple[int, int]] = {
    "Team Leader": (1, 1),
    "Hacker": (1, 2),
    "Ronin": (0, 2),
    "Skimmer": (0, 2),
    "Uberboy": (0, 2),
}


def loadout_faults(model: IdCard, equipment: Sequence[Equipment]) -> list[str]:
    faults = []
    limit = 2 if model.opposition else 4  # HI-EQUIP-1
    if len(equipment) > limit:
        faults.append(f"{model.name} can carry {limit} equipment cards, not {len(equipment)}.")
    for item in equipment:
        if item.classes and set(item.classes).isdisjoint(model.classes) and item.id not in model.equipment:
            faults.append(f"{model.name} cannot use {item.name}: it is only for a {' or '.join(item.classes)}.")
    gear = [item for item in equipment if isinstance(item, Gear)]
    for name, copies in Counter(item.name for item in gear).items():
        if copies > 1:
            faults.append(f"{model.name} has no use for a second {name}.")
    cybershock = sum(item.cybershock for item in gear)
    if cybershock >= CYBERPSYCHOSIS:
        faults.append(f"{model.name} would start with {cybershock} Cybershock, and {CYBERPSYCHOSIS} is cyberpsychosis.")
    return faults


def team_faults(models: Sequence[IdCard]) -> list[str]:
    """HI-TEAM-1 to HI-TEAM-4."""
    faults = []
    factions = list(dict.fromkeys(model.faction for model in models))
    if len(factions) > 1:
        faults.append(f"A team shares one faction, but this one mixes {' and '.join(factions)}.")
    for character_class, (fewest, most) in _CLASS_LIMITS.items():
        count = sum(character_class in model.classes for model in models)
        if count < fewest:
            faults.append(f"A team needs a {character_class}.")
        elif count > most:
            faults.append(f"A team has at most {most} of the {character_class} class, not {count}.")
    return faults

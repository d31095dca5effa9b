"""Who may be in a team, and what they may carry."""

from collections import Counter
from collections.abc import Iterator, Sequence

from core.rules.human_interface.abilities import modifiers, standing, total
from core.rules.human_interface.cards import MERCENARY, CharacterClass, Equipment, Gear, IdCard, Neurochip, Weapon

CYBERPSYCHOSIS = 10
NEUROCHIP_SLOTS = (2, 1)
"""While Healthy and while Crippled (HI-EQUIP-6)."""

_CLASS_LIMITS: dict[CharacterClass, tuple[int, int]] = {
    "Team Leader": (1, 1),
    "Hacker": (1, 2),
    "Ronin": (0, 2),
    "Skimmer": (0, 2),
    "Uberboy": (0, 2),
}


def starting_cybershock(model: IdCard, equipment: Sequence[Equipment]) -> int:
    """HI-SETUP-8."""
    adjustments = modifiers(
        (each for card in (model, *equipment) for each in standing(card.abilities, "")), "cybershock"
    )
    return max(0, sum(item.cybershock for item in equipment if isinstance(item, Gear)) + total(adjustments))


def loadout_faults(model: IdCard, equipment: Sequence[Equipment], *, opposition: bool = False) -> list[str]:
    faults = list(carrying_faults(model, equipment, opposition=opposition))
    cybershock = starting_cybershock(model, equipment)
    if cybershock >= CYBERPSYCHOSIS and not opposition:
        faults.append(f"{model.name} would start with {cybershock} Cybershock, and {CYBERPSYCHOSIS} is cyberpsychosis.")
    return faults


def carrying_faults(model: IdCard, equipment: Sequence[Equipment], *, opposition: bool = False) -> Iterator[str]:
    """The limits that hold in play too (HI-EQUIP-1, HI-EQUIP-6, HI-CHAR-7, R-45)."""
    chips = sum(isinstance(item, Neurochip) for item in equipment)
    limit = 2 if opposition else 4
    if len(equipment) - chips > limit:
        yield f"{model.name} can carry {limit} equipment cards, not {len(equipment) - chips}."
    if chips > NEUROCHIP_SLOTS[0]:
        yield f"{model.name} has slots for {NEUROCHIP_SLOTS[0]} neurochips, not {chips}."
    for item in equipment:
        if item.classes and set(item.classes).isdisjoint(model.classes) and item.id not in model.equipment:
            yield f"{model.name} cannot use {item.name}: it is only for a {' or '.join(item.classes)}."
    for name, copies in Counter(item.name for item in equipment if not isinstance(item, Weapon)).items():
        if copies > 1:
            yield f"{model.name} has no use for a second {name}."


def team_faults(models: Sequence[IdCard]) -> list[str]:
    """HI-TEAM-1 to HI-TEAM-6. A model with two classes counts for both (R-101)."""
    faults = list(_faction_faults(models))
    for character_class, (fewest, most) in _CLASS_LIMITS.items():
        count = sum(character_class in model.classes for model in models)
        if count < fewest:
            faults.append(f"A team needs a {character_class}.")
        elif count > most:
            faults.append(f"A team has at most {most} of the {character_class} class, not {count}.")
    return faults


def availability_faults(equipment: Sequence[Equipment]) -> Iterator[str]:
    """For all that one team carries."""
    for item in {item.id: item for item in equipment}.values():
        copies = sum(other.id == item.id for other in equipment)
        if item.availability is not None and copies > item.availability:
            yield f"A team may have {item.availability} of {item.name}, not {copies}."


def _faction_faults(models: Sequence[IdCard]) -> Iterator[str]:
    drones = [model for model in models if {"Drone", "Heavy Assault Drone"}.intersection(model.classes)]
    people = [model for model in models if model not in drones]
    factions = list(dict.fromkeys(model.faction for model in people if model.faction != MERCENARY))
    if len(factions) > 1:
        yield f"A team shares one faction, but this one mixes {' and '.join(factions)}."
    if len(drones) > 2:
        yield f"A team has at most 2 drones, not {len(drones)}."
    if sum(drone.faction not in factions for drone in drones) > 1:
        yield "A team has at most 1 drone of another faction."
    mercenaries = sum(model.faction == MERCENARY for model in people)
    if mercenaries > sum(model.faction in factions for model in models) // 2:
        yield "A team has at most one Mercenary for every two models of its faction."

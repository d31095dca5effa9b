"""Who may be in a team, and what they may carry."""

from collections import Counter
from collections.abc import Iterator, Sequence

from core.mission.rules import TeamRule
from core.rules.human_interface.abilities import modifiers, standing, total
from core.rules.human_interface.cards import MERCENARY, CharacterClass, Equipment, Gear, IdCard, Neurochip, Weapon
from core.script.wording import listed

CYBERPSYCHOSIS = 10
EQUIPMENT_SLOTS = 4
NEUROCHIP_SLOTS, CRIPPLED_NEUROCHIP_SLOTS = 2, 1  # HI-EQUIP-6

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


def loadout_faults(
    model: IdCard, equipment: Sequence[Equipment], *, opposition: bool = False, carried_cybershock: int = 0
) -> list[str]:
    faults = list(carrying_faults(model, equipment, opposition=opposition))
    cybershock = starting_cybershock(model, equipment) + carried_cybershock
    if cybershock >= CYBERPSYCHOSIS and not opposition:
        faults.append(f"{model.name} would start with {cybershock} Cybershock, and {CYBERPSYCHOSIS} is cyberpsychosis.")
    return faults


def carrying_faults(model: IdCard, equipment: Sequence[Equipment], *, opposition: bool = False) -> Iterator[str]:
    """The limits that hold in play too (HI-EQUIP-1, HI-EQUIP-6, HI-CHAR-7, R-45)."""
    chips = sum(isinstance(item, Neurochip) for item in equipment)
    limit = 2 if opposition else EQUIPMENT_SLOTS
    if len(equipment) - chips > limit:
        yield f"{model.name} can carry {limit} equipment cards, not {len(equipment) - chips}."
    if chips > NEUROCHIP_SLOTS:
        yield f"{model.name} has slots for {NEUROCHIP_SLOTS} neurochips, not {chips}."
    for item in equipment:
        if item.classes and set(item.classes).isdisjoint(model.classes) and item.id not in model.equipment:
            yield f"{model.name} cannot use {item.name}: it is only for a {' or '.join(item.classes)}."
    for name, copies in Counter(item.name for item in equipment if not isinstance(item, Weapon)).items():
        if copies > 1:
            yield f"{model.name} may carry only one {name}."


def team_rules(models: Sequence[IdCard]) -> list[TeamRule]:
    """HI-TEAM-1 to HI-TEAM-6. A model with two classes counts for both (R-101)."""
    return [*_faction_rules(models), *(_class_rule(models, each) for each in _CLASS_LIMITS)]


def team_faults(models: Sequence[IdCard]) -> list[str]:
    return [rule.fault for rule in team_rules(models) if rule.fault]


def availability_faults(equipment: Sequence[Equipment]) -> Iterator[str]:
    """For all that one team carries."""
    for item in {item.id: item for item in equipment}.values():
        copies = sum(other.id == item.id for other in equipment)
        if item.availability is not None and copies > item.availability:
            yield f"A team may have {item.availability} of {item.name}, not {copies}."


def _class_rule(models: Sequence[IdCard], character_class: CharacterClass) -> TeamRule:
    fewest, most = _CLASS_LIMITS[character_class]
    count = sum(character_class in model.classes for model in models)
    number = f"Exactly {most}" if fewest == most else f"{fewest} or {most}" if fewest else f"At most {most}"
    text = f"{number} {character_class}{'s' * (most > 1 and character_class != 'Ronin')}"
    if count < fewest:
        return TeamRule(text, str(count), f"A team needs a {character_class}.", lacking=True)
    return _limit(text, count, most, f"A team has at most {most} of the {character_class} class, not {count}.")


def _faction_rules(models: Sequence[IdCard]) -> Iterator[TeamRule]:
    drones = [model for model in models if {"Drone", "Heavy Assault Drone"}.intersection(model.classes)]
    people = [model for model in models if model not in drones]
    factions = list(dict.fromkeys(model.faction for model in people if model.faction != MERCENARY))
    mixed = f"A team shares one faction, but this one mixes {' and '.join(factions)}."
    yield TeamRule("One faction", listed(factions) or "None yet", mixed * (len(factions) > 1))
    yield _limit("At most 2 drones", len(drones), 2, f"A team has at most 2 drones, not {len(drones)}.")
    foreign = sum(drone.faction not in factions for drone in drones)
    yield _limit("At most 1 drone of another faction", foreign, 1, "A team has at most 1 drone of another faction.")
    yield _limit(
        "At most 1 Mercenary to 2 faction models",
        sum(model.faction == MERCENARY for model in people),
        sum(model.faction in factions for model in models) // 2,
        "A team has at most one Mercenary for every two models of its faction.",
    )


def _limit(text: str, count: int, most: int, fault: str) -> TeamRule:
    return TeamRule(text, f"{count} of {most}", fault * (count > most))

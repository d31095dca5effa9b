"""The sums of an attack, before any card is drawn."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from core.board.bits import Cell
from core.rules.human_interface.abilities import Modifier
from core.rules.human_interface.position import Position
from core.rules.human_interface.state import Model

UNARMED = "unarmed"

Style: TypeAlias = Literal["plain", "aimed", "fast"]

_STYLE_TERMS = {"plain": (), "aimed": (Modifier("Aimed Attack", 3),), "fast": (Modifier("Fast Attack", -3),)}
_REACTION_TERMS = {"instinctive": (), "dodge": (Modifier("Dodge", 3),), "take-cover": (Modifier("Take Cover", 3),)}


@dataclass(slots=True)
class Strike:
    attacker: Model
    target: Model
    weapon: str
    style: Style
    ranged: bool
    terms: tuple[Modifier, ...]
    damage: tuple[Modifier, ...]
    tac: int
    """What the target adds to its reaction."""

    @property
    def facts(self) -> tuple[str, ...]:
        """The conditions that abilities may ask about."""
        return _facts(self.ranged, self.style)

    @property
    def tac_terms(self) -> tuple[Modifier, ...]:
        return (Modifier("TAC", self.tac),) if self.tac else ()


def weapons_against(position: Position, attacker: Model, target: Model, origin: Cell | None = None) -> list[str]:
    """What can be used on a target that is in sight (HI-ATK-3 to HI-ATK-10, R-36 to R-38)."""
    origin = attacker.cell if origin is None else origin
    weapons = position.profile(attacker).weapons.values()
    distance = position.grid.range(origin, target.cell)
    if distance == 1 and position.on_or_beside(origin, target.cell):
        return [*(weapon.id for weapon in weapons if not weapon.heavy), UNARMED]
    return [w.id for w in weapons if distance <= w.reach and not (w.close_combat and w.reach == 1)]


def plan_strike(
    position: Position, attacker: Model, target: Model, weapon_id: str, style: Style, origin: Cell | None = None
) -> Strike:
    """With one of the `weapons_against` that target. `origin` asks how it would go from another square."""
    origin = attacker.cell if origin is None else origin
    profile = position.profile(attacker)
    physical = profile.physical[attacker.crippled]
    weapon = profile.weapons.get(weapon_id)
    distance = position.grid.range(origin, target.cell)
    adjacent = distance == 1 and position.on_or_beside(origin, target.cell)
    ranged = weapon is not None and not weapon.close_combat and not adjacent
    facts = _facts(ranged, style)

    terms = (
        Modifier("Physical", physical),
        *_STYLE_TERMS[style],
        *profile.modifiers("attack", "test", facts, weapon_id),
    )
    if weapon is None:
        damage = Modifier("Unarmed", max(4, physical - 2))  # HI-ATK-12
    elif distance <= weapon.effective_range:
        damage = Modifier(weapon.name, weapon.effective_damage)
    else:
        damage = Modifier(f"{weapon.name} at long range", weapon.maximum_damage)
    if weapon is not None and adjacent and not weapon.close_combat:
        terms += (Modifier("Gun in close combat", -3),)  # HI-ATK-11
    extra_damage = profile.modifiers("attack", "damage", facts, weapon_id)
    tac = position.tac(attacker.side, origin, target.cell) if ranged else 0  # HI-TAC-4
    return Strike(attacker, target, weapon_id, style, ranged, terms, (damage, *extra_damage), tac)


def defence(position: Position, strike: Strike, reaction: str) -> tuple[Modifier, ...]:
    """The target's sum for a reaction on Speed (HI-REACT-3, HI-REACT-7, HI-REACT-8, R-33)."""
    target = strike.target
    profile = position.profile(target)
    return (
        Modifier("Speed", max(0, profile.speed[target.crippled] - target.slowed)),
        *_REACTION_TERMS[reaction],
        *profile.modifiers("defend", "test", strike.facts),
        *strike.tac_terms,
    )


def armour(position: Position, strike: Strike, location: str) -> tuple[Modifier, ...]:
    profile = position.profile(strike.target)
    return (Modifier("Armour", profile.card.armour(location)), *profile.modifiers("defend", "armour", strike.facts))


def location_of(card: int) -> str:
    """HI-DMG-1."""
    return "legs" if card <= 4 else "arms" if card <= 6 else "chest" if card <= 9 else "head"


def wounds_from(damage: int, armour: int, location: str) -> int:
    """HI-DMG-3, HI-DMG-4, R-40."""
    return max(0, damage - armour) + (location == "head")


def _facts(ranged: bool, style: Style) -> tuple[str, ...]:
    return ("ranged" if ranged else "close-combat", style)

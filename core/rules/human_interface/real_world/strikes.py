"""The sums of an attack, before any card is drawn."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from core.board.bits import Cell
from core.rules.human_interface.abilities import Modifier, modifiers, standing
from core.rules.human_interface.cards import Weapon
from core.rules.human_interface.position import Position
from core.rules.human_interface.profile import Ability, abilities_of
from core.rules.human_interface.state import Model

UNARMED = "unarmed"

Style: TypeAlias = Literal["plain", "aimed", "fast", "follow-up", "blast"]

_STYLE_TERMS = {"aimed": (Modifier("Aimed Attack", 3),), "fast": (Modifier("Fast Attack", -3),)}
_REACTION_TERMS = {"instinctive": (), "dodge": (Modifier("Dodge", 3),), "take-cover": (Modifier("Take Cover", 3),)}
_AT_LONG_RANGE = " at long range"
_GUN_IN_CLOSE_COMBAT = Modifier("Gun in close combat", -3)


@dataclass(slots=True)
class Strike:
    attacker: Model
    target: Model
    weapon: str
    style: Style
    facts: tuple[str, ...]
    """The circumstances that abilities may ask about."""
    terms: tuple[Modifier, ...]
    base_damage: Modifier
    tac: int = 0
    """What the target adds to its reaction."""
    mine: Weapon | None = None
    """A mine goes off by itself, so its own card counts and none of its layer's (R-50)."""

    @property
    def ranged(self) -> bool:
        return self.facts[0] == "ranged"

    @property
    def at_long_range(self) -> bool:
        return self.base_damage.name.endswith(_AT_LONG_RANGE)

    @property
    def tac_terms(self) -> tuple[Modifier, ...]:
        return _tac_terms(self.tac)


def weapons_against(position: Position, attacker: Model, target: Model, origin: Cell | None = None) -> list[str]:
    """What can be used on a target that is in sight (HI-ATK-3 to HI-ATK-10, R-36 to R-38)."""
    origin = attacker.cell if origin is None else origin
    distance, adjacent = _separation(position, origin, target.cell)
    return position.recall(_weapons_at, attacker, distance, adjacent).copy()


def plan_strike(
    position: Position, attacker: Model, target: Model, weapon_id: str, style: Style, origin: Cell | None = None
) -> Strike:
    """With one of the `weapons_against` that target. `origin` asks how it would go from another square."""
    if origin is None:
        origin = attacker.cell
    elif origin != attacker.cell and position.sheet(attacker).unsettled:
        attacker = replace(attacker, cell=origin)
    distance, adjacent = _separation(position, origin, target.cell)
    facts, terms, base = position.recall(_attack_sums, attacker, weapon_id, style, distance, adjacent)
    tac = position.tac(attacker.side, origin, target.cell) if facts[0] == "ranged" and not adjacent else 0  # HI-TAC-4
    return Strike(attacker, target, weapon_id, style, facts, terms, base, tac)


def _separation(position: Position, origin: Cell, target: Cell) -> tuple[int, bool]:
    """The range, and whether the two are adjacent."""
    distance = position.grid.range(origin, target)
    return distance, distance <= 1 and position.on_or_beside(origin, target)


def _weapons_at(position: Position, attacker: Model, distance: int, adjacent: bool) -> list[str]:
    weapons = position.profile(attacker).weapons.values()
    if adjacent:
        usable = (w.id for w in weapons if not w.heavy or position.has(attacker, "shoot-adjacent", (), w.id))
        return [*usable, UNARMED]
    return [w.id for w in weapons if distance <= w.reach and not (w.close_combat and w.reach == 1)]


def _attack_sums(
    position: Position, attacker: Model, weapon_id: str, style: Style, distance: int, adjacent: bool
) -> tuple[tuple[str, ...], tuple[Modifier, ...], Modifier]:
    """A strike's facts, terms and base damage."""
    weapon = position.profile(attacker).weapons.get(weapon_id)
    gun = weapon is not None and not weapon.close_combat
    ranged = gun and (not adjacent or position.has(attacker, "shoot-adjacent", (), weapon_id))  # HI-ATK-5
    facts = ("ranged" if ranged else "close-combat", style)

    terms = position.stat_terms(attacker, "physical") + _STYLE_TERMS.get(style, ())
    terms += position.terms(attacker, "attack", facts, weapon_id)
    if gun and not ranged:
        terms += (_GUN_IN_CLOSE_COMBAT,)  # HI-ATK-11
    if weapon is None:
        base = Modifier("Unarmed", max(4, position.stat(attacker, "physical") - 2))  # HI-ATK-12, R-39
    elif adjacent or distance <= weapon.effective_range:
        base = Modifier(weapon.name, weapon.effective_damage)
    else:
        base = Modifier(weapon.name + _AT_LONG_RANGE, weapon.maximum_damage)
    return facts, terms, base


def defence(position: Position, strike: Strike, reaction: str) -> tuple[Modifier, ...]:
    """The target's sum for a reaction on Speed (HI-REACT-3, HI-REACT-7, HI-REACT-8, R-33)."""
    return position.recall(_defence, strike.target, strike.facts, reaction, strike.tac)


def _defence(
    position: Position, target: Model, facts: tuple[str, ...], reaction: str, tac: int
) -> tuple[Modifier, ...]:
    helps = position.terms(target, "defence", (*facts, reaction))
    return position.stat_terms(target, "speed") + _REACTION_TERMS[reaction] + helps + _tac_terms(tac)


def _tac_terms(tac: int) -> tuple[Modifier, ...]:
    return (Modifier("TAC", tac),) if tac else ()


def damage(position: Position, strike: Strike, location: str, side: str = "") -> tuple[Modifier, ...]:
    facts = (*strike.facts, location, side)
    if strike.mine:
        effects = position.in_force(standing(strike.mine.abilities, strike.mine.name), strike.attacker)
        return (strike.base_damage, *modifiers(effects, "damage", facts))
    return (strike.base_damage, *position.terms(strike.attacker, "damage", facts, strike.weapon))


def abilities(position: Position, strike: Strike, when: str) -> list[Ability]:
    """What the attacker's cards do at that moment of the strike."""
    if strike.mine:
        return abilities_of(strike.mine, when)
    return position.profile(strike.attacker).triggered(when, strike.weapon)


def armour(position: Position, strike: Strike, location: str, side: str = "") -> tuple[Modifier, ...]:
    return position.recall(_armour, strike.target, strike.facts, location, side)


def _armour(
    position: Position, target: Model, facts: tuple[str, ...], location: str, side: str
) -> tuple[Modifier, ...]:
    worn = Modifier("Armour", position.profile(target).card.armour(location))
    return (worn, *position.terms(target, "armour", (*facts, location, side)))


def location_of(card: int) -> str:
    """HI-DMG-1."""
    return "legs" if card <= 4 else "arms" if card <= 6 else "chest" if card <= 9 else "head"


def side_of(position: Position, card: int) -> str:
    """Which leg or arm, if the game tells them apart (HI-ADV-6)."""
    if not position.rules.sided_locations or card > 6:
        return ""
    return "left" if card in (1, 2, 5) else "right"


def wounds_from(damage: int, armour: int, location: str) -> int:
    """HI-DMG-3, HI-DMG-4, R-40."""
    return max(0, damage - max(0, armour)) + (location == "head")

"""Every modifier to a roll and to damage, by name. The rules, previews and the bot all read them here."""

from typing import NamedTuple

from core.board.bits import Cell, Cells
from core.rules.dice_tiers.cards import Attribute
from core.rules.dice_tiers.odds import Blow
from core.rules.dice_tiers.profile import Weapon, profile
from core.rules.dice_tiers.sides import engaged_with, friends_within
from core.rules.dice_tiers.state import Fighter, State, View
from core.rules.dice_tiers.tiers import Modifier, Pool, Sizes, sizes_for

BLESSING: Modifier = ("Blessing", 1)
AIM: Modifier = ("Aim", 1)
STEADY: Modifier = ("Steady", 1)
LONG_RANGE: Modifier = ("Long range", -1)
ON_THE_MOVE: Modifier = ("On the move", -1)
COVER: Modifier = ("Cover", -1)
INTO_MELEE: Modifier = ("Into melee", -1)
FREE_ATTACK: Modifier = ("Free attack", -1)
_BY_STATE: dict[State, Modifier] = {
    State.JAMMED: ("Signal Jam", -1),
    State.FAVOURED: BLESSING,
    State.OFF_BALANCE: ("Off balance", -1),
    State.RATTLED: ("Rattled", -1),
    State.DETUNED: ("Detuned", -1),
    State.SHIELDED: ("Force Field", 2),
    State.TALKATIVE: ("Talkative", 1),
}
SNUB_RANGE = 6
STEADYING_RANGE = 3


class Attack(NamedTuple):
    attacker: Fighter
    target: Fighter
    weapon: Weapon


def pool(view: View, model: Fighter, attribute: Attribute) -> Pool:
    """With whatever applies to every roll of that attribute."""
    own = profile(view, model)
    modifiers: list[Modifier] = []
    if shift := model.shifts.get(attribute):
        modifiers.append(("Promotion" if shift > 0 else "Injury", shift))
    if model.states:
        modifiers += _from_states(model, State.JAMMED, State.FAVOURED)
        if attribute == "Defense":
            modifiers += _from_states(model, State.OFF_BALANCE)
    if attribute == "Defense" and "Grit" in own.traits and 2 * model.health < model.full_health:
        modifiers.append(("Grit", 1))
    if attribute == "Combat" and "Frenzy" in own.traits and len(engaged_with(view, model)) > 1:
        modifiers.append(("Frenzy", 1))
    return Pool(attribute, own.tiers[attribute], tuple(modifiers), model.id)


def sizes(own: Pool, other: Pool) -> Sizes:
    return sizes_for(own.reach, other.reach)


def tries(view: View, own: Pool) -> int:
    """For a roll that a model makes of its own accord."""
    return 2 if own.title == "Wits" and "Thorough" in profile(view, view.models[own.model]).traits else 1


def attacking(view: View, attack: Attack) -> Pool:
    attacker, _, weapon = attack
    modifiers = _shooting(view, attack) if weapon.style == "Ranged" else [] if weapon.id else [("Improvised", -2)]
    if attacker.states:
        modifiers += _from_states(attacker, State.RATTLED)
    return pool(view, attacker, "Combat").plus(*modifiers)


def defending(view: View, attack: Attack) -> Pool:
    defence = pool(view, attack.target, "Defense")
    return defence.plus(*_from_states(attack.target, State.SHIELDED)) if attack.weapon.style == "Ranged" else defence


def riposting(view: View, model: Fighter) -> Pool:
    return pool(view, model, "Combat").plus(("Riposte", -1))


def casting(view: View, model: Fighter) -> Pool:
    return pool(view, model, "Wits").plus(*_from_states(model, State.DETUNED))


def searching(view: View, model: Fighter) -> Pool:
    wits, bonus = pool(view, model, "Wits"), profile(view, model).search_bonus
    return wits.plus(("Gear", bonus)) if bonus else wits


def interrogating(view: View, model: Fighter, coworker: Fighter) -> Pool:
    wits = pool(view, model, "Wits").plus(*_from_states(coworker, State.TALKATIVE))
    return wits.plus(("Wounded Coworker", 1)) if is_wounded(coworker) else wits


def nerve(view: View, model: Fighter) -> Pool:
    wits = pool(view, model, "Wits")
    return wits.plus(("A friend near", 1)) if friends_within(view, model, STEADYING_RANGE) else wits


def blow(view: View, attack: Attack, *, riposte: bool = False) -> Blow:
    attacker, target, weapon = attack
    heavy = weapon.style == "Melee" and "Heavy hitter" in profile(view, attacker).traits
    return blow_of(weapon, armour(view, target), heavy=heavy, wounded=is_wounded(target), riposte=riposte)


def blow_of(weapon: Weapon, points: int, *, heavy: bool, wounded: bool, riposte: bool = False) -> Blow:
    """Against so many points of armour."""
    quirks = weapon.quirks
    again = 2 if "Re-roll 1s and 2s" in quirks else int("Re-roll 1s" in quirks or (riposte and "Counter" in quirks))
    bonus = int(heavy) + int(wounded and "Cruel" in quirks)
    return Blow(weapon.die, bonus, max(0, points - weapon.ap), again)


def armour(view: View, model: Fighter) -> int:
    return max(0, profile(view, model).armour + model.shifts.get("Armour", 0))


def is_wounded(model: Fighter) -> bool:
    return model.health < model.full_health


def has_cover(view: View, origin: Cell, target: Cell) -> bool:
    return view.terrain.has_cover(origin, target) or view.terrain.clips_corner(origin, target, view.world.open_doors)


def field_of_fire(view: View, model: Fighter) -> Cells:
    """Where it could shoot with a long enough gun."""
    return view.grid.floor if model.states and model.state(State.PINGED) else view.sight(model.cell)


def _from_states(model: Fighter, *states: State) -> list[Modifier]:
    return [_BY_STATE[state] for state in states if model.state(state)]


def _shooting(view: View, attack: Attack) -> list[Modifier]:
    shooter, target, gun = attack
    moved, aim = view.world.acting == shooter.id and view.world.activation.moved, shooter.state(State.AIMING)
    found: list[Modifier] = []
    if aim and aim.source == target.id:
        found.append(AIM)
    if "Steady" in gun.quirks and not moved:
        found.append(STEADY)
    if moved and "Run and gun" not in profile(view, shooter).traits:
        found.append(ON_THE_MOVE)
    if "Snub" in gun.quirks and view.terrain.distance(shooter.cell, target.cell) > SNUB_RANGE:
        found.append(LONG_RANGE)
    if not shooter.state(State.PINGED) and has_cover(view, shooter.cell, target.cell):
        found.append(COVER)
    if engaged_with(view, target):
        found.append(INTO_MELEE)
    if shift := shooter.shifts.get("Shooting"):
        found.append(("Injury to shooting", shift))
    return found

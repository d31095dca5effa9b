"""The Critical tables. `tiers.critical` says when they are rolled on."""

from typing import NamedTuple

from core.play.decisions import Steps
from core.play.dice import roll_one
from core.play.refereeing.terms import OPPOSITION
from core.rules.dice_tiers import harm, routes, shoves
from core.rules.dice_tiers.cards import ATTRIBUTES, DamageType
from core.rules.dice_tiers.pools import Attack, armour
from core.rules.dice_tiers.profile import profile
from core.rules.dice_tiers.sides import allegiance, foes
from core.rules.dice_tiers.state import Fight, Fighter, State


class Wound(NamedTuple):
    """One line of a table."""

    words: str
    extra_die: int = 0
    lowers: tuple[str, ...] = ()
    state: State | None = None
    deed: str = ""


_D4, _D6 = Wound("d4 more damage", 4), Wound("d6 more damage", 6)
_BLEED, _STUN = Wound("bleeds", state=State.BLEEDING), Wound("stunned", state=State.STUNNED)
_COMBAT, _DEFENSE, _WITS = (Wound(f"{name} −1 DT", lowers=(name,)) for name in ATTRIBUTES)
_ALL, _MOVE = Wound("all attributes −1 DT", lowers=ATTRIBUTES), Wound("Move −1", lowers=("Move",))
_ARMOUR, _SHOOTING = Wound("armour −1", lowers=("Armour",)), Wound("shooting −1 DT", lowers=("Shooting",))
_DROP, _THROWN = Wound("drops a weapon", deed="drop"), Wound("thrown back d6 inches", deed="thrown")
_LURCH = Wound("Wits −1 DT, and moves toward the enemy", lowers=("Wits",), deed="lurch")
_FLEES, _TURNED = Wound("Flees", deed="flee"), Wound("the enemy runs its next activation", state=State.CONTROLLED)
_OUT, _DYING = Wound("Out of Action", deed="out"), Wound("Out of Action after the next round", state=State.DYING)

TABLES: dict[DamageType, tuple[Wound, ...]] = {
    "Bladed": (_D4, _BLEED, _MOVE, _DROP, _COMBAT, _OUT),
    "Blunt": (_D4, _STUN, _DEFENSE, _WITS, _MOVE, _OUT),
    "Projectile": (_D4, _BLEED, _DEFENSE, _DROP, _ALL, _OUT),
    "Energy": (_D4, _ARMOUR, _COMBAT, _MOVE, _SHOOTING, _OUT),
    "Explosive": (_D6, _STUN, _WITS, _THROWN, _MOVE, _OUT),
    "Toxic": (_D4, _BLEED, _COMBAT, _LURCH, _ALL, _DYING),
    "Static": (_D6, _FLEES, _COMBAT, _WITS, _TURNED, _OUT),
}


def wound_for(table: DamageType, total: int) -> Wound:
    return TABLES[table][min(total, 6) - 1]


def roll_wound(match: Fight, attack: Attack, bonus: int) -> Steps[Wound]:
    table, target = attack.weapon.damage_type, attack.target
    face = yield from roll_one(6, f"The {table} Critical table", attack.attacker.id)
    match.record("critical", model=target.id, at=match.at(target), table=table, face=face, bonus=bonus)
    return wound_for(table, face + bonus)


def inflict(match: Fight, attack: Attack, wound: Wound) -> Steps[None]:
    """After the damage. What is permanent marks even a model that the damage has put Out of Action."""
    attacker, target, _ = attack
    for stat in wound.lowers:
        if stat != "Armour" or armour(match, target):
            target.shifts[stat] = target.shifts.get(stat, 0) - 1
    target.maimed |= wound is _OUT or (wound is _DYING and not target.standing)
    if not target.standing:
        return
    if wound.state and not target.state(wound.state):
        source = _hijacker(match, attacker, target) if wound is _TURNED else attacker.id
        harm.impose(match, target, wound.state, source=source)
    yield from _carry_out(match, wound.deed, attacker, target)


def _hijacker(match: Fight, attacker: Fighter, target: Fighter) -> str:
    """The attacker's side, or after a friend's stray shot the rival squad. Failing those, the game itself."""
    side = allegiance(match, attacker)
    if side not in match.setup.sides:
        return OPPOSITION
    return side if side != target.side else match.setup.rival(side) or OPPOSITION


def _carry_out(match: Fight, deed: str, attacker: Fighter, target: Fighter) -> Steps[None]:
    if deed == "out":
        yield from harm.put_out(match, target, attacker)
    elif deed == "flee":
        harm.take_flight(match, target)
    elif deed == "drop" and (weapons := profile(match, target).in_hand):
        harm.drop_weapon(match, target, weapons[0].id)
    elif deed == "thrown":
        inches = yield from roll_one(6, "Inches thrown back", target.id)
        match.record("distance", model=target.id, face=inches)
        path = shoves.path_away(match, target, attacker.cell, inches)
        yield from shoves.shove(match, target, path, attacker, "is thrown")
    elif deed == "lurch":
        going = routes.range_of(match, target, routes.move_of(match, target))
        cell = routes.step_toward(match, target, match.contact_with(foes(match, target)), routes.safe_ends(going))
        if cell is not None:
            target.lose(State.AIMING)
            match.walk(target, going.route_to(cell), "lurches")

"""The three Fumble tables."""

from core.play.decisions import Steps
from core.play.dice import roll_one
from core.rules.dice_tiers import damage, harm
from core.rules.dice_tiers.odds import Blow
from core.rules.dice_tiers.pools import Attack
from core.rules.dice_tiers.profile import Weapon
from core.rules.dice_tiers.sides import friends_within
from core.rules.dice_tiers.state import Fight, Fighter, State

_MISHAPS = ("drops the weapon and takes its damage", "the weapon breaks and does its maximum to the wielder")
TABLES = {
    "Melee": ("stunned", "next Defense −1 DT", "hits itself", "hits a friend within 1 inch, or itself", *_MISHAPS),
    "Ranged": ("stunned", "next attack −1 DT", "hits itself", "hits a friend within 6 inches, or itself", *_MISHAPS),
    "Broadcast": (
        "stunned",
        "next cast −1 DT",
        "takes d4",
        "a friend within 6 inches, or the caster, takes d4",
        "takes d4 and loses the power for this game",
        "loses the power for good",
    ),
}
_CAUSE = "a Fumble"


def fumble_attack(match: Fight, model: Fighter, weapon: Weapon, bonus: int) -> Steps[None]:
    melee = weapon.style == "Melee"
    result = yield from _roll(match, model, weapon.style, bonus)
    if result <= 2:
        harm.impose(match, model, State.STUNNED if result == 1 else State.OFF_BALANCE if melee else State.RATTLED)
    elif result == 4 and (friend := (yield from by_lot(match, friends_within(match, model, 1 if melee else 6)))):
        yield from damage.graze(match, Attack(model, friend, weapon))
    elif result == 6:
        if weapon.id:
            harm.use_up(match, model, weapon.id)
        yield from harm.hurt(match, model, weapon.die, _CAUSE, maximum=weapon.die)
    else:
        if result == 5 and weapon.id:
            harm.drop_weapon(match, model, weapon.id)
        (face,) = yield from harm.weapon_die(model, Blow(weapon.die))
        yield from harm.hurt(match, model, face, _CAUSE, dice=[[weapon.die, face]])


def fumble_cast(match: Fight, model: Fighter, power: str, bonus: int) -> Steps[None]:
    result = yield from _roll(match, model, "Broadcast", bonus)
    if result <= 2:
        harm.impose(match, model, State.STUNNED if result == 1 else State.DETUNED)
    if result >= 5:
        model.powers = tuple(other for other in model.powers if other != power)
    if result == 6:
        model.lost += (power,)
    if 3 <= result <= 5:
        friend = yield from by_lot(match, friends_within(match, model, 6) if result == 4 else [])
        yield from harm.suffer(match, friend or model, 1, 4, _CAUSE)


def by_lot(match: Fight, models: list[Fighter], purpose: str = "Who is hit") -> Steps[Fighter | None]:
    if not models:
        return None
    labels = {model.id: match.setup.name(model.id) for model in models}
    return match.models[(yield from match.pick("lot", labels, purpose))]


def _roll(match: Fight, model: Fighter, table: str, bonus: int) -> Steps[int]:
    face = yield from roll_one(6, f"The {table} Fumble table", model.id)
    match.record("fumble", model=model.id, at=match.at(model), table=table, face=face, bonus=bonus)
    return min(6, face + bonus)

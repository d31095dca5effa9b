"""What a hit does."""

from core.play.decisions import Decision, Offer, Steps
from core.play.dice import roll_one
from core.play.tabletop.rulebook import IGNORE
from core.rules.dice_tiers import blessings, criticals, harm, pools, shoves
from core.rules.dice_tiers.blessings import Blessing
from core.rules.dice_tiers.odds import Blow
from core.rules.dice_tiers.pools import Attack
from core.rules.dice_tiers.routes import fall_dice
from core.rules.dice_tiers.sides import allegiance, has_player
from core.rules.dice_tiers.state import Fight, Fighter
from core.rules.dice_tiers.tiers import Critical

PLAIN = Critical(maximum=False)


def land(match: Fight, attack: Attack, critical: Critical = PLAIN, *, riposte: bool = False) -> Steps[None]:
    """A hit that was meant: its attacker may spend a Blessing on it, and follow it with Knockback."""
    attacker, blow = attack.attacker, pools.blow(match, attack, riposte=riposte)
    gains = not critical.maximum and blow.damage(blow.die) > blow.damage(1)
    if gains and Blessing.MAXIMUM in blessings.open_to(match, attacker):
        about = {"blow": list(blow), "target": attack.target.id}
        critical = critical._replace(maximum=(yield from blessings.offer(match, attacker, Blessing.MAXIMUM, **about)))
    faces = [] if critical.maximum else (yield from _blessed_die(match, attacker, blow))
    yield from _deal(match, attack, blow, faces, critical)
    if attack.weapon.knockback and attack.target.standing and attacker.standing:
        yield from _knock_back(match, attack)


def graze(match: Fight, attack: Attack, critical: Critical = PLAIN) -> Steps[None]:
    """A hit that nobody chooses anything about: a stray shot, a blast, or a Fumble on a friend."""
    blow = pools.blow(match, attack)
    faces = [] if critical.maximum else (yield from harm.weapon_die(attack.attacker, blow))
    yield from _deal(match, attack, blow, faces, critical)
    harm.provoke(match, attack.target, attack.attacker)


def _blessed_die(match: Fight, model: Fighter, blow: Blow) -> Steps[list[int]]:
    """A re-roll is offered only for a face in the lower half."""
    faces = yield from harm.weapon_die(model, blow)
    poor = 2 * faces[-1] <= blow.die and blow.damage(blow.die) > blow.damage(faces[-1])
    if poor and Blessing.RE_ROLL in blessings.open_to(match, model):
        about = {"die": blow.die, "face": faces[-1]}
        if (yield from blessings.offer(match, model, Blessing.RE_ROLL, **about)):
            faces.append((yield from roll_one(blow.die, "The re-roll", model.id)))
    return faces


def _deal(match: Fight, attack: Attack, blow: Blow, faces: list[int], critical: Critical) -> Steps[None]:
    """With no `faces`, the die counts as its maximum."""
    attacker, target, weapon = attack
    wound = None if critical.table is None else (yield from criticals.roll_wound(match, attack, critical.table))
    dice, rolled = [[blow.die, face] for face in faces[-1:]], faces[-1] if faces else blow.die
    if wound and wound.extra_die:
        dice.append([wound.extra_die, (yield from roll_one(wound.extra_die, "Critical damage", attacker.id))])
        rolled += dice[-1][1]
    sums = {"dice": dice, "spoilt": faces[:-1], "maximum": 0 if faces else blow.die}
    cause = f"the {match.cards.name(weapon.id)}" if weapon.id else "an improvised blow"
    yield from harm.hurt(
        match, target, blow.damage(rolled), cause, attacker, **sums, bonus=blow.bonus, armour=blow.armour
    )
    if wound:
        yield from criticals.inflict(match, attack, wound)


def _knock_back(match: Fight, attack: Attack) -> Steps[None]:
    """The game's own models push only where it means a fall."""
    attacker, target, weapon = attack
    path = shoves.path_away(match, target, attacker.cell, weapon.knockback)
    if len(path) == 1:
        return
    drop = shoves.last_drop(match, path)
    wanted = bool(fall_dice(drop))
    if has_player(match, attacker):
        about = {"target": target.id, "path": [match.grid.name_of[cell] for cell in path], "drop": drop}
        offers = [Offer("knock-back"), Offer(IGNORE)]
        wanted = (yield Decision(allegiance(match, attacker), "knockback", offers, attacker.id, about)).verb != IGNORE
    if wanted:
        yield from shoves.shove(match, target, path, attacker, "is knocked back")

"""What things are worth to the bot. One ordinary trooper is about 1.5."""

from functools import lru_cache
from typing import NamedTuple

from core.play.tabletop.setup import Setup
from core.rules.infinity_hacking import attempts, verbs
from core.rules.infinity_hacking.attempts import Attempt
from core.rules.infinity_hacking.options import HackingOptions
from core.rules.infinity_hacking.profiles import Profile, profile
from core.rules.infinity_hacking.state import DISABLED, IMMOBILIZED, ISOLATED, POSSESSED, TARGETED, Trooper, View

_SHARES = {POSSESSED: 1.5, "Exorcise": 1.5, "Expel": 0.6, ISOLATED: 0.55, IMMOBILIZED: 0.4, DISABLED: 0.4}
"""Of the target's worth, for each effect that is not a Wound."""


class Quarry(NamedTuple):
    """A trooper, as far as it matters what an attack on it is worth."""

    profile: Profile
    wounds: int
    states: tuple[str, ...]
    worth: float
    frailty: float
    """About what one unopposed shot in ARO would cost it."""

    @classmethod
    def of(cls, view: View, trooper: Trooper) -> "Quarry":
        states = tuple([state.name for state in trooper.states]) if trooper.states else ()
        return view.setup.recall(_quarry, profile(view, trooper), trooper.lost, states, trooper.can_act)

    def loss(self, attack: Attempt, reply: Attempt | None = None) -> float:
        """What it can expect to lose by an attack."""
        return self.worth * _share_lost(attack, reply, self.wounds, self.states, self.profile.is_hacker)


def duel(
    setup: Setup[HackingOptions], own: Quarry, foe: Quarry, inches: int, covered: bool, sheltered: bool
) -> tuple[float, str]:
    """What an active trooper gains by shooting at one who shoots back, and with which weapon."""
    replies = (
        attempts.shot(foe.profile, weapon, 1, own.profile, inches, cover=sheltered)
        for weapon in foe.profile.weapons
        if inches <= weapon.reach and IMMOBILIZED not in foe.states
    )
    reply, best = max(replies, key=lambda shot: shot.value, default=None), (0.0, "")
    for weapon in own.profile.weapons:
        if inches <= weapon.reach:
            lit = TARGETED in foe.states
            shot = attempts.shot(own.profile, weapon, weapon.burst, foe.profile, inches, cover=covered, targeted=lit)
            best = max(best, (foe.loss(shot, reply) - (own.loss(reply, shot) if reply else 0), weapon.id))
    return best


def intrusion(
    setup: Setup[HackingOptions], own: Profile, foe: Quarry, weaknesses: frozenset[str], firewall: bool
) -> tuple[float, str]:
    """What an active Hacker gains against one who Resets, and with which program."""
    reset, best = Attempt((foe.profile.values["WIP"],)), (0.0, "")
    for program in own.programs:
        if program.verb == verbs.HACK and program.target in weaknesses and program.skill != "ARO":
            wip, bts, lit = own.values["WIP"], foe.profile.values["BTS"], TARGETED in foe.states
            hack = attempts.hack(wip, program, program.burst, bts, firewall=firewall, targeted=lit)
            best = max(best, (foe.loss(hack, reset), program.id))
    return best


def _quarry(setup: Setup[HackingOptions], own: Profile, lost: int, states: tuple[str, ...], active: bool) -> Quarry:
    firepower = max((weapon.burst * weapon.damage for weapon in own.weapons), default=0) / 80
    worth = 0.5 + 0.5 * own.card.wounds + firepower + (0.5 if own.is_specialist else 0)
    if own.is_hacker:
        worth += 0.5 * setup.options.hacker_points
    worth, wounds = worth * (1 if active else 0.25), max(1, own.card.wounds - lost)
    return Quarry(own, wounds, states, worth, worth * 0.035 * max(2, 13 - own.card.arm) / wounds)


@lru_cache(maxsize=1 << 14)
def _share_lost(attack: Attempt, reply: Attempt | None, wounds: int, states: tuple[str, ...], hacker: bool) -> float:
    if attack.payload is None or (effect := attack.payload.effect) in states:
        return 0
    failed = attack.failed_saves(reply)
    if effect == "Wound":
        return sum(min(count, wounds) * chance for count, chance in failed.items()) / wounds
    minor = (effect == DISABLED and not hacker) or attack.payload.turns == 1
    return _SHARES.get(effect, 0.1) * (0.3 if minor else 1) * (1 - failed.get(0, 0))

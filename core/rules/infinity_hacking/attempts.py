"""What each skill rolls, and what it does if it lands. Nothing here needs a board."""

from collections.abc import Callable
from functools import lru_cache
from math import ceil
from operator import attrgetter
from typing import NamedTuple

from core.content.catalogue import Catalogue
from core.play.dice import Spread, followed_by
from core.play.presentation.previews import Addend
from core.rules.infinity_hacking import d20
from core.rules.infinity_hacking.cards import WeaponCard
from core.rules.infinity_hacking.profiles import Profile
from core.rules.infinity_hacking.programs import ProgramCard
from core.rules.infinity_hacking.verbs import RESET

_AMOUNT: Callable[[Addend], int] = attrgetter("amount")
COVER, _BEHIND_COVER = Addend("Cover", -3), Addend("Cover", 3)
_FIREWALL, _BEHIND_FIREWALL = Addend("Firewall", -3), Addend("Firewall", 3)
_TARGETED, _GUIDED, _HACKER = Addend("Targeted", 3), Addend("Guided", 6), Addend("Hacker", 3)
_CLUMSY = {"REM": (Addend("REM", -3),), "TAG": (Addend("TAG", -6),)}


class Payload(NamedTuple):
    """What an attack's successes bring."""

    damage: int
    protection: tuple[Addend, ...]
    saves: int = 1
    """For each success."""
    effect: str = "Wound"
    turns: int = 0

    @property
    def armour(self) -> int:
        return sum(map(_AMOUNT, self.protection))


class Attempt(NamedTuple):
    terms: tuple[Addend, ...]
    """The attribute, and then each modifier."""
    dice: int = 1
    payload: Payload | None = None
    hindrance: Addend | None = None
    """Its Opponent MOD."""

    @property
    def value(self) -> int:
        attribute, *modifiers = map(_AMOUNT, self.terms)
        return d20.success_value(attribute, sum(modifiers))

    def against(self, rival: "Attempt | None") -> "Attempt":
        return self._replace(terms=(*self.terms, rival.hindrance)) if rival and rival.hindrance else self

    def successes(self, rival: "Attempt | None" = None) -> Spread[d20.Successes]:
        """Face to Face if there is a rival."""
        return d20.surviving(*self._dice(rival))

    def chance(self, rival: "Attempt | None" = None) -> float:
        """That any of its dice survives."""
        return 1 - self.successes(rival).get(d20.Successes(), 0)

    def failed_saves(self, rival: "Attempt | None" = None) -> Spread[int]:
        load = self.payload
        return _failed_saves(self._dice(rival), load.saves, load.armour, load.damage) if load else {0: 1.0}

    def _dice(self, rival: "Attempt | None") -> tuple[int, int, int, int]:
        if rival is None:
            return self.value, self.dice, 0, 0
        return self.against(rival).value, self.dice, rival.against(self).value, rival.dice


def shot(
    shooter: Profile,
    weapon: WeaponCard,
    dice: int,
    target: Profile,
    inches: int,
    *,
    cover: bool = False,
    targeted: bool = False,
    marksman: bool = False,
) -> Attempt:
    ranged = Addend(f"Range {inches}″", weapon.modifier(inches), weapon.invented(f"mod_{weapon.band(inches) + 1}"))
    terms = (shooter.values["BS"], ranged, *_if(cover and not marksman, COVER), *_if(targeted, _TARGETED))
    return Attempt(terms, dice, Payload(weapon.damage, (target.values["ARM"], *_if(cover, _BEHIND_COVER))))


def guided_shot(shooter: Profile, weapon: WeaponCard, target: Profile, deflections: list[ProgramCard]) -> Attempt:
    terms = (shooter.values["BS"], _GUIDED, *(Addend(program.name, program.bonus) for program in deflections))
    return Attempt(terms, 1, Payload(weapon.damage, (target.values["ARM"],)))


def blow(striker: Profile, target: Profile) -> Attempt:
    return Attempt((striker.values["CC"],), 1, Payload(striker.values["PH"].amount, (target.values["ARM"],)))


def dodge(trooper: Profile) -> Attempt:
    return Attempt((trooper.values["PH"], *_CLUMSY.get(trooper.card.troop_type, ())))


def jump(trooper: Profile, guidance: ProgramCard | None) -> Attempt:
    return Attempt((trooper.values["PH"], *([Addend(guidance.name, guidance.bonus)] if guidance else ())))


def discovery(trooper: Profile, *, targeted: bool) -> Attempt:
    return Attempt((trooper.values["WIP"], *_if(targeted, _TARGETED)))


def claim(trooper: Profile, *, hacking: bool) -> Attempt:
    return Attempt((trooper.values["WIP"], *_if(hacking, _HACKER)))


def run(wip: Addend, program: ProgramCard, dice: int = 1) -> Attempt:
    """For a program that is no attack."""
    terms = (wip, Addend(program.name, program.attack_mod)) if program.attack_mod else (wip,)
    return Attempt(terms, dice, None, Addend(program.name, program.opponent_mod) if program.opponent_mod else None)


def hack(wip: Addend, program: ProgramCard, dice: int, bts: Addend, *, firewall: bool, targeted: bool) -> Attempt:
    plain = run(wip, program, dice)
    terms = (*plain.terms, *_if(firewall, _FIREWALL), *_if(targeted, _TARGETED))
    return Attempt(terms, dice, infection(program, bts, firewall=firewall), plain.hindrance)


def reply(wip: Addend, aro: str, cards: Catalogue) -> Attempt | None:
    """To a hacking attack: `none`, `reset` or the id of a program."""
    if program := cards.find(aro, ProgramCard):
        return run(wip, program, program.aro_burst)
    return Attempt((wip,)) if aro == RESET else None


def infection(program: ProgramCard, bts: Addend, *, firewall: bool) -> Payload:
    if program.ammunition == "Breaker":
        bts = Addend("BTS, halved", ceil(bts.amount / 2), bts.placeholder)
    saves = 0 if not program.damage else 2 if program.ammunition == "DT" else 1
    return Payload(program.damage, (bts, *_if(firewall, _BEHIND_FIREWALL)), saves, program.effect, program.turns)


def _if(applies: bool, term: Addend) -> tuple[Addend, ...]:
    return (term,) if applies else ()


@lru_cache(maxsize=1 << 14)
def _failed_saves(dice: tuple[int, int, int, int], each: int, protection: int, damage: int) -> Spread[int]:
    return followed_by(d20.surviving(*dice), lambda landed: d20.failed_saves(landed, each, protection, damage))

"""A declared skill as the board makes it: from which square, with what modifiers, and against whom."""

from typing import NamedTuple

from core.board.bits import Cell
from core.play.tabletop.setup import Setup
from core.rules.infinity_hacking import attempts, network, sight, verbs
from core.rules.infinity_hacking.attempts import Attempt
from core.rules.infinity_hacking.cards import WeaponCard
from core.rules.infinity_hacking.options import HackingOptions
from core.rules.infinity_hacking.profiles import Profile, profile
from core.rules.infinity_hacking.programs import ProgramCard
from core.rules.infinity_hacking.state import TARGETED, Skill, Trooper, View

_OPPOSES = {
    verbs.DODGE: verbs.BLOWS,
    verbs.RESET: {verbs.HACK},
    verbs.DEFEND: {verbs.HACK},
    verbs.JUMP: {verbs.INTERCEPT},
    verbs.INTERCEPT: {verbs.JUMP},
}


class Effort(NamedTuple):
    """The part of a skill that is aimed at one target."""

    skill: Skill
    target: str
    attempt: Attempt
    line: tuple[Cell, Cell] | None = None
    """For an attack."""


def skill_of(view: View, trooper: Trooper, verb: str, target: str = "", using: str = "") -> Skill:
    """With its whole Burst on that target."""
    return Skill(trooper.id, verb, using, (target,) * burst(view, trooper, verb, using) if target else ())


def burst(view: View, trooper: Trooper, verb: str, using: str) -> int:
    active = trooper.side == view.world.active
    if verb == verbs.SHOOT and active:
        return view.cards.get(using, WeaponCard).burst
    if verb == verbs.SHOOT:
        return 2 if network.aided(view, trooper, "Burst 2 in ARO") else 1
    if program := view.cards.find(using, ProgramCard):
        return program.burst if active else program.aro_burst
    return 1


def effort(view: View, skill: Skill, target: str = "") -> Effort:
    """By default, at its first target."""
    trooper, target = view.models[skill.model], target or skill.target
    if skill.verb in verbs.ATTACKS:
        return _attack(view, skill, trooper, view.models[target])
    return Effort(skill, target, _unarmed(view, skill, trooper))


def efforts(view: View, skill: Skill) -> list[Effort]:
    return [effort(view, skill, target) for target in dict.fromkeys(skill.targets or ("",))]


def rivals(view: View, own: Effort) -> list[Effort]:
    return [effort(view, other, own.skill.model) for other in opposition(view, own)]


def opposition(view: View, own: Effort) -> list[Skill]:
    """Whatever has been declared that makes it a Face to Face roll."""
    world, skill = view.world, own.skill
    return [
        other
        for other in (world.reactions if skill.model == world.acting else world.declared)
        if opposes(skill, other) and (skill.verb not in verbs.ATTACKS or own.target == other.model)
    ]


def opposes(one: Skill, other: Skill) -> bool:
    return _acts_on(one, other) and _acts_on(other, one)


def threats(view: View, trooper: Trooper) -> list[Skill]:
    """The attacks that have been declared on it."""
    skills = view.world.reactions if trooper.id == view.world.acting else view.world.declared
    return [skill for skill in skills if skill.verb in verbs.ATTACKS and trooper.id in skill.targets]


def _acts_on(skill: Skill, other: Skill) -> bool:
    if skill.verb in verbs.ATTACKS:
        return other.model in skill.targets
    return other.verb in _OPPOSES.get(skill.verb, ()) and (skill.verb != verbs.DEFEND or other.model in skill.targets)


def _attack(view: View, skill: Skill, trooper: Trooper, target: Trooper) -> Effort:
    own, theirs, dice = profile(view, trooper), profile(view, target), skill.targets.count(target.id)
    line = trooper.cell, target.cell
    if skill.verb == verbs.SHOOT:
        return _best_shot(view, skill, trooper, target)
    if skill.verb == verbs.STRIKE:
        return Effort(skill, target.id, attempts.blow(own, theirs), sight.contact(view, trooper, target))
    if skill.verb == verbs.GUIDED:
        deflections = [view.cards.get(s.using, ProgramCard) for s in view.world.reactions if s.verb == verbs.DEFLECT]
        attempt = attempts.guided_shot(own, view.cards.get(skill.using, WeaponCard), theirs, deflections)
        return Effort(skill, target.id, attempt, line)
    near = sight.zone_of_control(view, trooper) & view.world.trail(target)
    firewall = network.has_firewall(view, target) or not (near or network.coverage(view, trooper).holds(view, target))
    attempt = view.setup.recall(_hack, own, skill.using, dice, theirs, firewall, target.has(TARGETED))
    return Effort(skill, target.id, attempt, line)


def _hack(
    setup: Setup[HackingOptions], own: Profile, using: str, dice: int, theirs: Profile, firewall: bool, targeted: bool
) -> Attempt:
    program = setup.cards.get(using, ProgramCard)
    return attempts.hack(own.values["WIP"], program, dice, theirs.values["BTS"], firewall=firewall, targeted=targeted)


def _best_shot(view: View, skill: Skill, trooper: Trooper, target: Trooper) -> Effort:
    """Along the line with the highest Success Value, and of those, one with no cover."""
    weapon, terrain = view.cards.get(skill.using, WeaponCard), view.terrain
    marksman = bool(network.aided(view, trooper, "Marksmanship L2"))

    def merit(line: tuple[Cell, Cell]) -> tuple[int, bool]:
        cover = terrain.has_cover(*line)
        modifier = weapon.modifier(terrain.distance(*line))
        return modifier + attempts.COVER.amount if cover and not marksman else modifier, not cover

    def in_range(lines: list[tuple[Cell, Cell]]) -> list[tuple[Cell, Cell]]:
        return [line for line in lines if terrain.distance(*line) <= weapon.reach]

    # A shot that has been declared goes ahead, even if an opened door has since put one end in close combat.
    lines = in_range(sight.firing_lines(view, trooper, target)) or in_range(sight.sightlines(view, trooper, target))
    line = max(lines, key=merit) if len(lines) > 1 else lines[0]
    attempt = attempts.shot(
        profile(view, trooper),
        weapon,
        skill.targets.count(target.id),
        profile(view, target),
        terrain.distance(*line),
        cover=terrain.has_cover(*line),
        targeted=target.has(TARGETED),
        marksman=marksman,
    )
    return Effort(skill, target.id, attempt, line)


def _unarmed(view: View, skill: Skill, trooper: Trooper) -> Attempt:
    own = profile(view, trooper)
    match skill.verb:
        case verbs.DODGE:
            return attempts.dodge(own)
        case verbs.JUMP:
            return attempts.jump(own, network.aided(view, trooper, "Guide jumps"))
        case verbs.DISCOVER:
            return attempts.discovery(own, targeted=view.models[skill.target].has(TARGETED))
        case verbs.CLAIM:
            return attempts.claim(own, hacking=network.can_hack(view, trooper))
        case verbs.RESET | verbs.REPAIR:
            return Attempt((own.values["WIP"],))
    dice = burst(view, trooper, skill.verb, skill.using)
    return attempts.run(own.values["WIP"], view.cards.get(skill.using, ProgramCard), dice)

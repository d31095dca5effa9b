"""What the skills do that are not attacks."""

from core.play.decisions import Answer
from core.play.tabletop import errands
from core.play.tabletop.state import Timed
from core.rules.infinity_hacking import states, verbs
from core.rules.infinity_hacking.cards import GearCard
from core.rules.infinity_hacking.programs import ProgramCard
from core.rules.infinity_hacking.state import ENDED_BY_ENGINEER, ENDED_BY_RESET, MASKED, Play, Running, Skill, Trooper


def carry_out(match: Play, skill: Skill) -> None:
    """For one that has won its roll, or needs none."""
    trooper = match.models[skill.model]
    match skill.verb:
        case verbs.SHUT if match.is_open(skill.target):
            match.change_door(skill.target, "shut", trooper)
        case verbs.CLAIM:
            match.take_terminal(skill.target, trooper.side, trooper)
        case verbs.RESET:
            states.end(match, trooper, *ENDED_BY_RESET)
        case verbs.REPAIR:
            states.end(match, match.models[skill.target], *ENDED_BY_ENGINEER)
        case verbs.DISCOVER:
            states.end(match, match.models[skill.target], MASKED)
        case verbs.DEPLOY:
            _deploy(match, trooper, skill)
        case errands.SECURE | errands.PICK_UP:
            errands.run(match, trooper, Answer(skill.verb, skill.target))
        case verbs.SUPPORT | verbs.MASK | verbs.NOISE | verbs.UNLOCK:
            _run(match, trooper, match.cards.get(skill.using, ProgramCard), skill.target)


def remount(match: Play, pilot: Trooper) -> None:
    tag = match.models[pilot.partner]
    if not tag.standing:
        return
    tag.empty, tag.own_order, pilot.own_order = False, pilot.own_order, False
    pilot.place, pilot.standing, pilot.states = "gone", False, ()
    match.world.carriers.update(dict.fromkeys(match.carried_by(pilot), tag.id))
    match.record("remount", model=pilot.id, tag=tag.id)
    states.hang_up(match, pilot)


def _deploy(match: Play, trooper: Trooper, skill: Skill) -> None:
    """If its square has been taken since, it goes in the nearest that is free."""
    cell, card = match.nearest_free(match.grid.cell_named[skill.target]), match.cards.get(skill.using, GearCard).deploys
    if cell is None or card is None:
        return
    trooper.give_up(skill.using)
    placed = match.enlist(card, trooper.side)
    placed.place, placed.cell, placed.is_equipment = "board", cell, True
    match.record("arrive", model=placed.id, at=match.at(placed))


def _run(match: Play, hacker: Trooper, program: ProgramCard, target: str) -> None:
    world, until = match.world, match.world.after(program.turns)
    if program.nfb:
        for kept in (world.support, world.noise):
            if hacker.id in kept and match.cards.get(kept[hacker.id].program, ProgramCard).nfb:
                states.stop(match, kept, hacker.id)
    if program.verb == verbs.UNLOCK:
        match.change_door(target, "unlock", hacker)
        if not match.is_open(target):
            match.change_door(target, "open", hacker)
    elif program.verb == verbs.MASK:
        states.enter(match, hacker, Timed(MASKED, until))
    else:
        kept = world.noise if program.verb == verbs.NOISE else world.support
        states.stop(match, kept, hacker.id)
        kept[hacker.id] = Running(program.id, until, target)
        match.record("program-on", model=hacker.id, program=program.id, target=target)

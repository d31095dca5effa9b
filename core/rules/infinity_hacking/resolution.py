"""The end of an Order: every die is rolled before anything takes effect."""

from collections.abc import Iterator, Sequence

from core.play.decisions import Answer, Decision, Offer, Pick, SquareSet, Steps
from core.play.tabletop import errands
from core.play.tabletop.rulebook import IGNORE
from core.rules.infinity_hacking import attempts, deeds, harm, network, sight, states, verbs
from core.rules.infinity_hacking.d20 import Successes
from core.rules.infinity_hacking.efforts import effort, efforts, rivals
from core.rules.infinity_hacking.harm import Hit
from core.rules.infinity_hacking.profiles import profile
from core.rules.infinity_hacking.programs import ProgramCard
from core.rules.infinity_hacking.rolls import Result, contest
from core.rules.infinity_hacking.state import IMMOBILIZED, Play, Trooper


def resolve(match: Play) -> Steps[None]:
    """Deeds, then saves with Expel's last, and then whatever is left to those who came through."""
    world = match.world
    sides = {skill.model: match.models[skill.model].side for skill in (*world.declared, *world.reactions)}
    results = yield from _roll(match)
    hits = [hit for result in results for hit in _hits(match, result)]
    won = [result.effort.skill for result in results if result.successes.total]
    for skill in (*world.declared, *world.reactions):
        if skill in won or skill.verb not in verbs.ROLLED:
            deeds.carry_out(match, skill)
    for hit in sorted(hits, key=lambda hit: hit.payload.effect == "Expel"):
        yield from harm.suffer(match, hit)
    for skill in (*world.declared, *world.reactions):
        trooper = match.models[skill.model]
        if not trooper.can_act or trooper.has(IMMOBILIZED) or trooper.side != sides[trooper.id]:
            continue
        if skill.verb == verbs.REMOUNT:
            deeds.remount(match, trooper)
        elif skill.verb == errands.LEAVE:
            errands.run(match, trooper, Answer(errands.LEAVE))
            states.hang_up(match, trooper)
        elif skill.verb == verbs.DODGE and skill in won and trooper.id != world.acting:
            yield from _sidestep(match, trooper)


def _roll(match: Play) -> Steps[list[Result]]:
    """The active trooper's dice, each with those that oppose them; and then the AROs that nothing opposed."""
    world, results = match.world, list[Result]()
    for own in [each for skill in world.declared if skill.verb in verbs.ROLLED for each in efforts(match, skill)]:
        results += _noted(match, (yield from contest(match, own, rivals(match, own))))
    opposed = [result.effort.skill for result in results]
    for skill in world.reactions:
        if skill.verb in verbs.ROLLED and skill not in opposed:
            results += _noted(match, (yield from contest(match, effort(match, skill))))
    return results


def _noted(match: Play, results: Sequence[Result]) -> Sequence[Result]:
    for (skill, target, _, line), successes, *_ in results:
        if line:
            squares = [match.grid.name_of[cell] for cell in line]
            facts = {"target": target, "hit": bool(successes.total), "line": squares, "successes": list(successes)}
            match.record("attack", model=skill.model, weapon=skill.using, **facts)
        elif skill.verb == verbs.CLAIM:
            match.record("hack", model=skill.model, terminal=target, won=bool(successes.total))
    return results


def _hits(match: Play, result: Result) -> Iterator[Hit]:
    (skill, target, attempt, _), successes, _, against = result
    if successes.total and attempt.payload:
        yield Hit(match.models[skill.model], match.models[target], skill.using, attempt.payload, successes)
    elif successes.total and against and skill.verb == verbs.DEFEND:
        defence, program = (match.cards.get(each.using, ProgramCard) for each in (skill, against.skill))
        attacker = match.models[target]
        if defence.effect == "Reflect" and program.target in network.weaknesses(match, attacker):
            match.record("reflect", model=skill.model, target=target, program=program.id)
            bts, firewall = profile(match, attacker).values["BTS"], network.has_firewall(match, attacker)
            one = Successes(1, 0) if successes.criticals else Successes(0, 1)
            payload = attempts.infection(program, bts, firewall=firewall)
            yield Hit(match.models[skill.model], attacker, program.id, payload, one)


def _sidestep(match: Play, trooper: Trooper) -> Steps[None]:
    going = sight.move_range(match, trooper, sight.DODGE_INCHES)
    if not going.ends:
        return
    offers = [Offer(verbs.PLACE, Pick.SQUARE, SquareSet(match.grid, going.ends)), Offer(IGNORE)]
    answer = yield Decision(trooper.side, "sidestep", offers, trooper.id)
    if answer.target:
        match.walk(trooper, going.route_to(match.grid.cell_named[answer.target]), "dodges")

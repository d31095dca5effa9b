"""One Order, step by step: a skill, AROs, a second skill, more AROs, and then the roll."""

from core.play.decisions import Answer, Decision, Offer, Pick, SquareSet, Steps, ask
from core.play.tabletop.errands import LEAVE
from core.play.tabletop.rulebook import IGNORE
from core.rules.infinity_hacking import airborne, network, reactions, sight, skills, states, verbs
from core.rules.infinity_hacking.efforts import skill_of
from core.rules.infinity_hacking.programs import ProgramCard
from core.rules.infinity_hacking.resolution import resolve
from core.rules.infinity_hacking.state import MASKED, Play, Skill, Stage, Trooper

_HALVES: tuple[Stage, ...] = "first-skill", "second-skill"


def play_order(match: Play, trooper: Trooper) -> Steps[None]:
    world = match.world
    for half in _HALVES:
        world.stage = half
        offers = skills.offers(match, trooper)
        answer = yield from ask(Decision(trooper.side, half, offers, trooper.id))
        if answer.verb == verbs.PASS:
            break
        world.path = world.path or (trooper.cell,)
        skill = yield from _in_full(match, trooper, answer, offers)
        _declare(match, trooper, skill)
        yield from _offer_aros(match, trooper)
        if skill.verb == verbs.JUMP:
            yield from airborne.land(match, trooper, skill)
            yield from _offer_aros(match, trooper)
        if _ends_the_order(match, skill):
            break
    world.stage = "roll"
    yield from resolve(match)
    world.stage = "first-skill"
    world.path = world.declared = world.reactions = world.passed = ()


def _ends_the_order(match: Play, skill: Skill) -> bool:
    program = match.cards.find(skill.using, ProgramCard)
    return skill.verb in (verbs.JUMP, verbs.REMOUNT, LEAVE) or bool(program and program.skill == "Entire Order")


def _declare(match: Play, trooper: Trooper, skill: Skill) -> None:
    """A Move is made at once, and so is the opening of a door, since what follows depends on them."""
    world = match.world
    if skill.verb == verbs.MOVE:
        going = sight.move_range(match, trooper, skills.next_move(match, trooper))
        route = going.route_to(match.grid.cell_named[skill.target])
        world.path += tuple(route[1:])
        match.walk(trooper, route)
    else:
        _announce(match, trooper, skill)
    if skill.verb == verbs.OPEN:
        match.change_door(skill.target, "open", trooper)
    world.declared += (skill,)


def _announce(match: Play, trooper: Trooper, skill: Skill) -> None:
    if skill.verb != verbs.OPEN:
        facts = {"verb": skill.verb, "using": skill.using, "targets": list(skill.targets)}
        match.record("declare", model=trooper.id, aro=trooper.id != match.world.acting, **facts)
    trooper.searched |= skill.verb == verbs.DISCOVER
    states.end(match, trooper, MASKED)
    if skill.verb in (verbs.SUPPORT, verbs.MASK):
        states.stop(match, match.world.support, trooper.id)


def _offer_aros(match: Play, active: Trooper) -> Steps[None]:
    world = match.world
    world.stage = "aro"
    for trooper in reactions.reactors(match, active):
        if not (offers := reactions.offers(match, trooper, active)):
            continue
        about = {"attacked": reactions.is_in_danger(match, trooper, active)}
        answer = yield Decision(trooper.side, "aro", [*offers, Offer(IGNORE)], trooper.id, about)
        if answer.verb == IGNORE:
            world.passed += (trooper.id,)
            continue
        skill = yield from _in_full(match, trooper, answer, offers)
        _announce(match, trooper, skill)
        world.reactions += (skill,)


def _in_full(match: Play, trooper: Trooper, answer: Answer, offers: list[Offer]) -> Steps[Skill]:
    """Asks for whatever an answer leaves open."""
    verb, target, using = answer
    if verb == verbs.SPLIT:
        return (yield from _divide_burst(match, trooper, skills.divisible(match, trooper, offers)))
    if verb in (verbs.NOISE, verbs.DEPLOY):
        free = match.beside(trooper.cell) & ~match.occupied()
        cells = network.noise_centres(match, trooper) if verb == verbs.NOISE else free
        offer = Offer(verbs.PLACE, Pick.SQUARE, SquareSet(match.grid, cells), using)
        target = (yield from ask(Decision(trooper.side, "place", [offer], trooper.id))).target
    return skill_of(match, trooper, verb, match.world.acting if verb == verbs.INTERCEPT else target, using)


def _divide_burst(match: Play, trooper: Trooper, offers: list[Offer]) -> Steps[Skill]:
    """The first die chooses the weapon or the program too."""
    first = yield Decision(trooper.side, "burst", offers, trooper.id, {"targets": []})
    skill, targets = skill_of(match, trooper, *first), [first.target]
    offers = [offer for offer in offers if (offer.verb, offer.using) == (skill.verb, skill.using)]
    while len(targets) < len(skill.targets):
        targets.append((yield Decision(trooper.side, "burst", offers, trooper.id, {"targets": [*targets]})).target)
    return skill._replace(targets=tuple(targets))

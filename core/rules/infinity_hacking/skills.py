"""What the active trooper may declare. `attacks` and `searches` serve AROs too."""

from collections.abc import Iterator, Sequence

from core.play.decisions import Offer, Pick, SquareSet
from core.play.tabletop import errands
from core.rules.infinity_hacking import network, sight, verbs
from core.rules.infinity_hacking.efforts import burst, threats
from core.rules.infinity_hacking.profiles import profile
from core.rules.infinity_hacking.programs import ProgramCard
from core.rules.infinity_hacking.state import ENDED_BY_ENGINEER, IMMOBILIZED, MASKED, TARGETED, Trooper, View


def offers(view: View, trooper: Trooper) -> list[Offer]:
    """For whichever half of its Order comes next."""
    if trooper.place == "reserve":
        return [Offer(verbs.JUMP, Pick.SQUARE, SquareSet(view.grid, sight.landing_ground(view, trooper)))]
    chores = [] if trooper.is_possessed or trooper.has(IMMOBILIZED) else errands.offers(view, trooper)
    found = [*_short_movement(view, trooper), *searches(view, trooper, view.enemies(trooper.side))]
    if has_short_skill(view):
        found += [*_short_skills(view, trooper), *chores]
        if divisible(view, trooper, found):
            found.append(Offer(verbs.SPLIT))
    else:
        found += [offer for offer in chores if offer.verb in verbs.SHORT_MOVEMENT]
    return [*(offer for offer in found if offer.targets), Offer(verbs.PASS)]


def has_short_skill(view: View) -> bool:
    """Whether the Order has yet to be spent on anything but movement."""
    return all(skill.verb in verbs.SHORT_MOVEMENT for skill in view.world.declared)


def next_move(view: View, trooper: Trooper) -> int:
    """In inches."""
    if trooper.has(IMMOBILIZED) or trooper.empty:
        return 0
    first, second = profile(view, trooper).moves
    moved = trooper.id == view.world.acting and any(skill.verb == verbs.MOVE for skill in view.world.declared)
    return second if moved else first


def divisible(view: View, trooper: Trooper, among: Sequence[Offer]) -> list[Offer]:
    """The attacks with several dice and several targets."""
    aimed = (offer for offer in among if offer.verb in verbs.ATTACKS and len(offer.targets) > 1)
    return [offer for offer in aimed if burst(view, trooper, offer.verb, offer.using) > 1]


def programs(view: View, trooper: Trooper) -> list[ProgramCard]:
    """Those that its device and the moment allow."""
    known = profile(view, trooper).programs
    if not known or not network.is_online(trooper):
        return []
    if trooper.side != view.world.active:
        return [program for program in known if program.skill.endswith("ARO")]
    whole = not (view.world.declared or trooper.has(IMMOBILIZED))
    return [each for each in known if each.skill.startswith("Short") or (whole and each.skill == "Entire Order")]


def attacks(view: View, trooper: Trooper, foes: Sequence[Trooper], usable: Sequence[ProgramCard]) -> Iterator[Offer]:
    """Some may have no targets."""
    if trooper.has(IMMOBILIZED):
        return
    foes, distance = [foe for foe in foes if not (foe.states and foe.has(MASKED))], view.terrain.distance
    near = sight.unwalled(view, trooper, foes)
    nearest = {
        foe.id: min([distance(*line) for line in lines])
        for foe in near
        if (lines := sight.firing_lines(view, trooper, foe))
    }
    for weapon in profile(view, trooper).weapons if nearest else ():
        yield Offer(verbs.SHOOT, Pick.MODEL, [foe for foe, far in nearest.items() if far <= weapon.reach], weapon.id)
    if near:
        yield Offer(verbs.STRIKE, Pick.MODEL, [foe.id for foe in near if sight.contact(view, trooper, foe)])
    if usable:
        reach = network.coverage(view, trooper)
        exposed = {foe.id: network.weaknesses(view, foe) for foe in foes if reach.reaches(view, foe)}
        for program in usable if exposed else ():
            if program.verb == verbs.HACK:
                yield Offer(verbs.HACK, Pick.MODEL, [f for f in exposed if program.target in exposed[f]], program.id)


def defences(view: View, trooper: Trooper, usable: Sequence[ProgramCard]) -> list[Offer]:
    """The programs that oppose a Hacker who has attacked it."""
    hackers = [skill.model for skill in threats(view, trooper) if skill.verb == verbs.HACK]
    return [Offer(verbs.DEFEND, Pick.MODEL, hackers, p.id) for p in usable if hackers and p.verb == verbs.DEFEND]


def searches(view: View, trooper: Trooper, foes: Sequence[Trooper]) -> list[Offer]:
    markers = [foe.id for foe in foes if foe.states and foe.has(MASKED) and sight.sightlines(view, trooper, foe)]
    return [Offer(verbs.DISCOVER, Pick.MODEL, markers)] if markers and not trooper.searched else []


def remounts(view: View, pilot: Trooper) -> list[Offer]:
    tag = view.models.get(pilot.partner)
    waiting = tag and tag.empty and tag.standing and view.beside(pilot.cell) >> tag.cell & 1
    return [Offer(verbs.REMOUNT, Pick.MODEL, [pilot.partner])] if waiting and not pilot.has(IMMOBILIZED) else []


def _short_movement(view: View, trooper: Trooper) -> Iterator[Offer]:
    if trooper.has(IMMOBILIZED):
        return
    ends = sight.move_range(view, trooper, next_move(view, trooper)).ends
    yield Offer(verbs.MOVE, Pick.SQUARE, SquareSet(view.grid, ends))
    if doors := [door for door in view.doors_at(trooper.cell) if not view.is_locked(door)]:
        yield Offer(verbs.OPEN, Pick.DOOR, [door for door in doors if not view.is_open(door)])
        yield Offer(verbs.SHUT, Pick.DOOR, [door for door in doors if view.is_open(door)])
    yield from remounts(view, trooper)


def _short_skills(view: View, trooper: Trooper) -> Iterator[Offer]:
    usable = programs(view, trooper)
    foes = [model for model in view.models.values() if model.side != trooper.side and model.is_intact]
    yield from attacks(view, trooper, foes, usable)
    yield from defences(view, trooper, usable)
    yield from (offer for program in usable if (offer := utility(view, trooper, program)))
    if not trooper.has(IMMOBILIZED):
        yield from _guided(view, trooper, foes)
        yield from _handiwork(view, trooper)
        yield Offer(verbs.DODGE)
    yield Offer(verbs.RESET)


def _guided(view: View, trooper: Trooper, foes: Sequence[Trooper]) -> Iterator[Offer]:
    for weapon in profile(view, trooper).weapons:
        if weapon.guided and not sight.is_engaged(view, trooper):
            lit = (foe for foe in foes if foe.has(TARGETED) and not foe.has(MASKED))
            yield Offer(verbs.GUIDED, Pick.MODEL, [f.id for f in lit if not sight.is_engaged(view, f)], weapon.id)


def _handiwork(view: View, trooper: Trooper) -> Iterator[Offer]:
    own, near = profile(view, trooper), view.beside(trooper.cell)
    if own.is_specialist and not trooper.is_possessed and (terminals := view.terminals_at(trooper.cell)):
        yield Offer(verbs.CLAIM, Pick.TERMINAL, [t for t in terminals if view.worth_taking(t, trooper.side)])
    if own.is_engineer:
        ailing = [m for m in view.models.values() if m.states and m.is_intact and m.has(*ENDED_BY_ENGINEER)]
        yield Offer(verbs.REPAIR, Pick.MODEL, [m.id for m in view.among(ailing, near) if m.side == trooper.side])
    if own.deployables and near & ~view.occupied():
        yield from (Offer(verbs.DEPLOY, using=gear) for gear in own.deployables)


def utility(view: View, hacker: Trooper, program: ProgramCard) -> Offer | None:
    """For a program that is aimed at no enemy."""
    verb = program.verb
    if verb == verbs.SUPPORT:
        return _supportware(view, hacker, program)
    if verb == verbs.UNLOCK and view.world.locked_doors:
        area = network.coverage(view, hacker).area
        doors = [door for door, cells in view.setup.doorways.items() if cells & area and view.is_locked(door)]
        return Offer(verb, Pick.DOOR, doors, program.id)
    if verb == verbs.MASK and not hacker.has(MASKED):
        seen = any(foe.can_act and sight.sightlines(view, foe, hacker) for foe in view.enemies(hacker.side))
        return None if seen else Offer(verb, using=program.id)
    return Offer(verb, using=program.id) if verb == verbs.NOISE else None


def _supportware(view: View, hacker: Trooper, program: ProgramCard) -> Offer | None:
    """None if it would aid nobody."""
    friends = [
        model
        for model in view.models.values()
        if model.side == hacker.side == model.owner
        and (model.standing or model.place == "reserve")
        and network.suits(view, program, model)
    ]
    if not friends or program.target != "One own REM":
        return Offer(verbs.SUPPORT, using=program.id) if friends else None
    near = view.among(friends, network.coverage(view, hacker).area)
    taken = [running.target for other, running in view.world.support.items() if other != hacker.id]
    return Offer(
        verbs.SUPPORT, Pick.MODEL, [rem.id for rem in near if rem.standing and rem.id not in taken], program.id
    )

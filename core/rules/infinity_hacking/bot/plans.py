"""What an Order on each trooper would be worth, and how it would begin."""

from collections.abc import Iterator

from core.board.bits import Cell, Cells, first
from core.play.decisions import Answer
from core.rules.infinity_hacking import network, sight, skills, verbs
from core.rules.infinity_hacking.bot import travel, values
from core.rules.infinity_hacking.bot.outlook import Foe, Outlook
from core.rules.infinity_hacking.bot.travel import IDLE, Plan
from core.rules.infinity_hacking.bot.values import Quarry
from core.rules.infinity_hacking.network import Coverage
from core.rules.infinity_hacking.state import IMMOBILIZED, MASKED, TARGETED, Trooper

_WORTH_HUNTING = 0.25
"""It goes looking for a fight only if it has nothing better than this."""
_A_JUMP = 1.0
_PRECAUTIONS = {"Firewall": 0.25, "Burst 2 in ARO": 0.3, MASKED: 0.4}
"""By their effects, what programs are worth that last into the enemy's turn."""


def best_plan(outlook: Outlook, trooper: Trooper, to_beat: float = 0) -> Plan:
    """If it has none that beats `to_beat`, it may give a lesser one than its best."""
    own = Quarry.of(outlook.view, trooper)
    if trooper.place == "reserve":
        return Plan(_A_JUMP, Answer(verbs.JUMP, outlook.view.grid.name_of[_landing(outlook, trooper, own)]))
    if trooper.has(IMMOBILIZED):
        return Plan(0.2 * own.worth, Answer(verbs.RESET))
    support = _supportware(outlook, trooper) if own.profile.is_hacker else ()
    best = max((IDLE, *_attacks(outlook, trooper, own), *_guided_shots(outlook, own), *support))
    best = max(best, travel.best_errand(outlook, trooper, own, max(to_beat, best.value)))
    if max(to_beat, best.value) < _WORTH_HUNTING:
        best = max(best, travel.hunt(outlook, trooper, own, max(to_beat, best.value)))
    return best


def _attacks(outlook: Outlook, trooper: Trooper, own: Quarry) -> Iterator[Plan]:
    """From where it stands, or after one Move."""
    view, here, inches = outlook.view, 1 << trooper.cell, own.profile.moves[0]
    near = view.terrain.within(trooper.cell, inches)
    seen = [foe for foe in outlook.foes if foe.sight & near]
    reach = _promising_coverage(outlook, trooper, inches) if own.profile.is_hacker else None
    if not (seen or reach):
        return
    going = view.range(trooper.cell, inches, sight.GAIT, outlook.enemy_cells)
    spots = going.ends & outlook.leeway(trooper.cell) | here
    yield from (_fight(outlook, trooper, own, foe, foe.sight & spots) for foe in seen if foe.sight & spots)
    if reach:
        yield from _hacks(outlook, trooper, own, reach, spots)


def _promising_coverage(outlook: Outlook, hacker: Trooper, inches: int) -> Coverage | None:
    """None if it could hack nobody, even after a Move. Distances round down, so two may add up to an inch more."""
    if not network.is_online(hacker):
        return None
    reach = network.coverage(outlook.view, hacker)
    furthest = outlook.view.terrain.within(hacker.cell, inches + sight.ZONE_OF_CONTROL + 1)
    return reach if reach.tapping or (reach.area | furthest) & outlook.enemy_cells else None


def _hacks(outlook: Outlook, hacker: Trooper, own: Quarry, reach: Coverage, spots: Cells) -> Iterator[Plan]:
    view, here = outlook.view, 1 << hacker.cell
    for target in (foe.trooper for foe in outlook.foes):
        if reach.area >> target.cell & 1:
            yield _hack(outlook, hacker, own, target, here)
        elif near := spots & view.terrain.within(target.cell, sight.ZONE_OF_CONTROL):
            yield _hack(outlook, hacker, own, target, near)
        elif reach.tapping and reach.reaches(view, target):
            yield _hack(outlook, hacker, own, target, here, tapped=True)


def _fight(outlook: Outlook, trooper: Trooper, own: Quarry, foe: Foe, spots: Cells) -> Plan:
    view, terrain, target, here = outlook.view, outlook.view.terrain, foe.trooper, 1 << trooper.cell
    if target.has(MASKED):
        return Plan(0.3, Answer(verbs.DISCOVER, target.id)) if spots & here and not trooper.searched else IDLE
    if (beside := view.beside(target.cell)) & here:
        return Plan(0.1 * Quarry.of(view, target).worth, Answer(verbs.STRIKE, target.id))
    if not (spots := spots & ~beside):
        return IDLE
    spots = spots & ~outlook.crossfire or spots
    cell = trooper.cell if spots & here else outlook.closest(trooper, spots)
    if view.grid.between(cell, target.cell) & sight.blockers(view) & ~here:
        return IDLE
    covers = terrain.has_cover(cell, target.cell), terrain.has_cover(target.cell, cell)
    inches = terrain.distance(cell, target.cell)
    gain, weapon = view.setup.recall(values.duel, own, Quarry.of(view, target), inches, *covers)
    if gain <= 0 or sight.is_engaged(view, target):
        return IDLE
    risk = own.frailty * max(0, outlook.watchers(here | 1 << cell) - 1)
    return Plan(gain - risk, _from(outlook, trooper, cell, Answer(verbs.SHOOT, target.id, weapon)))


def _hack(
    outlook: Outlook, trooper: Trooper, own: Quarry, target: Trooper, spots: Cells, *, tapped: bool = False
) -> Plan:
    view = outlook.view
    if target.has(MASKED):
        return IDLE
    weaknesses, firewall = network.weaknesses(view, target), tapped or network.has_firewall(view, target)
    gain, program = view.setup.recall(values.intrusion, own.profile, Quarry.of(view, target), weaknesses, firewall)
    if not program:
        return IDLE
    cell = outlook.closest(trooper, spots & ~outlook.watched or spots)
    risk = own.frailty * outlook.watchers(1 << trooper.cell | 1 << cell)
    return Plan(gain - risk, _from(outlook, trooper, cell, Answer(verbs.HACK, target.id, program)))


def _from(outlook: Outlook, trooper: Trooper, cell: Cell, attack: Answer) -> Answer:
    return attack if cell == trooper.cell else Answer(verbs.MOVE, outlook.view.grid.name_of[cell])


def _guided_shots(outlook: Outlook, own: Quarry) -> Iterator[Plan]:
    for weapon in own.profile.weapons:
        for foe in outlook.foes if weapon.guided else ():
            if foe.trooper.has(TARGETED):
                quarry = Quarry.of(outlook.view, foe.trooper)
                yield Plan(0.4 * quarry.worth / quarry.wounds, Answer(verbs.GUIDED, foe.trooper.id, weapon.id))


def _supportware(outlook: Outlook, hacker: Trooper) -> Iterator[Plan]:
    """Controlled Jump before several jumps; and with the side's last Order, something for the enemy's turn."""
    view, world = outlook.view, outlook.view.world
    if hacker.id in world.support or hacker.has(MASKED) or outlook.watched >> hacker.cell & 1:
        return
    left = world.pool if world.acting == hacker.id or hacker.own_order else world.pool - 1
    wanted = _PRECAUTIONS if not left else {}
    if min(left, len(outlook.airborne)) > 1 and not network.gadget(view, outlook.airborne[0]):
        wanted = {"Guide jumps": 1.1 * _A_JUMP}
    for program in skills.programs(view, hacker) if wanted else ():
        if program.effect in wanted and (offer := skills.utility(view, hacker, program)):
            yield from (Plan(wanted[program.effect], answer) for answer in offer.answers())


def _landing(outlook: Outlook, trooper: Trooper, own: Quarry) -> Cell:
    """Out of sight, and as near as may be to its best errand or else to the enemy."""
    view = outlook.view
    free, errands = sight.landing_ground(view, trooper), outlook.errands(trooper, own.profile)
    goal = max(errands, key=lambda each: each.prize).cells if errands else outlook.enemy_cells
    hidden = free & ~outlook.watched or free
    return first((view.way_to(goal).nearest(hidden) if goal else 0) or hidden)

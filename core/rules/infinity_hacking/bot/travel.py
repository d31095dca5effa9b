"""Getting somewhere."""

from typing import NamedTuple

from core.board.bits import Cells
from core.board.flood import Flood
from core.play.decisions import Answer
from core.rules.infinity_hacking import sight, skills, verbs
from core.rules.infinity_hacking.bot.outlook import Errand, Outlook
from core.rules.infinity_hacking.bot.values import Quarry
from core.rules.infinity_hacking.state import Trooper

_DETOUR = 1
"""The inches that it gives up in order to end a Move out of sight."""


class Plan(NamedTuple):
    """What an Order might be worth, and the skill with which it would go on."""

    value: float
    answer: Answer


IDLE = Plan(0, Answer(verbs.PASS))


def best_errand(outlook: Outlook, trooper: Trooper, own: Quarry, to_beat: float = 0) -> Plan:
    """It does not leave a room that it is holding."""
    errands = outlook.errands(trooper, own.profile)
    if not errands or outlook.post(trooper.cell):
        return IDLE
    return _best_of(outlook, trooper, own, errands, to_beat)


def hunt(outlook: Outlook, trooper: Trooper, own: Quarry, to_beat: float = 0) -> Plan:
    if not outlook.foes or outlook.post(trooper.cell):
        return IDLE
    prey = Errand(0.3 * own.worth / (1 + own.profile.is_specialist), outlook.enemy_cells)
    return _best_of(outlook, trooper, own, [prey], to_beat, caution=0.1)


def _best_of(
    outlook: Outlook, trooper: Trooper, own: Quarry, errands: list[Errand], to_beat: float, caution: float = 0.4
) -> Plan:
    view, here, stride = outlook.view, 1 << trooper.cell, max(1, sum(own.profile.moves))
    ranked = []
    for errand in errands:
        if errand.prize <= to_beat:
            continue
        way = view.way_to(errand.cells)
        if (inches := way.cost(here)) is not None:
            orders = 1 + max(0, inches - own.profile.moves[0]) / stride
            ranked.append((0.8 * errand.prize / orders, errand, way))
        elif (plan := _past_locks(outlook, trooper, own, errand)).value > to_beat:
            return plan
    for value, errand, way in sorted(ranked, key=lambda each: -each[0]):
        if value > to_beat and (answer := errand.deed if errand.cells & here else _step(outlook, trooper, way)):
            there = 1 << view.grid.cell_named[answer.target] if answer.verb == verbs.MOVE else 0
            return Plan(max(0.05 * value, value - caution * own.frailty * outlook.watchers(here | there)), answer)
    return IDLE


def _past_locks(outlook: Outlook, trooper: Trooper, own: Quarry, errand: Errand) -> Plan:
    """By Lockpicker if it has that, or else by a terminal."""
    view, here = outlook.view, 1 << trooper.cell
    way = view.way_to(errand.cells, through_locks=True)
    if way.cost(here) is None or not own.profile.is_specialist:
        return IDLE
    if picks := [program.id for program in skills.programs(view, trooper) if program.verb == verbs.UNLOCK]:
        answer = _step(outlook, trooper, way, picks[0])
        return Plan(errand.prize / 4, answer) if answer else IDLE
    keys = [key for key in outlook.keys(errand.prize / 2) if view.way_to(key.cells).cost(here) is not None]
    return _best_of(outlook, trooper, own, keys, 0)


def _step(outlook: Outlook, trooper: Trooper, way: Flood, lockpicker: str = "") -> Answer | None:
    """None if it can get no nearer."""
    view, here = outlook.view, 1 << trooper.cell
    for door in view.doors_at(trooper.cell):
        beyond: Cells = view.setup.doorways[door] & ~view.at_hand(trooper.cell)
        if not view.is_open(door) and way.nearest(beyond | view.at_hand(trooper.cell)) & beyond:
            if not view.is_locked(door):
                return Answer(verbs.OPEN, door)
            if lockpicker:
                return Answer(verbs.UNLOCK, door, lockpicker)
    ends = sight.move_range(view, trooper, skills.next_move(view, trooper)).ends
    best = way.nearest(ends | here)
    if best & here or not best:
        return None
    left = way.cost(best) or 0
    near = best if not left else way.within(min(left + _DETOUR, (way.cost(here) or 1) - 1)) & ends or best
    doorways = best & _shut_doorways(outlook)
    choice = doorways or way.nearest(near & ~outlook.watched) or way.nearest(near & ~outlook.crossfire) or best
    return Answer(verbs.MOVE, view.grid.name_of[outlook.closest(trooper, choice)])


def _shut_doorways(outlook: Outlook) -> Cells:
    view, cells = outlook.view, 0
    for door, doorway in view.setup.doorways.items():
        cells |= 0 if view.is_open(door) else doorway
    return cells

"""Doors and their locks, worked by hand and from terminals."""

from core.board.bits import Doors, members
from core.play.decisions import Answer, Offer, Pick
from core.rules.human_interface.position import Match, Position
from core.rules.human_interface.state import OPFOR, Activation, Model


def passable(position: Position, model: Model) -> Doors:
    """The doors that are open or that this model can open on its way (HI-DOOR-4 to HI-DOOR-7, R-19)."""
    world = position.world
    if model.side == OPFOR:
        return position.grid.all_doors
    can_open = ~world.locked_doors | position.keys(model.side)
    if world.activation and world.activation.model == model.id:
        can_open &= ~world.activation.opened
    return (world.open_doors | can_open) & position.grid.all_doors


def open_door(match: Match, model: Model, door: str) -> None:
    """A team that holds the terminal unlocks the door by opening it. The master key leaves it locked (R-12, R-13)."""
    world, bit = match.world, match.grid.door_bit[door]
    world.open_doors |= bit
    if model.side != OPFOR:
        world.locked_doors &= ~bit
    if world.activation:
        world.activation.opened |= bit
    match.record("door", door=door, change="open", model=model.id)


def shut_door(match: Match, model: Model, activation: Activation, door: str) -> None:
    bit = match.grid.door_bit[door]
    match.world.open_doors &= ~bit
    activation.shut |= bit
    match.record("door", door=door, change="shut", model=model.id)


def doorway_offers(position: Position, model: Model, activation: Activation) -> list[Offer]:
    """0 AP, even in mid-Move or after an attack (HI-ACT-7, HI-DOOR-5, R-18)."""
    here = position.setup.doors_at.get(model.cell)
    if not here:
        return []
    is_open = position.world.open_doors
    return _offers(position, open=here & ~is_open & passable(position, model), shut=here & is_open & ~activation.shut)


def terminal_offers(position: Position, side: str) -> list[Offer]:
    """One change to each door: its number decides who works its lock, and the zones who may shut it (R-12)."""
    world = position.world
    if not world.control:
        return []
    in_zones = 0
    for terminal in position.terminals_of(side):
        in_zones |= terminal.zone_doors
    unchanged = ~world.doors_changed
    closed_and_keyed = position.keys(side) & ~world.open_doors & unchanged
    return _offers(
        position,
        shut=in_zones & world.open_doors & unchanged,
        lock=closed_and_keyed & ~world.locked_doors,
        unlock=closed_and_keyed & world.locked_doors,
    )


def work_from_terminal(match: Match, answer: Answer) -> None:
    world, bit = match.world, match.grid.door_bit[answer.target]
    if answer.verb == "shut":
        world.open_doors &= ~bit
    else:
        world.locked_doors ^= bit
    world.doors_changed |= bit
    match.record("door", door=answer.target, change=answer.verb, model=None)


def _offers(position: Position, **doors_by_verb: Doors) -> list[Offer]:
    ids = position.setup.door_ids
    return [Offer(verb, Pick.DOOR, [ids[n] for n in members(doors)]) for verb, doors in doors_by_verb.items() if doors]

"""Doors and their locks: worked by hand, held, forced, and worked from terminals."""

from core.board.bits import Cell, Doors, members
from core.play.decisions import Answer, Offer, Pick, Steps
from core.rules.human_interface import cando
from core.rules.human_interface.abilities import total
from core.rules.human_interface.alarms import raise_alarm
from core.rules.human_interface.match import Match
from core.rules.human_interface.position import Position
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.state import OPFOR, Activation, Model

DOOR_DEFENCE = 13


def passable(position: Position, model: Model) -> Doors:
    """The doors that are open or that this model can open on its way (HI-DOOR-4 to HI-DOOR-7, R-19)."""
    world, every_door = position.world, position.grid.all_doors
    if position.has(model, "open-locks", usually=model.side == OPFOR and position.rules.master_key):
        can_open = every_door
    else:
        can_open = ~world.locked_doors | position.keys(model.side)
    if world.activation and world.activation.model == model.id:
        can_open &= ~world.activation.opened
    return (world.open_doors | can_open) & every_door


def shuttable(position: Position, by: Model | None = None) -> Doors:
    """The open doors that are not smashed, and that nobody else holds (HI-DOOR-9, R-14)."""
    doors = position.world.open_doors & ~position.world.smashed_doors
    for model in position.world.models.values():
        if model.holding and model.can_act and model is not by:
            doors &= ~model.holding
    return doors


def shut_between(position: Position, one: Cell, other: Cell) -> bool:
    door = position.grid.door_between.get((one, other))
    return door is not None and not position.world.open_doors & position.grid.door_bit[door]


def locked_beside(position: Position, model: Model) -> list[str]:
    world = position.world
    return _ids(position, position.setup.doors_at.get(model.cell, 0) & world.locked_doors & ~world.open_doors)


def open_door(match: Match, model: Model, door: str, *, unlock: bool = False) -> None:
    """A team that holds the terminal unlocks the door by opening it. Other keys leave it locked (R-12, R-13)."""
    world, bit = match.world, match.grid.door_bit[door]
    world.open_doors |= bit
    if unlock or (match.rules.opfor_unlock_doors if model.side == OPFOR else match.keys(model.side) & bit):
        world.locked_doors &= ~bit
    if world.activation and world.activation.model == model.id:
        world.activation.opened |= bit
    match.record("door", door=door, change="open", model=model.id)
    if model.role == "character":
        match.signal("door-opened", model, door=door)


def doorway_offers(position: Position, model: Model, activation: Activation) -> list[Offer]:
    """0 AP, even in mid-Move or after an attack (HI-ACT-7, HI-DOOR-5, R-18). Forcing costs 1 (HI-ADV-7)."""
    here, world = position.setup.doors_at.get(model.cell), position.world
    if not here or (activation.finished and position.rules.nothing_after_attack):
        return []
    can_open, intact = passable(position, model), world.open_doors & ~world.smashed_doors
    offers = _offers(
        position,
        open=here & ~world.open_doors & can_open,
        shut=here & shuttable(position, model) & ~activation.shut,
        hold=here & intact & ~model.holding if model.role == "character" else 0,
    )
    strong = position.rules.forcing_doors and not position.profile(model).keywords.isdisjoint(("Cyberarm", "Cyberlegs"))
    if strong and activation.action_points and (locked := locked_beside(position, model)):
        offers.append(Offer("force", Pick.DOOR, locked, cost=1))
    return offers


def work_by_hand(match: Match, model: Model, activation: Activation, answer: Answer) -> Steps[None]:
    door, bit = answer.target, match.grid.door_bit[answer.target]
    if answer.verb == "open":
        open_door(match, model, door)
    elif answer.verb == "force":
        yield from _force(match, model, door)
    elif answer.verb == "hold":
        model.holding |= bit
        match.record("door", door=door, change="hold", model=model.id)
    else:
        match.world.open_doors &= ~bit
        model.holding &= ~bit
        activation.shut |= bit
        match.record("door", door=door, change="shut", model=model.id)


def _force(match: Match, model: Model, door: str) -> Steps[None]:
    """HI-ADV-8, HI-ALARM-5, R-17."""
    terms = match.stat_terms(model, "physical")
    about = {"for": "force", "model": model.id, "door": door, "terms": terms, "beat": DOOR_DEFENCE}
    (card,) = yield from cando.draw_for(match, [model], total(terms) - DOOR_DEFENCE, about)
    smashed = total(terms) + card > DOOR_DEFENCE
    match.record("force", model=model.id, door=door, terms=terms, card=card, smashed=smashed)
    if smashed:
        match.world.smashed_doors |= match.grid.door_bit[door]
        open_door(match, model, door, unlock=True)
    raise_alarm(match, model, "door")


def terminal_offers(position: Position, side: str) -> list[Offer]:
    """One change to each door: its number decides who works its lock, and the zones who may shut it (R-12)."""
    world = position.world
    if side not in world.control.values():
        return []
    in_zones = 0
    for terminal in position.terminals_of(side):
        in_zones |= terminal.zone_doors
    unchanged = ~world.doors_changed
    closed_and_keyed = position.keys(side) & ~world.open_doors & unchanged
    return _offers(
        position,
        shut=in_zones & shuttable(position) & unchanged,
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
    return position.setup.recall(_offered, *doors_by_verb.items()).copy()


def _offered(setup: Setup, *doors_by_verb: tuple[str, Doors]) -> list[Offer]:
    return [Offer(verb, Pick.DOOR, _named(setup, doors)) for verb, doors in doors_by_verb if doors]


def _ids(position: Position, doors: Doors) -> list[str]:
    return position.setup.recall(_named, doors).copy() if doors else []


def _named(setup: Setup, doors: Doors) -> list[str]:
    return [setup.door_ids[number] for number in members(doors)]

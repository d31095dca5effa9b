"""Step 5: each side in turn activates its characters, one at a time (HI-SKIRM-5)."""

from collections.abc import Callable, Mapping

from core.play.decisions import Answer, Decision, Offer, Pick, SquareSet, Steps, ask
from core.rules.human_interface.alarms import sound_presence
from core.rules.human_interface.match import Match
from core.rules.human_interface.position import Position
from core.rules.human_interface.real_world import attacks, doors, errands, explosives, inventory, movement, skills
from core.rules.human_interface.real_world.reactions import Watch
from core.rules.human_interface.state import Activation, Model, World

ACTION_POINTS, MOST_ACTION_POINTS = 2, 3
_END, _ENDED = Offer("end"), Answer("end")


def activations(match: Match) -> Steps[None]:
    activation = match.world.activation
    return _choose_character(match) if activation is None else _take_action(match, activation)


def last_doors(match: Match) -> Steps[None]:
    """A side's second chance to work doors from its terminals (HI-DOOR-11). After the last side's, the phase ends."""
    world, side = match.world, match.world.queue[0]
    offers = doors.terminal_offers(match, side) if match.characters(side) else []
    answer = yield from ask(Decision(side, "doors", [*offers, _END]))
    if answer.verb != "end":
        doors.work_from_terminal(match, answer)
        return
    explosives.arm_mines(match, side)
    world.doors_changed, world.queue, world.step = 0, world.queue[1:], "activations"
    if not world.queue:
        for each in world.real_world_order:
            sound_presence(match, each)
        world.step = "tactical-response"


def starting_points(position: Position, model: Model) -> int:
    return max(0, min(MOST_ACTION_POINTS, ACTION_POINTS + position.amount(model, "action-points")))


def fresh_activation(position: Position, model: Model) -> Activation:
    points = starting_points(position, model)
    return Activation(model.id, points, gained=points)


def gain_action_points(activation: Activation, more: int) -> None:
    """Three in a turn at most, and so three actions (HI-ACT-1, HI-ACT-2)."""
    more = min(more, MOST_ACTION_POINTS - activation.gained)
    activation.gained += more
    activation.action_points += more
    activation.finished &= not more


def _choose_character(match: Match) -> Steps[None]:
    world, side = match.world, match.world.queue[0]
    waiting = match.waiting(side)
    answer = _ENDED
    if waiting:
        offers = [Offer("activate", Pick.MODEL, [model.id for model in waiting])]
        if world.control and not _has_begun(world, side):
            offers += doors.terminal_offers(match, side)  # HI-DOOR-10
        if len(waiting) > 1:
            offers.append(_END)
        answer = yield from ask(Decision(side, "activate", offers))
    if answer.verb == "activate":
        world.activation = fresh_activation(match, world.models[answer.target])
        match.record("activate", model=answer.target)
    elif answer.verb == "end":
        for model in waiting:
            model.activated = True
        world.doors_changed, world.step = 0, "last-doors"
    else:
        doors.work_from_terminal(match, answer)


def _has_begun(world: World, side: str) -> bool:
    return any(model.activated and model.side == side for model in world.everyone.values())


def _take_action(match: Match, activation: Activation) -> Steps[None]:
    """The activation is over when the player says so, or its model falls, is stunned or changes sides."""
    world = match.world
    model = world.models.get(activation.model)
    answer = _ENDED
    if model and model.can_act and model.side == world.queue[0]:
        match.actors[model.side] = model
        legs = [] if activation.finished else movement.legs(match, model, activation)
        decision = Decision(model.side, "act", _offers(match, model, activation, legs), model.id)
        answer = yield from ask(decision)
        if answer.verb == "move":
            activation.follow_up = ""
            yield from movement.move(match, model, activation, legs, match.grid.cell_named[answer.target])
        elif answer.verb != "end":
            offer = decision.offer_of(answer)
            if offer and (offer.cost or answer.verb == "follow-up"):
                activation.spend(offer.cost)
            was_open = world.open_doors
            yield from _ACTIONS[answer.verb](match, model, activation, answer)
            if world.open_doors & ~was_open or answer.verb == "ride":
                yield from Watch(match, model).window()
    if answer.verb == "end":
        world.activation = None
        if model := model or world.extracted.get(activation.model):
            model.activated = model.activated or model.side == world.queue[0]


def _offers(match: Match, model: Model, activation: Activation, legs: list[movement.Leg]) -> list[Offer]:
    offers = [Offer("move", Pick.SQUARE, SquareSet(match.grid, leg.ends), cost=leg.cost) for leg in legs if leg.ends]
    if model.role == "character":
        offers += attacks.attack_offers(match, model, activation)
    if not activation.finished:
        offers += errands.errand_offers(match, model, activation)
    if not activation.finished and model.role == "character":
        friends = match.friends_at_hand(model)
        offers += explosives.explosive_offers(match, model, activation)
        offers += skills.skill_offers(match, model, activation, friends)
        if friends or match.world.loot:
            offers += movement.drag_offers(friends, activation) + inventory.inventory_offers(match, model, friends)
    return [*offers, *doors.doorway_offers(match, model, activation), _END]


def _take_hold(match: Match, model: Model, activation: Activation, answer: Answer) -> Steps[None]:
    activation.end_move()
    activation.dragging = answer.target
    match.record("drag", model=model.id, body=answer.target)
    yield from ()


_ACTIONS: Mapping[str, Callable[[Match, Model, Activation, Answer], Steps[None]]] = {
    **dict.fromkeys(attacks.STYLES, attacks.take_attack),
    **dict.fromkeys(("open", "shut", "hold", "force"), doors.work_by_hand),
    **dict.fromkeys(("secure", "pick-up", "escort", "ride", "leave"), errands.run_errand),
    "grenade": explosives.throw_grenade,
    "mine": explosives.lay_mine,
    "use": skills.use,
    "drag": _take_hold,
    "exchange": inventory.exchange,
    "loot": inventory.loot,
}

"""Step 5: the players activate their characters, one at a time."""

from core.play.decisions import Answer, Decision, Offer, Pick, SquareSet, Steps, ask
from core.rules.human_interface import attacks, doors, movement, objectives
from core.rules.human_interface.alarms import raise_alarm
from core.rules.human_interface.position import Match, Position
from core.rules.human_interface.reactions import Watch
from core.rules.human_interface.state import Activation, Model

ACTION_POINTS = 2  # HI-ACT-1


def activations(match: Match) -> Steps[None]:
    activation = match.world.activation
    return _choose_character(match) if activation is None else _take_action(match, activation)


def last_doors(match: Match) -> Steps[None]:
    """The second chance to work doors from a terminal (HI-DOOR-11), and then the end of the phase (HI-ALARM-6)."""
    side = match.setup.side
    offers = doors.terminal_offers(match, side) if match.team(side) else []
    answer = yield from ask(Decision(side, "doors", [*offers, Offer("end")]))
    if answer.verb != "end":
        doors.work_from_terminal(match, answer)
        return
    for model in match.team(side):
        raise_alarm(match, model, "presence")
    match.world.doors_changed = 0
    match.world.step = "opfor-order"


def _choose_character(match: Match) -> Steps[None]:
    world, side = match.world, match.setup.side
    waiting = [model for model in match.team(side) if not model.activated]
    answer = Answer("end")
    if waiting:
        offers = [Offer("activate", Pick.MODEL, [model.id for model in waiting])]
        if not any(model.activated for model in (*world.models.values(), *world.extracted.values())):
            offers += doors.terminal_offers(match, side)  # HI-DOOR-10
        if len(waiting) > 1:
            offers.append(Offer("end"))
        answer = yield from ask(Decision(side, "activate", offers))
    if answer.verb == "activate":
        world.activation = Activation(answer.target, ACTION_POINTS)
        match.record("activate", model=answer.target)
    elif answer.verb == "end":
        for model in waiting:
            model.activated = True
        world.doors_changed = 0
        world.step = "last-doors"
    else:
        doors.work_from_terminal(match, answer)


def _take_action(match: Match, activation: Activation) -> Steps[None]:
    model = match.world.models[activation.model]
    legs = [] if activation.attacked else movement.legs(match, model, activation)
    offers = [Offer("move", Pick.SQUARE, SquareSet(match.grid, leg.ends), cost=leg.cost) for leg in legs if leg.ends]
    if activation.action_points:
        offers += attacks.attack_offers(match, model, activation.action_points)
    if not activation.attacked:
        offers += _marker_offers(match, model, activation)
    offers += [*doors.doorway_offers(match, model, activation), Offer("end")]

    answer = yield from ask(Decision(model.side, "act", offers, model.id))
    if answer.verb == "move":
        yield from movement.move(match, model, activation, legs, match.grid.cell_named[answer.target])
    elif answer.verb in attacks.STYLES:
        activation.attacked, activation.action_points, activation.steps_left = True, 0, 0  # HI-ACT-11
        target, style = match.world.models[answer.target], attacks.STYLES[answer.verb]
        yield from attacks.attack(match, model, target, answer.using, style, Watch(match, model))
    elif answer.verb == "open":
        doors.open_door(match, model, answer.target)
        yield from Watch(match, model).window()
    elif answer.verb == "shut":
        doors.shut_door(match, model, activation, answer.target)
    elif answer.verb != "end":
        _use_marker(match, model, activation, answer)
    if answer.verb == "end" or not model.standing:
        model.activated = True
        match.world.activation = None


def _marker_offers(position: Position, model: Model, activation: Activation) -> list[Offer]:
    setup, offers = position.setup, []
    if activation.action_points:
        unsecured = (marker for marker in setup.to_secure if marker not in position.world.secured)
        if near := [marker for marker in unsecured if position.on_or_beside(model.cell, setup.marker_cells[marker])]:
            offers.append(Offer("secure", Pick.MARKER, near, cost=1))
        if setup.lifts >> model.cell & 1 and (free := setup.lifts & ~position.taken_cells()):
            offers.append(Offer("ride", Pick.SQUARE, SquareSet(position.grid, free), cost=1))
    if setup.exits >> model.cell & 1:
        offers.append(Offer("leave"))
    return offers


def _use_marker(match: Match, model: Model, activation: Activation, answer: Answer) -> None:
    world = match.world
    if answer.verb == "leave":
        model.standing = False
        world.extracted[model.id] = world.models.pop(model.id)
        match.record("leave", model=model.id, at=match.at(model))
    else:
        activation.action_points -= 1
        activation.steps_left = 0
        if answer.verb == "secure":
            world.secured.append(answer.target)
            match.record("secure", model=model.id, marker=answer.target)
        else:
            match.record("ride", model=model.id, path=[match.at(model), answer.target])
            model.cell = match.grid.cell_named[answer.target]
    objectives.note_progress(match)

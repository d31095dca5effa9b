"""What a character does for an objective, and to get off the floor: securing, carrying, escorting, lifts, exits."""

from core.board.bits import Cell
from core.play.decisions import Answer, Offer, Pick, SquareSet, Steps
from core.play.refereeing.terms import neutral_id
from core.rules.human_interface import harm
from core.rules.human_interface.logic import decks, objectives
from core.rules.human_interface.match import Match
from core.rules.human_interface.position import Position
from core.rules.human_interface.state import NEUTRAL, Activation, Model


def errand_offers(position: Position, model: Model, activation: Activation) -> list[Offer]:
    setup, offers = position.setup, []
    if activation.action_points:
        if model.role == "character":
            offers += _objective_offers(position, model)
        if setup.lifts >> model.cell & 1 and (free := setup.lifts & ~position.taken_cells()):
            offers.append(Offer("ride", Pick.SQUARE, SquareSet(position.grid, free), cost=1))
    if setup.exits[model.side] >> model.cell & 1:
        offers.append(Offer("leave"))
    return offers


def marker_cell(position: Position, marker: str) -> Cell | None:
    """Where it lies, or None while someone has it."""
    world = position.world
    return None if marker in world.carriers else world.dropped.get(marker, position.setup.marker_cells[marker])


def run_errand(match: Match, model: Model, activation: Activation, answer: Answer) -> Steps[None]:
    world, target = match.world, answer.target
    if answer.verb == "leave":
        harm.leave_network(match, model)
        model.standing, model.holding = False, 0
        world.extracted[model.id] = world.models.pop(model.id)
        match.look_again()
        match.record("leave", model=model.id, at=match.at(model))
    elif answer.verb == "ride":
        match.record("ride", model=model.id, path=[match.at(model), target])
        match.place(model, match.grid.cell_named[target])
    elif answer.verb == "escort":
        world.models[target].join(model.side, "neutral")
        match.look_again()
        match.record("escort", model=model.id, neutral=target)
    else:
        yield from _take_marker(match, model, answer)


def _take_marker(match: Match, model: Model, answer: Answer) -> Steps[None]:
    world, marker = match.world, answer.target
    untouched = marker not in world.dropped and all(marker not in side.secured for side in world.progress.values())
    if answer.verb == "secure":
        world.progress[model.side].secured += (marker,)
    else:
        world.dropped.pop(marker, None)
        world.carriers[marker] = model.id
    match.record(answer.verb, model=model.id, marker=marker, at=match.at(model))
    match.signal("marker-secured", model, marker=marker)
    if untouched and match.rules.hidden_objectives:  # HI-ADV-20
        yield from decks.draw_event(match, "hidden-objectives", model.side)


def _objective_offers(position: Position, model: Model) -> list[Offer]:
    world = position.world
    near: dict[str, dict[str, None]] = {}
    tasks = objectives.docket(position, model.side).errands
    if position.setup.switches:
        tasks += tuple(("secure", m) for m in position.setup.switches if m not in world.progress[model.side].secured)
    for verb, target in tasks:
        cell = None
        if verb == "secure":
            cell = marker_cell(position, target)
        elif verb == "carry":
            verb, cell = "pick-up", marker_cell(position, target)
        elif verb == "escort" and (ward := world.models.get(neutral_id(target))) and ward.side == NEUTRAL:
            target, cell = ward.id, ward.cell
        if cell is not None and position.on_or_beside(model.cell, cell):
            near.setdefault(verb, {})[target] = None
    return [
        Offer(verb, Pick.MODEL if verb == "escort" else Pick.MARKER, list(ids), cost=1) for verb, ids in near.items()
    ]

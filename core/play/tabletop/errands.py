"""Securing a marker, picking one up and leaving by an exit. A game says what they cost, and who may do them."""

from core.play.decisions import Answer, Offer, Pick
from core.play.tabletop.match import AnyMatch
from core.play.tabletop.objectives import in_hand
from core.play.tabletop.position import AnyPosition
from core.play.tabletop.state import Model

VERBS = SECURE, PICK_UP, LEAVE = "secure", "pick-up", "leave"


def offers(position: AnyPosition, model: Model) -> list[Offer]:
    """For a team's model, as it now stands."""
    setup, world, side = position.setup, position.world, model.side
    wanted = {(SECURE, marker): None for marker in setup.switches if marker not in world.progress[side].secured}
    for goal in in_hand(position, side):
        if goal.kind in ("secure", "carry") and goal.target and goal.target not in world.carriers:
            wanted[SECURE if goal.kind == "secure" else PICK_UP, goal.target] = None
    found = [
        Offer(verb, Pick.OPTION if marker in world.dropped else Pick.MARKER, (marker,))
        for verb, marker in wanted
        if marker not in world.carriers and position.at_hand(model.cell) >> position.marker_cell(marker) & 1
    ]
    return [*found, Offer(LEAVE)] if setup.exits[side] >> model.cell & 1 else found


def run(match: AnyMatch, model: Model, answer: Answer) -> None:
    world, marker = match.world, answer.target
    if answer.verb == LEAVE:
        model.place, model.standing = "left", False
        match.record("leave", model=model.id, at=match.at(model))
        return
    match.record(answer.verb, model=model.id, marker=marker, at=match.grid.name_of[match.marker_cell(marker)])
    if answer.verb == SECURE:
        world.progress[model.side].secured += (marker,)
    else:
        world.carriers[marker] = model.id
        world.dropped.pop(marker, None)
    match.signal("marker-secured", model, marker=marker)

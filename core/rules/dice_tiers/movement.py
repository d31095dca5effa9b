"""Moving of one's own accord, and running away."""

from core.board.bits import Cell, Cells
from core.play.decisions import Steps
from core.play.tabletop.position import Range
from core.rules.dice_tiers import combat, harm, routes, shoves
from core.rules.dice_tiers.pools import FREE_ATTACK, Attack
from core.rules.dice_tiers.profile import profile
from core.rules.dice_tiers.state import Fight, Fighter, State


def move(match: Fight, model: Fighter, going: Range, cell: Cell, how: str = "moves") -> Steps[bool]:
    """Returns whether it set off. It does not if a free attack puts it down, to flight or somewhere else."""
    route, fleeing = going.route_to(cell), model.state(State.FLEEING)
    match.world.activation.moved = True
    for enemy in routes.left_behind(match, model, route):
        if enemy.standing and not enemy.state(State.FLEEING):
            yield from combat.resolve(match, Attack(enemy, model, profile(match, enemy).melee[0]), FREE_ATTACK)
        if not model.standing or model.cell != route[0] or model.state(State.FLEEING) != fleeing:
            return False
    match.walk(model, route, how)
    trap = model.state(State.TRAPPED)
    if model.states:
        model.lose(State.AIMING, State.TRAPPED)
    if going.ends_in_a_fall(cell):
        yield from shoves.fall(match, model, shoves.last_drop(match, route))
    if trap and model.standing:
        yield from harm.suffer(match, model, 1, 6, "a Neural Trap", match.models.get(trap.source))
    return True


def head_for(match: Fight, model: Fighter, goal: Cells, how: str = "moves") -> Steps[None]:
    """One move, as the game makes it for a model: by the shortest way, and never by a fall."""
    going = routes.range_of(match, model, routes.move_of(match, model))
    if (cell := routes.step_toward(match, model, goal, routes.safe_ends(going))) is not None:
        yield from move(match, model, going, cell, how)


def flee(match: Fight, model: Fighter) -> Steps[None]:
    ways_out = routes.ways_out(match, model)
    yield from head_for(match, model, ways_out, "flees")
    if model.standing and ways_out >> model.cell & 1:
        model.fled = True
        match.record("fled", model=model.id, at=match.at(model))
        harm.leave_play(match, model)

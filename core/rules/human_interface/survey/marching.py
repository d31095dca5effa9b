"""Moves a model turn after turn, as if it met nobody on the way."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from operator import or_

from core.board.bits import Cell, Cells, first
from core.board.walking import Field
from core.rules.human_interface.opfor import routes
from core.rules.human_interface.position import Position
from core.rules.human_interface.real_world import doors, movement
from core.rules.human_interface.state import NEUTRAL, OPFOR, Model
from core.rules.human_interface.survey.standpoint import Standpoint


def ground_gained(standpoint: Standpoint, model: Model) -> Iterator[Cells]:
    """Its own cell, and then for each turn the cells on which it could be for the first time."""
    districts, reached, newly = list(_districts(standpoint.position)), 0, 1 << model.cell
    while newly:
        yield newly
        reached |= newly
        starts = [cells for district in districts if (cells := newly & district)]
        newly = reduce(or_, (_one_turn(standpoint, model, cells) for cells in starts)) & ~reached


def way_to_alarm(standpoint: Standpoint, model: Model, goal: Cells) -> tuple[list[Cell], list[Cell]]:
    """Its route, Move by Move, and where it is at the end of each turn (HI-OPFOR-8)."""
    model = replace(model)
    position, alone = standpoint.joined_by(model), standpoint.among([*standpoint.position.team(NEUTRAL), model])
    field, route, halts = routes.field_to(alone, model, goal), [model.cell], []
    while not goal >> model.cell & 1:
        start = model.cell
        for moves in range(standpoint.activation(model).action_points):
            route += routes.route_toward(alone, model, field, movement.allowance(position, model, moves))
            model.cell = route[-1]
            alone.look_again()
        if model.cell == start:
            break
        halts.append(model.cell)
    return route, halts


def _districts(position: Position) -> Iterator[Cells]:
    """Parts of the floor with the same special rules throughout: each room that one names, and all the rest."""
    rest, rules = position.grid.floor, position.setup.mission.triggers
    for area in {term.area for rule in rules for term in (*rule.conditions, *rule.effects()) if term.area}:
        yield position.grid.area_cells[area]
        rest &= ~position.grid.area_cells[area]
    yield rest


def _one_turn(standpoint: Standpoint, model: Model, starts: Cells) -> Cells:
    """Where it can end up from one district, spending each point on a Move or, unless it is OPFOR, a lift (R-11)."""
    model = replace(model, cell=first(starts))
    position = standpoint.joined_by(model)
    stepper = position.stepper(doors.passable(position, model))
    lifts = 0 if model.side == OPFOR else position.setup.lifts
    by_moves_made = [starts]
    for _ in range(standpoint.activation(model).action_points):
        walked = [
            Field(stepper, cells).within(movement.allowance(position, model, moves))
            for moves, cells in enumerate(by_moves_made)
        ]
        ridden = [cells | lifts if cells & lifts else cells for cells in by_moves_made]
        by_moves_made = [one | other for one, other in zip([*ridden, 0], [0, *walked], strict=True)]
    return reduce(or_, by_moves_made)

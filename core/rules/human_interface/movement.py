"""The Move action."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from core.board.bits import Cell, Cells
from core.board.walking import Field
from core.play.decisions import Steps
from core.rules.human_interface import doors
from core.rules.human_interface.position import Match, Position
from core.rules.human_interface.reactions import Watch
from core.rules.human_interface.state import Activation, Model

LATER_MOVE = 2


class Leg(NamedTuple):
    """One Move, or the rest of one, setting out from wherever the legs before it could end."""

    cost: int
    """In action points, with those before it."""
    steps: int
    field: Field
    ends: Cells
    """The squares that it reaches and no earlier leg does."""


def allowance(position: Position, model: Model, moves_made: int) -> int:
    """HI-MOVE-1, HI-MOVE-2, R-8."""
    profile = position.profile(model)
    speed = max(0, profile.speed[model.crippled] - model.slowed)
    return speed and (LATER_MOVE if moves_made else speed + profile.extra_steps)


def legs(position: Position, model: Model, activation: Activation) -> list[Leg]:
    """Where a model can go for each number of action points. Every Move ends on an empty square (HI-MOVE-4)."""
    budgets = [(0, activation.steps_left)] if activation.steps_left else []
    budgets += [(n + 1, allowance(position, model, activation.moves + n)) for n in range(activation.action_points)]
    stepper = position.grid.stepper(doors.passable(position, model))
    blocked, free = position.enemy_cells(model.side), ~position.taken_cells(but=model)
    reached, found = 1 << model.cell, []
    for cost, steps in budgets:
        field = Field(stepper, reached, blocked)
        ends = field.within(steps) & free & ~reached
        found.append(Leg(cost, steps, field, ends))
        reached |= ends
    return found


def itinerary(available: Sequence[Leg], goal: Cell) -> list[tuple[Leg, list[Cell]]]:
    """Each leg on the way to a square, with the steps that it takes."""
    last = next(number for number, leg in enumerate(available) if leg.ends >> goal & 1)
    planned = []
    for leg in reversed(available[: last + 1]):
        goal, *steps = leg.field.route_to(goal)
        planned.append((leg, steps))
    return planned[::-1]


def move(match: Match, model: Model, activation: Activation, available: Sequence[Leg], goal: Cell) -> Steps[None]:
    """A Move stays open until its steps are used, so a player can stop, work a door, look and go on (HI-DOOR-5)."""
    watch = Watch(match, model)
    for leg, steps in itinerary(available, goal):
        if leg.cost:
            activation.action_points -= 1
            activation.moves += 1
        taken = yield from walk(match, model, steps, watch)
        activation.steps_left = leg.steps - taken
        if taken < len(steps) or not model.standing:
            return


def walk(
    match: Match, model: Model, steps: Sequence[Cell], watch: Watch, until: Callable[[], object] | None = None
) -> Steps[int]:
    """Steps along, opening doors and offering reactions after each step and each door (R-9). Returns the steps taken.

    It stops early if the model drops, if an enemy steps into its way, or on a free square where `until` holds.
    """
    world, grid = match.world, match.grid
    world.moving = model.id
    trail = _Trail(match, model)
    hostile, others = match.enemy_cells(model.side), match.taken_cells(but=model)
    last_free, taken = model.cell, 0
    while taken < len(steps) and model.standing and not hostile >> steps[taken] & 1:
        door = grid.door_between.get((model.cell, steps[taken]))
        if door is not None and not world.open_doors & grid.door_bit[door]:
            trail.record()
            doors.open_door(match, model, door)
        else:
            trail.step(steps[taken])
            taken += 1
        if watch.followed():
            trail.record()
            yield from watch.window()
            hostile, others = match.enemy_cells(model.side), match.taken_cells(but=model)
        if not others >> model.cell & 1:
            last_free = model.cell
            if until and until():
                break
    if others >> model.cell & 1 and model.id in world.models:
        refuge = match.nearest_free(last_free, model)
        trail.step(last_free if refuge is None else refuge)
    trail.record()
    world.moving = ""
    return taken


class _Trail:
    """Gathers steps into one event for each stretch that nothing interrupts."""

    def __init__(self, match: Match, model: Model) -> None:
        self._match = match
        self._model = model
        self._path = [match.at(model)]

    def step(self, cell: Cell) -> None:
        self._model.cell = cell
        self._path.append(self._match.grid.name_of[cell])

    def record(self) -> None:
        if len(self._path) > 1:
            self._match.record("move", model=self._model.id, path=self._path)
            self._path = self._path[-1:]

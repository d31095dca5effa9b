"""The Move action."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from core.board.bits import Cell, Cells
from core.board.walking import Field
from core.play.decisions import Offer, Pick, Steps
from core.rules.human_interface.match import Match
from core.rules.human_interface.position import Position
from core.rules.human_interface.real_world import doors, explosives, reactions
from core.rules.human_interface.real_world.reactions import Watch
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.state import OPFOR, Activation, Model

LATER_MOVE = 2
_DRAG, _DRAG_WITH_CYBERLEGS = 2, 3
_EVERYWHERE: Cells = -1


@dataclass(slots=True)
class Leg:
    """One Move, or the rest of one, setting out from wherever the legs before it could end."""

    cost: int
    """In action points, with those before it."""
    steps: int
    field: Field
    ends: Cells
    """The squares that it reaches and no earlier leg does."""


def allowance(position: Position, model: Model, moves_made: int) -> int:
    """HI-MOVE-1, HI-MOVE-2, R-8."""
    speed = position.stat(model, "speed")
    if speed and moves_made:
        return speed if model.side == OPFOR and position.rules.opfor_full_speed else LATER_MOVE
    return speed and max(0, speed + position.amount(model, "move"))


def barriers(position: Position, model: Model) -> Cells:
    """The squares that it cannot even pass through (HI-MOVE-5, HI-MOVE-6)."""
    return 0 if position.has(model, "pass-enemies") else position.blockers(model.side)


def legs(position: Position, model: Model, activation: Activation) -> list[Leg]:
    """Where a model can go for each number of action points. Every Move ends on an empty square (HI-MOVE-4)."""
    budgets = [(0, activation.steps_left)] if activation.steps_left else []
    budgets += position.recall(_moves_for, model, activation.action_points, activation.moves)
    if activation.dragging:  # HI-ACT-8, R-10
        most = _DRAG_WITH_CYBERLEGS if "Cyberlegs" in position.profile(model).keywords else _DRAG
        budgets = [(cost, min(steps, most)) for cost, steps in budgets[:1]]
    if not budgets:
        return []
    passable = doors.passable(position, model)
    blocked, free = barriers(position, model), ~position.taken_cells(but=model)
    reached, found = 1 << model.cell, []
    for cost, steps in budgets:
        field = position.field_for(steps, reached, passable, blocked)
        ends = field.within(steps) & free & ~reached
        found.append(Leg(cost, steps, field, ends))
        reached |= ends
    return found


def _moves_for(position: Position, model: Model, action_points: int, moves_made: int) -> list[tuple[int, int]]:
    return [(n + 1, allowance(position, model, moves_made + n)) for n in range(action_points)]


def itinerary(available: Sequence[Leg], goal: Cell) -> list[tuple[Leg, list[Cell]]]:
    """Each leg on the way to a square, with the steps that it takes."""
    planned: list[tuple[Leg, list[Cell]]] = []
    for leg in reversed(available):
        if planned or leg.ends >> goal & 1:
            goal, *steps = leg.field.route_to(goal)
            planned.append((leg, steps))
    return planned[::-1]


def doorway_holders(position: Position, model: Model, door: str) -> Iterator[Model]:
    """The enemies in a wide doorway, on the model's own side of the door (HI-DOOR-13)."""
    doorway = position.setup.recall(_wide_doorway, door, model.cell)
    if doorway & position.blockers(model.side):
        for holder in position.enemies(model.side):
            if doorway >> holder.cell & 1 and holder.can_act and holder.role != "neutral":
                yield holder


def _wide_doorway(setup: Setup, door: str, cell: Cell) -> Cells:
    if door not in setup.wide_doors:
        return 0
    here, edges = setup.grid.square(cell), setup.wide_doors[door].edges
    half = 0 if any(edge.first == here for edge in edges) else 1
    return setup.grid.cells(edge[half] for edge in edges)


def drag_offers(friends: Sequence[Model], activation: Activation) -> list[Offer]:
    """Taking hold is free, and is for the next Move."""
    helpless = [friend.id for friend in friends if not friend.can_act]
    return (
        [Offer("drag", Pick.MODEL, helpless)]
        if helpless and activation.action_points and not activation.dragging
        else []
    )


def move(match: Match, model: Model, activation: Activation, available: Sequence[Leg], goal: Cell) -> Steps[None]:
    """A Move stays open until its steps are used, so a player can stop, work a door, look and go on (HI-DOOR-5).

    A route of several Moves is broken off after one in which the model came to harm, as the next is a fresh choice.
    """
    watch, start, condition = Watch(match, model), model.cell, _condition(model)
    body, activation.dragging = match.world.models.get(activation.dragging), ""
    for leg, steps in itinerary(available, goal):
        if leg.cost:
            activation.action_points -= 1
            activation.moves += 1
        taken = yield from Walk(match, model, watch).along(steps)
        activation.steps_left = 0 if body else leg.steps - taken
        if body and taken:
            _pull(match, body, [start, *steps][taken - 1])
        if (steps and model.cell != steps[-1]) or _condition(model) != condition:
            return


def _condition(model: Model) -> tuple[object, ...]:
    return model.side, model.stunned, model.crippled, model.wounds, model.tokens, model.equipment


def _pull(match: Match, body: Model, vacated: Cell) -> None:
    cell = match.nearest_free(vacated, body) if body.standing else vacated
    if cell is not None and cell != body.cell and body.id in match.world.models:
        match.record("dragged", model=body.id, path=[match.at(body), match.grid.name_of[cell]])
        match.place(body, cell)


class Walk:
    """Steps along a route, opening doors, with everything that can happen after each step and each door (R-9)."""

    __slots__ = ("_barriers", "_match", "_model", "_onlookers", "_others", "_path", "_side", "_watch")

    def __init__(self, match: Match, model: Model, watch: Watch) -> None:
        self._match = match
        self._model = model
        self._watch = watch
        self._side = model.side
        self._path = [match.at(model)]
        self._look_round()

    def along(self, steps: Sequence[Cell], *, until_it_sights: bool = False) -> Steps[int]:
        """Returns the steps taken. It stops early if it must, or if so told, on a free square in sight of an enemy."""
        match, model, world, grid = self._match, self._model, self._match.world, self._match.grid
        world.moving = model.id
        here = last_free = model.cell
        taken = 0
        while taken < len(steps) and (not self._barriers >> (ahead := steps[taken]) & 1 or self._can_open_on(ahead)):
            if (here, ahead) not in grid.door_between:
                self._step(ahead)
            elif not (yield from self._go_through(grid.door_between[here, ahead], ahead)):
                break
            here = model.cell
            taken += here == ahead
            if world.mines or match.script.waiting:
                yield from self._set_things_off()
            in_view = grid.sight(model.cell, world.open_doors) & self._onlookers
            if in_view and self._watch.followed() and self._able():
                yield from self._be_watched()
            if model.cell != here:  # It has taken cover from a mine, and so has left its route.
                break
            if not self._others >> here & 1:
                last_free = here
                if in_view and until_it_sights and match.enemies_in_sight(model):
                    break
        if self._others >> model.cell & 1 and model.id in world.models:
            refuge = match.nearest_free(last_free, model)
            self._step(last_free if refuge is None else refuge)
        self._record()
        world.moving = ""
        return taken

    def _able(self) -> bool:
        model = self._model
        return model.standing and not model.stunned and model.side == self._side

    def _can_open_on(self, blocker: Cell) -> bool:
        """Someone right behind a shut door bars the step through it, but not its opening (HI-DOOR-8)."""
        return self._able() and doors.shut_between(self._match, self._model.cell, blocker)

    def _look_round(self) -> None:
        """At the start, and after anything that may have changed who is where or whether it can go on."""
        match, model = self._match, self._model
        self._barriers = barriers(match, model) if self._able() else _EVERYWHERE
        self._others = match.taken_cells(model)
        self._onlookers = match.blockers(model.side)

    def _go_through(self, door: str, beyond: Cell) -> Steps[bool]:
        """Opens it, or if it is open, steps through. Returns whether it could."""
        match, model, bit = self._match, self._model, self._match.grid.door_bit[door]
        if not match.world.open_doors & bit:
            self._record()
            if can_open := bool(doors.passable(match, model) & bit):
                doors.open_door(match, model, door)
            return can_open
        wide = door in match.setup.wide_doors
        if wide:
            yield from self._pass_holders(door)
        if self._barriers >> beyond & 1:
            return False
        self._step(beyond)
        if wide:
            yield from self._pass_holders(door)
        return True

    def _pass_holders(self, door: str) -> Steps[None]:
        """An enemy in a wide doorway strikes as the model stands beside it, on whichever side that is."""
        for holder in doorway_holders(self._match, self._model, door):
            if self._able():
                self._record()
                yield from reactions.doorway_attack(self._match, holder, self._model)
                self._look_round()

    def _set_things_off(self) -> Steps[None]:
        match = self._match
        if match.script.waiting or any(mine.cell == self._model.cell for mine in match.world.mines):
            self._record()
            yield from explosives.trip_mines(match)
            yield from match.script.settle()
            self._look_round()

    def _be_watched(self) -> Steps[None]:
        self._record()
        if (yield from self._watch.window()):
            self._look_round()

    def _step(self, cell: Cell) -> None:
        self._match.place(self._model, cell)
        self._path.append(self._match.grid.name_of[cell])

    def _record(self) -> None:
        """One event for each stretch that nothing interrupts."""
        if len(self._path) > 1:
            self._match.record("move", model=self._model.id, path=self._path)
            self._path = self._path[-1:]

"""Why the rules do not offer something. Each is asked only about what they have already left out."""

from dataclasses import replace
from itertools import pairwise

from core.board.bits import Cell, Cells
from core.board.squares import Square
from core.board.walking import Field
from core.content.cards import MARK
from core.play.presentation.previews import Refusal
from core.rules.human_interface.cards import Weapon
from core.rules.human_interface.position import Position
from core.rules.human_interface.real_world import attacks, doors, movement
from core.rules.human_interface.state import NEUTRAL, Model
from core.rules.human_interface.telling.journeys import activation_of, legs_of
from core.rules.human_interface.telling.words import Names
from core.script.wording import counted, sentence_case

_NEAR_MISS = 2
"""Steps. A square that is further out of reach than this is plainly so."""


class Refusals:
    def __init__(self, position: Position) -> None:
        self._position, self._grid, self._world = position, position.grid, position.world
        self._names = Names(position.setup)

    def activating(self, model: Model, side: str) -> Refusal:
        name, current = self._names.model(model.id), self._world.activation
        if not model.standing:
            return Refusal(f"{name} is unconscious.")
        if model.side != side:
            return Refusal(f"{name} is not yours to activate.", obvious=True)
        if model.activated:
            return Refusal(f"{name} has already activated this turn.")
        if model.stunned:
            return Refusal(f"{name} is Stunned, and cannot act this turn.")
        if current:
            return Refusal(
                f"{self._names.model(current.model)} is still acting. End that activation, or drag {name} to a square."
            )
        return Refusal(f"{name} cannot activate in this step.", obvious=True)

    def moving(self, model: Model, goal: Cell) -> Refusal:
        position, name = self._position, self._names.model(model.id)
        if goal == model.cell:
            return Refusal(f"{name} is already there.", obvious=True)
        if occupant := self._first_among(goal, position.taken_cells() & 1 << goal):
            return Refusal(f"The square is taken by {self._names.model(occupant.id)}. A Move ends on an empty one.")
        steps = sum(leg.steps for leg in legs_of(position, model))
        if not steps:
            return Refusal(self._spent(model) or f"{name} has no Speed to move with.", obvious=True)
        passable, barriers = doors.passable(position, model), movement.barriers(position, model)
        distance = position.field(1 << model.cell, passable, barriers).distance(1 << goal)
        if distance is not None and distance <= steps:
            return Refusal("It takes more than one Move, and the square where the first would end is taken.")
        for doors_open, blocked in ((self._grid.all_doors, barriers), (passable, 0), (self._grid.all_doors, 0)):
            field = position.field(1 << model.cell, doors_open, blocked)
            shortcut = field.distance(1 << goal)
            if shortcut is not None and (distance is None or shortcut <= steps):
                return replace(self._obstacle(model, field, goal), obvious=shortcut > steps)
        if distance is None:
            return Refusal("No way leads there on foot.", obvious=True)
        text = f"Too far: it takes {counted(distance, 'step')}, and {name} has {steps}."
        return Refusal(text, obvious=distance > steps + _NEAR_MISS)

    def attacking(self, model: Model, target: Model) -> Refusal:
        position, names = self._position, self._names
        name, activation = names.model(model.id), activation_of(position, model)
        if not target.standing:
            return Refusal(f"{names.model(target.id)} is unconscious, and cannot be attacked.")
        if model.role != "character":
            return Refusal(f"{name} is under escort, and cannot attack.")
        if not activation.action_points and not activation.follow_up:
            return Refusal(self._spent(model))
        if blind := self._blindness(model, target.cell):
            return blind
        if target.side == NEUTRAL and target not in attacks.targets_in_sight(position, model, model.cell):
            return Refusal(f"{names.model(target.id)} is neutral, and cannot be attacked.")
        weapons = position.profile(model).weapons.values()
        usable = [weapon for weapon in weapons if activation.action_points or weapon.id == activation.follow_up]
        longest = max(usable, key=lambda weapon: weapon.reach, default=None)
        if longest is None or (longest.close_combat and longest.reach == 1):
            return Refusal(
                f"Out of range: {name} can attack only an adjacent model.", line=self._line(model, target.cell)
            )
        if self._grid.range(model.cell, target.cell) <= longest.reach:
            return Refusal(f"{longest.name} cannot be used in close combat.")
        return self._out_of_range(model, target.cell, longest, longest.reach)

    def throwing(self, model: Model, weapon: Weapon, goal: Cell) -> Refusal:
        if goal == model.cell:
            return Refusal("A grenade cannot be thrown at the thrower’s own square.")
        refusal = self._blindness(model, goal) or self._out_of_range(model, goal, weapon, weapon.effective_range)
        return replace(refusal, obvious=self._grid.range(model.cell, goal) > weapon.effective_range + _NEAR_MISS)

    def taking_cover(self, model: Model, goal: Cell) -> Refusal:
        if occupant := self._first_among(goal, self._position.taken_cells() & 1 << goal):
            return Refusal(f"The square is taken by {self._names.model(occupant.id)}.", obvious=True)
        if not self._position.on_or_beside(model.cell, goal):
            return Refusal(f"Cover is one step from {self._names.model(model.id)}.", obvious=True)
        return Refusal("No cover: it is no further from the threat, still in its sight, and of no higher TAC.")

    def working_by_hand(self, model: Model, door: str) -> Refusal:
        position, name, bit = self._position, self._names.model(model.id), self._grid.door_bit[door]
        if not doors.passable(position, model) & bit:
            return self._barred(model, door)
        if stuck := self._stuck_open(door, model):
            return stuck
        if not position.setup.doors_at.get(model.cell, 0) & bit:
            tip = "" if self._world.open_doors & bit else " A Move through it opens it on the way."
            return self._about(door, f"{name} is not in the doorway.{tip}")
        if activation_of(position, model).finished and position.rules.nothing_after_attack:
            return self._about(door, f"{name} has already attacked, and by a house rule can do nothing more.")
        return self._about(door, f"{name} has already shut it once in this activation.")

    def working_from_terminal(self, side: str, door: str) -> Refusal:
        position, bit = self._position, self._grid.door_bit[door]
        if self._world.doors_changed & bit:
            return self._about(door, "Your terminals have already changed this door once.")
        if any(door in offer.targets for offer in doors.terminal_offers(position, side)):
            return self._about(door, "Terminals work doors only before your first activation and after your last.")
        if self._world.open_doors & bit:
            return self._stuck_open(door) or self._about(
                door, "It is outside the zones of the terminals that you hold."
            )
        if terminal := self._terminal_of(door):
            return self._about(door, f"{terminal} works its lock, and you do not hold it.")
        return self._about(door, "No terminal works its lock.")

    def _spent(self, model: Model) -> str:
        name, activation = self._names.model(model.id), activation_of(self._position, model)
        if activation.finished:
            return f"{name} has already attacked, which ends its actions."
        return "" if activation.action_points else f"{name} has no AP left."

    def _obstacle(self, model: Model, field: Field, goal: Cell) -> Refusal:
        """The first thing that bars a route which would be open but for locks or models."""
        passable, barriers = doors.passable(self._position, model), movement.barriers(self._position, model)
        for here, there in pairwise(field.route_to(goal)):
            door = self._grid.door_between.get((here, there))
            if door and not passable & self._grid.door_bit[door]:
                return self._barred(model, door)
            if blocker := self._first_among(there, barriers & 1 << there):
                return Refusal(f"{self._names.model(blocker.id)} is in the way.", blocker=self._grid.square(there))
        raise AssertionError("the route is open")

    def _barred(self, model: Model, door: str) -> Refusal:
        title = self._names.door(door)
        if activation_of(self._position, model).opened & self._grid.door_bit[door]:
            return self._about(door, f"{self._names.model(model.id)} has already opened {title} in this activation.")
        terminal = self._terminal_of(door)
        return self._about(door, f"{sentence_case(title)} is locked" + (f", by {terminal}." if terminal else "."))

    def _stuck_open(self, door: str, by: Model | None = None) -> Refusal | None:
        bit = self._grid.door_bit[door]
        if not self._world.open_doors & bit or doors.shuttable(self._position, by) & bit:
            return None
        if self._world.smashed_doors & bit:
            return self._about(door, "It is smashed, and cannot be shut.")
        holder = next(model for model in self._world.models.values() if model.holding & bit and model is not by)
        return self._about(door, f"{self._names.model(holder.id)} is holding it open.")

    def _blindness(self, model: Model, goal: Cell) -> Refusal | None:
        position, grid, line = self._position, self._grid, self._line(model, goal)
        if position.sees(model.side, model.cell, goal):
            return None
        in_the_way = grid.in_the_way(model.cell, goal) & position.blockers(model.side)
        if position.sight(model.cell) >> goal & 1 and (blocker := self._first_among(model.cell, in_the_way)):
            text = f"No line of sight: {self._names.model(blocker.id)} is in the way."
            return Refusal(text, line=line, blocker=grid.square(blocker.cell))
        open_doors = [door for door, bit in grid.door_bit.items() if bit & self._world.open_doors]
        edges, door_at = grid.sight_graph.obstacle(*line, open_doors), grid.board.plan.door_at
        shut = next((door_at[edge].id for edge in edges if edge in door_at), None)
        what = f"{self._names.door(shut)} is closed" if shut else "a wall is in the way"
        return Refusal(f"No line of sight: {what}.", line=line, edges=edges)

    def _out_of_range(self, model: Model, goal: Cell, weapon: Weapon, reach: int) -> Refusal:
        field = "maximum_range" if reach > weapon.effective_range else "effective_range"
        away = counted(self._grid.range(model.cell, goal), "square")
        text = f"Out of range: it is {away} away, and {weapon.name} reaches {reach}{MARK * weapon.invented(field)}."
        return Refusal(text, line=self._line(model, goal))

    def _first_among(self, origin: Cell, cells: Cells) -> Model | None:
        """The standing model on those cells that is nearest to `origin`."""
        there = (model for model in self._world.models.values() if model.standing and cells >> model.cell & 1)
        return min(there, key=lambda model: self._grid.range(origin, model.cell), default=None)

    def _terminal_of(self, door: str) -> str:
        terminals = self._position.setup.terminals.values()
        return next((terminal.title for terminal in terminals if terminal.locks & self._grid.door_bit[door]), "")

    def _about(self, door: str, text: str) -> Refusal:
        return Refusal(text, edges=next(each.edges for each in self._grid.board.layout.doors if each.id == door))

    def _line(self, model: Model, goal: Cell) -> tuple[Square, Square]:
        return self._grid.square(model.cell), self._grid.square(goal)

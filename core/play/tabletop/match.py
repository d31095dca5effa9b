"""The game as the rules hold it, with the changes that every such game makes in the same way."""

from collections.abc import Mapping, Sequence
from itertools import count, pairwise
from typing import Any, Literal, TypeAlias

from core.board.bits import Cell
from core.play.decisions import Chance, Steps
from core.play.events import Event
from core.play.refereeing.terms import NEUTRAL, OPPOSITION, opponent_id
from core.play.scripts import WHOLE_SIDE, ScriptRunner
from core.play.tabletop.position import Position
from core.play.tabletop.setup import Opt, Setup
from core.play.tabletop.state import M, Model, W

DoorChange: TypeAlias = Literal["open", "shut", "lock", "unlock"]


class Match(Position[W, M, Opt]):
    __slots__ = ("ending", "events", "just_acted", "script")

    script: ScriptRunner
    """Set by whoever makes the match, since effects are made of the same rules that set them off."""

    def __init__(self, setup: Setup[Opt], world: W, events: list[Event]) -> None:
        super().__init__(setup, world)
        self.events = events
        self.ending = False
        self.just_acted = ""
        """The model whose activation has ended within this action."""

    def record(self, kind: str, /, **facts: Any) -> None:
        self.events.append(Event(kind, facts))

    def confide(self, side: str, kind: str, /, **facts: Any) -> None:
        self.events.append(Event(kind, facts, seen_by=side))

    def signal(self, moment: str, model: M, by: M | None = None, **details: Any) -> None:
        """Tells the mission's triggers what has happened to a model. If it is no team's, the team is that of `by`."""
        if moment in self.setup.triggers:
            side = next((each.side for each in (model, by) if each and each.side in self.setup.sides), None)
            self.script.signal(moment, side, model.id, team=self.setup.teams_with(model), **details)

    def pick(self, stream: str, labels: Mapping[str, str], purpose: str, model: str = "") -> Steps[str]:
        """One of these ids, by lot."""
        if len(labels) == 1:
            return next(iter(labels))
        outcome: str = yield Chance(stream, list(labels), about={"for": purpose, "model": model, "labels": labels})
        return outcome

    def activate(self, model: M) -> None:
        self.world.acting = model.id
        self.record("activate", model=model.id)

    def end_activation(self) -> None:
        self.just_acted, self.world.acting = self.world.acting, ""
        self.world.activations += 1

    def enlist(self, card: str, side: str = OPPOSITION, group: int | None = None) -> M:
        """A model that the mission does not name, in reserve."""
        model_id = next(name for number in count(1) if (name := opponent_id(card, number)) not in self.models)
        equipment = self.cards.loadout(card, None if group is None else self.setup.opposition[group].equipment)
        plain = Model(id=model_id, side=side, card=card, equipment=tuple(item.id for item in equipment), group=group)
        self.models[model_id] = self.setup.rulebook.new_model(self.setup, plain)
        return self.models[model_id]

    def bring_on(self, model: M, cell: Cell, kind: str = "arrive") -> bool:
        """On that cell, or the nearest that is free. Returns whether the board had room.

        Before the first round it is only being set up, and so has not entered the room that it is in.
        """
        if (free := self.nearest_free(cell)) is None:
            return False
        model.place, model.standing, model.cell = "board", True, free
        self.record(kind, model=model.id, at=self.at(model))
        self._tread(model, free, None if self.world.turn else self.grid.area_of[free])
        return True

    def walk(self, model: M, path: Sequence[Cell], how: str = "moves") -> None:
        """Along a path that begins with its own cell, opening any door on it. `how` is the verb that the log uses."""
        grid = self.grid
        for step in pairwise(path) if grid.door_between else ():
            if (door := grid.door_between.get(step)) and not self.is_open(door):
                self.change_door(door, "open", model)
        self.record("move", model=model.id, path=[grid.name_of[cell] for cell in path], how=how)
        for before, cell in pairwise(path):
            self._tread(model, cell, grid.area_of[before])
        model.cell = path[-1]

    def place(self, model: M, cell: Cell) -> None:
        """Without passing anything on the way. Whoever calls this records it."""
        self._tread(model, cell, self.grid.area_of[model.cell])
        model.cell = cell

    def take_down(self, model: M, how: str, by: M | None = None, *, stays: bool = False) -> None:
        """`how` follows its name in the log, as "is Out of Action" does. If it `stays`, it lies where it fell.

        One that was down already is not counted again. A member counts as downed by its rival however it falls,
        unless that is at the hands of a model that is no team's.
        """
        was_standing, setup = model.standing, self.setup
        model.standing, model.place = False, "board" if stays else "gone"
        facts = {"model": model.id, "at": self.at(model), "how": how, "by": by and by.id, "stays": stays}
        self.record("down" if was_standing else "removed", **facts)
        self.drop_markers(model)
        if not was_standing:
            return
        force, owner = setup.force_of(model.id, model.group), setup.recruits.get(model.id)
        for side, progress in self.world.progress.items():
            is_theirs = side == (owner.side if owner else model.side)
            if not is_theirs and (owner or not setup.skirmish or (by and by.side == side)):
                progress.victims += (force,) if force else ()
                if model.side != NEUTRAL and not (owner and by and by.side not in setup.sides):
                    progress.eliminated += 1
        self.signal("model-down", model, by, card=model.card, group=force)

    def drop_markers(self, model: M) -> None:
        for marker in self.carried_by(model):
            del self.world.carriers[marker]
            self.world.dropped[marker] = model.cell
            self.record("drop", model=model.id, marker=marker, at=self.at(model))

    def change_door(self, door: str, change: DoorChange, model: M | None = None) -> None:
        """To lock a door also shuts it."""
        world, bit = self.world, self.grid.door_bit[door]
        if change != "unlock":
            world.open_doors = world.open_doors | bit if change == "open" else world.open_doors & ~bit
        if change in ("lock", "unlock"):
            world.locked_doors = world.locked_doors | bit if change == "lock" else world.locked_doors & ~bit
        self.record("door", door=door, change=change, model=model and model.id)
        if model and change == "open":
            self.signal("door-opened", model, door=door)

    def take_terminal(self, terminal: str, side: str, model: M | None = None) -> None:
        """It unlocks the doors that share its number."""
        progress = self.world.progress[side]
        self.world.control[terminal] = side
        if terminal not in progress.hacked:
            progress.hacked += (terminal,)
        self.record("terminal-taken", terminal=terminal, side=side)
        for door, bit in self.grid.door_bit.items():
            if bit & self.setup.locks[terminal] & self.world.locked_doors:
                self.change_door(door, "unlock")
        teams = self.setup.teams_with(model) if model and model.side == side else self.setup.teams_of(side)
        self.script.signal("terminal-taken", side, model.id if model else WHOLE_SIDE, team=teams, terminal=terminal)

    def _tread(self, model: M, cell: Cell, area_before: str | None) -> None:
        if (progress := self.world.progress.get(model.side)) is None:
            return
        if (area := self.grid.area_of[cell]) not in progress.visited:
            progress.visited += (area,)
        if area != area_before:
            self.signal("area-entered", model, area=area)
        for marker in self.setup.tripwires.get(cell, ()):
            self.signal("marker-reached", model, marker=marker)


AnyMatch: TypeAlias = Match[Any, Any, Any]

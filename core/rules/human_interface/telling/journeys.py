"""Where a model could go, and what it would meet on the way."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from core.board.bits import Cell
from core.play.decisions import Answer, Decision
from core.play.presentation.lines import Tone
from core.play.presentation.previews import Band, Hazard, Journey, Preview, Reach, Remark
from core.rules.human_interface.match import Match
from core.rules.human_interface.position import Position
from core.rules.human_interface.real_world import movement, strikes
from core.rules.human_interface.real_world.activation import fresh_activation
from core.rules.human_interface.real_world.movement import Leg
from core.rules.human_interface.real_world.reactions import Watch
from core.rules.human_interface.secrets import Pile, Secrets
from core.rules.human_interface.state import NEUTRAL, OPFOR, Activation, Model, State
from core.rules.human_interface.telling.words import REACTIONS, Names
from core.script.wording import counted, listed, numeral


def activation_of(position: Position, model: Model) -> Activation:
    """The one that it is in, or else the one that it would begin."""
    current = position.world.activation
    return current if current and current.model == model.id else fresh_activation(position, model)


def legs_of(position: Position, model: Model) -> list[Leg]:
    activation = activation_of(position, model)
    still = activation.finished or not model.standing or model.side == NEUTRAL
    return [] if still else movement.legs(position, model, activation)


def cost_label(cost: int) -> str:
    return f"{cost} AP" if cost else "This Move"


def reach(position: Position, model: Model) -> Reach:
    legs = legs_of(position, model)
    squares = position.grid.squares
    bands = tuple(Band(cost_label(leg.cost), leg.cost, frozenset(squares(leg.ends))) for leg in legs if leg.ends)
    if not bands:
        why = "Unconscious" if not model.standing else "Moves only under escort" if model.side == NEUTRAL else ""
        return Reach((), f"{why or 'Cannot move from here'}.")
    first, *later = (leg.steps for leg in legs)
    steps = ", then ".join([counted(first, "step"), *(f"{more} more" for more in later)])
    waits = model.activated or model.stunned
    return Reach(bands, f"{'When it next acts, it' if waits else 'It'} can move {steps}.")


def route(position: Position, model: Model, legs: Sequence[Leg], goal: Cell) -> Preview:
    planned = movement.itinerary(legs, goal)
    cells = [model.cell, *(cell for _, steps in planned for cell in steps)]
    summary = f"{counted(len(cells) - 1, 'step')}, {planned[-1][0].cost} AP"
    return Preview(f"Move to {position.grid.name_of[goal]}", summary, path=tuple(map(position.grid.square, cells)))


def journey(position: Position, model: Model, legs: Sequence[Leg], goal: Cell) -> Journey:
    grid, names = position.grid, Names(position.setup)
    preview, rehearsal = route(position, model, legs, goal), _Rehearsal(position, model)
    hazards = tuple(hazard for square in preview.path[1:] for hazard in rehearsal.step(grid.cell(square)))
    onlookers = rehearsal.onlookers()
    remarks = [Remark(f"Opens {listed([names.door(door) for door in rehearsal.opened])}.")] * bool(rehearsal.opened)
    if onlookers:
        remarks.append(Remark(f"Seen there by {listed([names.model(each.id) for each in onlookers])}.", Tone.BAD))
        if not hazards and all(each.side == OPFOR for each in onlookers):
            remarks.append(Remark("The OPFOR do not react to this Move."))
    else:
        remarks.append(Remark("No enemy sees that square.", Tone.GOOD))
    remarks.append(Remark(f"TAC {numeral(position.setup.tac_at[goal])} there."))
    edges = tuple(
        edge for door in position.setup.mission.board.doors if door.id in rehearsal.opened for edge in door.edges
    )
    seen_from = tuple(grid.square(each.cell) for each in onlookers)
    return Journey(Answer("move", grid.name_of[goal]), preview, edges, hazards, seen_from, tuple(remarks))


class _Rehearsal:
    """Walks a copy of the public position, and asks the rules who may answer each step and each door (R-9).

    No trigger fires in it and nobody takes their chance, so it gives away nothing that is hidden.
    """

    def __init__(self, position: Position, model: Model) -> None:
        no_secrets = Secrets(networks={}, programs={}, defenders={}, agenda_deck=Pile([]))
        self._match = Match(position.setup, State(position.world.copy(), no_secrets), [])
        self._model = self._match.world.models[model.id]
        self._watch = Watch(self._match, self._model)
        self._names = Names(position.setup)
        self.opened: list[str] = []

    def step(self, cell: Cell) -> Iterator[Hazard]:
        match = self._match
        door = match.grid.door_between.get((self._model.cell, cell), "")
        if door and not match.world.open_doors & match.grid.door_bit[door]:
            match.world.open_doors |= match.grid.door_bit[door]
            self.opened.append(door)
            yield from self._watchers()
        yield from self._holders(door)
        self._model.cell = cell
        match.look_again()
        yield from self._holders(door)
        for mine in match.world.mines:
            if mine.cell == cell and mine.armed and mine.side != self._model.side:
                yield self._hazard(cell, f"{self._names.card(mine.card)} goes off")
        yield from self._watchers()

    def onlookers(self) -> list[Model]:
        match, model = self._match, self._model
        armed = (enemy for enemy in match.enemies(model.side) if enemy.role != "neutral")
        return [enemy for enemy in armed if match.sees(enemy.side, enemy.cell, model.cell)]

    def _holders(self, door: str) -> Iterator[Hazard]:
        match, model = self._match, self._model
        for holder in movement.doorway_holders(match, model, door):
            if match.sees(holder.side, holder.cell, model.cell) and strikes.weapons_against(match, holder, model):
                verb = "makes" if holder.side == OPFOR else "may make"
                text = f"{self._names.model(holder.id)} holds the doorway and {verb} a free Fast Attack"
                yield self._hazard(holder.cell, text)

    def _watchers(self) -> Iterator[Hazard]:
        """Each is told to ignore the rest of the move, so only its first chance is found."""
        window = self._watch.window()
        with suppress(StopIteration):
            asked = next(window)
            while isinstance(asked, Decision):
                ways = listed([name for verb, name in REACTIONS.items() if asked.offered(verb)], "or")
                cell = self._match.world.models[asked.actor].cell
                yield self._hazard(cell, f"{self._names.model(asked.actor)} may {ways}")
                asked = window.send(Answer("ignore"))

    def _hazard(self, source: Cell, text: str) -> Hazard:
        square = self._match.grid.square
        return Hazard(square(self._model.cell), square(source), f"At {self._match.at(self._model)}, {text}.")

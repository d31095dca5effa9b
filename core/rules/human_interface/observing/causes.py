"""Why the first side did not win."""

from collections.abc import Sequence

from core.board.board import Board
from core.board.layout import Door
from core.board.squares import Square
from core.mission.gates import goals
from core.mission.kinds import OBJECTIVE_KINDS, objective_sentence
from core.mission.model import Objective
from core.play.events import Event
from core.play.observation import Cause
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.state import World

_DONE_FROM_AFAR = "control-terminal", "hack"
_OUT_OF_TIME, _WIPED_OUT = "run out of turns", "end with the whole team down"


class Inquest:
    def __init__(self, setup: Setup, board: Board) -> None:
        self._setup, self._board, self._side = setup, board, setup.sides[0]
        self._legs: dict[str, list[tuple[Square, ...]]] = {}
        """By objective, each place that it takes the team to."""
        for goal in goals(setup.mission, self._side, setup.glossary, OBJECTIVE_KINDS):
            self._legs.setdefault(setup.mission.objectives[goal.number - 1].id, []).append(goal.squares)

    def cause(self, world: World, events: Sequence[Event]) -> Cause:
        end, progress = events[-1].facts, world.progress[self._side]
        required = [goal for goal in self._setup.objectives[self._side] if not goal.optional]
        unmet = [goal for goal in required if goal.id not in progress.met]
        failed = next((goal for goal in unmet if goal.id in progress.failed), None)
        if end["reason"] == "special-rule":
            return Cause("come from a special rule", f"that says “{end['text'].rstrip('.')}”" * bool(end["text"]))
        if end["reason"] == "objective-failed" and failed:
            return Cause(f"fail {self._quoted(failed)}", at=self._square_of(world, failed))
        if end["reason"] == "no-one-left":
            return self._last_stand(world, events)
        if self._setup.skirmish:
            beaten = end["reason"] == "objectives"
            return Cause("end with the rival meeting its objectives" if beaten else "are decided on points")
        return self._delay(world, unmet[0]) if unmet else Cause(_OUT_OF_TIME)

    def _delay(self, world: World, objective: Objective) -> Cause:
        for squares in self._legs_left(world, objective) if objective.kind not in _DONE_FROM_AFAR else ():
            if door := self._lock_in_the_way(world, squares):
                edge, opener = door.edges[0], f", for want of Terminal {door.terminal}" * bool(door.terminal)
                return Cause(_OUT_OF_TIME, f"at the locked door at {edge}{opener}", edge.first.name)
        return Cause(_OUT_OF_TIME, f"with {self._quoted(objective)} still to do", self._square_of(world, objective))

    def _last_stand(self, world: World, events: Sequence[Event]) -> Cause:
        if any(model.side == self._side and model.role == "character" for model in world.extracted.values()):
            return Cause("end with too few getting out alive")
        falls = (e.facts for e in reversed(events) if e.kind == "unconscious")
        ours = (fall for fall in falls if (who := self._setup.recruits.get(fall["model"])) and who.side == self._side)
        if (last := next(ours, None)) is None:
            return Cause(_WIPED_OUT)
        area = self._board.plan.areas[self._board.plan.area_at[Square.named(last["at"])]]
        return Cause(_WIPED_OUT, f"in {area.name}", area.squares[len(area.squares) // 2].name)

    def _lock_in_the_way(self, world: World, goal: tuple[Square, ...]) -> Door | None:
        """If there is no way round: the first that the side could not open, from whoever is nearest."""
        grid, routes = self._setup.grid, self._board.routes
        distances = routes.distances(goal)
        ours = (model for model in world.models.values() if model.side == self._side and model.standing)
        squares = [square for model in ours if (square := Square.named(grid.name_of[model.cell])) in distances]
        locks = world.locked_doors & ~world.open_doors
        for terminal, holder in world.control.items():
            if holder == self._side:
                locks &= ~self._setup.terminals[terminal].locks
        shut = frozenset(door for door, bit in grid.door_bit.items() if bit & locks)
        if not squares or not routes.distances(goal, shut).keys().isdisjoint(squares):
            return None
        doors = routes.doors_on_the_way(distances, min(squares, key=distances.__getitem__))
        return next((door for door in reversed(doors) if door.id in shut), None)

    def _legs_left(self, world: World, objective: Objective) -> list[tuple[Square, ...]]:
        legs = self._legs.get(objective.id, [])
        return legs[1:] if len(legs) > 1 and objective.target in world.carriers else legs

    def _quoted(self, objective: Objective) -> str:
        return f"“{objective_sentence(objective, self._setup.glossary, OBJECTIVE_KINDS).removesuffix('.')}”"

    def _square_of(self, world: World, objective: Objective) -> str:
        return next((squares[0].name for squares in self._legs_left(world, objective)), "")

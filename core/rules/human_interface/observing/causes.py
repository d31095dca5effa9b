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


class Inquest:
    def __init__(self, setup: Setup, board: Board) -> None:
        self._setup, self._board, self._side = setup, board, setup.sides[0]
        self._places: dict[str, tuple[Square, ...]] = {}
        """By objective, the first place that it takes the team to."""
        for goal in goals(setup.mission, self._side, setup.glossary, OBJECTIVE_KINDS):
            self._places.setdefault(setup.mission.objectives[goal.number - 1].id, goal.squares)

    def cause(self, world: World, events: Sequence[Event]) -> Cause:
        end, progress = events[-1].facts, world.progress[self._side]
        required = [goal for goal in self._setup.objectives[self._side] if not goal.optional]
        unmet = [goal for goal in required if goal.id not in progress.met]
        failed = next((goal for goal in unmet if goal.id in progress.failed), None)
        if end["reason"] == "special-rule":
            return Cause(f"come from a special rule{': “' + end['text'].rstrip('.') + '”' if end['text'] else ''}")
        if end["reason"] == "objective-failed" and failed:
            return Cause(f"fail {self._quoted(failed)}", self._square_of(failed))
        if end["reason"] == "no-one-left":
            return self._last_stand(world, events)
        if self._setup.skirmish:
            return Cause(
                "come from the rival’s meeting its objectives" if end["reason"] == "objectives" else "go to the score"
            )
        if not unmet:
            return Cause("run out of turns")
        if door := self._lock_in_the_way(world, unmet[0]):
            opener = f", for want of Terminal {door.terminal}" * bool(door.terminal)
            return Cause(f"run out of turns at the locked door at {door.edges[0]}{opener}", door.edges[0].first.name)
        return Cause(f"run out of turns with {self._quoted(unmet[0])} still to do", self._square_of(unmet[0]))

    def _last_stand(self, world: World, events: Sequence[Event]) -> Cause:
        if any(model.side == self._side and model.role == "character" for model in world.extracted.values()):
            return Cause("leave nobody on the board, though some get out")
        falls = (e.facts for e in reversed(events) if e.kind == "unconscious")
        ours = (fall for fall in falls if (who := self._setup.recruits.get(fall["model"])) and who.side == self._side)
        if (last := next(ours, None)) is None:
            return Cause("leave nobody on the board")
        area = self._board.plan.areas[self._board.plan.area_at[Square.named(last["at"])]]
        return Cause(f"end with the last member down in {area.name}", area.squares[len(area.squares) // 2].name)

    def _lock_in_the_way(self, world: World, objective: Objective) -> Door | None:
        """The first that the side could not open, on the shortest way from whoever is nearest."""
        if objective.kind in _DONE_FROM_AFAR or objective.id not in self._places:
            return None
        grid, routes = self._setup.grid, self._board.routes
        distances = routes.distances(self._places[objective.id])
        ours = (model for model in world.models.values() if model.side == self._side and model.standing)
        squares = [square for model in ours if (square := Square.named(grid.name_of[model.cell])) in distances]
        shut = world.locked_doors & ~world.open_doors
        for terminal, holder in world.control.items():
            if holder == self._side:
                shut &= ~self._setup.terminals[terminal].locks
        doors = routes.doors_on_the_way(distances, min(squares, key=distances.__getitem__)) if squares else []
        return next((door for door in reversed(doors) if grid.door_bit[door.id] & shut), None)

    def _quoted(self, objective: Objective) -> str:
        return f"“{objective_sentence(objective, self._setup.glossary, OBJECTIVE_KINDS).removesuffix('.')}”"

    def _square_of(self, objective: Objective) -> str:
        return self._places[objective.id][0].name if objective.id in self._places else ""

"""Each question about the opening position, put to the same rules that play it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import count
from typing import Any, Self

from core.board.squares import Square
from core.board.work import Work
from core.mission.scene import Zone
from core.play.sightlines import screened_sight, shot_past
from core.play.survey import Shot, Sight, Stride, Survey, Walker
from core.play.tabletop import forces
from core.play.tabletop.match import AnyMatch
from core.play.tabletop.position import AnyPosition, Position
from core.play.tabletop.running import new_match
from core.play.tabletop.scenario import TabletopScenario
from core.play.tabletop.state import Model


class TabletopSurvey(Survey):
    def __init__(self, position: AnyPosition) -> None:
        self._position, self._grid, self._rulebook = position, position.grid, position.setup.rulebook
        self._open_doors = set(filter(position.is_open, position.grid.door_bit))
        kinds: dict[str, Model] = {}
        for model in position.models.values():
            kinds.setdefault(model.id if model.id in position.setup.recruits else f"#{model.card}", model)
        self._models = {self._walker(name, model): model for name, model in kinds.items()}
        self.walkers = list(self._models)

    @classmethod
    def of(cls, scenario: TabletopScenario) -> Self:
        match: AnyMatch = new_match(scenario.setup, scenario.new_state(), [])
        forces.deploy(match)
        return cls(Position(match.setup, match.world))

    @cached_property
    def with_doors_open(self) -> Self:
        return type(self)(
            Position(self._position.setup, replace(self._position.world, open_doors=self._grid.all_doors))
        )

    def sight(self, origin: Square) -> Work[Sight]:
        return screened_sight(self._grid, origin, self._open_doors, self._rulebook.blockers(self._position))

    def shot(self, origin: Square, target: Square) -> Shot:
        position, grid = self._position, self._grid
        edges = grid.sight_graph.obstacle(origin, target, self._open_doors)
        if target not in grid.board.plan:
            return Shot(None, "", edges)
        line = grid.cell(origin), grid.cell(target)
        blocking = position.among(position.on_board(), self._rulebook.blockers(position))
        shot = Shot(position.terrain.distance(*line), self._rulebook.cover(position, *line), edges)
        return shot_past(shot, grid, origin, target, {model.cell: position.setup.name(model.id) for model in blocking})

    def exposure(self) -> Work[Mapping[Square, int]]:
        return self._grid.exposure(self._position.world.open_doors)

    def strides(self, walker: Walker, origin: Square) -> list[Stride]:
        model = replace(self._models[walker], cell=self._grid.cell(origin), place="board", standing=True)
        others = {name: other for name, other in self._position.models.items() if other.cell != model.cell}
        world = replace(self._position.world, models=others | {model.id: model})
        position: Position[Any, Any, Any] = Position(self._position.setup, world)
        strides, nearer = [], 0
        for pace in self._rulebook.paces(position, model):
            ends = self._rulebook.range(position, model, pace.inches).ends
            strides.append(Stride(pace.label, frozenset(self._grid.squares(ends & ~nearer))))
            nearer |= ends
        return strides

    def arrivals(self, walker: Walker) -> Work[Mapping[Square, int]]:
        """It is taken to open any unlocked door in its stride."""
        if walker.at is None:
            return {}
        position, model, gait = self._position, self._models[walker], self._rulebook.gait
        doors = position.world.open_doors, self._grid.all_doors & ~position.world.locked_doors
        gait, moves = gait._replace(door=gait.door or 0), self._rulebook.moves_in_a_round(position, model)
        turns, reached = {walker.at: 0}, 1 << model.cell
        for turn in count(1):
            before = reached
            for inches in moves:
                flood = position.setup.flood(gait, *doors, reached, 0, 0)
                reached = flood.within(inches) | flood.falls(inches)
            if reached == before:
                break
            turns.update(dict.fromkeys(self._grid.squares(reached & ~before), turn))
            yield len(turns) / len(self._grid.area_of)
        return turns

    def zones(self) -> Sequence[Zone]:
        return list(self._rulebook.zones(self._position))

    def _walker(self, name: str, model: Model) -> Walker:
        recruit, square = self._position.setup.recruits.get(name), self._grid.square(model.cell)
        title = recruit.name if recruit else self._position.cards.name(model.card)
        return Walker(name, title, recruit.team if recruit else None, square if model.standing else None)

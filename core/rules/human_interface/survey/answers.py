"""Each question about the opening position, put to the same rules that play it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property, reduce
from math import dist
from operator import or_
from typing import Self

from core.board.bits import Cell, Cells, Doors
from core.board.board import Board
from core.board.sight import comes_near
from core.board.squares import Edge, Square
from core.board.walking import Field
from core.board.work import Work
from core.content.catalogue import Catalogue
from core.mission.model import Mission
from core.play.survey import Response, Shot, Sight, Stride, Survey, Walker
from core.rules.human_interface.match import Match
from core.rules.human_interface.opfor import routes
from core.rules.human_interface.position import Position
from core.rules.human_interface.real_world import doors, movement
from core.rules.human_interface.real_world.activation import activations
from core.rules.human_interface.state import NEUTRAL, OPFOR, Activation, Model
from core.rules.human_interface.survey.opening import Opening


class HumanInterfaceSurvey(Survey):
    def __init__(self, opening: Opening, open_doors: Doors) -> None:
        self._opening = opening
        self._setup, self._grid = opening.setup, opening.setup.grid
        self._world = replace(opening.state.world, open_doors=open_doors)
        self._position = Position(self._setup, self._world)
        self._open_doors = {door for door, bit in self._grid.door_bit.items() if bit & open_doors}
        self.walkers = list(opening.models)

    @classmethod
    def of(cls, mission: Mission, cards: Catalogue, board: Board) -> Self:
        opening = Opening(mission, cards, board)
        return cls(opening, opening.state.world.open_doors)

    @cached_property
    def with_doors_open(self) -> Self:
        return type(self)(self._opening, self._grid.all_doors)

    def sight(self, origin: Square) -> Work[Sight]:
        grid, cell = self._grid, self._grid.cell(origin)
        lit = yield from grid.sight_graph.seen_from(origin, self._open_doors)
        blockers = self._position.blockers(self._side_at(cell))
        furthest = max((dist(origin, square) for square in lit), default=0)
        near = [square for square in grid.squares(blockers) if dist(origin, square) <= furthest]
        screened = set()
        for done, target in enumerate(lit if near else ()):
            yield done / len(lit)
            suspect = any(comes_near(origin, target, square) for square in near)
            if suspect and grid.in_the_way(cell, grid.cell(target)) & blockers:
                screened.add(target)
        return Sight(frozenset(lit - screened), frozenset(screened))

    def shot(self, origin: Square, target: Square) -> Shot:
        position, grid = self._position, self._grid
        edges = grid.sight_graph.obstacle(origin, target, self._open_doors)
        if target not in grid.board.plan:
            return Shot(None, "", edges)
        line = grid.cell(origin), grid.cell(target)
        side = self._side_at(line[0])
        tac = 0 if position.on_or_beside(*line) else position.tac(side, *line)  # HI-TAC-4
        shot = Shot(grid.range(*line), f"TAC {tac}".replace("-", "−"), edges)
        in_the_way = grid.squares(grid.in_the_way(*line) & position.blockers(side))
        nearest = min(in_the_way, key=lambda square: dist(origin, square), default=None)
        if nearest is None or any(dist(origin, _middle(edge)) < dist(origin, nearest) for edge in edges):
            return shot
        model = next(model for model in self._world.models.values() if model.cell == grid.cell(nearest))
        return replace(shot, edges=(), model=(self._name(model), nearest))

    def exposure(self) -> Work[Mapping[Square, int]]:
        return self._grid.exposure(self._world.open_doors)

    def strides(self, walker: Walker, origin: Square) -> list[Stride]:
        model = replace(self._opening.models[walker], cell=self._grid.cell(origin))
        position = self._among([*(other for other in self._world.models.values() if other.cell != model.cell), model])
        legs = movement.legs(position, model, self._activation(model))
        return [Stride(f"{leg.cost} AP", frozenset(self._grid.squares(leg.ends))) for leg in legs]

    def arrivals(self, walker: Walker) -> Work[Mapping[Square, int]]:
        if walker.at is None:
            return {}
        model = self._opening.models[walker]
        position, points = self._among([model]), self._activation(model).action_points
        turns: dict[Square, int] = {}
        turn, reached, newly = 0, 0, 1 << model.cell
        while newly:
            turns.update(dict.fromkeys(self._grid.squares(newly), turn))
            yield len(turns) / len(self._grid.area_of)
            turn, reached = turn + 1, reached | newly
            newly = _one_turn(position, model, newly, points) & ~reached
        return turns

    def responses(self, area: str) -> Work[list[Response]]:
        opening = self._opening
        models = [(model, False) for model in self._position.team(OPFOR)]
        if opening.reinforcement:
            models += [(replace(opening.reinforcement, cell=entry), True) for entry in self._setup.entries]
        responses = []
        for done, (model, reinforcement) in enumerate(models):
            yield done / len(models)
            responses.append(self._response(replace(model), self._grid.area_cells[area], reinforcement))
        return responses

    def _response(self, model: Model, goal: Cells, reinforcement: bool) -> Response:
        """Walks a model there, Move by Move (HI-OPFOR-8)."""
        position, actions = self._among([*self._position.team(NEUTRAL), model]), self._activation(model).action_points
        field, route, halts = routes.field_to(position, model, goal), [model.cell], []
        allowances = [movement.allowance(position, model, moves) for moves in range(actions)]
        while not goal >> model.cell & 1:
            start = model.cell
            for steps in allowances:
                route += routes.route_toward(position, model, field, steps)
                model.cell = route[-1]
            if model.cell == start:
                break
            halts.append(model.cell)
        route_squares, halt_squares = (tuple(map(self._grid.square, cells)) for cells in (route, halts))
        return Response(self._name(model), reinforcement, route_squares, halt_squares, bool(goal >> model.cell & 1))

    def _side_at(self, cell: Cell) -> str:
        sides = (model.side for model in self._world.models.values() if model.cell == cell and model.side != NEUTRAL)
        return next(sides, self._setup.sides[0])

    def _name(self, model: Model) -> str:
        return self._setup.cards.name(model.card) if model.side == OPFOR else self._setup.name(model.id)

    def _among(self, models: Iterable[Model]) -> Position:
        """The position with only these on the board. Of two with the same id, the later counts."""
        return Position(self._setup, replace(self._world, models={model.id: model for model in models}))

    def _activation(self, model: Model) -> Activation:
        """As the rules begin it. With one model to choose from, they ask nothing."""
        world = replace(self._world, models={model.id: model}, queue=(model.side,))
        next(activations(Match(self._setup, replace(self._opening.state, world=world), [])), None)
        assert world.activation is not None
        return world.activation


def _one_turn(position: Position, model: Model, starts: Cells, action_points: int) -> Cells:
    """Where a model can end up if it spends each point on a Move or, unless it is OPFOR, on a lift (R-11)."""
    stepper = position.stepper(doors.passable(position, model))
    lifts = 0 if model.side == OPFOR else position.setup.lifts
    by_moves_made = [starts]
    for _ in range(action_points):
        walked = [
            Field(stepper, cells).within(movement.allowance(position, model, moves))
            for moves, cells in enumerate(by_moves_made)
        ]
        ridden = [cells | lifts if cells & lifts else cells for cells in by_moves_made]
        by_moves_made = [one | other for one, other in zip([*ridden, 0], [0, *walked], strict=True)]
    return reduce(or_, by_moves_made)


def _middle(edge: Edge) -> tuple[float, float]:
    return (edge.first.column + edge.second.column) / 2, (edge.first.row + edge.second.row) / 2

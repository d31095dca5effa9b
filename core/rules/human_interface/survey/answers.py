"""Each question about the opening position, put to the same rules that play it."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Self

from core.board.bits import Cell, Cells, Doors
from core.board.board import Board
from core.board.squares import Square
from core.board.work import Work
from core.content.catalogue import Catalogue
from core.mission.model import Mission
from core.play.sightlines import screened_sight, shot_past
from core.play.survey import Response, Shot, Sight, Stride, Survey, Walker
from core.rules.human_interface.real_world import movement
from core.rules.human_interface.state import NEUTRAL, OPFOR, Model
from core.rules.human_interface.survey import marching
from core.rules.human_interface.survey.opening import Opening
from core.rules.human_interface.survey.standpoint import Standpoint


class HumanInterfaceSurvey(Survey):
    def __init__(self, opening: Opening, open_doors: Doors) -> None:
        self._opening = opening
        self._setup, self._grid = opening.setup, opening.setup.grid
        self._standpoint = Standpoint(opening, open_doors)
        self._position, self._world = self._standpoint.position, self._standpoint.position.world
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
        blockers = self._position.blockers(self._side_at(self._grid.cell(origin)))
        return screened_sight(self._grid, origin, self._open_doors, blockers)

    def shot(self, origin: Square, target: Square) -> Shot:
        position, grid = self._position, self._grid
        edges = grid.sight_graph.obstacle(origin, target, self._open_doors)
        if target not in grid.board.plan:
            return Shot(None, "", edges)
        line = grid.cell(origin), grid.cell(target)
        side = self._side_at(line[0])
        tac = 0 if position.on_or_beside(*line) else position.tac(side, *line)  # HI-TAC-4
        shot = Shot(grid.range(*line), f"TAC {tac}".replace("-", "−"), edges)
        blockers = position.blockers(side)
        names = {m.cell: self._name(m) for m in reversed(self._world.models.values()) if blockers >> m.cell & 1}
        return shot_past(shot, grid, origin, target, names)

    def exposure(self) -> Work[Mapping[Square, int]]:
        return self._grid.exposure(self._world.open_doors)

    def strides(self, walker: Walker, origin: Square) -> list[Stride]:
        model = replace(self._opening.models[walker], cell=self._grid.cell(origin))
        others = (other for other in self._world.models.values() if other.cell != model.cell)
        legs = movement.legs(self._standpoint.among([*others, model]), model, self._standpoint.activation(model))
        return [Stride(f"{leg.cost} AP", frozenset(self._grid.squares(leg.ends))) for leg in legs]

    def arrivals(self, walker: Walker) -> Work[Mapping[Square, int]]:
        if walker.at is None:
            return {}
        turns: dict[Square, int] = {}
        for turn, cells in enumerate(marching.ground_gained(self._standpoint, self._opening.models[walker])):
            turns.update(dict.fromkeys(self._grid.squares(cells), turn))
            yield len(turns) / len(self._grid.area_of)
        return turns

    def responses(self, area: str) -> Work[list[Response]]:
        opening = self._opening
        models = [(model, False) for model in self._position.team(OPFOR)]
        if opening.reinforcement:
            models += [(replace(opening.reinforcement, cell=entry), True) for entry in self._setup.entries]
        responses = []
        for done, (model, reinforcement) in enumerate(models):
            yield done / len(models)
            responses.append(self._response(model, self._grid.area_cells[area], reinforcement))
        return responses

    def _response(self, model: Model, goal: Cells, reinforcement: bool) -> Response:
        route, halts = marching.way_to_alarm(self._standpoint, model, goal)
        route_squares, halt_squares = (tuple(map(self._grid.square, cells)) for cells in (route, halts))
        return Response(self._name(model), reinforcement, route_squares, halt_squares, bool(goal >> route[-1] & 1))

    def _side_at(self, cell: Cell) -> str:
        sides = (model.side for model in self._world.models.values() if model.cell == cell and model.side != NEUTRAL)
        return next(sides, self._setup.sides[0])

    def _name(self, model: Model) -> str:
        return self._setup.cards.name(model.card) if model.side == OPFOR else self._setup.name(model.id)

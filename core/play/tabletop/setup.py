"""What never changes in a game, worked out once from the mission and the cards."""

from __future__ import annotations

from functools import cached_property, lru_cache, partial
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from core.board.bits import Cell, Cells, Doors
from core.board.board import Board
from core.board.flood import Flood
from core.board.gaits import Gait, footing
from core.board.terrain import Terrain
from core.content.catalogue import Catalogue
from core.mission.features import Feature
from core.mission.model import Mission
from core.mission.options import Options
from core.mission.rules import MissionRules
from core.mission.starts import opening_squares
from core.play.recall import recall_for
from core.play.refereeing.terms import Terms, neutral_of
from core.play.tabletop.state import Model

if TYPE_CHECKING:
    from core.play.tabletop.rulebook import Rulebook

Opt = TypeVar("Opt", bound=Options)


class Setup(Terms, Generic[Opt]):
    def __init__(
        self, mission: Mission, cards: Catalogue, board: Board, rules: MissionRules, rulebook: Rulebook[Any, Any, Opt]
    ) -> None:
        self.terrain = Terrain(board, flat=Feature.HEIGHTS not in rules.features)
        super().__init__(mission, cards, self.terrain.grid, rules.vocabulary, rules.objective_kinds)
        self.rulebook, self.turn_word = rulebook, rules.turn_word
        self.options = cast(Opt, rules.options.of(mission.options))
        self.opposition = mission.opposition if Feature.OPPOSITION in rules.features else ()
        self.neutrals = mission.neutrals if Feature.NEUTRALS in rules.features else ()

        grid, layout = self.grid, mission.board
        self.terminal_cells = {terminal.id: grid.cell(terminal.at) for terminal in layout.terminals}
        self.locks = {
            terminal.id: grid.doors(d.id for d in layout.doors if d.terminal and d.terminal == terminal.number)
            for terminal in layout.terminals
        }
        """By terminal, the doors that share its number."""
        self.doorways = dict.fromkeys(grid.door_bit, 0)
        """By door, the cells from which it can be worked."""
        for (cell, _), door in grid.door_between.items():
            self.doorways[door] |= 1 << cell

        floods, ways = grid.room_for(4096, sets=64), 16 * len(self.terrain.levels)
        self.footing = lru_cache(maxsize=grid.room_for(256, sets=ways))(partial(footing, self.terrain))
        self.flood = lru_cache(maxsize=floods)(self._flood)
        self.way_to = lru_cache(maxsize=floods)(self._way_to)
        self.recall = recall_for(self, grid.room_for(1 << 15))

    @cached_property
    def starts(self) -> dict[str, Cell]:
        """By member, unless the board has no room for it."""
        return {
            model: self.grid.cell(square)
            for team, squares in opening_squares(self.mission, self.grid.board).items()
            for model, square in zip(
                (m for m, each in self.recruits.items() if each.team == team), squares, strict=False
            )
        }

    @property
    def last_round(self) -> int | None:
        return self.mission.turn_limit or self.rulebook.usual_rounds

    def stores(self, side: str) -> dict[str, int]:
        """What its team brings."""
        return next(team.stores for team in self.mission.teams if team.id == side)

    def teams_with(self, model: Model) -> set[str]:
        """Its own team. One that has changed sides, or that the mission does not name, is of each on its side."""
        recruit = self.recruits.get(model.id)
        return {recruit.team} if recruit and recruit.side == model.side else self.teams_of(model.side)

    def force_of(self, model_id: str, group: int | None) -> str | None:
        """The id by which an objective or a trigger would name its team, its group or itself."""
        if recruit := self.recruits.get(model_id):
            return recruit.team
        if group is not None:
            return self.opposition[group].id
        return neutral_of(model_id)

    def _flood(
        self, gait: Gait, open_doors: Doors, unlocked: Doors, origin: Cells, blocked: Cells, stops: Cells
    ) -> Flood:
        return Flood(self.footing(gait, open_doors, unlocked), origin, blocked, stops)

    def _way_to(self, gait: Gait, passable: Doors, goal: Cells) -> Flood:
        return Flood(self.footing(gait, passable, 0).reversed(), goal)

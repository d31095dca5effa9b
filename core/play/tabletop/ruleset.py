"""A ruleset made from a game's `Parts`."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import ClassVar

from core.board.board import Board
from core.board.flood import Flood
from core.board.gaits import footing
from core.board.squares import Square
from core.board.terrain import Terrain
from core.content.cards import ItemCard
from core.content.catalogue import Catalogue
from core.mission.features import Feature
from core.mission.glossary import Glossary
from core.mission.kinds import MarkerKind, ObjectiveKind
from core.mission.model import Mission, Team
from core.mission.problems import Problem
from core.mission.soundness import sound_part
from core.mission.squads import staffed
from core.play.ruleset import Ruleset
from core.play.tabletop import checks, objectives
from core.play.tabletop.observer import TabletopObserver
from core.play.tabletop.scenario import Parts, TabletopScenario
from core.play.tabletop.survey import TabletopSurvey


class TabletopRuleset(Ruleset):
    parts: ClassVar[Parts]
    marker_kinds: ClassVar[Mapping[str, MarkerKind]] = objectives.MARKER_KINDS
    objective_kinds: ClassVar[Mapping[str, ObjectiveKind]] = objectives.OBJECTIVE_KINDS
    observer = TabletopObserver
    turn_word, range_unit = "round", "″"
    square_mm, step_words = 25.4, ("inch", "inches")

    @property
    def usual_turns(self) -> int | None:
        return self.parts.rulebook.usual_rounds

    def blank_mission(self, title: str) -> Mission:
        """Its teams are named after the colours that the first two are drawn in."""
        teams = [Team(id=name.lower(), name=name, budget=self.starting_budget) for name in ("Blue", "Purple")]
        return super().blank_mission(title).but(mode="skirmish", teams=teams)

    def stock_faults(self, equipment: Sequence[ItemCard]) -> list[str]:
        return []

    def extra_problems(self, mission: Mission, cards: Catalogue, board: Board) -> Iterable[Problem]:
        yield from checks.illegal_teams(mission, self, cards)
        yield from checks.out_of_reach(mission, self, Glossary(mission, board, cards), self.parts.rulebook.gait)

    def steps_from(self, board: Board, origin: Square, open_doors: Collection[str]) -> Mapping[Square, int]:
        """It takes no fall, and opens no door."""
        terrain = Terrain(board, flat=Feature.HEIGHTS not in self.features)
        grid, ways = terrain.grid, footing(terrain, self.parts.rulebook.gait, terrain.grid.doors(open_doors), 0)
        flood, steps, reached = Flood(ways, 1 << grid.cell(origin)), dict[Square, int](), 0
        while (inches := flood.cost(grid.floor & ~reached)) is not None:
            steps |= dict.fromkeys(grid.squares(flood.within(inches) & ~reached), inches)
            reached = flood.within(inches)
        return steps

    def bars_to_play(self, mission: Mission, cards: Catalogue) -> Iterable[str]:
        return (problem.message for problem in checks.illegal_teams(mission, self, cards))

    def scenario(self, mission: Mission, cards: Catalogue, board: Board) -> TabletopScenario:
        return TabletopScenario(mission, cards, board, self, self.parts)

    def survey(self, mission: Mission, cards: Catalogue, board: Board) -> TabletopSurvey:
        return TabletopSurvey.of(self.scenario(sound_part(staffed(mission, self, cards), cards, board), cards, board))

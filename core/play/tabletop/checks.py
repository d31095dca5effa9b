"""What can be wrong with a mission for any such game."""

from collections.abc import Iterator

from core.board.flood import Flood
from core.board.gaits import Gait, footing
from core.board.terrain import Terrain
from core.content.cards import ModelCard
from core.content.catalogue import Catalogue
from core.mission.features import Feature
from core.mission.gates import goals
from core.mission.glossary import Glossary
from core.mission.model import Mission, Team
from core.mission.problems import Problem
from core.mission.rules import MissionRules
from core.mission.squads import squad_faults
from core.mission.starts import starts_open_to


def illegal_teams(mission: Mission, rules: MissionRules, cards: Catalogue) -> Iterator[Problem]:
    """They are warnings in a draft, but stop a game. The team-building rules bind only between rivals."""
    if mission.mode == "co-op":
        if Feature.CO_OP not in rules.features:
            yield Problem("illegal-team", f"{rules.title} is for two rival teams. Make the mission a skirmish.")
        return
    if len(mission.teams) != 2:
        yield Problem("illegal-team", f"A skirmish is for two teams, and this one has {len(mission.teams)}.")
    for index, team in enumerate(mission.teams):
        for fault in _faults(team, rules, cards):
            yield Problem("illegal-team", f"{team.title}: {fault}", about=("teams", index))


def out_of_reach(mission: Mission, rules: MissionRules, glossary: Glossary, gait: Gait) -> Iterator[Problem]:
    """Objectives that only sheer heights keep a team from."""
    board = glossary.board
    if Feature.HEIGHTS not in rules.features or not any(height.sheer for height in board.layout.heights):
        return
    terrain = Terrain(board)
    grid, ways = terrain.grid, footing(terrain, gait, terrain.grid.all_doors, 0)
    for team in mission.teams:
        starts = [square for square in starts_open_to(mission, team.id) if square in board.plan]
        flood = Flood(ways._replace(steps=ways.steps + ways.falls), grid.cells(starts))
        for goal in goals(mission, team.id, glossary, rules.objective_kinds):
            squares = tuple(square for square in goal.squares if square in board.routes.distances(starts))
            if squares and flood.cost(grid.cells(squares)) is None:
                message = f"Sheer heights keep {team.title} from {goal.title}: there is nothing to climb or jump from."
                yield Problem("too-high", message, squares[0], ("objectives", goal.number - 1), squares)


def _faults(team: Team, rules: MissionRules, cards: Catalogue) -> Iterator[str]:
    models = [card for member in team.members if (card := cards.find(member.card, ModelCard))]
    if len(models) < len(team.members) or not models:
        return
    yield from rules.team_faults(models, team)
    yield from rules.stock_faults([item for each in team.members for item in cards.loadout(each.card, each.equipment)])
    yield from squad_faults(team, rules, cards)

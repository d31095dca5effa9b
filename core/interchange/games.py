"""Makes an imported map a mission of one game."""

from collections import Counter

from core.board.layout import Layout
from core.interchange.foreign import Conversion
from core.interchange.report import Fate, Report
from core.mission.features import Feature
from core.mission.model import Mission, Team
from core.mission.rules import MissionRules


def for_game(conversion: Conversion, rules: MissionRules) -> Conversion:
    """Whatever the game has no rules for is left out, and the report says so."""
    mission, report = conversion.mission, Report(list(conversion.report.remarks))
    blank = rules.blank_mission(mission.title)
    board = _playable(mission.board, rules, report)
    teams = _rivals(mission, blank) if blank.mode == "skirmish" else mission.teams
    mission = mission.but(ruleset=rules.id, mode=blank.mode, options=blank.options, board=board, teams=teams)
    return Conversion(mission, report)


def _rivals(mission: Mission, blank: Mission) -> list[Team]:
    """A new mission's teams, with those that the map's markers name in the place of as many."""
    spare = [team for team in blank.teams if team.id not in mission.team_ids]
    usual = {team.id: team for team in blank.teams}
    named = [usual.get(team.id) or blank.first_team.but(id=team.id, name="") for team in mission.teams]
    return [*named, *spare[: max(0, len(blank.teams) - len(named))]]


def _playable(layout: Layout, rules: MissionRules, report: Report) -> Layout:
    raised = sum(len(height.squares) for height in layout.heights)
    for feature, field, count, noun in (
        (Feature.OBSTACLES, "obstacles", len(layout.obstacles), "low obstacle"),
        (Feature.HEIGHTS, "heights", raised, "raised square"),
    ):
        if count and feature not in rules.features:
            report.count(Fate.DROPPED, count, noun, f", as {rules.title} has none")
            layout = layout.but(**{field: ()})
    if Feature.TAC not in rules.features and any(tile.tac for tile in layout.tiles):
        report.say(Fate.DROPPED, f"The rooms’ TAC, as {rules.title} has none.")
        layout = layout.but(tiles=[tile.but(tac=0) for tile in layout.tiles])
    for kind, count in Counter(m.kind for m in layout.markers if m.kind not in rules.marker_kinds).items():
        report.count(Fate.NOTED, count, f"“{kind}” marker", f", which {rules.title} has no rules for")
    return layout if Feature.DIAGONALS in rules.features else layout.but(diagonals=None)

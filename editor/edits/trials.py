"""A mission changed for one playtest."""

from core.board.layout import Marker
from core.board.squares import Square
from core.files.errors import RefusedError
from core.mission.model import Mission
from core.mission.rules import MissionRules
from editor.edits.references import new_id
from editor.edits.things import board_of, occupied, with_added, with_list


def starting_at(mission: Mission, square: Square, rules: MissionRules) -> Mission:
    """The players start on the free squares nearest to this one. In a skirmish, only the first team does."""
    board, first = board_of(mission.board), mission.first_team
    if square not in board.plan:
        raise RefusedError("Point at a square with floor first.")
    movers = mission.teams[:1] if mission.mode == "skirmish" else mission.teams
    rival = next((team.id for team in mission.teams if team not in movers), None)
    own = [m for m in mission.board.markers_of("start") if not rival or m.team == first.id]
    # A start that was for anyone is left to the rival.
    others = [m.but(team=m.team or rival) if m.kind == "start" else m for m in mission.board.markers if m not in own]
    trial = with_list(mission, "markers", others)

    needed = max(len(own), sum(len(team.members) for team in movers) or len(rules.standard_team))
    taken = occupied(trial)
    here, anywhere = board.steps_from(square), board.steps_from(square, board.all_doors)
    free = sorted(anywhere.keys() - taken, key=lambda at: (at not in here, anywhere[at], at))
    if len(free) < needed:
        raise RefusedError("There is no room for the team here.")
    # The old ids are used again, in case a rule cites them.
    ids = [marker.id for marker in own]
    for place, at in enumerate(free[:needed]):
        marker_id = ids[place] if place < len(ids) else new_id(trial, "trial")
        trial = with_added(trial, "markers", Marker(id=marker_id, kind="start", at=at, team=rival and first.id))
    return trial

"""Which squares a mission's teams begin on."""

from collections.abc import Iterable

from core.board.board import Board
from core.board.squares import Square
from core.mission.model import Mission, Team


def starts_taken(mission: Mission) -> list[list[Square]]:
    """For each team, the start squares that its members get. Teams choose in order, their own before shared ones."""
    starts, taken, by_team = mission.board.markers_of("start"), set[Square](), []
    for team in mission.teams:
        offered = [marker.at for owner in (team.id, None) for marker in starts if marker.team == owner]
        squares = [square for square in dict.fromkeys(offered) if square not in taken][: len(team.members)]
        taken.update(squares)
        by_team.append(squares)
    return by_team


def possible_starts(mission: Mission, teams: Iterable[Team], board: Board) -> set[Square]:
    """Every square where one of those teams' members might begin, when the rest crowd round a team's first."""
    members = sum(len(team.members) for team in mission.teams)
    crowded = sum(map(len, starts_taken(mission))) < members
    squares: set[Square] = set()
    for team in teams:
        markers = sorted(mission.board.markers_of("start", team.id), key=lambda marker: marker.team is None)
        squares.update(marker.at for marker in markers)
        if crowded and markers:
            squares |= _room_for(members, markers[0].at, board)
    return squares


def _room_for(models: int, square: Square, board: Board) -> set[Square]:
    """A crowd fills the room that it is in before it spills through any door."""
    squares: set[Square] = set()
    for shut in (board.all_doors, frozenset[str]()):
        for ring in board.routes.rings(square, shut):
            squares.update(ring)
            if len(squares) >= models:
                return squares
    return squares

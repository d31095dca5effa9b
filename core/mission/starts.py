"""Which squares a mission's teams begin on."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count

from core.board.board import Board
from core.board.layout import Marker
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


def starts_open_to(mission: Mission, team: str) -> tuple[Square, ...]:
    """The squares of the start markers that it may use, its own before shared ones."""
    markers = sorted(mission.board.markers_of("start", team), key=lambda marker: marker.team is None)
    return tuple(dict.fromkeys(marker.at for marker in markers))


def opening_squares(mission: Mission, board: Board) -> dict[str, tuple[Square, ...]]:
    """By team, where each member begins. Those for whom no start is left crowd round the team's first."""
    taken: list[Square] = []
    by_team = {}
    for team in mission.teams:
        before, free = len(taken), (at for at in _in_order_of_use(mission, team.id, board) if at not in taken)
        for _, square in zip(team.members, free, strict=False):
            taken.append(square)
        by_team[team.id] = tuple(taken[before:])
    return by_team


def starting_on(mission: Mission, squares: Mapping[str, Sequence[Square]]) -> Mission:
    """The mission with its start markers put in the order that gives each team's members these squares."""
    rest, first = list(mission.board.markers), []
    ids = {marker.id for marker in rest}
    new_ids = (name for number in count(1) if (name := f"start-{number}") not in ids)
    for team in mission.teams:
        # A team uses its own markers before shared ones, so if it has any, it must own all that it is to use.
        owner = team.id if any(marker.team == team.id for marker in mission.board.markers_of("start")) else None
        for square in squares[team.id]:
            marker = next((m for m in mission.board.markers_of("start", team.id) if m.at == square), None)
            if marker:
                rest.remove(marker)
            first.append((marker or Marker(id=next(new_ids), kind="start", at=square)).but(team=owner))
    return mission.but(board=mission.board.but(markers=(*first, *rest)))


def possible_starts(mission: Mission, teams: Iterable[Team], board: Board) -> set[Square]:
    """Every square where one of those teams' members might begin, when the rest crowd round a team's first."""
    members = sum(len(team.members) for team in mission.teams)
    crowded = sum(map(len, starts_taken(mission))) < members
    squares: set[Square] = set()
    for team in teams:
        starts = starts_open_to(mission, team.id)
        squares.update(starts)
        if crowded and starts:
            squares |= _room_for(members, starts[0], board)
    return squares


def _in_order_of_use(mission: Mission, team: str, board: Board) -> Iterator[Square]:
    starts = starts_open_to(mission, team)
    yield from starts
    for shut in (board.all_doors, frozenset[str]()) if starts else ():
        for ring in board.routes.rings(starts[0], shut):
            yield from sorted(ring, key=lambda square: (square.row, square.column))


def _room_for(models: int, square: Square, board: Board) -> set[Square]:
    """A crowd fills the room that it is in before it spills through any door."""
    squares: set[Square] = set()
    for shut in (board.all_doors, frozenset[str]()):
        for ring in board.routes.rings(square, shut):
            squares.update(ring)
            if len(squares) >= models:
                return squares
    return squares

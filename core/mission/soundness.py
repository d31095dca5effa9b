"""As much of an unfinished mission as can be set up."""

from core.board.board import Board
from core.content.cards import ModelCard
from core.content.catalogue import Catalogue
from core.mission.model import Mission, Team


def sound_part(mission: Mission, cards: Catalogue, board: Board) -> Mission:
    """Whatever has a known card and floor under it, with no objectives or triggers."""

    def is_model(card: str) -> bool:
        return cards.find(card, ModelCard) is not None

    layout, floor = mission.board, board.plan
    teams: dict[str, Team] = {}
    for team in mission.teams or (mission.first_team,):
        teams.setdefault(team.id, team.but(members=[member for member in team.members if is_model(member.card)]))
    groups = [(group, [at for at in group.at[: group.total] if at in floor]) for group in mission.opposition]
    on_floor = {
        "markers": tuple(marker for marker in layout.markers if marker.at in floor),
        "terminals": tuple(terminal for terminal in layout.terminals if terminal.at in floor),
    }
    sound = {
        "board": layout.model_copy(update=on_floor),
        "teams": tuple(teams.values()),
        "opposition": tuple(group.but(at=at, count=len(at)) for group, at in groups if is_model(group.card)),
        "neutrals": tuple(each for each in mission.neutrals if each.at in floor and is_model(each.card)),
        "objectives": (),
        "triggers": (),
    }
    return mission.model_copy(update=sound)

"""Teams, and the mode that decides whether they are allies or rivals."""

from collections.abc import Iterator
from itertools import combinations, islice

from core.content.cards import ModelCard
from core.mission.model import Member, Mission, Team
from core.mission.rules import MissionRules
from core.mission.squads import squad_cost
from editor.edits.references import new_id, references
from editor.edits.things import changed_at, numbered, with_list, without

FIRST_TEAM = Team(id="crew", name="The crew")
_RIVALS = "Rival crew"
_MOST_TRIED = 500
"""Line-ups of each size, since a large pack has millions."""


def teams_of(mission: Mission) -> tuple[Team, ...]:
    """A mission that names no team is edited as if it had an empty one."""
    return mission.teams or (FIRST_TEAM,)


def change_team(mission: Mission, index: int, **changes: object) -> Mission:
    return mission.but(teams=changed_at(teams_of(mission), index, **changes))


def add_team(mission: Mission, rules: MissionRules) -> Mission:
    """It has the first team's limits. In a skirmish it comes with a legal line-up, if the cards allow one."""
    teams = teams_of(mission)
    first, names = teams[0], [team.name for team in teams]
    team = Team(id=new_id(mission, "team"), budget=first.budget, size=first.size)
    if mission.mode == "skirmish" and _RIVALS not in names:
        team = team.but(name=_RIVALS, members=_opponents(first, rules))
    else:
        team = team.but(name=numbered("Team ", (*names, *(f"Team {n + 1}" for n in range(len(teams))))))
    return mission.but(teams=(*teams, team))


def remove_team(mission: Mission, index: int) -> Mission:
    """Its markers are left for any team. Objectives and triggers that name it are left for the checks to flag."""
    gone, teams = mission.teams[index].id, without(mission.teams, index)
    if all(team.id != gone for team in teams):
        markers = (marker.but(team=None) if marker.team == gone else marker for marker in mission.board.markers)
        mission = with_list(mission, "markers", markers)
    return mission.but(teams=teams)


def with_mode(mission: Mission, rules: MissionRules, mode: str) -> Mission:
    """A skirmish brings rivals for a lone team, which keeps the starts. They leave again if they were never touched."""
    if mode == "skirmish" and len(mission.teams) < 2:
        own = teams_of(mission)[0].id
        markers = (m.but(team=m.team or own) if m.kind == "start" else m for m in mission.board.markers)
        return add_team(with_list(mission, "markers", markers).but(mode=mode), rules)
    if mode != "skirmish" and _has_untouched_rivals(mission, rules):
        mission = remove_team(mission, 1)
    return mission.but(mode=mode)


def _has_untouched_rivals(mission: Mission, rules: MissionRules) -> bool:
    if len(mission.teams) != 2:
        return False
    rivals, fresh = mission.teams[1], add_team(mission.but(teams=mission.teams[:1]), rules).teams[1]
    named = any((noun, name) == ("team", rivals.id) for _, noun, name in references(mission, rules))
    return not named and rivals == fresh.but(id=rivals.id)


def _opponents(team: Team, rules: MissionRules) -> tuple[Member, ...]:
    """As many as the team has, or as near as may be, none of them its own, and closest to it in cost."""
    members = team.members or rules.standard_team
    taken, worth = {member.card for member in members}, squad_cost(members, rules.cards)
    free = [card for card in rules.cards.of(ModelCard) if card.cost is not None and card.id not in taken]

    def legal(size: int) -> Iterator[tuple[Member, ...]]:
        for cards in islice(combinations(free, size), _MOST_TRIED):
            line_up = tuple(Member(card=card.id) for card in cards)
            if not rules.team_faults(cards) and (
                team.budget is None or squad_cost(line_up, rules.cards) <= team.budget
            ):
                yield line_up

    for size in range(min(len(members), team.size or len(members)), 0, -1):
        if line_ups := list(legal(size)):
            return min(line_ups, key=lambda line_up: abs(squad_cost(line_up, rules.cards) - worth))
    return ()

"""Squads that come from a campaign's file."""

from collections.abc import Iterable
from pathlib import Path

from campaign.roster import Roster
from core.files.errors import RefusedError
from core.mission.rules import MissionRules
from core.play.plan import Squad

Rosters = dict[str, list[Roster]]
"""By file, the teams of the campaigns that have been read so far."""


def read_rosters(path: Path, rules: MissionRules) -> list[Roster]:
    """Those that have members, with the retired last. Raises a BreachplanError unless one could play this game."""
    from campaign.store import Campaign  # The database layer is slow to import.

    rosters = sorted(Campaign.open(path).overview().rosters.values(), key=lambda roster: roster.retired)
    first, staffed = rosters[0], [roster for roster in rosters if roster.members]
    if first.rules.id != rules.id:
        raise RefusedError(f"{first.name} plays {first.rules.title}, and the mission is for {rules.title}.")
    if not staffed:
        raise RefusedError(f"{first.name} has no members yet. Hire some in the Campaign view.")
    return staffed


def roster_of(squad: Squad, rosters: Rosters) -> Roster:
    teams = rosters[squad.campaign]
    return next((roster for roster in teams if roster.id == squad.roster), teams[0])


def squad_from(roster: Roster, path: Path, staying: Iterable[str] = ()) -> Squad:
    """If that would leave nobody, they all go."""
    left = tuple(member for member in staying if roster.member(member))
    left = left if roster.squad(left) else ()
    return Squad(
        members=roster.squad(left),
        name=roster.name,
        campaign=str(path),
        roster=roster.id,
        staying=left,
        stores=dict(roster.stores),
    )

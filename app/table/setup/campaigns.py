"""Squads that come from a campaign's file."""

from collections.abc import Iterable
from pathlib import Path

from campaign.roster import Roster
from core.files.errors import RefusedError
from core.mission.rules import MissionRules
from core.play.plan import Squad


def read_roster(path: Path, rules: MissionRules) -> Roster:
    """Raises a BreachplanError unless it has someone who could play this game."""
    from campaign.store import Campaign  # The database layer is slow to import.

    roster = Campaign.open(path).team().roster()
    if roster.rules.id != rules.id:
        raise RefusedError(f"{roster.name} plays {roster.rules.title}, and the mission is for {rules.title}.")
    if not roster.members:
        raise RefusedError(f"{roster.name} has no members yet. Hire some in the Campaign view.")
    return roster


def squad_from(roster: Roster, path: Path, staying: Iterable[str] = ()) -> Squad:
    """If that would leave nobody, they all go."""
    left = tuple(member for member in staying if roster.member(member))
    left = left if roster.squad(left) else ()
    return Squad(members=roster.squad(left), name=roster.name, campaign=str(path), staying=left)

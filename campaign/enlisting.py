"""The ready-made team that a design offers to a group that would rather play than shop."""

from collections import Counter
from collections.abc import Iterable

from campaign.design.model import Design
from campaign.design.progress import Progress
from campaign.names import find_member
from campaign.team import Team
from core.mission.model import Member


def ready_team(design: Design) -> tuple[Member, ...]:
    """Whoever its opening mission lists in its first team, if anyone."""
    opening = Progress.at_the_start(design).open
    return next((chapter.mission.first_team.members for chapter in design.chapters if chapter.id in opening), ())


def enlist(team: Team, members: Iterable[Member]) -> None:
    """Hires and equips them at the usual prices, one ledger entry at a time, so that each can be undone."""
    for member in members:
        hired = team.hire(member.card, member.name)
        recruit = find_member(team.roster().members, hired)
        lacking = Counter(recruit.carried if member.equipment is None else member.equipment)
        for item in recruit.equipment:
            lacking[item.card] -= 1
            if lacking[item.card] < 0:
                team.move(item.id, None)
        for card in lacking.elements():
            team.buy(card, recruit.id)

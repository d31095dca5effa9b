"""Teams on one side, as in co-op, pool their Leads and share out what they find."""

from core.mission.model import Team
from core.rules.dice_tiers.state import Haul, View


def leads_brought(view: View, side: str) -> int:
    return sum(map(_leads, _teams_on(view, side)))


def share_of(view: View, team: str) -> Haul:
    """Each part of its side's haul is dealt round the teams, in the mission's order. A team on its own has it all."""
    side = view.setup.side_of[team]
    haul, teams = view.world.hauls[side], _teams_on(view, side)
    place = next((place for place, each in enumerate(teams) if each.id == team), None)
    if place is None:
        return Haul()

    def dealt(amount: int) -> int:
        return len(range(place, amount, len(teams)))

    spenders = [each.id for turn in range(haul.leads_spent) for each in teams if turn < _leads(each)]
    return Haul(
        items=haul.items[place :: len(teams)],
        subs=dealt(haul.subs),
        evidence=dealt(haul.evidence),
        leaks=dealt(haul.leaks),
        leads=dealt(haul.leads),
        leads_spent=spenders[: haul.leads_spent].count(team),
    )


def _teams_on(view: View, side: str) -> list[Team]:
    """One that sent nobody takes no part."""
    return [team for team in view.setup.mission.teams if team.members and view.setup.side_of[team.id] == side]


def _leads(team: Team) -> int:
    return team.stores.get("leads", 0)

"""What a squad costs, and who plays when a mission names nobody."""

from collections import Counter
from collections.abc import Iterable

from core.content.cards import ModelCard
from core.content.catalogue import Catalogue
from core.mission.model import Member, Mission
from core.mission.rules import MissionRules


def squad_cost(members: Iterable[Member], cards: Catalogue) -> int:
    """Each member's cost, which includes its default equipment, and the cost of anything else that it carries."""
    total = 0
    for member in members:
        if model := cards.find(member.card, ModelCard):
            extras = Counter(item.id for item in cards.loadout(member.card, member.equipment)) - Counter(
                model.equipment
            )
            total += (model.cost or 0) + sum(cards[item].cost or 0 for item in extras.elements())
    return total


def staffed(mission: Mission, rules: MissionRules, cards: Catalogue) -> Mission:
    """The mission, with as much of the standard team as it allows if it has no members of its own."""
    if any(team.members for team in mission.teams):
        return mission
    size, budget = (mission.teams[0].size, mission.teams[0].budget) if mission.teams else (None, None)
    members = rules.standard_team[:size]
    while budget is not None and len(members) > 1 and squad_cost(members, cards) > budget:
        members = members[:-1]
    return mission.with_members(members)

"""What a squad costs, and who plays when a mission names nobody."""

from collections import Counter
from collections.abc import Iterable, Iterator

from core.content.cards import ItemCard, ModelCard
from core.content.catalogue import Catalogue
from core.mission.model import Member, Mission, Team
from core.mission.rules import MissionRules
from core.script.wording import counted


def squad_cost(members: Iterable[Member], cards: Catalogue) -> int:
    """Each member's cost, which includes its default equipment, and the cost of anything else that it carries."""
    total = 0
    for member in members:
        if model := cards.find(member.card, ModelCard):
            carried = Counter(item.id for item in cards.loadout(member.card, member.equipment))
            extras = carried - Counter(model.equipment)
            total += model.worth(member.condition) + sum(cards[item].cost or 0 for item in extras.elements())
    return total


def has_invented_price(members: Iterable[Member], cards: Catalogue) -> bool:
    """Whether their cost rests on a placeholder."""
    priced = (card for member in members for card in (member.card, *(member.equipment or ())))
    return any(cards[card].invented("cost") for card in priced if card in cards)


def squad_faults(team: Team, rules: MissionRules, cards: Catalogue) -> Iterator[str]:
    """Each reason why these members may not be brought to a mission as this team, in any mode."""
    if team.size is not None and len(team.members) > team.size:
        yield f"The mission allows {counted(team.size, 'member')}, not {len(team.members)}."
    if team.budget is not None and (cost := squad_cost(team.members, cards)) > team.budget:
        yield f"The mission allows {team.budget} {rules.currency_for(team.budget)}, and the squad is worth {cost}."
    for member in team.members:
        model = cards.find(member.card, ModelCard)
        lost = [item for item in member.equipment or () if not cards.find(item, ItemCard)] if model else [member.card]
        yield from (f"No card pack has “{card}” any more." for card in lost)
        if model and member.equipment is not None:
            yield from rules.loadout_faults(model, cards.loadout(member.card, member.equipment))


def unstaffed(mission: Mission) -> list[Team]:
    """The teams that need members: in a skirmish each that has none, and in co-op the first if none has any."""
    if mission.mode == "skirmish":
        return [team for team in mission.teams if not team.members]
    return [] if any(team.members for team in mission.teams) else [mission.first_team]


def staffed(mission: Mission, rules: MissionRules, cards: Catalogue) -> Mission:
    """The mission, with as much of the standard team as it allows wherever members are needed."""
    teams = {team.id: team for team in mission.teams}
    for team in unstaffed(mission):
        members = rules.standard_team[: team.size]
        while team.budget is not None and len(members) > 1 and squad_cost(members, cards) > team.budget:
            members = members[:-1]
        teams[team.id] = team.but(members=members)
    return mission.but(teams=tuple(teams.values()))

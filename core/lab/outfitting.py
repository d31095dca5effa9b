"""The squad that a sensible group would bring for a budget."""

from collections.abc import Iterator, Sequence

from core.content.cards import ItemCard, ModelCard
from core.mission.model import Member, Team
from core.mission.squads import squad_cost
from core.play.ruleset import Ruleset


def outfitted(team: Team, budget: int, rules: Ruleset) -> Team:
    """It sheds extra kit and then members, last first. What is left over goes on the ruleset's shopping list."""
    members = list(team.members)
    while squad_cost(members, rules.cards) > budget and (fewer := next(_economies(members, rules), None)):
        members = fewer
    for card in rules.shopping_list:
        for place in range(len(members)) if rules.cards.find(card, ItemCard) else [len(members)]:
            more = _with(members, place, card, rules)
            fits = squad_cost(more, rules.cards) <= budget and len(more) <= (team.size or len(more))
            if fits and set(_faults(more, rules)) <= set(_faults(members, rules)):
                members = more
    return team.but(members=members, budget=max(budget, squad_cost(members, rules.cards)))


def _economies(members: Sequence[Member], rules: Ruleset) -> Iterator[list[Member]]:
    for place, member in reversed(list(enumerate(members))):
        plain = member.but(equipment=None)
        if squad_cost([plain], rules.cards) < squad_cost([member], rules.cards):
            yield [*members[:place], plain, *members[place + 1 :]]
    if len(members) > 1:
        yield list(members[:-1])


def _with(members: list[Member], place: int, card: str, rules: Ruleset) -> list[Member]:
    """Nobody is hired twice, or carries two of a thing."""
    if place == len(members):
        is_new = rules.cards.find(card, ModelCard) and all(member.card != card for member in members)
        return [*members, Member(card=card)] if is_new else members
    kit = [item.id for item in rules.cards.loadout(members[place].card, members[place].equipment)]
    return (
        members
        if card in kit
        else [*members[:place], members[place].but(equipment=[*kit, card]), *members[place + 1 :]]
    )


def _faults(members: Sequence[Member], rules: Ruleset) -> Iterator[str]:
    cards = rules.cards
    known = [(model, member) for member in members if (model := cards.find(member.card, ModelCard))]
    yield from rules.team_faults([model for model, _ in known])
    yield from rules.stock_faults([item for _, each in known for item in cards.loadout(each.card, each.equipment)])
    for model, member in known:
        yield from rules.loadout_faults(model, cards.loadout(member.card, member.equipment))

"""The squad that a sensible group would bring for a budget."""

from collections.abc import Iterator, Sequence

from core.content.cards import ItemCard, ModelCard
from core.mission.model import Member, Team
from core.mission.squads import squad_cost
from core.play.ruleset import Ruleset


def outfitted(team: Team, budget: int, rules: Ruleset, *, strict: bool) -> Team:
    """It sheds extra kit and then members, last first. What is left over goes on the ruleset's shopping list.

    What it buys breaks no rule of team building. If it is `strict`, nor does what it sheds, though it stay over budget.
    """
    members = list(team.members)
    while squad_cost(members, rules.cards) > budget:
        allowed = (
            each for each in _economies(members, rules) if not strict or _is_no_worse(each, members, team, rules)
        )
        if (fewer := next(allowed, None)) is None:
            break
        members = fewer
    for card in rules.shopping_list:
        for place in range(len(members)) if rules.cards.find(card, ItemCard) else [len(members)]:
            more = _with(members, place, card, rules)
            fits = squad_cost(more, rules.cards) <= budget and len(more) <= (team.size or len(more))
            if fits and _is_no_worse(more, members, team.but(budget=budget), rules):
                members = more
    return team.but(members=members, budget=max(budget, squad_cost(members, rules.cards)))


def _economies(members: Sequence[Member], rules: Ruleset) -> Iterator[list[Member]]:
    for place, member in reversed(list(enumerate(members))):
        plain = _without_purchases(member, rules)
        if squad_cost([plain], rules.cards) < squad_cost([member], rules.cards):
            yield [*members[:place], plain, *members[place + 1 :]]
    for place in reversed(range(len(members))) if len(members) > 1 else ():
        yield [*members[:place], *members[place + 1 :]]


def _without_purchases(member: Member, rules: Ruleset) -> Member:
    """It keeps what is free, which in some games is part of who it is."""
    own = [item.id for item in rules.cards.loadout(member.card, None)]
    free = [item.id for item in rules.cards.loadout(member.card, member.equipment) if item.cost == 0]
    kept = [item for item in free if item not in own]
    return member.but(equipment=[*own, *kept] if kept else None)


def _with(members: list[Member], place: int, card: str, rules: Ruleset) -> list[Member]:
    """A team has no more of a model than the list names it, and nobody carries two of a thing."""
    if place == len(members):
        is_wanted = sum(member.card == card for member in members) < rules.shopping_list.count(card)
        return [*members, Member(card=card)] if is_wanted and rules.cards.find(card, ModelCard) else members
    kit = [item.id for item in rules.cards.loadout(members[place].card, members[place].equipment)]
    return (
        members
        if card in kit
        else [*members[:place], members[place].but(equipment=[*kit, card]), *members[place + 1 :]]
    )


def _is_no_worse(new: Sequence[Member], old: Sequence[Member], team: Team, rules: Ruleset) -> bool:
    return set(_faults(team.but(members=new), rules)) <= set(_faults(team.but(members=old), rules))


def _faults(team: Team, rules: Ruleset) -> Iterator[str]:
    cards = rules.cards
    known = [(model, member) for member in team.members if (model := cards.find(member.card, ModelCard))]
    yield from rules.team_faults([model for model, _ in known], team)
    yield from rules.stock_faults([item for _, each in known for item in cards.loadout(each.card, each.equipment)])
    for model, member in known:
        yield from rules.loadout_faults(model, cards.loadout(member.card, member.equipment), condition=member.condition)

"""Abilities that are used as actions: skills, equipment, medical gear and Adrenaline cards (HI-ACT-5, HI-ACT-10)."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.play.decisions import Answer, Offer, Pick, Steps
from core.play.scripts import Cue
from core.rules.human_interface import harm, payment
from core.rules.human_interface.cards import AdrenalineCard, Equipment
from core.rules.human_interface.match import Match
from core.rules.human_interface.position import Position
from core.rules.human_interface.profile import Ability, abilities_of
from core.rules.human_interface.real_world import doors
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.state import Activation, Model

_PICKS = {None: Pick.OPTION, "locked-door": Pick.DOOR}


@dataclass(frozen=True, slots=True)
class _Skill:
    """An ability that a model has the uses and the Adrenaline for."""

    ability: Ability
    key: str
    cost: int
    on: str | None
    conditional: bool


def usable(position: Position, model: Model) -> dict[str, Ability]:
    """By key, whatever their costs."""
    every = {ability.key: ability for ability in position.profile(model).usable}
    for card in model.adrenaline:
        every |= position.setup.recall(_of_adrenaline_card, card)
    return every


def skill_offers(match: Match, model: Model, activation: Activation, friends: Sequence[Model]) -> list[Offer]:
    offers = []
    for skill in match.recall(_skills, model, model.adrenaline, model.skills_used):
        ability, cost = skill.ability, skill.cost
        if cost > activation.action_points or skill.key in activation.done:
            continue
        if skill.conditional and not match.script.all_hold(ability.rule.conditions, _cue(model, ability, None)):
            continue
        if targets := _targets(match, model, friends, skill.on):
            offers.append(Offer("use", _PICKS.get(skill.on, Pick.MODEL), targets, skill.key, cost))
        if skill.on == "patient" and cost < activation.action_points and _needs_care(match, model, ability):
            offers.append(Offer("use", Pick.MODEL, (model.id,), skill.key, cost + 1))
    return offers


def use(match: Match, model: Model, activation: Activation, answer: Answer) -> Steps[None]:
    """An Adrenaline card gives its effect or its points, never both (HI-ADR-6, R-53)."""
    ability = usable(match, model)[answer.using]
    if ability.rule.on in ("patient", "fallen"):  # Care is an action even when it is free, so it ends a Move.
        activation.end_move()
    if isinstance(ability.card, AdrenalineCard):
        payment.discard(match, model, ability.card.id)
    else:
        activation.done += (ability.key,)
        _count_use(model, ability)
    match.record(
        "use", model=model.id, at=match.at(model), card=ability.card.id, ability=ability.name, target=answer.target
    )
    yield from payment.pay(match, model, ability.rule.cost.get("adrenaline", 0))
    yield from match.script.run(ability.rule.do, _cue(model, ability, answer.target or None))


def uses_left(model: Model, ability: Ability) -> int | None:
    """None if there is no limit."""
    if ability.rule.uses is None or isinstance(ability.card, AdrenalineCard):
        return None
    if isinstance(ability.card, Equipment):
        return sum(max(0, ability.rule.uses - item.used) for item in model.equipment if item.card == ability.card.id)
    return ability.rule.uses - model.skills_used.count(ability.key)


def _of_adrenaline_card(setup: Setup, card: str) -> dict[str, Ability]:
    return {ability.key: ability for ability in abilities_of(setup.cards.get(card, AdrenalineCard), "use")}


def _skills(position: Position, model: Model, adrenaline: tuple[str, ...], used: tuple[str, ...]) -> list[_Skill]:
    points = payment.points(position, adrenaline)
    return [
        _Skill(ability, key, ability.rule.cost.get("ap", 0), ability.rule.on, bool(ability.rule.conditions))
        for key, ability in usable(position, model).items()
        if uses_left(model, ability) != 0 and _can_pay(points, ability)
    ]


def _can_pay(points: int, ability: Ability) -> bool:
    price = ability.rule.cost.get("adrenaline", 0)
    return not price or price <= points - (ability.card.points if isinstance(ability.card, AdrenalineCard) else 0)


def _targets(position: Position, model: Model, friends: Sequence[Model], on: str | None) -> list[str]:
    if on is None:
        return [""]
    if on == "locked-door":
        return doors.locked_beside(position, model)
    if on == "enemy":
        return [enemy.id for enemy in position.enemies_in_sight(model)]
    return [friend.id for friend in friends if friend.standing == (on == "patient")]


def _needs_care(position: Position, model: Model, ability: Ability) -> bool:
    """So that a healthy character's own square is not for ever a target."""
    only_heals = all(effect.verb in ("heal", "restore") for effect in ability.rule.do)
    return not only_heals or model.crippled or model.wounds < harm.full_wounds(position, model)


def _count_use(model: Model, ability: Ability) -> None:
    most = ability.rule.uses
    if most is None:
        return
    if not isinstance(ability.card, Equipment):
        model.skills_used += (ability.key,)
        return
    items = list(model.equipment)
    place = next(number for number, item in enumerate(items) if item.card == ability.card.id and item.used < most)
    items[place] = items[place]._replace(used=items[place].used + 1)
    model.equip(tuple(items))


def _cue(model: Model, ability: Ability, target: str | None) -> Cue:
    return Cue(ability.name, model.side, model.id, target, ("crippled",) * model.crippled)

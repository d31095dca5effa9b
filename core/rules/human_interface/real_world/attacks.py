"""The Attack action (HI-ATK-1)."""

from core.board.bits import Cell
from core.play.decisions import Answer, Offer, Pick, Steps
from core.rules.human_interface.logic import objectives
from core.rules.human_interface.match import Match
from core.rules.human_interface.position import Position
from core.rules.human_interface.real_world import reactions, strikes
from core.rules.human_interface.real_world.reactions import Watch
from core.rules.human_interface.real_world.strikes import Strike, Style
from core.rules.human_interface.state import Activation, Model

STYLES: dict[str, Style] = {"attack": "plain", "aim": "aimed", "follow-up": "follow-up"}
_COSTS = {"attack": 1, "aim": 2}


def targets_in_sight(position: Position, model: Model, origin: Cell) -> list[Model]:
    """Its enemies, and any neutral model that its side is to eliminate."""
    targets = position.enemies_in_sight(model, origin)
    for mark in objectives.marks(position, model.side):
        if position.sees(model.side, origin, mark.cell):
            targets.append(mark)
    return targets


def attack_offers(position: Position, model: Model, activation: Activation) -> list[Offer]:
    if not activation.action_points and not activation.follow_up:
        return []
    targets: dict[str, list[str]] = {}
    for enemy in targets_in_sight(position, model, model.cell):
        for weapon in strikes.weapons_against(position, model, enemy):
            targets.setdefault(weapon, []).append(enemy.id)
    if not targets:
        return []
    offers = [
        Offer(verb, Pick.MODEL, enemies, weapon, cost)
        for verb, cost in _COSTS.items()
        if cost <= activation.action_points
        for weapon, enemies in targets.items()
    ]
    if activation.follow_up in targets:
        offers.append(Offer("follow-up", Pick.MODEL, targets[activation.follow_up], activation.follow_up))
    return offers


def take_attack(match: Match, model: Model, activation: Activation, answer: Answer) -> Steps[None]:
    target, style = match.world.models[answer.target], STYLES[answer.verb]
    facts = strikes.plan_strike(match, model, target, answer.using, style).facts
    if style != "follow-up":
        end_actions(match, model, activation, facts, answer.using)
        activation.follow_up = answer.using if match.has(model, "follow-up", facts, answer.using) else ""
    yield from attack(match, model, target, answer.using, style, Watch(match, model))


def end_actions(position: Position, model: Model, activation: Activation, facts: tuple[str, ...], weapon: str) -> None:
    """An attack forfeits any action points that are left, unless a card says otherwise (HI-ACT-11, HI-ACT-12)."""
    if not position.has(model, "act-after-attack", facts, weapon):
        activation.finished, activation.action_points = True, 0


def attack(
    match: Match, attacker: Model, target: Model, weapon: str, style: Style, watch: Watch
) -> Steps[Strike | None]:
    """Returns the strike if it hit. Onlookers react first, and may stop it (R-29)."""
    side = attacker.side
    yield from watch.window(target.id)
    if not attacker.can_act or attacker.side != side:
        return None
    in_sight = target.standing and match.sees(side, attacker.cell, target.cell)
    if not in_sight or weapon not in strikes.weapons_against(match, attacker, target):
        match.record("attack-lapses", attacker=attacker.id, target=target.id)
        return None
    strike = strikes.plan_strike(match, attacker, target, weapon, style)
    return strike if (yield from reactions.defend(match, strike)) else None

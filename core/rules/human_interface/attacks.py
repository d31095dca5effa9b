"""The Attack action (HI-ATK-1)."""

from core.play.decisions import Offer, Pick, Steps
from core.rules.human_interface import reactions, strikes
from core.rules.human_interface.position import Match, Position
from core.rules.human_interface.reactions import Watch
from core.rules.human_interface.state import Model
from core.rules.human_interface.strikes import Style

STYLES: dict[str, Style] = {"attack": "plain", "aim": "aimed"}
_COSTS = {"attack": 1, "aim": 2}


def attack_offers(position: Position, model: Model, action_points: int) -> list[Offer]:
    targets: dict[str, list[str]] = {}
    for enemy in position.enemies_in_sight(model):
        for weapon in strikes.weapons_against(position, model, enemy):
            targets.setdefault(weapon, []).append(enemy.id)
    return [
        Offer(verb, Pick.MODEL, enemies, weapon, cost)
        for verb, cost in _COSTS.items()
        if cost <= action_points
        for weapon, enemies in targets.items()
    ]


def attack(match: Match, attacker: Model, target: Model, weapon: str, style: Style, watch: Watch) -> Steps[bool]:
    """Returns whether it was a ranged attack that hit. Onlookers react first, and may stop it (R-29)."""
    yield from watch.window(target)
    if not attacker.standing:
        return False
    if not match.sees(attacker.side, attacker.cell, target.cell):
        match.record("attack-lapses", attacker=attacker.id, target=target.id)
        return False
    strike = strikes.plan_strike(match, attacker, target, weapon, style)
    return (yield from reactions.defend(match, strike)) and strike.ranged

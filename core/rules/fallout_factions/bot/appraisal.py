"""What an attack is worth to the bot, in enemy Grunts put out of action."""

from functools import lru_cache

from core.board.bits import Cell, members
from core.play.decisions import Answer, Offer
from core.play.tabletop.setup import Setup
from core.rules.fallout_factions import attacks, odds
from core.rules.fallout_factions.attacks import Attack
from core.rules.fallout_factions.cards import Effect, WeaponCard
from core.rules.fallout_factions.options import HouseRules
from core.rules.fallout_factions.pools import Pool
from core.rules.fallout_factions.profile import profile
from core.rules.fallout_factions.state import Fighter, Position
from core.rules.fallout_factions.wounds import Body, body

_FOR_A_CHAMPION, _FOR_INJURIES, _FOR_A_HARM = 1.5, 0.8, 0.11
_TARGETS_WEIGHED = 3


def worth(view: Position, attack: Attack) -> float:
    """Friends that it catches count against it."""
    reckoned, side = attacks.sums(view, attack), view.models[attack.model].side
    return sum(
        _against(view, reckoned.pool, reckoned.weapon, target) * (-1.5 if target.side == side else 1)
        for target in attacks.caught(view, attack, reckoned.weapon)
    )


def best_attack(view: Position, model: Fighter, offers: list[Offer]) -> tuple[float, Answer | None]:
    """Of a weapon's many targets it weighs the nearest and the most harmed."""
    best: tuple[float, Answer | None] = 0, None
    for offer in offers:
        if offer.verb in (attacks.SHOOT, attacks.BRAWL):
            targets = [view.models[target] for target in offer.targets]
            if len(targets) > _TARGETS_WEIGHED:
                targets.sort(key=lambda each: view.terrain.distance(model.cell, each.cell) - 5 * each.harm)
            for target in targets[:_TARGETS_WEIGHED]:
                if (value := worth(view, Attack(model.id, offer.using, target.cell, target.id))) > best[0]:
                    best = value, Answer(offer.verb, target.id, offer.using)
        elif offer.verb == "ready" and (value := best_throw(view, model, offer.using)[0]) > best[0]:
            best = value, Answer(offer.verb, "", offer.using)
    return best


def best_throw(view: Position, model: Fighter, weapon_id: str) -> tuple[float, Cell]:
    """It aims where most enemies and no friends would be caught, if there is such a place."""
    weapon = profile(view, model).weapons[weapon_id]
    points = attacks.aiming_points(view, model, weapon)
    friendly = 0
    for friend in view.standing(model.side):
        friendly |= view.terrain.within(friend.cell, weapon.area)
    points = points & ~friendly or points
    points = points & view.terrain.within(model.cell, weapon.range) or points
    for enemy in sorted(view.enemies(model.side), key=lambda each: -each.harm):
        if view.terrain.within(enemy.cell, weapon.area) & points:
            points = points & attacks.blast(view, enemy.cell, weapon) or points
    cell = next(members(points))
    return worth(view, Attack(model.id, weapon_id, cell)), cell


def _against(view: Position, pool: Pool, weapon: WeaponCard, target: Fighter) -> float:
    value = _expected(pool, body(view, target), view.setup.recall(_criticals, weapon.id))
    return value * _FOR_A_CHAMPION if profile(view, target).card.is_champion else value


def _criticals(setup: Setup[HouseRules], weapon: str) -> tuple[Effect, ...]:
    return tuple(setup.cards.get(weapon, WeaponCard).criticals())


@lru_cache(maxsize=1 << 14)
def _expected(pool: Pool, target: Body, criticals: tuple[Effect, ...]) -> float:
    spread = odds.aftermaths(pool, target, odds.deadliest(pool, target, criticals))
    return sum(chance * (_ruin(after) - _ruin(target)) for after, chance in spread.items() if after)


def _ruin(now: Body) -> float:
    return 1.2 if now.incapacitated else (_FOR_INJURIES * now.injuries + _FOR_A_HARM * now.harm) / now.capacity

"""What each action on offer is worth to the bot, in points of damage."""

from collections.abc import Iterator

from core.board.bits import Cell
from core.play.decisions import Answer, Offer
from core.rules.dice_tiers import actions, casting, grenades, interactions, odds, pools, routes, sides
from core.rules.dice_tiers.bot.goals import priority
from core.rules.dice_tiers.cards import Power
from core.rules.dice_tiers.pools import Attack
from core.rules.dice_tiers.profile import Weapon, profile
from core.rules.dice_tiers.state import Fighter, State, View

_POWERS: dict[Power, float] = {
    "Signal Jam": 1.2,
    "Weapon Lock": 2.0,
    "Neural Trap": 2.2,
    "Resonance Push": 0.8,
    "Force Field": 0.8,
    "Focus": 4.0,
    "Swap": 0.0,
    "Ping": 0.5,
}
_CHORES = {interactions.SEARCH: 0.6, interactions.INTERROGATE: 0.5, actions.AIM: 0.1}


def best_action(view: View, model: Fighter, offers: list[Offer]) -> tuple[float, Answer | None]:
    best: tuple[float, Answer | None] = 0.0, None
    for offer in offers:
        for value, target in _values(view, model, offer):
            if value > best[0]:
                best = value, Answer(offer.verb, target, offer.using)
    return best


def of_attack(view: View, attack: Attack) -> float:
    if not (weight := priority(view, attack.attacker, attack.target)):
        return 0
    own = pools.attacking(view, attack)
    sizes, blow = pools.sizes(own, pools.defending(view, attack)), pools.blow(view, attack)
    strays = pools.INTO_MELEE in own.modifiers
    in_danger = strays and view.among(sides.friends(view, attack.attacker), view.beside(attack.target.cell))
    risk = (1 - odds.win_chance(sizes)) * blow.die / 3 if in_danger else 0
    return weight * odds.mean_damage(sizes, blow) - risk


def best_throw(view: View, model: Fighter, grenade: Weapon) -> tuple[float, Cell]:
    """It aims at a foe's own square."""
    foes, friends = sides.foes(view, model), view.standing(sides.allegiance(view, model))

    def value(cell: Cell) -> float:
        area = grenades.blast(view, cell, grenade)
        return grenade.die / 3 * (len(view.among(foes, area)) - 1.5 * len(view.among(friends, area)))

    in_range = view.among(foes, grenades.marks(view, model, grenade))
    return max(((value(foe.cell), foe.cell) for foe in in_range), default=(0.0, model.cell))


def _values(view: View, model: Fighter, offer: Offer) -> Iterator[tuple[float, str]]:
    verb, own = offer.verb, profile(view, model)
    if verb == actions.ATTACK:
        weapon = own.weapon(offer.using)
        yield from ((of_attack(view, Attack(model, view.models[each], weapon)), each) for each in offer.targets)
    elif verb == actions.CAST:
        effect = casting.effect_of(view, offer.using)
        yield from ((_of_cast(view, model, effect, view.models[each]), each) for each in offer.targets)
    elif verb == actions.GRENADE:
        yield best_throw(view, model, own.weapon(offer.using))[0], ""
    elif verb == actions.MEDKIT:
        patients = view.among(view.standing(model.side), view.at_hand(model.cell))
        yield from ((3.0, each.id) for each in patients if each.full_health - each.health > 4)
    elif verb == interactions.RECOVER:
        yield 0.4 if own.in_hand else 3.0, next(iter(offer.targets))
    elif verb in _CHORES:
        yield _CHORES[verb], next(iter(offer.targets))


def _of_cast(view: View, model: Fighter, effect: Power, target: Fighter) -> float:
    chance = odds.win_chance(pools.sizes(pools.casting(view, model), casting.resistance(view, target, effect)))
    weight = 1 + routes.is_laden(view, target) if target.side == model.side else priority(view, model, target)
    return 0 if target.state(State.JAMMED) else chance * weight * _POWERS[effect]

"""Drawing for an attack, and what a hit does."""

from core.play.decisions import Steps
from core.rules.human_interface import cando, strikes
from core.rules.human_interface.abilities import Modifier, total
from core.rules.human_interface.alarms import raise_alarm
from core.rules.human_interface.position import Match
from core.rules.human_interface.state import OPFOR, Model
from core.rules.human_interface.strikes import Strike


def resolve(match: Match, strike: Strike, reaction: str) -> Steps[bool]:
    """An attack met by a reaction on Speed. Returns whether it hit."""
    hit = yield from _opposed_test(match, strike, reaction, strikes.defence(match, strike, reaction))
    if hit:
        yield from _land(match, strike)
    raise_alarm(match, strike.attacker, "attack")
    return hit


def trade_blows(match: Match, strike: Strike, reply: Strike) -> Steps[bool]:
    """An attack met by a Fast Attack: one test, and whoever wins it hits (HI-REACT-14, R-27, R-28)."""
    hit = yield from _opposed_test(match, strike, "fast-attack", (*reply.terms, *strike.tac_terms))
    yield from _land(match, strike if hit else reply)
    raise_alarm(match, strike.attacker, "attack")
    raise_alarm(match, reply.attacker, "attack")
    return hit


def _opposed_test(match: Match, strike: Strike, reaction: str, defence: tuple[Modifier, ...]) -> Steps[bool]:
    """The defender takes ties (HI-TEST-3, HI-TEST-4)."""
    cards = yield from cando.draw(match, 2)
    totals = [total(strike.terms) + cards[0], total(defence) + cards[1]]
    hit = totals[0] > totals[1]
    match.record(
        "attack",
        attacker=strike.attacker.id,
        target=strike.target.id,
        line=[match.at(strike.attacker), match.at(strike.target)],
        weapon=strike.weapon,
        style=strike.style,
        ranged=strike.ranged,
        reaction=reaction,
        attack=strike.terms,
        defence=defence,
        cards=cards,
        totals=totals,
        hit=hit,
    )
    return hit


def _land(match: Match, strike: Strike) -> Steps[None]:
    (card,) = yield from cando.draw(match)
    location = strikes.location_of(card)
    armour = strikes.armour(match, strike, location)
    wounds = strikes.wounds_from(total(strike.damage), total(armour), location)
    match.record(
        "hit",
        attacker=strike.attacker.id,
        target=strike.target.id,
        at=match.at(strike.target),
        card=card,
        location=location,
        damage=strike.damage,
        armour=armour,
        wounds=wounds,
    )
    if wounds:
        wound(match, strike.target, wounds)


def wound(match: Match, model: Model, wounds: int) -> None:
    """Healthy, then Crippled, then Unconscious, with surplus wounds lost at each (HI-DMG-5 to HI-DMG-7, R-94)."""
    model.wounds = max(0, model.wounds - wounds)
    if model.wounds:
        return
    if model.side == OPFOR:
        model.standing = False
        del match.world.models[model.id]
        match.record("removed", model=model.id, at=match.at(model))
    elif model.crippled:
        model.standing = False
        match.record("unconscious", model=model.id, at=match.at(model))
    else:
        model.crippled = True
        model.wounds = match.profile(model).wounds[True]
        match.record("crippled", model=model.id, at=match.at(model))

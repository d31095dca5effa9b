"""Drawing for an attack, and what a hit does."""

from core.play.decisions import Steps
from core.rules.human_interface import adrenaline, cando, harm
from core.rules.human_interface.abilities import Modifier, total
from core.rules.human_interface.alarms import raise_alarm
from core.rules.human_interface.match import Match
from core.rules.human_interface.real_world import strikes
from core.rules.human_interface.real_world.strikes import Strike


def resolve(match: Match, strike: Strike, reaction: str) -> Steps[bool]:
    """An attack met by a reaction on Speed. Returns whether it hit."""
    if not (yield from _wind_up(match, strike)):
        return False
    hit, cards = yield from _opposed_test(match, strike, reaction, strikes.defence(match, strike, reaction))
    if hit:
        yield from land(match, strike, cards[0])
    follow_through(match, strike)
    return hit


def trade_blows(match: Match, strike: Strike, reply: Strike) -> Steps[bool]:
    """An attack met by a Fast Attack: one test, and whoever wins it hits (HI-REACT-14, R-27, R-28)."""
    if not (yield from _wind_up(match, reply)):
        return (yield from resolve(match, strike, "instinctive"))
    if not (yield from _wind_up(match, strike)):
        return False
    hit, cards = yield from _opposed_test(match, strike, "fast-attack", reply.terms + strike.tac_terms)
    yield from land(match, strike, cards[0]) if hit else land(match, reply, cards[1])
    follow_through(match, strike)
    follow_through(match, reply)
    return hit


def land(match: Match, strike: Strike, attack_card: int | None = None) -> Steps[None]:
    """A card for the location, or the attacker's own if the game reuses it (HI-DMG-1, HI-DMG-2)."""
    attacker, target = strike.attacker, strike.target
    if not target.standing:
        return
    about = {"for": "location", "target": target.id}
    card = attack_card if attack_card and match.rules.reuse_attack_card else (yield from cando.draw(match, about))
    location, side = strikes.location_of(card), strikes.side_of(match, card)
    damage, armour = strikes.damage(match, strike, location, side), strikes.armour(match, strike, location, side)
    wounds = strikes.wounds_from(total(damage), total(armour), location)
    match.record(
        "hit",
        attacker=attacker.id,
        target=target.id,
        at=match.at(target),
        card=card,
        location=location,
        side=side,
        damage=damage,
        armour=armour,
        wounds=wounds,
    )
    hostile = target.side != attacker.side and target.role != "neutral"
    yield from harm.wound(match, target, wounds, attacker)
    if wounds and target.standing:
        yield from match.carry_out(match.profile(target).triggered("wounded"), target)
    yield from match.carry_out(
        strikes.abilities(match, strike, "hit"), attacker, target, (*strike.facts, location, side)
    )
    if hostile and not target.standing:
        yield from match.carry_out(strikes.abilities(match, strike, "eliminate"), attacker, facts=strike.facts)
    if hostile and (wounds or not target.standing):  # HI-ADR-1, HI-ADR-2, R-52
        yield from adrenaline.gain(match, attacker, "a wound" if target.standing else "an elimination")


def follow_through(match: Match, strike: Strike) -> None:
    """Hit or miss, an attack makes one alarm and uses up any token that was for it (HI-ALARM-3, HI-ALARM-4, R-58)."""
    attacker = strike.attacker
    if attacker.role == "character":
        weapon = match.profile(attacker).arsenal.get(strike.weapon)
        gunless = weapon is None or weapon.close_combat
        if not match.has(
            attacker, "silent", strike.facts, strike.weapon, usually=gunless and match.rules.silent_close_combat
        ):
            raise_alarm(match, attacker, "attack")
    if attacker.tokens:
        attacker.bear(*(token for token in attacker.tokens if not token.one_attack))


def _wind_up(match: Match, strike: Strike) -> Steps[bool]:
    """What attacking costs, such as a Cybershock test. Returns whether the attack goes on (HI-SHOCK-2, R-55)."""
    attacker, side = strike.attacker, strike.attacker.side
    if abilities := strikes.abilities(match, strike, "attacking"):
        yield from match.carry_out(abilities, attacker, strike.target, strike.facts)
        if attacker.can_act and strike.weapon in (strikes.UNARMED, *match.profile(attacker).weapons):
            again = strikes.plan_strike(match, attacker, strike.target, strike.weapon, strike.style)
            strike.terms, strike.base_damage = again.terms, again.base_damage
    return attacker.can_act and attacker.side == side and strike.target.standing


def _opposed_test(
    match: Match, strike: Strike, reaction: str, defence: tuple[Modifier, ...]
) -> Steps[tuple[bool, list[int]]]:
    """The defender takes ties (HI-TEST-3, HI-TEST-4)."""
    sums = total(strike.terms), total(defence)
    models = strike.attacker.id, strike.target.id
    about = {"for": "attack", "models": models, "attack": strike.terms, "defence": defence}
    cards = yield from cando.draw_for(match, (strike.attacker, strike.target), sums[0] - sums[1], about)
    totals = [sums[0] + cards[0], sums[1] + cards[1]]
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
    return hit, cards

"""Attacks, in melee and at range."""

from core.play.decisions import Answer, Decision, Offer, Steps, ask
from core.rules.dice_tiers import blessings, damage, harm, pools, tiers
from core.rules.dice_tiers.blessings import Blessing
from core.rules.dice_tiers.contests import contest
from core.rules.dice_tiers.fumbles import by_lot, fumble_attack
from core.rules.dice_tiers.pools import Attack
from core.rules.dice_tiers.profile import Weapon, profile
from core.rules.dice_tiers.state import Fight, Fighter, State, View
from core.rules.dice_tiers.tiers import Critical, Modifier, Pool

DEFEND, RIPOSTE, BLESSED = "defend", "riposte", "blessed"
"""Two verbs, and the target of either when a Blessing goes with it."""


def attacks_open(view: View, model: Fighter, targets: list[Fighter], *, engaged: bool) -> list[Attack]:
    own, beside = profile(view, model), view.among(targets, view.beside(model.cell))
    found = [Attack(model, target, weapon) for weapon in own.melee for target in beside] if beside else []
    if own.guns and not engaged:
        seen = view.among(targets, pools.field_of_fire(view, model))
        for gun in own.guns:
            found += [Attack(model, each, gun) for each in view.among(seen, view.terrain.within(model.cell, gun.range))]
    return found


def resolve(match: Fight, attack: Attack, *extras: Modifier) -> Steps[None]:
    attacker, target, weapon = attack
    own = pools.attacking(match, attack).plus(*extras)
    defence, riposte = yield from _answer(match, attack, own)
    result = yield from contest(match, own, defence, "an attack", tables=True)
    margin, line = result.margin, [match.at(attacker), match.at(target)]
    facts = {"model": attacker.id, "target": target.id, "weapon": weapon.id, "style": weapon.style}
    match.record("attack", **facts, hit=margin > 0, line=line, riposte=bool(riposte), roll=result.facts())
    if attacker.states:
        attacker.lose(State.RATTLED)
        if weapon.style == "Ranged":
            attacker.lose(State.AIMING)
    if margin > 0:
        yield from damage.land(match, attack, tiers.critical(margin))
    else:
        yield from _miss(match, attack, tiers.critical(-margin), riposte, strays=pools.INTO_MELEE in own.modifiers)
    harm.provoke(match, target, attacker)


def incoming(view: View, decision: Decision) -> Attack:
    """The attack that a `defence` decision answers."""
    attacker = view.models[decision.about["attacker"]]
    return Attack(attacker, view.models[decision.actor], profile(view, attacker).weapon(decision.about["weapon"]))


def defence_for(view: View, attack: Attack, answer: Answer) -> Pool:
    pool = pools.riposting(view, attack.target) if answer.verb == RIPOSTE else pools.defending(view, attack)
    return pool.plus(pools.BLESSING) if answer.target == BLESSED else pool


def ripostes_open(view: View, attack: Attack) -> tuple[Weapon, ...]:
    able = attack.weapon.style == "Melee" and not attack.target.state(State.FLEEING)
    return profile(view, attack.target).blades if able else ()


def _answer(match: Fight, attack: Attack, own: Pool) -> Steps[tuple[Pool, Weapon | None]]:
    """The defender's dice, and its weapon if it Ripostes. The game's own models do when their dice are no smaller."""
    target = attack.target
    weapons = () if pools.FREE_ATTACK in own.modifiers else ripostes_open(match, attack)
    if target.side in match.setup.sides:
        ways = ("", BLESSED) if Blessing.TIER in blessings.open_to(match, target) else ("",)
        offers = [Offer(DEFEND, targets=ways), *(Offer(RIPOSTE, targets=ways, using=each.id) for each in weapons)]
        about = {"attacked": True, "attacker": attack.attacker.id, "weapon": attack.weapon.id, "pool": own}
        answer = yield from ask(Decision(target.side, "defence", offers, target.id, about))
    elif weapons and pools.riposting(match, target).reach >= pools.defending(match, attack).reach:
        answer = Answer(RIPOSTE, using=weapons[0].id)
    else:
        answer = Answer(DEFEND)
    if answer.target == BLESSED:
        blessings.spend(match, target, Blessing.TIER)
    return defence_for(match, attack, answer), next((each for each in weapons if each.id == answer.using), None)


def _miss(match: Fight, attack: Attack, critical: Critical, riposte: Weapon | None, *, strays: bool) -> Steps[None]:
    attacker, target, weapon = attack
    fumble = None if "Reliable" in weapon.quirks else critical.table
    if riposte:
        yield from damage.land(match, Attack(target, attacker, riposte), Critical(critical.maximum), riposte=True)
    elif strays:
        near = [model for model in match.among(match.on_board(), match.beside(target.cell)) if model is not attacker]
        if victim := (yield from by_lot(match, near)):
            match.record("stray", model=victim.id, line=[match.at(attacker), match.at(victim)])
            yield from damage.graze(match, attack._replace(target=victim), damage.PLAIN if fumble is None else critical)
    if fumble is not None and attacker.standing:
        yield from fumble_attack(match, attacker, weapon, fumble)

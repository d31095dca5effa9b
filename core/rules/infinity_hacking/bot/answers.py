"""The bot's answer to each kind of decision."""

from functools import reduce
from operator import or_

from core.play.decisions import Answer, Decision, SquareSet
from core.play.streams import Luck
from core.play.tabletop.rulebook import ACTIVATE, IGNORE
from core.rules.infinity_hacking import network, skills, turns, verbs
from core.rules.infinity_hacking.bot import travel
from core.rules.infinity_hacking.bot.exchanges import Exchange
from core.rules.infinity_hacking.bot.outlook import Outlook
from core.rules.infinity_hacking.bot.plans import best_plan
from core.rules.infinity_hacking.bot.travel import IDLE, Plan
from core.rules.infinity_hacking.bot.values import Quarry
from core.rules.infinity_hacking.profiles import profile
from core.rules.infinity_hacking.sight import ZONE_OF_CONTROL
from core.rules.infinity_hacking.state import ENDED_BY_RESET, IMMOBILIZED, Trooper, View

_URGENT = 1.0
"""A fight that is worth more is not weighed against walking on."""
_STANDBYS = {verbs.INTERCEPT: 0.2, verbs.DEFLECT: 0.2, verbs.DISCOVER: 0.2, verbs.REMOUNT: 2.0}
"""What some AROs are worth, whatever has been declared."""


def scripted_answer(view: View, decision: Decision, luck: Luck) -> Answer:
    if decision.kind == turns.INITIATIVE:
        return Answer(turns.FIRST)
    if decision.kind == "order":
        return _spend(view, decision)
    trooper = view.models[decision.actor]
    if decision.kind == "aro":
        return _react(view, decision, trooper)
    if decision.kind == "sidestep":
        return _take_shelter(view, decision, trooper)
    if decision.kind == "second-skill":
        return _follow_up(view, decision, trooper)
    if decision.kind == "burst":
        return Exchange(view, trooper).next_die(decision.offers, len(decision.about["targets"]))
    if decision.kind != "first-skill":
        return luck.pick(decision.offers[0].answers())
    answer = best_plan(Outlook(view, trooper.side), trooper).answer
    return answer if decision.offer_of(answer) else _follow_up(view, decision, trooper)


def _spend(view: View, decision: Decision) -> Answer:
    """An Irregular Order costs the others nothing, so those go first."""
    outlook, best, chosen = Outlook(view, decision.side), 0.0, None
    # Specialists tend to have the best plans, and a good plan in hand spares the search for lesser ones.
    troopers = sorted(turns.ready(view), key=lambda each: not profile(view, each).is_specialist)
    for group in ([each for each in troopers if each.own_order], [each for each in troopers if not each.own_order]):
        for trooper in group:
            if (value := best_plan(outlook, trooper, best).value) > best:
                best, chosen = value, trooper
        if chosen:
            return Answer(ACTIVATE if chosen.standing else verbs.CALL_IN, chosen.id)
    return Answer(verbs.END_TURN)


def _follow_up(view: View, decision: Decision, trooper: Trooper) -> Answer:
    """With the AROs known, it weighs a fight against carrying on."""
    fight = Exchange(view, trooper).best(decision.offers)
    if fight.value > _URGENT and not decision.offered(verbs.CLAIM):
        return fight.answer
    outlook, own = Outlook(view, trooper.side), Quarry.of(view, trooper)
    onward = IDLE if trooper.has(IMMOBILIZED) else travel.best_errand(outlook, trooper, own)
    if onward is IDLE and fight.value <= 0 and skills.has_short_skill(view):
        onward = travel.hunt(outlook, trooper, own)
    if onward.answer.verb == verbs.MOVE:
        onward = onward._replace(value=onward.value * 0.4)
    plans = [plan for plan in (fight, onward, _relay(view, decision, trooper)) if decision.offer_of(plan.answer)]
    return max([IDLE, *plans]).answer


def _relay(view: View, decision: Decision, trooper: Trooper) -> Plan:
    """A Repeater is worth setting down where it brings new targets into the Hacking Area."""
    if not (offers := decision.offered(verbs.DEPLOY)) or not (parts := network.hacking_area(view, trooper.side)):
        return IDLE
    gained = view.terrain.within(trooper.cell, ZONE_OF_CONTROL - 1) & ~reduce(or_, parts.values())
    fresh = view.among(view.enemies(trooper.side), gained)
    return Plan(0.25 * sum("Hackable" in network.weaknesses(view, foe) for foe in fresh), offers[0].answers()[0])


def _react(view: View, decision: Decision, trooper: Trooper) -> Answer:
    """It Dodges what it cannot answer, if a shot may yet come."""
    standbys = _STANDBYS | {
        verbs.DODGE: 0.01 if decision.about["attacked"] else 0,
        verbs.RESET: 0.1 if trooper.has(*ENDED_BY_RESET) else 0,
    }
    plans = [Plan(standbys[offer.verb], offer.answers()[0]) for offer in decision.offers if offer.verb in standbys]
    best = max([Exchange(view, trooper).best(decision.offers), *plans])
    return best.answer if best.value > 0 else Answer(IGNORE)


def _take_shelter(view: View, decision: Decision, trooper: Trooper) -> Answer:
    squares, outlook = decision.offers[0].targets, Outlook(view, trooper.side)
    assert isinstance(squares, SquareSet)
    hidden = squares.cells & ~outlook.watched & outlook.leeway(trooper.cell)
    if hidden and outlook.watched >> trooper.cell & 1:
        return Answer(verbs.PLACE, view.grid.name_of[outlook.closest(trooper, hidden)])
    return Answer(IGNORE)

"""The bot's answer to each kind of decision."""

from core.play.decisions import Answer, Decision, SquareSet
from core.play.streams import Luck
from core.play.tabletop.showing.guide import ACTIVATE
from core.rules.infinity_hacking import network, skills, turns, verbs
from core.rules.infinity_hacking.bot import travel
from core.rules.infinity_hacking.bot.outlook import Outlook
from core.rules.infinity_hacking.bot.plans import best_plan
from core.rules.infinity_hacking.bot.travel import IDLE, Plan
from core.rules.infinity_hacking.bot.values import Quarry
from core.rules.infinity_hacking.efforts import effort, opposes, skill_of, threats
from core.rules.infinity_hacking.profiles import profile
from core.rules.infinity_hacking.state import IMMOBILIZED, Trooper, View

_WARDS = verbs.DODGE, verbs.RESET, verbs.DEFEND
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
    fight = _best_exchange(view, decision, trooper)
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
    if not (offers := decision.offered(verbs.DEPLOY)) or not (area := network.hacking_area(view, trooper.side)):
        return IDLE
    fresh = view.among(view.enemies(trooper.side), view.terrain.within(trooper.cell, 7) & ~area)
    return Plan(0.25 * sum("Hackable" in network.weaknesses(view, foe) for foe in fresh), offers[0].answers()[0])


def _react(view: View, decision: Decision, trooper: Trooper) -> Answer:
    """It Dodges what it cannot answer, if a shot may yet come."""
    standbys = _STANDBYS | {verbs.DODGE: 0.01 * decision.about["attacked"], verbs.RESET: 0.1 * bool(trooper.states)}
    plans = [Plan(standbys[offer.verb], offer.answers()[0]) for offer in decision.offers if offer.verb in standbys]
    best = max([_best_exchange(view, decision, trooper), *plans])
    return best.answer if best.value > 0 else Answer(verbs.IGNORE)


def _best_exchange(view: View, decision: Decision, trooper: Trooper) -> Plan:
    """The skill that does the most harm and wards off the most."""
    own, best = Quarry.of(view, trooper), IDLE
    incoming = [(skill, effort(view, skill, trooper.id).attempt) for skill in threats(view, trooper)]
    others = view.world.reactions if trooper.id == view.world.acting else view.world.declared
    hacked = any(threat.verb == verbs.HACK for threat, _ in incoming)
    for offer in decision.offers:
        if not (
            offer.verb in verbs.ATTACKS or (offer.verb in _WARDS and incoming and (hacked or offer.verb == verbs.DODGE))
        ):
            continue
        for answer in offer.answers():
            skill = skill_of(view, trooper, *answer)
            attempt = effort(view, skill).attempt
            gain = sum(own.loss(blow) - own.loss(blow, attempt) for threat, blow in incoming if opposes(skill, threat))
            if attempt.payload:
                reply = next((effort(view, o, trooper.id).attempt for o in others if opposes(skill, o)), None)
                gain += Quarry.of(view, view.models[answer.target]).loss(attempt, reply) * _spotting(view, answer)
            best = max(best, Plan(gain, answer))
    return best


def _spotting(view: View, answer: Answer) -> float:
    """To mark a target is worth far more to a side that has a Guided weapon and an Order to fire it with."""
    if answer.verb != verbs.HACK or getattr(view.cards[answer.using], "effect", "") != "Targeted":
        return 1
    guided = any(weapon.guided for friend in turns.ready(view) for weapon in profile(view, friend).weapons)
    return 12 if guided else 1


def _take_shelter(view: View, decision: Decision, trooper: Trooper) -> Answer:
    squares, outlook = decision.offers[0].targets, Outlook(view, trooper.side)
    assert isinstance(squares, SquareSet)
    hidden = squares.cells & ~outlook.watched & (outlook.post(trooper.cell) or -1)
    exposed = outlook.watched >> trooper.cell & 1
    return (
        Answer(verbs.PLACE, view.grid.name_of[outlook.closest(trooper, hidden)])
        if exposed and hidden
        else Answer(verbs.IGNORE)
    )

"""How the scripted bot uses skills, equipment, Adrenaline and the text on CanDo cards.

It reads each ability's data, and so plays cards that it has never seen.
"""

from collections.abc import Iterable
from operator import itemgetter
from typing import NamedTuple

from core.play.decisions import Answer, Decision
from core.rules.human_interface import harm, odds, payment
from core.rules.human_interface.abilities import total
from core.rules.human_interface.adrenaline import OVERDOSE_ABOVE
from core.rules.human_interface.bot import fighting
from core.rules.human_interface.bot.briefing import briefing
from core.rules.human_interface.bot.memo import recall
from core.rules.human_interface.cards import AdrenalineCard
from core.rules.human_interface.profile import Ability
from core.rules.human_interface.real_world import movement, skills, strikes
from core.rules.human_interface.real_world.activation import MOST_ACTION_POINTS
from core.rules.human_interface.real_world.attacks import STYLES
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.state import Activation, Model
from core.rules.human_interface.teams import CYBERPSYCHOSIS
from core.rules.human_interface.view import SideView
from core.script.rule import Effect

_FOR_DEFENDING = ("defence", "armour", "reactions", "ignore-stun")
_SAFE_CYBERSHOCK = CYBERPSYCHOSIS - 4
_SAFE_ADRENALINE = OVERDOSE_ABOVE - 3
_SURE_SHOT = 0.9
_WORTH_AN_ACTION = 2.0
_WORTH_OF_A_DOSE = 0.7
"""One use of something that runs out."""
_WORTH_OF_A_BONUS = 0.45
"""For each point of it, when it comes at the right moment."""


class Intent(NamedTuple):
    """What a model is about to do if it uses no card."""

    answer: Answer
    activation: Activation
    to_go: int
    """Steps to its goal."""
    blocked: bool
    """By a lock beside it."""

    @property
    def attacking(self) -> bool:
        return self.answer.verb in ("attack", "aim")


def usable(view: SideView, model: Model) -> dict[str, Ability]:
    return recall(view.setup, (view.profile(model), model.adrenaline), skills.usable, view, model)


def best_use(view: SideView, model: Model, decision: Decision, intent: Intent) -> Answer | None:
    best, best_value = None, 0.0
    abilities = usable(view, model)
    spending = payment.points(view, model.adrenaline) > _SAFE_ADRENALINE and _may_earn_more(view, model, intent)
    for offer in decision.offered("use"):
        ability = abilities[offer.using]
        for target in offer.targets:
            gain = 0.0
            for effect in ability.rule.do:
                gain += _value(view, model, target, effect, intent)
            if gain > best_value or spending:
                price = offer.cost * _WORTH_AN_ACTION * (intent.answer.verb != "end") + _price(view, ability, spending)
                if gain - price > best_value:
                    best, best_value = Answer("use", target, offer.using), gain - price
    return best


def _price(view: SideView, ability: Ability, spending: bool) -> float:
    """Adrenaline is kept for when it counts, until there is so much that the next card could mean an overdose."""
    is_a_card = isinstance(ability.card, AdrenalineCard)
    if not is_a_card and "adrenaline" not in ability.rule.cost:
        return _WORTH_OF_A_DOSE * (ability.rule.uses is not None)
    if spending:
        return -0.2
    points = ability.rule.cost.get("adrenaline", 0) + payment.points(view, (ability.card.id,) * is_a_card)
    return 0.1 + 0.15 * points


def _may_earn_more(view: SideView, model: Model, intent: Intent) -> bool:
    """Before its next activation: by this attack, by shooting back, or in a battle."""
    if intent.answer.verb != "end":
        return intent.attacking
    return _is_threatened(view, model) or _will_hack(view, model)


def _is_threatened(view: SideView, model: Model) -> bool:
    """By an enemy in sight that has still to act this turn."""
    return any(not enemy.activated and not enemy.stunned for enemy in view.enemies_in_sight(model))


def _will_hack(view: SideView, model: Model) -> bool:
    """Next turn, since this turn's Cyberwarfare is over."""
    if not view.profile(model).hacker or view.world.turn == view.setup.mission.turn_limit:
        return False
    return bool(view.setup.skirmish or view.network.infections() or briefing(view, extras=True).terminals)


def _value(view: SideView, model: Model, target: str, effect: Effect, intent: Intent) -> float:
    subject = view.world.models.get(target, model) if effect.who == "target" else model
    verb, hostile = effect.verb, effect.who in ("enemies", "opfor") or subject.side != model.side
    if verb == "test":
        return sum(_value(view, model, target, each, intent) for each in (*effect.then, *effect.otherwise)) / 2
    if verb in ("modify", "grant", "forbid"):
        size = (effect.amount or 0) if verb == "modify" else 2 if verb == "grant" else -2
        if hostile and effect.what in _FOR_DEFENDING:
            return -_WORTH_OF_A_BONUS * size * (intent.attacking and target in ("", intent.answer.target))
        if hostile:
            enemies = len(view.enemies_in_sight(model)) if subject is model else 1
            return -_WORTH_OF_A_BONUS * size * enemies * (intent.answer.verb != "move" and _is_threatened(view, model))
        friends = sum(not each.activated for each in view.characters(model.side)) if effect.who == "team" else 1
        size *= -1 if effect.what == "noise" else friends
        return _WORTH_OF_A_BONUS * size * (size < 0 or _is_timely(view, model, effect.what or "", intent))
    if verb == "action-points":
        return _worth_of_another_action(view, model, intent)
    if verb == "kick-door":
        return 3.0 * intent.blocked
    return plain_value(view, subject, effect) * (-1 if hostile else 1)


def _worth_of_another_action(view: SideView, model: Model, intent: Intent) -> float:
    """Much if it brings a fair shot or the end of a journey, and little for two more squares."""
    if intent.answer.verb != "end" or intent.activation.action_points or intent.activation.gained >= MOST_ACTION_POINTS:
        return 0.0
    ground = 0.0 if intent.blocked or not intent.to_go else 1.5 if intent.to_go <= movement.LATER_MOVE else 0.5
    shot = fighting.Sights(view, model).best_from(model.cell, "plain", fighting.foes_of(view))[0]
    return max(ground, _WORTH_AN_ACTION * shot)


def _is_timely(view: SideView, model: Model, what: str, intent: Intent) -> bool:
    """Whether a bonus to that would be put to use."""
    answer, activation = intent.answer, intent.activation
    if what in ("attack", "physical", "damage", "follow-up"):
        return intent.attacking and _needs_more(view, model, what, answer)
    if what in ("move", "speed"):
        far = intent.to_go > view.stat(model, "speed") + movement.LATER_MOVE
        return answer.verb == "move" and not activation.moves and far
    if what in _FOR_DEFENDING:
        return answer.verb != "move" and _is_threatened(view, model)
    if what in ("resources", "strength", "hand"):
        return _will_hack(view, model)
    moments = {
        "act-after-attack": answer.verb == "attack" and bool(activation.steps_left and intent.to_go),
        "silent": intent.attacking and bool(view.world.protocol),
        "open-locks": intent.blocked,
    }
    return moments.get(what, False) and not view.has(model, what)


def _needs_more(view: SideView, model: Model, what: str, attack: Answer) -> bool:
    """A sure shot needs no help, nor a target that any hit would remove more damage, nor anyone two follow-ups."""
    target = view.world.models[attack.target]
    strike = strikes.plan_strike(view, model, target, attack.using, STYLES[attack.verb])
    if what == "follow-up":
        return not view.has(model, what, strike.facts, attack.using)
    if what == "damage":
        wounds = total(strikes.damage(view, strike, "chest")) - total(strikes.armour(view, strike, "chest"))
        return wounds < target.wounds
    return fighting.chance_of(view, strike) < _SURE_SHOT


def plain_value(view: SideView, subject: Model, effect: Effect) -> float:
    """What an effect is worth to whoever it falls on."""
    verb, amount = effect.verb, effect.amount or 0
    if verb in ("shock-test", "cybershock"):
        points = max(amount, -subject.cybershock) if verb == "cybershock" else 1 - view.stat(subject, "mental") / 10
        danger = 5.0 if subject.cybershock >= _SAFE_CYBERSHOCK else 0.1 if points < 0 else 1.0
        return -points * danger * (subject.role == "character")
    if verb == "heal":
        missing = harm.full_wounds(view, subject) - subject.wounds
        return min(effect.times, missing) * (1.5 if subject.crippled else 0.6)
    values = {
        "restore": 3.0 * subject.crippled,
        "revive": 6.0,
        "wound": -2.5,
        "stun": -2.2 * (not subject.stunned),
        "deactivate": -0.6,
        "adrenaline": 0.3,
        "resources": 0.05 * amount * (view.world.step == "cyberwarfare"),
        "alarm": -0.2 * amount,
    }
    return values.get(verb, 0.0)


def card_text(view: SideView, decision: Decision) -> Answer:
    """Takes the text if it turns a failure round or may do, or if it costs a success nothing."""
    card, model = view.setup.cando_cards[decision.about["card"]], view.world.models[decision.actor]
    gains = view.setup.recall(_gains_in_chance, card.id, decision.about["needs"], decision.about["low"])

    def worth(number: str) -> float:
        rule = card.abilities[int(number) - 1]
        extras = sum(plain_value(view, model, effect) for effect in rule.do) - 0.4 * rule.cost.get("adrenaline", 0)
        return _WORTH_AN_ACTION * gains[int(number) - 1] + extras

    value, best = max(((worth(number), number) for number in decision.offers[0].targets), key=itemgetter(0))
    return Answer("use", best) if value > 0 else Answer("keep")


def _gains_in_chance(setup: Setup, card_id: str, needs: int, low: bool) -> list[float]:
    """For each of a card's texts, how much likelier it makes a success."""
    card, deck = setup.cando_cards[card_id], odds.Deck(setup.cando_values, setup.cando_values)

    def chance(effects: Iterable[Effect]) -> float:
        value = card.value
        for effect in effects:
            if effect.verb == "redraw":
                return 1 - odds.at_least(deck, needs + 1) if low else odds.at_least(deck, needs)
            value = effect.times if effect.verb == "count-as" else value
        return float(value <= needs if low else value >= needs)

    return [chance(rule.do) - chance(()) for rule in card.abilities]


def pay(view: SideView, decision: Decision) -> Answer:
    """The smallest card that covers what is owed, or else the largest."""

    def waste(answer: Answer) -> tuple[bool, int]:
        over = payment.points(view, (answer.target,)) - decision.about["owed"]
        return (over < 0, abs(over))

    return min(decision.answers(), key=waste)

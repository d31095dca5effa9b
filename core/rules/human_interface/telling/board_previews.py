"""What each answer outside cyberwarfare would do, from the same sums that the rules use."""

from collections.abc import Callable

from core.play.decisions import Answer, Decision
from core.play.presentation.previews import Preview
from core.rules.human_interface import payment
from core.rules.human_interface.cards import Weapon
from core.rules.human_interface.real_world import explosives, skills
from core.rules.human_interface.real_world.attacks import STYLES
from core.rules.human_interface.telling import forecasts, journeys
from core.rules.human_interface.telling.primer import ADRENALINE, cybershock_warning
from core.rules.human_interface.telling.words import CARD_SENTENCES, Names
from core.rules.human_interface.view import SideView
from core.script.wording import counted, sentence_case

_PLAIN_LABELS = {
    ("consent", "agree"): "Agree",
    ("consent", "decline"): "Play it as written",
    ("story", "continue"): "Go on",
    ("activate", "end"): "End the team’s turn",
    ("act", "end"): "End activation",
    ("act", "leave"): "Leave by the exit",
    ("throw", "cancel"): "Keep the grenade",
    ("exchange", "done"): "Done",
    ("loot", "done"): "Done",
    ("ask-for-loot", "drop"): "Leave a pile",
    ("ask-for-loot", "discard"): "Discard it",
    ("card-text", "keep"): "Keep the card as it is",
    ("neurochip", "switch-off"): "Switch off",
    ("doors", "end"): "Leave the doors as they are",
    ("opfor-order", "run"): "Run the OPFOR",
    ("watch", "wait"): "Wait a step",
    ("watch", "ignore"): "Let it act",
    ("watch", "ignore-all"): "This turn, ask only those attacked",
    ("doorway", "ignore"): "Let it pass",
    ("cover", "stay"): "Stay",
}


def preview(view: SideView, decision: Decision, answer: Answer) -> Preview:
    if label := _PLAIN_LABELS.get((decision.kind, answer.verb)):
        return Preview(label)
    if decision.kind in ("defend", "blast"):
        return (forecasts.defence if decision.kind == "defend" else forecasts.blast)(view, decision, answer)
    if answer.verb in (*STYLES, "fast-attack"):
        return forecasts.attack(view, decision, answer)
    special = {"move": _move, "throw": forecasts.throw, "force": forecasts.force, "use": _use, "choose": _choice}
    return special.get(answer.verb, _simple)(view, decision, answer)


def _simple(view: SideView, decision: Decision, answer: Answer) -> Preview:
    names, (verb, target, using) = Names(view.setup), answer
    offer = decision.offer_of(answer)
    labels: dict[str, Callable[[], str]] = {
        "activate": lambda: names.model(target),
        "name": lambda: names.model(target),
        "target": lambda: names.model(target),
        "first": lambda: f"Let {names.model(target)} react first",
        "secure": lambda: f"Secure {names.marker(target)}",
        "pick-up": lambda: f"Pick up {names.marker(target)}",
        "hand-over": lambda: f"Hand over {names.marker(target)}",
        "escort": lambda: f"Escort {names.model(target)}",
        "drag": lambda: f"Drag {names.model(target)} on the next Move",
        "exchange": lambda: f"Trade with {names.model(target)}",
        "loot": lambda: f"Search pile {target}",
        "give": lambda: "Give",
        "take": lambda: "Take",
        "swap": lambda: f"Swap for {names.card(using)}",
        "pay": lambda: f"Pay {counted(payment.points(view, (target,)), 'point')}",
        "ride": lambda: f"Ride the lift to {target}",
        "take-cover": lambda: f"Take cover at {target}",
        "step": lambda: f"Take cover at {target}",
        "grenade": lambda: f"Throw {names.card(using)}",
        "mine": lambda: f"Lay {names.card(using)}",
        "hold": lambda: f"Hold {names.door(target)} open",
    }
    label = labels[verb]() if verb in labels else f"{verb.capitalize()} {names.door(target)}"
    if verb == "grenade":
        left = explosives.left_of(view.world.models[decision.actor], view.setup.cards.get(using, Weapon))
        return Preview(label, f"1 AP, {left} left")
    return Preview(label, f"{offer.cost} AP" if offer and offer.cost else "")


def _choice(view: SideView, decision: Decision, answer: Answer) -> Preview:
    return Preview(decision.about["options"][int(answer.target) - 1])


def _use(view: SideView, decision: Decision, answer: Answer) -> Preview:
    if decision.kind == "card-text":
        rule = view.setup.cando_cards[decision.about["card"]].abilities[int(answer.target) - 1]
        price = f" for {points} Adrenaline" if (points := rule.cost.get("adrenaline")) else ""
        deed = sentence_case(CARD_SENTENCES.effects(rule.do, rule.when))
        details = (CARD_SENTENCES.rule(rule), *cybershock_warning(rule.effects()))
        return Preview(f"Use {rule.name or 'the text'}{price}", deed, details)
    model, offer = view.world.models[decision.actor], decision.offer_of(answer)
    ability = skills.usable(view, model)[answer.using]
    points, left = ability.rule.cost.get("adrenaline"), skills.uses_left(model, ability)
    costs = [f"{offer.cost if offer else 0} AP", points and f"{points} Adrenaline", left and f"{left} left"]
    is_held = ability.card.id in model.adrenaline
    costs.append("spends this Adrenaline card" * is_held)
    details = (CARD_SENTENCES.rule(ability.rule), *cybershock_warning(ability.rule.effects()))
    details += (f"Adrenaline: {ADRENALINE}",) * bool(is_held or points)
    return Preview(ability.name, ", ".join(str(cost) for cost in costs if cost), details)


def _move(view: SideView, decision: Decision, answer: Answer) -> Preview:
    model = view.world.models[decision.actor]
    return journeys.route(view, model, journeys.legs_of(view, model), view.grid.cell_named[answer.target])

"""What each answer outside cyberwarfare would do, from the same sums that the rules use."""

from collections.abc import Callable

from core.play.decisions import Answer, Decision
from core.play.presentation.previews import Preview
from core.rules.human_interface import odds, payment
from core.rules.human_interface.abilities import Modifier, total
from core.rules.human_interface.cards import Weapon
from core.rules.human_interface.real_world import explosives, movement, reactions, skills, strikes
from core.rules.human_interface.real_world.attacks import STYLES
from core.rules.human_interface.real_world.doors import DOOR_DEFENCE
from core.rules.human_interface.real_world.strikes import Strike
from core.rules.human_interface.state import OPFOR
from core.rules.human_interface.telling.words import CARD_SENTENCES, REACTIONS, Names, arithmetic, percent
from core.rules.human_interface.view import SideView
from core.script.wording import counted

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
_ATTACK_NAMES = {"plain": "Attack", "aimed": "Aimed Attack", "fast": "Fast Attack", "follow-up": "Follow up"}


def preview(view: SideView, decision: Decision, answer: Answer) -> Preview:
    if label := _PLAIN_LABELS.get((decision.kind, answer.verb)):
        return Preview(label)
    if decision.kind in ("defend", "blast"):
        return (_defence if decision.kind == "defend" else _blast)(view, decision, answer)
    if answer.verb in (*STYLES, "fast-attack"):
        return _attack(view, decision, answer)
    special = {"move": _move, "throw": _throw, "force": _force, "use": _use, "choose": _choice}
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
        return Preview(f"Use {rule.name or 'the text'}", details=(CARD_SENTENCES.rule(rule),))
    model, offer = view.world.models[decision.actor], decision.offer_of(answer)
    ability = skills.usable(view, model)[answer.using]
    points, left = ability.rule.cost.get("adrenaline"), skills.uses_left(model, ability)
    costs = [f"{offer.cost if offer else 0} AP", points and f"{points} Adrenaline", left and f"{left} left"]
    costs.append("spends the card" * (ability.card.id in model.adrenaline))
    return Preview(ability.name, ", ".join(str(cost) for cost in costs if cost), (CARD_SENTENCES.rule(ability.rule),))


def _move(view: SideView, decision: Decision, answer: Answer) -> Preview:
    model, activation = view.world.models[decision.actor], view.world.activation
    assert activation is not None
    planned = movement.itinerary(movement.legs(view, model, activation), view.grid.cell_named[answer.target])
    cells = [model.cell, *(cell for _, steps in planned for cell in steps)]
    summary = f"{counted(len(cells) - 1, 'step')}, {planned[-1][0].cost} AP"
    return Preview(f"Move to {answer.target}", summary, path=tuple(map(view.grid.square, cells)))


def _force(view: SideView, decision: Decision, answer: Answer) -> Preview:
    chance = odds.at_least(
        odds.Deck.of(view), DOOR_DEFENCE + 1 - view.stat(view.world.models[decision.actor], "physical")
    )
    return Preview(f"Force {Names(view.setup).door(answer.target)}", f"1 AP, {percent(chance)} to smash it")


def _throw(view: SideView, decision: Decision, answer: Answer) -> Preview:
    model, cell = view.world.models[decision.actor], view.grid.cell_named[answer.target]
    terms = explosives.throw_terms(view, model, view.setup.cards.get(answer.using, Weapon))
    needed = explosives.difficulty(view, model.cell, cell)
    chance = odds.at_least(odds.Deck.of(view), needed + 1 - total(terms))
    line = (view.grid.square(model.cell), view.grid.square(cell))
    details = (f"{arithmetic(terms)} and a card must beat {needed}",)
    return Preview(f"Throw at {answer.target}", f"{percent(chance)} on target", details, shot=line)


def _attack(view: SideView, decision: Decision, answer: Answer) -> Preview:
    """A rival's reaction is not known in advance, so the odds are against its best defence."""
    model, target = view.world.models[decision.actor], view.world.models[answer.target]
    strike = strikes.plan_strike(view, model, target, answer.using, STYLES.get(answer.verb, "fast"))
    reaction = "instinctive" if strike.style == "fast" else reactions.expected_reaction(view, target)
    defence = strikes.defence(view, strike, reaction)
    hit, wound = _chances(view, strike, defence)
    guess = " if it Dodges" * (reaction == "dodge" and target.side != OPFOR)
    return Preview(
        f"{_ATTACK_NAMES[strike.style]} with {Names(view.setup).card(answer.using)}",
        f"{percent(hit)} to hit, {percent(wound)} to wound{guess}",
        (f"Attack: {arithmetic(strike.terms)}", f"{REACTIONS[reaction]}: {arithmetic(defence)}"),
        shot=(view.grid.square(model.cell), view.grid.square(target.cell)),
    )


def _defence(view: SideView, decision: Decision, answer: Answer) -> Preview:
    model, enemy = view.world.models[decision.actor], view.world.models[decision.about["enemy"]]
    strike = strikes.plan_strike(view, enemy, model, decision.about["weapon"], decision.about["style"])
    label = REACTIONS[answer.verb]
    if answer.verb != "fast-attack":
        defence = strikes.defence(view, strike, answer.verb)
        boon = "to avoid it and step away" if answer.verb == "take-cover" else "to avoid it"
    elif view.rules.reactor_shoots_first:
        return _attack(view, decision, answer)
    else:
        defence = strikes.plan_strike(view, model, enemy, answer.using, "fast").terms + strike.tac_terms
        label, boon = f"{label} with {Names(view.setup).card(answer.using)}", "to hit first"
    details = (f"Attack: {arithmetic(strike.terms)}", f"{REACTIONS[answer.verb]}: {arithmetic(defence)}")
    return Preview(label, f"{percent(1 - _chances(view, strike, defence)[0])} {boon}", details)


def _blast(view: SideView, decision: Decision, answer: Answer) -> Preview:
    model = view.world.models[decision.actor]
    defence = strikes.defence(
        view, Strike(model, model, "", "blast", explosives.FACTS, (), Modifier("", 0)), answer.verb
    )
    chance = odds.at_least(odds.Deck.of(view), decision.about["strength"] - total(defence))
    return Preview(REACTIONS[answer.verb], f"{percent(chance)} to get clear", (arithmetic(defence),))


def _chances(view: SideView, strike: Strike, defence: tuple[Modifier, ...]) -> tuple[float, float]:
    """To hit, and to wound, if no card's text is used."""
    deck, lead = odds.Deck.of(view), total(strike.terms) - total(defence)
    wounds = odds.wound_chances(deck, lead, odds.wounds_by_card(view, strike), reuse_card=view.rules.reuse_attack_card)
    return odds.win_chance(deck, lead), 1 - wounds[0]

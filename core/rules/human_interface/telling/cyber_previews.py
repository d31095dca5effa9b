"""What each answer in the Cyberwarfare phase would do, from the same sums that the rules use."""

from core.content.cards import MARK
from core.play.decisions import Answer, Decision
from core.play.presentation.previews import Preview
from core.rules.human_interface.cyber import terminals
from core.rules.human_interface.cyber.battles import Battle
from core.rules.human_interface.telling.cyber_lessons import consequence
from core.rules.human_interface.telling.cyber_odds import STAGES, Forecast, forecast
from core.rules.human_interface.telling.words import Names, arithmetic
from core.rules.human_interface.view import SideView
from core.script.wording import counted, percent, signed

KINDS = (
    "bid",
    "order",
    "refill",
    "cyberwarfare",
    "program",
    "booster",
    "boost",
    "press-on",
    "make-room",
    "garrison",
    "guard-place",
    "peeks",
    "peek",
)

_PLAIN_LABELS = {
    "first": "Go first",
    "second": "Go second",
    "discard": "Discard",
    "draw": "Draw and go on",
    "skip": "Skip Cyberwarfare",
    "end": "End Cyberwarfare",
    "remove": "Remove",
    "bank": "Bank 1 SR",
    "sniff": "Sniff",
    "leave": "Leave it there",
    "done": "Done",
}


def preview(view: SideView, decision: Decision, answer: Answer) -> Preview:
    details = tuple(filter(None, [consequence(view, decision, answer)]))
    if answer.verb == "stop":
        return Preview("Break off the attack", _breaking_off(view, decision.about["battle"]))
    if answer.verb in _PLAIN_LABELS:
        return Preview(_PLAIN_LABELS[answer.verb], details=details)
    if decision.kind in STAGES:
        return _battle(view, decision, answer)
    if answer.verb in ("hack", "intrude", "purge"):
        return _attack(view, decision, answer)
    names, (verb, target, using), offer = Names(view.setup), answer, decision.offer_of(answer)
    price = f"{offer.cost if offer else 0} SR"
    labels = {
        "bid": lambda: f"Bid {target} SR",
        "pay": lambda: f"Pay {target} SR",
        "install": lambda: f"Install with {names.card(using)}: {price}" if using else f"Install for {price}",
        "attach": lambda: f"Add to space {using}: {price}",
        "use": lambda: f"Play for {price}",
        "run": lambda: f"Run for {price}",
        "guard": lambda: f"Guard {names.terminal(using)}: {price}",
        "replace": lambda: f"Replace defender {using}",
        "boost": lambda: f"Boost defender {using}",
        "press-on": lambda: f"Run it again for {price}",
        "deck": lambda: f"The deck of {names.side(target)}",
        "space": lambda: f"Space {target} of the rival network",
        "terminal": lambda: f"A defender of {names.terminal(target)}",
    }
    return Preview(labels[verb](), details=details)


def _breaking_off(view: SideView, battle: Battle) -> str:
    if battle.kind != "terminal":
        return "and discard your program"
    return "" if view.garrison(battle.target) else "beaten defenders are replaced"


def _attack(view: SideView, decision: Decision, answer: Answer) -> Preview:
    """With the best odds that the resources allow in the first battle, so that nobody commits blind."""
    names, facts, odds = Names(view.setup), [], forecast(view, decision, answer)
    if answer.verb == "hack":
        label = f"Attack {names.terminal(answer.target)}"
        battle = terminals.terminal_battle(view, view.world.models[decision.actor], answer.target)
        facts = [counted(len(view.defenders(answer.target)), "defender"), "remote at −3" * battle.penalty]
    else:
        label = "Purge" if answer.verb == "purge" else f"Attack the network of {names.side(answer.target)}"
    if odds is None:
        return Preview(label, facts[0], ("With no defenders, it falls without a battle.",))
    facts.append(f"{odds.prospect} {odds.proviso * bool(odds.chance)}".strip())
    return Preview(
        label,
        ", ".join(filter(None, facts)),
        (f"The chance is for the first battle, if you spend {odds.best_cost} SR.", *_details(odds)),
    )


def _battle(view: SideView, decision: Decision, answer: Answer) -> Preview:
    offer, odds = decision.offer_of(answer), forecast(view, decision, answer)
    assert offer is not None
    if odds is None:
        return Preview("Do not defend", "and be infected")
    price = f"{offer.cost} SR"
    if decision.kind == "program":
        label = {"play": f"Play for {price}", "run": f"Run for {price}", "none": "Use no program"}[answer.verb]
    elif decision.kind == "booster":
        label = f"Add for {price}" if answer.verb == "play" else "No booster"
    else:
        label = "Add no SR" if answer.target == "0" else f"Add {answer.target} SR"
    if odds.proviso and (decision.kind, answer.verb) == ("program", "none"):
        bonus = odds.ours.total  # HI-CW-36
        return Preview(label, "your draw alone" + f", at {signed(bonus)}" * bool(bonus), _details(odds))
    return Preview(label, f"{percent(odds.chance)} {odds.proviso or 'to win'}", _details(odds))


def _details(odds: Forecast) -> tuple[str, ...]:
    return (
        f"Added to your draw: {arithmetic((t.name + MARK * t.placeholder, t.amount) for t in odds.ours.terms)}",
        f"If you win: {odds.if_won}",
        f"If you lose: {odds.if_lost}",
        *odds.notes,
    )

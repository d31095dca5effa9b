"""What the cyberwarfare board teaches: where a decision falls, the rule behind it, and what an answer would do."""

from core.play.decisions import Answer, Decision
from core.rules.human_interface.cyber import network
from core.rules.human_interface.secrets import Installed
from core.rules.human_interface.view import SideView

STEPS = ("Draw", "Choose an action", "Program", "Booster", "Extra SR", "Battle")
_DRAW, _ACTION, _PROGRAM, _BOOSTER, _BOOST, BATTLE = STEPS
IN_BATTLE = "Each side adds a CanDo card to its Strength. The higher total wins; the defender takes ties."
AT_REST = "Each turn, before anyone moves, the hackers spend System Resources (SR) on programs to take terminals."
PRIMER = (
    "Attack a terminal: directly from on or beside it, or from anywhere else at −3.",
    "Pay for an Offensive (red) program, and for one booster if you like.",
    "Add up to 2 SR, for +1 each.",
    "Each side adds a CanDo card to its Strength. The defender takes ties.",
    "Beat every defender and the terminal is yours: you work its doors, and enemies near it get no TAC against you.",
    "Lose, and your cards are discarded. A red defender then counterattacks your network.",
)

_LESSONS = {
    "bid": (
        "",
        "Each team adds a secret bid of up to 2 System Resources (SR) to a CanDo card. The higher wins.",
    ),
    "order": ("", "In Cyberwarfare the teams take one action each in turn, until both have ended or spent their SR."),
    "refill": (
        _DRAW,
        "Red programs attack, yellow ones defend and violet ones boost. Discarding and drawing are free.",
    ),
    "cyberwarfare": (
        _ACTION,
        "Act as often as your System Resources (SR) allow. They do not carry over to the next turn.",
    ),
    "program": (
        _PROGRAM,
        "From your hand a program costs its Install. A winner stays in your network, and from there costs its Run.",
    ),
    "make-room": (_PROGRAM, "A program fights from one of your network’s four spaces, so one must be free."),
    "booster": (_BOOSTER, "A program can carry one booster, which adds its Strength and shares its fate."),
    "boost": (
        _BOOST,
        "SR that you keep can pay for more this turn, and are then lost. After this, each side adds a CanDo card.",
    ),
    "press-on": (BATTLE, "Each further defender means another battle, for which your program’s Run is paid again."),
    "garrison": (BATTLE, "A program that is left in a terminal defends it for free, but is no longer in your network."),
    "guard-place": (_ACTION, "A terminal holds as many programs as its Strength, each with one booster at most."),
    "peeks": (_ACTION, "A Sniffer shows hidden cards to your team alone, so that you know what you will fight."),
    "peek": (_ACTION, "Look at a terminal’s next hidden defender, a rival’s face-down card or the top of a deck."),
}
_CONSEQUENCES = {
    "discard": "Goes to your discards. You draw another in its place.",
    "attach": "Adds its Strength to that program in every battle, and its Run to the price.",
    "remove": "Discards it, with any booster, to free the space. No SR come back.",
    "bank": "The SR stays on it from turn to turn, and is +1 Strength in its first battle.",
    "sniff": "You then pay 1 SR for each hidden card that you look at, and it is discarded.",
    "guard": "Goes face down into that terminal, and defends it for free if your rival attacks.",
    "leave": "Moves from your network into the terminal, and defends it for free.",
    "replace": "It is discarded, and the new program joins the back of the line.",
    "boost": "The booster goes on this defender.",
}
_DEFENDING = "An attacker that gets through infects your network. A Defensive program is paid for like any other."
_PURGING = "An infection drains your SR every turn, until a Defensive (yellow) program beats it."


def lesson(view: SideView, decision: Decision) -> tuple[str, str]:
    """Its step, and one sentence."""
    step, sentence = _LESSONS[decision.kind]
    if decision.kind == "program" and decision.about["defending"]:
        return step, _DEFENDING
    return step, _PURGING if decision.kind == "cyberwarfare" and view.network.infections() else sentence


def consequence(view: SideView, decision: Decision, answer: Answer) -> str:
    """What an answer that is given with a card would do. Those that lead to a battle have its odds instead."""
    if answer.verb == "install":
        return _installing(view, answer)
    if answer.verb in ("use", "run") and decision.kind == "cyberwarfare":
        fate = "It is then discarded." if answer.verb == "use" else "It stays, and can be run once each turn."
        return f"Does what the card says. {fate}"
    return "" if decision.kind == "boost" else _CONSEQUENCES.get(answer.verb, "")


def _installing(view: SideView, answer: Answer) -> str:
    program = view.setup.programs[answer.target]
    if not program.fights and not program.running_cost:
        return "Lies face down in your network, where a rival cannot tell it from a program."
    price = network.running_cost(view.setup, Installed(program.id, view.side, answer.using))
    boosted = f", with {view.setup.cards.name(answer.using)} on it" if answer.using else ""
    return f"Waits face down in your network{boosted}. It does nothing until you run it, for {price} SR each time."

"""What the cyberwarfare board teaches: where a decision falls, the rule behind it, and why a card cannot be used."""

from core.play.decisions import Decision
from core.rules.human_interface.cards import Program
from core.rules.human_interface.cyber import network, terminals
from core.rules.human_interface.secrets import Installed
from core.rules.human_interface.setup import BLANK
from core.rules.human_interface.view import SideView

STEPS = ("Draw", "Choose an action", "Program", "Booster", "Boost", "Battle")
BATTLE = STEPS[-1]
AT_REST = "Each turn, before anyone moves, the hackers spend System Resources (SR) on programs to take terminals."
PRIMER = (
    "Attack a terminal: directly from on or beside it, or from anywhere else at −3.",
    "Pay for an Offensive (red) program, and for one booster if you like.",
    "Add up to 2 SR, for +1 each.",
    "Each side adds a CanDo card to its Strength. The defender takes ties.",
    "Beat every defender and the terminal is yours, with its doors.",
    "Lose, and your cards are discarded. A red defender then counterattacks your network.",
)

_DRAW, _ACTION, _PROGRAM, _BOOSTER, _BOOST, _ = STEPS
_LESSONS = {
    "bid": ("", "Each team adds a secret bid of up to 2 SR to a card; the higher total picks who goes first."),
    "order": ("", "In Cyberwarfare the teams take one action each in turn, until both have ended or spent their SR."),
    "refill": (
        _DRAW,
        "Red programs attack, yellow ones defend and violet ones boost. Discarding and drawing are free.",
    ),
    "cyberwarfare": (_ACTION, "Act as often as your System Resources (SR) allow. Any left over are lost next turn."),
    "program": (_PROGRAM, "From your hand a program costs its Install; once it is in your network, only its Run."),
    "make-room": (_PROGRAM, "A program fights from one of your network’s four spaces, so one must be free."),
    "booster": (_BOOSTER, "A program can carry one booster, which adds its Strength and shares its fate."),
    "boost": (
        _BOOST,
        "Each side now adds a CanDo card to its Strength. The higher total wins; the defender takes ties.",
    ),
    "press-on": (BATTLE, "Each further defender means another battle, for which your program’s Run is paid again."),
    "garrison": (BATTLE, "A program that is left in a terminal defends it for free, but is no longer in your network."),
    "guard-place": (_ACTION, "A terminal holds as many programs as its Strength, each with one booster at most."),
    "peeks": (_ACTION, "A Sniffer shows hidden cards to your team alone, so that you know what you will fight."),
    "peek": (_ACTION, "Look at a terminal’s next hidden defender, a rival’s face-down card or the top of a deck."),
}
_DEFENDING = "An attacker that gets through infects your network. Keep SR back, as defending costs them too."
_PURGING = "An infection drains your SR every turn, until a Defensive (yellow) program beats it."


def lesson(view: SideView, decision: Decision) -> tuple[str, str]:
    """Its step, and one sentence."""
    step, sentence = _LESSONS[decision.kind]
    if decision.kind == "program" and decision.about["defending"]:
        return step, _DEFENDING
    return step, _PURGING if decision.kind == "cyberwarfare" and view.network.infections() else sentence


def why_not_from_hand(view: SideView, decision: Decision, card: Program) -> str:
    """For a card that the decision does not offer."""
    tn, kind = view.network, decision.kind
    if kind == "refill":
        return "A blank stays in your hand."
    if kind == "program" and (unsuited := _unsuited(view, decision, card)):
        return unsuited
    if kind == "booster" and not card.booster:
        return "Only a booster can be added now."
    if kind not in ("cyberwarfare", "program", "booster"):
        return "No card is played at this step."
    if card.install_cost > tn.resources:
        return f"It costs {card.install_cost} SR, and you have {tn.resources}."
    if kind != "cyberwarfare":
        return "A blank is no program, so it cannot be boosted or force another battle."
    if card.type == "Sniffer":
        return "Nothing is left to look at." if card.install_cost < tn.resources else "It takes 1 SR for each look."
    if tn.infections():
        return "Nothing can be installed while your network is infected. Programs can still be played in a battle."
    if card.booster:
        return "A booster goes on a program that has none. Install one, or add this in a battle."
    if card.id == BLANK and None in tn.spaces:
        return "No more blanks can be installed this turn."
    return "Your network is full. Remove a program, or play this one in a battle."


def why_not_from_network(view: SideView, decision: Decision, held: Installed) -> str:
    if held.owner != view.side:
        return "An infection goes only if it is purged: an action that takes a Defensive program and the SR for it."
    if decision.kind == "garrison":
        return "Only a program that fought for the terminal can be left in it."
    if decision.kind != "program":
        return ""
    price = f"It costs {network.running_cost(view.setup, held)} SR to run, and you have {view.network.resources}."
    return _unsuited(view, decision, view.setup.programs[held.program]) or price


def why_not_attack(view: SideView, terminal: str | None = None) -> str:
    """For a terminal that is not offered as an action, or with None for the rival's network."""
    if terminal and view.world.control.get(terminal) == view.side:
        return "It is yours already."
    if terminal and terminal not in terminals.targets(view, view.network):
        return "It cannot be taken this turn."
    return "An attack takes an Offensive (red) program that you can pay for."


def _unsuited(view: SideView, decision: Decision, card: Program) -> str:
    if card.booster:
        return "Choose a program first. A booster is added at the next step."
    if decision.about["defending"]:
        suits = card.defensive or card.id == BLANK or (card.offensive and view.rules.offensive_defence)
        return "" if suits else "Only a Defensive (yellow) program can defend a network."
    if decision.about["battle"].kind == "purge":
        return "" if card.defensive else "Only a Defensive (yellow) program can purge."
    return "" if card.offensive else "Only an Offensive (red) program can attack."

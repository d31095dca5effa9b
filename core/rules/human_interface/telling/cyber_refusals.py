"""Why a card cannot be used in Cyberwarfare, or a terminal attacked."""

from core.play.decisions import Decision
from core.rules.human_interface.cards import Program
from core.rules.human_interface.cyber import network, terminals
from core.rules.human_interface.secrets import Installed, Network
from core.rules.human_interface.setup import BLANK
from core.rules.human_interface.view import SideView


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
        return ""
    if card.install_cost > tn.resources:
        return f"It costs {card.install_cost} SR, and you have {tn.resources}."
    if kind != "cyberwarfare":
        return "A blank is no program, so it cannot be boosted or force another battle."
    return _why_not_as_an_action(tn, card)


def _why_not_as_an_action(tn: Network, card: Program) -> str:
    if card.type == "Sniffer":
        return "Nothing is left to look at." if card.install_cost < tn.resources else "It takes 1 SR for each look."
    if tn.infections():
        return "Nothing can be installed while your network is infected. Programs can still be played in a battle."
    if card.booster:
        return "A booster needs a program to go on. Add it during an attack, or install it along with a program."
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

"""A decision's answers, as the cyberwarfare board offers them."""

from dataclasses import dataclass

from core.play.decisions import Answer, Decision, Offer
from core.rules.human_interface.telling.cyber_odds import Forecast, forecast
from core.rules.human_interface.telling.words import Names, percent
from core.rules.human_interface.view import SideView

_WORDS = {"use": "Play", "terminal": "Look", "space": "Look", "hack": "Attack", "intrude": "Attack"}
_PAID_BY_TARGET = ("bid", "pay", "boost")


@dataclass(frozen=True)
class Move:
    answer: Answer
    caption: str
    """Short enough to go under a card."""
    cost: int
    odds: Forecast | None
    obvious: bool
    """Whether a click on its card could mean it. Nobody clicks a program in order to throw it away unasked."""


def moves(view: SideView, decision: Decision) -> list[Move]:
    return [_move(view, decision, offer, answer) for offer in decision.offers for answer in offer.answers()]


def _move(view: SideView, decision: Decision, offer: Offer, answer: Answer) -> Move:
    names, (verb, target, using), odds = Names(view.setup), answer, forecast(view, decision, answer)
    cost = int(target) if verb in _PAID_BY_TARGET and decision.kind != "guard-place" else offer.cost
    if decision.kind == "boost":
        word = f"+{cost}"
    elif decision.kind == "booster":
        word = "Add"
    elif verb == "install" and using:
        word = f"+ {names.card(using)}"
    elif verb == "attach":
        word = f"To space {using}"
    elif verb == "guard":
        word = f"Guard {names.terminal(using).split()[-1]}"
    else:
        word = _WORDS.get(verb, verb.capitalize())
    caption = f"{word} · {percent(odds.chance)}" if odds else word
    return Move(answer, caption, cost, odds, (decision.kind, verb) != ("cyberwarfare", "remove"))

"""A decision's answers, as the cyberwarfare board offers them."""

from dataclasses import dataclass

from core.play.decisions import Answer, Decision, Offer
from core.rules.human_interface.telling.cyber_lessons import consequence
from core.rules.human_interface.telling.cyber_odds import Forecast, forecast
from core.rules.human_interface.telling.words import Names
from core.rules.human_interface.view import SideView
from core.script.wording import percent, sentence_case

_WORDS = {"use": "Play", "terminal": "Look", "space": "Look", "hack": "Attack", "intrude": "Attack"}
_PAID_BY_TARGET = ("bid", "peeks", "boost")
_HOUSEKEEPING = ("discard", "remove", "install", "attach", "bank", "guard")


@dataclass(frozen=True)
class Move:
    answer: Answer
    caption: str
    """Short enough to go under a card."""
    cost: int
    odds: Forecast | None
    consequence: str
    obvious: bool
    """Whether a click on its card could mean it. Someone who clicks a Virus hopes to attack, and not to install it."""


def moves(view: SideView, decision: Decision) -> list[Move]:
    return [_move(view, decision, offer, answer) for offer in decision.offers for answer in offer.answers()]


def _move(view: SideView, decision: Decision, offer: Offer, answer: Answer) -> Move:
    odds, caption = forecast(view, decision, answer), _word(Names(view.setup), decision, answer)
    if odds:
        planned = odds.best_cost is not None and answer.verb != "purge"
        caption += f" · {odds.prospect if planned else percent(odds.chance)}"
        caption = sentence_case(odds.prospect) if answer.verb == "purge" and not odds.chance else caption
    cost = int(answer.target) if decision.kind in _PAID_BY_TARGET else offer.cost
    obvious = answer.verb not in _HOUSEKEEPING or decision.kind == "make-room"
    return Move(answer, caption, cost, odds, consequence(view, decision, answer), obvious)


def _word(names: Names, decision: Decision, answer: Answer) -> str:
    verb, target, using = answer
    if decision.kind == "boost":
        return f"+{target} SR"
    if decision.kind == "booster":
        return "Add"
    if verb == "install" and using:
        return f"+ {names.card(using)}"
    if verb == "attach":
        return f"To space {using}"
    if verb == "guard":
        return f"Guard {names.terminal(using).split()[-1]}"
    return _WORDS.get(verb, verb.capitalize())

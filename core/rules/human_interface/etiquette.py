"""Which questions people need not be troubled with, and which a rival must not watch."""

from core.play.decisions import Answer, Decision
from core.play.orders import Order, Orders
from core.play.streams import Luck
from core.rules.human_interface.bot.scripted import scripted_answer
from core.rules.human_interface.view import SideView

_REACTIONS = ("watch", "doorway", "defend", "blast", "cover")
_WITH_SECRETS = (
    *("bid", "refill", "cyberwarfare", "make-room", "program", "booster", "boost", "press-on"),
    *("garrison", "guard-place", "peeks", "peek"),
)


def standing_answer(view: SideView, decision: Decision, orders: Orders, luck: Luck) -> Answer | None:
    """An attack from a held doorway costs nothing, so any order that does not ask for it takes it."""
    kind, order = decision.kind, orders.of(decision.actor)
    if kind == "opfor-order" and not orders.steer_opposition:
        return Answer("run")
    if kind not in _REACTIONS or order is Order.ASK:
        return None
    if order is Order.WHEN_ATTACKED and kind == "watch":
        return Answer("ignore")
    if order is Order.AUTOMATIC or kind == "doorway":
        answer = scripted_answer(view, decision, luck)
        # One model's orders must not silence the rest of its team.
        return Answer("ignore") if answer.verb == "ignore-all" else answer
    return None


def is_private(decision: Decision) -> bool:
    return decision.kind in _WITH_SECRETS or bool(decision.about.get("private"))

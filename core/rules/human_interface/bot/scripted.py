"""The scripted bot's answer to each kind of decision."""

from collections.abc import Callable, Mapping

from core.play.decisions import Answer, Decision
from core.play.streams import Luck
from core.rules.human_interface.abilities import total
from core.rules.human_interface.bot import activations, cards, chores, fighting, lore, programs, reacting
from core.rules.human_interface.cyber import network
from core.rules.human_interface.view import SideView

Policy = Callable[[SideView, Decision], Answer]


def scripted_answer(view: SideView, decision: Decision, luck: Luck) -> Answer:
    """Luck settles a story's choice between equals, and a bid, which would be no secret if it could be foreseen."""
    if decision.kind == "choice":
        return lore.choose(view, decision, luck)
    if decision.kind == "bid":
        return luck.pick(programs.affordable_bids(view, decision))
    return _POLICIES[decision.kind](view, decision)


def _always(verb: str) -> Policy:
    return lambda view, decision: Answer(verb)


def _first_offered(view: SideView, decision: Decision) -> Answer:
    return decision.offers[0].answers()[0]


def _last_offered(view: SideView, decision: Decision) -> Answer:
    return decision.offers[-1].answers()[0]


def _main_hacker(view: SideView, decision: Decision) -> Answer:
    return max(decision.answers(), key=lambda a: total(network.income(view, view.world.models[a.target], view.network)))


def _weakest_rival(view: SideView, decision: Decision) -> Answer:
    """Or if it must name one of its own, the strongest."""

    def fitness(answer: Answer) -> tuple[bool, int]:
        model = view.world.models[answer.target]
        health = model.wounds + 10 * (not model.crippled)
        return (model.side == view.side, -health if model.side == view.side else health)

    return min(decision.answers(), key=fitness)


def _cheapest_card(view: SideView, decision: Decision) -> Answer:
    return min(decision.answers(), key=lambda answer: view.setup.cards[answer.target].cost or 0)


_POLICIES: Mapping[str, Policy] = {
    "consent": _always("agree"),
    "story": _always("continue"),
    "main-hacker": _main_hacker,
    "victim": _weakest_rival,
    "order": _always("first"),
    "refill": programs.refill,
    "cyberwarfare": programs.choose_action,
    "program": programs.choose_program,
    "booster": programs.choose_booster,
    "boost": programs.choose_boost,
    "press-on": _first_offered,
    "make-room": _last_offered,
    "garrison": _first_offered,
    "guard-place": _first_offered,
    "peeks": programs.choose_peeks,
    "peek": _last_offered,
    "card-text": cards.card_text,
    "pay": cards.pay,
    "neurochip": _cheapest_card,
    "activate": activations.choose_character,
    "act": activations.act,
    "throw": fighting.throw,
    "exchange": chores.exchange,
    "loot": chores.loot,
    "ask-for-loot": _always("drop"),
    "doors": chores.work_doors,
    "opfor-order": _always("run"),
    "opfor-target": _weakest_rival,
    "watch": reacting.watch,
    "doorway": reacting.doorway,
    "defend": reacting.defend,
    "blast": _always("dodge"),
    "cover": reacting.cover,
}

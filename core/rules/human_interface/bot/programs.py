"""How the scripted bot plays the Cyberwarfare phase."""

from core.play.decisions import Answer, Decision, Offer
from core.rules.human_interface import hacking, network
from core.rules.human_interface.abilities import total
from core.rules.human_interface.bot import routes
from core.rules.human_interface.view import SideView

_BOOSTERS_TO_KEEP = 2


def refill(view: SideView, decision: Decision) -> Answer:
    """Boosters are no use without programs, so it keeps only a few."""
    boosters = [program for card in view.network.hand if (program := view.setup.programs[card]).booster]
    if len(boosters) > _BOOSTERS_TO_KEEP:
        return Answer("discard", min(boosters, key=lambda program: program.strength).id)
    return Answer("draw")


def choose_action(view: SideView, decision: Decision) -> Answer:
    """A lost battle costs only cards that will be drawn again, so it attacks for as long as it can pay."""
    offers = decision.offered("hack")
    if not offers:
        return Answer("end")
    hacker, passable = view.world.models[decision.actor], routes.doors_for(view)
    wanted = [objective.target for objective in view.setup.mission.objectives]
    detour = routes.detour(view, hacker, passable)

    def priority(terminal: str) -> tuple[bool, bool, int]:
        opens_the_way = routes.detour(view, hacker, passable | view.setup.terminals[terminal].locks) < detour
        direct = "direct" in hacking.battle_facts(view, hacker, terminal)
        return (opens_the_way or terminal in wanted, direct, -len(view.defenders(terminal)))

    return Answer("hack", max(offers[0].targets, key=priority))


def choose_program(view: SideView, decision: Decision) -> Answer:
    """The one that would be strongest once this battle's share of the resources is spent on it."""
    hacker, terminal = view.world.models[decision.actor], decision.about["terminal"]
    share = _share(view, decision)

    def strength(offer: Offer) -> float:
        (card,) = offer.targets
        running = offer.verb == "run"
        cards = network.held_in(view.network, network.SPACES.index(offer.using)).cards if running else [card]
        spare = share - offer.cost
        return total(hacking.attack_terms(view, hacker, terminal, cards, 0)) + (spare if spare > 0 else 1.5 * spare)

    return max((offer for offer in decision.offers if offer.verb != "stop"), key=strength).answers()[0]


def choose_booster(view: SideView, decision: Decision) -> Answer:
    spare = view.network.resources - _kept_back(view, decision)
    boosters = [answer for offer in decision.offered("play") if offer.cost <= spare for answer in offer.answers()]
    return max(boosters, key=lambda answer: view.setup.programs[answer.target].strength, default=Answer("none"))


def choose_boost(view: SideView, decision: Decision) -> Answer:
    spare = view.network.resources - _kept_back(view, decision)
    return Answer("boost", str(max(0, min(hacking.MOST_BOOST, spare))))


def _share(view: SideView, decision: Decision) -> int:
    return view.network.resources // len(view.defenders(decision.about["terminal"]))


def _kept_back(view: SideView, decision: Decision) -> int:
    """Enough to run the program again, with a booster, against each defender after this one."""
    installed = network.held_in(view.network, decision.about["space"])
    again = network.running_cost(view.setup, installed) + (not installed.booster)
    return again * (len(view.defenders(decision.about["terminal"])) - 1)

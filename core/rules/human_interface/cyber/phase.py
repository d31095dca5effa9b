"""Steps 3 and 4: the Initiative, and the Main Hackers' actions."""

from collections.abc import Callable, Mapping

from core.play.decisions import Answer, Decision, Offer, Pick, Steps, ask
from core.rules.human_interface import cando
from core.rules.human_interface.cyber import battles, intrusion, network, sniffing, terminals, upkeep
from core.rules.human_interface.match import Match
from core.rules.human_interface.secrets import Network
from core.rules.human_interface.setup import BLANK

MOST_BID = 2


def initiative(match: Match) -> Steps[None]:
    """In co-op the players always have it (HI-TURN-4). In a skirmish its winner picks each order (HI-SKIRM-3)."""
    world, sides = match.world, match.setup.sides
    world.initiative, world.queue, world.real_world_order = sides[0], sides, sides
    if match.setup.skirmish:
        world.initiative = yield from _bid(match)
        world.queue = yield from _choose_order(match, "cyberwarfare")
        world.real_world_order = yield from _choose_order(match, "real-world")
    world.queue = tuple(side for side in world.queue if _has_work(match, match.secrets.networks[side]))
    world.refilled, world.step = (), "refill"


def refill(match: Match) -> Steps[None]:
    """Each side in turn discards what it likes and draws up, or skips the step (HI-CW-14, HI-CW-16)."""
    world = match.world
    side = next((side for side in world.queue if side not in world.refilled), None)
    if side is None:
        world.step = "cyberwarfare"
        return
    tn = match.secrets.networks[side]
    discards = [Offer("discard", Pick.CARD, (card,)) for card in dict.fromkeys(tn.hand) if card != BLANK]
    answer = yield Decision(side, "refill", [*discards, Offer("draw"), Offer("skip")], tn.hacker)
    if answer.verb == "discard":
        tn.hand.remove(answer.target)
        match.secrets.programs[side].discards.append(answer.target)
        match.confide(side, "discard", card=answer.target)
    elif answer.verb == "draw":
        yield from network.fill_hand(match, tn)
        world.refilled += (side,)
    else:
        world.queue = tuple(other for other in world.queue if other != side)


def take_action(match: Match) -> Steps[None]:
    """The sides take one action each until all have passed or have no SR left (HI-CW-17, HI-SKIRM-4, R-99)."""
    world, networks = match.world, match.secrets.networks
    world.queue = tuple(side for side in world.queue if _has_work(match, networks[side]))
    if not any(_can_go_on(match, networks[side]) for side in world.queue):
        world.queue, world.step = world.real_world_order, "activations"
        return
    tn, rest = networks[world.queue[0]], world.queue[1:]
    match.actors[tn.side] = world.models[tn.hacker]
    answer = yield from match.ask_about_secrets(Decision(tn.side, "cyberwarfare", _offers(match, tn), tn.hacker))
    world.queue = rest if answer.verb == "end" else (*rest, tn.side)
    if answer.verb != "end":
        yield from _ACTIONS.get(answer.verb, upkeep.do_upkeep)(match, tn, answer)
        network.tidy(match)


def _has_work(match: Match, tn: Network) -> bool:
    """It takes a conscious hacker (HI-CW-13). In co-op the step is also passed over once nothing is left to do."""
    if not tn.hacker or not match.world.models[tn.hacker].can_act:
        return False
    return match.setup.skirmish or bool(tn.infections() or terminals.open_terminals(match, tn.side))


def _can_go_on(match: Match, tn: Network) -> bool:
    """With no SR left, a hacker in co-op may still play what is free. In a skirmish, to wait would show the hand."""
    if tn.resources or match.setup.skirmish:
        return tn.resources > 0
    return any(offer.verb not in ("remove", "end") for offer in _offers(match, tn))


def _offers(match: Match, tn: Network) -> list[Offer]:
    setup, offers = match.setup, []
    if battles.program_offers(setup, tn, lambda program: program.offensive):
        if targets := terminals.targets(match, tn):
            offers.append(Offer("hack", Pick.TERMINAL, targets))
        if rival := setup.rival(tn.side):
            offers.append(Offer("intrude", targets=(rival,)))
    if (infections := tn.infections()) and battles.program_offers(setup, tn, lambda program: program.defensive):
        offers += [Offer("purge", Pick.CARD, (held.program,), network.space_name(n)) for n, held in infections.items()]
    sniffers = [
        card for card in network.affordable(setup, tn) if card.type == "Sniffer" and card.install_cost < tn.resources
    ]
    if sniffers and sniffing.peek_offers(match, tn.side):
        offers += [Offer("sniff", Pick.CARD, (card.id,), cost=card.install_cost) for card in sniffers]
    return [*offers, *upkeep.upkeep_offers(match, tn), *terminals.guard_offers(match, tn), Offer("end")]


def _bid(match: Match) -> Steps[str]:
    """Neither bid is paid or shown until both are made. They still count after a tie (HI-SKIRM-1, HI-SKIRM-2)."""
    networks, bids = match.secrets.networks, {}
    for side, tn in networks.items():
        amounts = [str(amount) for amount in range(min(MOST_BID, tn.resources) + 1)]
        bids[side] = int((yield from ask(Decision(side, "bid", [Offer("bid", targets=amounts)], tn.hacker))).target)
    for side, bid in bids.items():
        networks[side].resources -= bid
    while True:
        cards = yield from cando.draw_for(match, [None] * len(bids), 0, {"for": "initiative", "bids": bids})
        totals = {side: bid + card for (side, bid), card in zip(bids.items(), cards, strict=True)}
        leaders = [side for side in totals if totals[side] == max(totals.values())]
        winner = leaders[0] if len(leaders) == 1 else None
        match.record("initiative", sides=list(bids), bids=list(bids.values()), cards=cards, winner=winner)
        if winner is not None:
            return winner


def _choose_order(match: Match, phase: str) -> Steps[tuple[str, ...]]:
    holder = match.world.initiative
    others = tuple(side for side in match.setup.sides if side != holder)
    answer = yield Decision(holder, "order", [Offer("first"), Offer("second")], about={"phase": phase})
    order = (holder, *others) if answer.verb == "first" else (*others, holder)
    match.record("order", phase=phase, first=order[0])
    return order


_ACTIONS: Mapping[str, Callable[[Match, Network, Answer], Steps[None]]] = {
    "hack": terminals.attack_terminal,
    "guard": terminals.guard,
    "intrude": intrusion.attack_network,
    "purge": intrusion.purge,
    "sniff": sniffing.sniff,
}

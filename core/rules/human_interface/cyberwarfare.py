"""Step 4: the Main Hacker's actions."""

from core.play.decisions import Decision, Offer, Pick, Steps, ask
from core.rules.human_interface import hacking, network
from core.rules.human_interface.position import Match, Position


def open_terminals(position: Position) -> list[str]:
    """Those still to be taken. A basic terminal can be attacked only if an objective names it (R-75)."""
    mission = position.setup.mission
    wanted = [objective.target for objective in mission.objectives if objective.kind == "control-terminal"]
    hackable = (terminal.id for terminal in mission.board.terminals if terminal.number or terminal.id in wanted)
    return [terminal for terminal in hackable if terminal not in position.world.control]


def refill(match: Match) -> Steps[None]:
    """Discard any cards and draw up to five, or skip the step (HI-CW-13, HI-CW-14, HI-CW-16)."""
    world, side = match.world, match.setup.side
    tn = match.secrets.networks[side]
    if not tn.hacker or not open_terminals(match):
        world.step = "activations"
        return
    discards = [Offer("discard", Pick.CARD, (card,)) for card in dict.fromkeys(tn.hand)]
    answer = yield Decision(side, "refill", [*discards, Offer("draw"), Offer("skip")], tn.hacker)
    if answer.verb == "discard":
        tn.hand.remove(answer.target)
        tn.pile.discards.append(answer.target)
        match.record("discard", side=side, card=answer.target)
    elif answer.verb == "draw":
        yield from network.fill_hand(match, side)
        world.step = "cyberwarfare"
    else:
        world.step = "activations"


def take_action(match: Match) -> Steps[None]:
    """Actions repeat for as long as cards and resources last (HI-CW-17)."""
    world, side = match.world, match.setup.side
    tn, terminals = match.secrets.networks[side], open_terminals(match)
    offers = []
    if terminals and tn.resources:
        if hacking.program_offers(match.setup, tn):
            offers.append(Offer("hack", Pick.TERMINAL, terminals))
        offers += network.upkeep_offers(match.setup, tn)
    answer = yield from ask(Decision(side, "cyberwarfare", [*offers, Offer("end")], tn.hacker))
    if answer.verb == "hack":
        yield from hacking.attack_terminal(match, world.models[tn.hacker], answer.target)
    elif answer.verb == "end":
        world.step = "activations"
    else:
        network.do_upkeep(match, side, answer)

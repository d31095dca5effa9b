"""Looking at hidden cards (HI-CW-19, HI-CW-20, R-84)."""

from core.play.decisions import Answer, Decision, Offer, Pick, Steps, ask
from core.rules.human_interface.cyber import network, terminals
from core.rules.human_interface.match import Match
from core.rules.human_interface.secrets import Installed, Network
from core.rules.human_interface.state import OPFOR


def peek_offers(match: Match, side: str) -> list[Offer]:
    """The top of an opposing deck, a face-down card in the rival's network, or the next hidden one in a terminal."""
    secrets, rival = match.secrets, match.setup.rival(side)
    offers = []
    for owner in (OPFOR, rival) if rival else (OPFOR,):
        pile = secrets.programs[owner]
        if pile.deck or len(pile.top) > pile.seen.get(side, 0):
            offers.append(Offer("deck", targets=(owner,)))
    spaces = secrets.networks[rival].spaces if rival else []
    if hidden := [network.space_name(n) for n, held in enumerate(spaces) if held and held.hides_from(side)]:
        offers.append(Offer("space", targets=hidden))
    if unseen := [terminal for terminal in terminals.open_terminals(match, side) if _hides(match, side, terminal)]:
        offers.append(Offer("terminal", Pick.TERMINAL, unseen))
    return offers


def sniff(match: Match, tn: Network, answer: Answer) -> Steps[None]:
    """The number of peeks is paid for first. The cards keep their order."""
    side = tn.side
    network.pay_from_hand(match.setup, tn, answer.target)
    match.secrets.programs[side].discards.append(answer.target)
    amounts = [str(amount) for amount in range(1, tn.resources + 1)]
    peeks = int((yield from ask(Decision(side, "peeks", [Offer("pay", targets=amounts)], tn.hacker))).target)
    tn.resources -= peeks
    match.record("sniff", hacker=tn.hacker, card=answer.target, peeks=peeks)
    while peeks and (offers := peek_offers(match, side)):
        peek = yield from ask(Decision(side, "peek", offers, tn.hacker, {"left": peeks}))
        cards = yield from _look(match, side, peek)
        match.confide(side, "peek", where=peek.verb, target=peek.target, cards=cards)
        peeks -= 1


def _hides(match: Match, side: str, terminal: str) -> bool:
    stack = match.secrets.garrisons.get(terminal) or match.secrets.defenders[side].get(terminal)
    return any(held.hides_from(side) for held in stack) if stack else match.terminal_strength(terminal) > 0


def _look(match: Match, side: str, peek: Answer) -> Steps[list[str]]:
    if peek.verb == "deck":
        pile = match.secrets.programs[peek.target]
        place = pile.seen.get(side, 0)
        if place == len(pile.top):
            about = {"for": "peek", "owner": peek.target, "depth": place + 1}
            pile.top.append((yield from pile.next_unseen(network.stream(peek.target), about, side)))
        pile.seen[side] = place + 1
        return [pile.top[place]]
    if peek.verb == "space":
        rival, space = match.secrets.networks[match.setup.rival(side) or side], network.space_named(peek.target)
        rival.spaces[space] = _seen(rival.held(space), side)
        return rival.held(space).cards
    stack = terminals.defenders(match, side, peek.target)
    for place, held in enumerate(stack):
        if held.hides_from(side):
            stack[place] = _seen((yield from terminals.identify(match, held, peek.target, side)), side)
            return stack[place].cards
    return []


def _seen(held: Installed, side: str) -> Installed:
    return held._replace(seen_by=(side,), booster_hidden=False)

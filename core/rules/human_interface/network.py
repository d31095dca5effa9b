"""A team's Tactical Network: its resources, its hand, and the programs installed in it."""

from collections.abc import Iterator

from core.play.decisions import Answer, Chance, Decision, Offer, Pick, Steps, ask
from core.rules.human_interface.abilities import Modifier, total
from core.rules.human_interface.cards import Program
from core.rules.human_interface.position import Match, Position
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.state import Installed, Model, Network, Pile

HAND_SIZE = 5
SPACES = ("1", "2", "3", "4")
"""How an answer names a network's spaces."""


def check_resources(match: Match) -> Steps[None]:
    """Step 2. The Main Hacker is named first, since the income depends on it (HI-CW-6 to HI-CW-9, R-81)."""
    side = match.setup.side
    network = match.secrets.networks[side]
    network.resources, network.hacker = 0, ""
    if hackers := [model.id for model in match.team(side) if match.profile(model).hacker]:
        network.hacker = (yield from ask(Decision(side, "main-hacker", [Offer("name", Pick.MODEL, hackers)]))).target
        terms = income(match, match.world.models[network.hacker])
        network.resources = max(0, total(terms))
        match.record("resources", side=side, hacker=network.hacker, terms=terms, total=network.resources)
    match.world.step = "initiative"


def income(position: Position, hacker: Model) -> tuple[Modifier, ...]:
    profile = position.profile(hacker)
    over_five = profile.mental[hacker.crippled] - 5
    return (
        Modifier("Conscious team members", len(position.team(hacker.side))),
        *([Modifier("Mental over 5", over_five)] if over_five > 0 else []),
        *profile.modifiers("check-resources", "resources"),
    )


def draw_program(pile: Pile, stream: str) -> Steps[str | None]:
    """An empty deck is made again from its discards. With none of those either, nothing is drawn (R-86)."""
    if not pile.deck:
        pile.deck, pile.discards = pile.discards, []
    if not pile.deck:
        return None
    card: str = yield Chance(stream, pile.deck)
    pile.deck.remove(card)
    return card


def fill_hand(match: Match, side: str) -> Steps[None]:
    network, drawn = match.secrets.networks[side], []
    while len(network.hand) < HAND_SIZE and (card := (yield from draw_program(network.pile, f"programs/{side}"))):
        network.hand.append(card)
        drawn.append(card)
    if drawn:
        match.confide(side, "draw-programs", cards=drawn)


def affordable(setup: Setup, network: Network) -> Iterator[Program]:
    """Each different card in the hand that there are the resources to install."""
    programs = (setup.programs[card] for card in dict.fromkeys(network.hand))
    return (program for program in programs if program.install_cost <= network.resources)


def running_cost(setup: Setup, installed: Installed) -> int:
    """A program and its booster are both paid for, in every battle (R-65)."""
    return sum(setup.programs[card].running_cost for card in installed.cards)


def upkeep_offers(setup: Setup, network: Network) -> list[Offer]:
    """Install a program, attach a booster to one, or remove one (HI-CW-18, HI-CW-22, HI-CW-23)."""
    offers = []
    for card in affordable(setup, network):
        if card.booster:
            bare = [space for space, held in zip(SPACES, network.spaces, strict=True) if held and not held.booster]
            offers += [Offer("attach", Pick.CARD, (card.id,), space, card.install_cost) for space in bare]
        elif None in network.spaces:
            offers.append(Offer("install", Pick.CARD, (card.id,), cost=card.install_cost))
    for space, held in zip(SPACES, network.spaces, strict=True):
        if held:
            offers.append(Offer("remove", Pick.CARD, (held.program,), space))
    return offers


def do_upkeep(match: Match, side: str, answer: Answer) -> None:
    network = match.secrets.networks[side]
    if answer.verb == "install":
        space = install(match.setup, network, answer.target)
    else:
        space = SPACES.index(answer.using)
        if answer.verb == "attach":
            attach(match.setup, network, space, answer.target)
        else:
            clear_space(network, space)
    match.confide(side, "network", change=answer.verb, card=answer.target, space=space + 1)


def install(setup: Setup, network: Network, card: str) -> int:
    """Face down in the first free space, or if there is none, in place of the last (R-64, R-80). Returns the space."""
    if None not in network.spaces:
        clear_space(network, len(network.spaces) - 1)
    space = network.spaces.index(None)
    _pay_from_hand(setup, network, card)
    network.spaces[space] = Installed(card)
    return space


def attach(setup: Setup, network: Network, space: int, booster: str) -> None:
    _pay_from_hand(setup, network, booster)
    network.spaces[space] = held_in(network, space)._replace(booster=booster)


def clear_space(network: Network, space: int) -> None:
    network.pile.discards += held_in(network, space).cards
    network.spaces[space] = None


def held_in(network: Network, space: int) -> Installed:
    installed = network.spaces[space]
    assert installed is not None
    return installed


def _pay_from_hand(setup: Setup, network: Network, card: str) -> None:
    network.hand.remove(card)
    network.resources -= setup.programs[card].install_cost

"""A team's Tactical Network: its resources, its hand, and putting programs into it and taking them out."""

from core.play.decisions import Decision, Offer, Pick, Steps, ask
from core.rules.human_interface.abilities import Modifier, total
from core.rules.human_interface.cards import Program
from core.rules.human_interface.match import Match
from core.rules.human_interface.position import Position
from core.rules.human_interface.secrets import SPACES, Installed, Network
from core.rules.human_interface.setup import BLANK, Setup
from core.rules.human_interface.state import OPFOR, Model

HAND_SIZE, HAND_SIZE_WITH_BLANKS = 5, 7


def linked(position: Position, side: str) -> list[Model]:
    """The conscious characters who are on the team's network (HI-CW-12, R-85)."""
    return [model for model in position.characters(side) if position.has(model, "link", usually=True)]


def check_resources(match: Match) -> Steps[None]:
    """Step 2. The Main Hacker is named first, since the income depends on it (HI-CW-6, HI-CW-15, R-81)."""
    for side, network in match.secrets.networks.items():
        network.resources, network.hacker, network.walkovers = 0, "", ()
        if hackers := [model.id for model in linked(match, side) if match.profile(model).hacker]:
            network.hacker = (
                yield from ask(Decision(side, "main-hacker", [Offer("name", Pick.MODEL, hackers)]))
            ).target
            terms = income(match, match.world.models[network.hacker], network)
            network.resources = max(0, total(terms))
            match.record("resources", side=side, hacker=network.hacker, terms=terms, total=network.resources)
    match.world.step = "initiative"


def income(position: Position, hacker: Model, network: Network) -> tuple[Modifier, ...]:
    """HI-CW-7 to HI-CW-10, R-77."""
    over_five = position.stat(hacker, "mental") - 5
    hostile = (position.setup.programs[held.program] for held in network.infections().values())
    return (
        Modifier("Conscious team members", len(linked(position, hacker.side))),
        *([Modifier("Mental over 5", over_five)] if over_five > 0 else []),
        *position.terms(hacker, "resources"),
        *(Modifier(program.name, -program.running_cost) for program in hostile),
    )


def hand_size(position: Position, network: Network) -> int:
    """HI-CW-16, HI-ADV-1. Before a Main Hacker is named, it is the first hacker's."""
    hackers = [model for model in position.characters(network.side) if position.profile(model).hacker]
    hacker = position.world.models.get(network.hacker) or next(iter(hackers), None)
    extra = position.amount(hacker, "hand") if hacker else 0
    return max(0, (HAND_SIZE_WITH_BLANKS if position.setup.blanks else HAND_SIZE) + extra)


def stream(side: str) -> str:
    return "opfor-programs" if side == OPFOR else f"programs/{side}"


def fill_hand(match: Match, network: Network) -> Steps[None]:
    side, size, drawn = network.side, hand_size(match, network), []
    pile, about = match.secrets.programs[side], {"for": "hand", "size": size}
    while len(network.hand) < size and (card := (yield from pile.draw(stream(side), about, side))):
        network.hand.append(card)
        drawn.append(card)
    network.blanks_left = network.hand.count(BLANK) + sum(held.program == BLANK for held in network.own().values())
    if drawn:
        match.confide(side, "draw-programs", cards=drawn)


def affordable(setup: Setup, network: Network) -> list[Program]:
    """Each different card in the hand that there are the resources to install."""
    programs = map(setup.programs.__getitem__, dict.fromkeys(network.hand))
    return [program for program in programs if program.install_cost <= network.resources]


def running_cost(setup: Setup, installed: Installed) -> int:
    """A program and its booster are both paid for, in every battle (R-65)."""
    return sum(setup.programs[card].running_cost for card in installed.cards)


def space_name(space: int) -> str:
    """How answers and events number the spaces."""
    return str(space + 1)


def space_named(name: str) -> int:
    return int(name) - 1


def pay_from_hand(setup: Setup, network: Network, card: str) -> None:
    network.hand.remove(card)
    network.resources -= setup.programs[card].install_cost


def install(match: Match, network: Network, card: str) -> int:
    """From the hand, face down, and paid for. Returns its space (HI-CW-22, R-64)."""
    space = make_room(match, network)
    if space is None:
        space = len(network.spaces)
        network.spaces.append(None)
    pay_from_hand(match.setup, network, card)
    network.spaces[space] = Installed(card, network.side)
    return space


def make_room(match: Match, network: Network) -> int | None:
    """The first free space; failing that, the highest that holds a card of the team's own (HI-CW-50, R-80)."""
    if None in network.spaces[:SPACES]:
        return network.spaces.index(None)
    space = max((space for space in network.own() if space < SPACES), default=None)
    if space is not None:
        evict(match, network, space)
    return space


def evict(match: Match, network: Network, space: int) -> None:
    match.record("evict", side=network.side, space=space + 1)
    clear_space(match, network, space)


def attach(setup: Setup, network: Network, space: int, booster: str) -> None:
    pay_from_hand(setup, network, booster)
    network.spaces[space] = network.held(space).boosted(booster)


def clear_space(match: Match, network: Network, space: int) -> None:
    held, network.spaces[space] = network.held(space), None
    discard(match, held)
    if held.face_up:
        match.refresh_auras()


def discard(match: Match, held: Installed) -> None:
    """To the deck that it came from. A blank goes back to the hand (HI-ADV-2, R-86)."""
    for card in held.cards:
        if card == BLANK:
            match.secrets.networks[held.owner].hand.append(card)
        else:
            match.secrets.programs[held.owner].discards.append(card)


def tidy(match: Match) -> None:
    """When an action ends, a program that was played without a space is discarded (R-80)."""
    for network in match.secrets.networks.values():
        for space in network.own():
            if space >= SPACES:
                clear_space(match, network, space)
        del network.spaces[SPACES:]

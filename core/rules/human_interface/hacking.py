"""Attacking a terminal (HI-CW-37 to HI-CW-44)."""

from core.play.decisions import Answer, Decision, Offer, Pick, Steps, ask
from core.rules.human_interface import cando, network, objectives
from core.rules.human_interface.abilities import Modifier, modifiers, total
from core.rules.human_interface.alarms import raise_alarm
from core.rules.human_interface.network import SPACES
from core.rules.human_interface.position import Match, Position
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.state import Installed, Model, Network

MOST_BOOST = 2


def program_offers(setup: Setup, tn: Network) -> list[Offer]:
    """The Offensive programs that can be paid for: from the hand, or run from the network (HI-CW-25, HI-CW-30)."""
    offers = [
        Offer("play", Pick.CARD, (p.id,), cost=p.install_cost) for p in network.affordable(setup, tn) if p.offensive
    ]
    for space, held in zip(SPACES, tn.spaces, strict=True):
        if (
            held
            and setup.programs[held.program].offensive
            and (cost := network.running_cost(setup, held)) <= tn.resources
        ):
            offers.append(Offer("run", Pick.CARD, (held.program,), space, cost))
    return offers


def battle_facts(position: Position, hacker: Model, terminal: str) -> tuple[str, ...]:
    direct = position.on_or_beside(hacker.cell, position.setup.terminals[terminal].cell)
    return ("terminal", "direct" if direct else "remote")


def attack_terms(
    position: Position, hacker: Model, terminal: str, cards: list[str], boost: int
) -> tuple[Modifier, ...]:
    """HI-CW-34, HI-CW-37."""
    facts = battle_facts(position, hacker, terminal)
    return (
        *(term for card in cards for term in program_terms(position.setup, card, facts)),
        *position.profile(hacker).modifiers("battle", "strength", facts),
        *([Modifier("SR boost", boost)] if boost else []),
        *([Modifier("Remote", -3)] if "remote" in facts else []),
    )


def program_terms(setup: Setup, card: str, facts: tuple[str, ...]) -> tuple[Modifier, ...]:
    program = setup.programs[card]
    return (Modifier(program.name, program.strength), *modifiers(program.abilities, "battle", "strength", facts))


def attack_terminal(match: Match, hacker: Model, terminal: str) -> Steps[None]:
    """One battle for each defender, until the terminal falls or the hacker loses, stops or cannot pay."""
    tn = match.secrets.networks[hacker.side]
    stack = match.secrets.defenders.setdefault(terminal, [])
    yield from _deal_defenders(match, terminal)
    match.record("hack", hacker=hacker.id, terminal=terminal, defenders=len(stack))
    may_stop: list[Offer] = []
    while stack and (offers := program_offers(match.setup, tn)):
        answer = yield from ask(Decision(hacker.side, "program", offers + may_stop, hacker.id, {"terminal": terminal}))
        if answer.verb == "stop" or not (yield from _battle(match, hacker, terminal, answer)):
            break
        may_stop = [Offer("stop")]
    if stack:
        yield from _deal_defenders(match, terminal)  # HI-CW-40, R-71
        match.record("terminal-holds", terminal=terminal, defenders=len(stack))
        return
    match.world.control[terminal] = hacker.side
    match.record("terminal-taken", hacker=hacker.id, terminal=terminal)
    raise_alarm(match, hacker, "terminal")
    objectives.note_progress(match)


def _deal_defenders(match: Match, terminal: str) -> Steps[None]:
    stack = match.secrets.defenders[terminal]
    while len(stack) < match.setup.terminals[terminal].strength:
        card = yield from network.draw_program(match.secrets.opfor_programs, "opfor-programs")
        if card is None:
            return
        stack.append(Installed(card))


def _battle(match: Match, hacker: Model, terminal: str, choice: Answer) -> Steps[bool]:
    """The winner stays face up where it is, and the loser is discarded (HI-CW-33 to HI-CW-35, R-64)."""
    tn, stack = match.secrets.networks[hacker.side], match.secrets.defenders[terminal]
    space, boost = yield from _commit(match, hacker, terminal, choice)
    attacker, defender = network.held_in(tn, space), stack[0]
    attack = attack_terms(match, hacker, terminal, attacker.cards, boost)
    defence = program_terms(match.setup, defender.program, battle_facts(match, hacker, terminal))
    cards = yield from cando.draw(match, 2)
    totals = [total(attack) + cards[0], total(defence) + cards[1]]
    won = totals[0] > totals[1]
    match.record(
        "battle",
        hacker=hacker.id,
        terminal=terminal,
        program=attacker.program,
        defender=defender.program,
        attack=attack,
        defence=defence,
        cards=cards,
        totals=totals,
        won=won,
    )
    if won:
        tn.spaces[space] = attacker._replace(face_up=True)
        match.secrets.opfor_programs.discards.append(stack.pop(0).program)
    else:
        network.clear_space(tn, space)
        stack[0] = defender._replace(face_up=True)
    return won


def _commit(match: Match, hacker: Model, terminal: str, choice: Answer) -> Steps[tuple[int, int]]:
    """Pays for the program, then for a booster and a boost if wanted. Returns its space and the boost (HI-CW-32)."""
    setup, tn = match.setup, match.secrets.networks[hacker.side]
    if choice.verb == "play":
        space = network.install(setup, tn, choice.target)
    else:
        space = SPACES.index(choice.using)
        tn.resources -= network.running_cost(setup, network.held_in(tn, space))
    about = {"terminal": terminal, "space": space}
    if not network.held_in(tn, space).booster:
        offers = [
            Offer("play", Pick.CARD, (p.id,), cost=p.install_cost) for p in network.affordable(setup, tn) if p.booster
        ]
        answer = yield from ask(Decision(hacker.side, "booster", [*offers, Offer("none")], hacker.id, about))
        if answer.verb == "play":
            network.attach(setup, tn, space, answer.target)
    amounts = [str(amount) for amount in range(min(MOST_BOOST, tn.resources) + 1)]
    answer = yield from ask(Decision(hacker.side, "boost", [Offer("boost", targets=amounts)], hacker.id, about))
    tn.resources -= int(answer.target)
    return space, int(answer.target)

"""Attacking a terminal, and guarding one that has been taken (HI-CW-37 to HI-CW-46)."""

from core.play.decisions import Answer, Decision, Offer, Pick, Steps, ask
from core.rules.human_interface.alarms import raise_alarm
from core.rules.human_interface.cyber import battles, intrusion, network
from core.rules.human_interface.cyber.battles import Battle, Fighter
from core.rules.human_interface.logic import decks, objectives
from core.rules.human_interface.match import Match
from core.rules.human_interface.position import Position
from core.rules.human_interface.secrets import FACE_DOWN, Installed, Network, Secrets
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.state import OPFOR, Model


def open_terminals(position: Position, side: str) -> list[str]:
    """Those that a side could take. A basic terminal can be attacked only if the mission has a use for it (R-75)."""
    control, goals = position.world.control, objectives.docket(position, side)
    return [terminal for terminal in position.setup.recall(_of_use, goals) if control.get(terminal) != side]


def _of_use(setup: Setup, goals: objectives.Docket) -> list[str]:
    wanted = [goal.target for goal in goals.in_hand if goal.kind in ("control-terminal", "hack")]
    wanted += [trigger.terminal for _, trigger in setup.triggers.get("terminal-taken", ())]
    return [site.id for site in setup.terminals.values() if site.security or site.id in wanted]


def targets(position: Position, tn: Network) -> list[str]:
    """One with no defenders falls for nothing, so only once a turn, or two rivals could trade it for ever."""
    return [terminal for terminal in open_terminals(position, tn.side) if terminal not in tn.walkovers]


def terminal_battle(position: Position, hacker: Model, terminal: str) -> Battle:
    direct = position.on_or_beside(hacker.cell, position.setup.terminals[terminal].cell)
    return Battle("terminal", terminal, "direct" if direct else "remote", penalty=not direct)


def defenders(match: Match, side: str, terminal: str) -> list[Installed]:
    """The owner's programs if there are any, and otherwise that side's own stack, dealt up to Strength (R-70, R-73)."""
    if garrison := match.secrets.garrisons.get(terminal):
        return garrison
    stack, pile = match.secrets.defenders[side].setdefault(terminal, []), match.secrets.programs[OPFOR]
    while len(stack) < match.terminal_strength(terminal) and spare_defenders(match.setup, match.secrets) > 0:
        lookers = tuple(sorted(pile.seen))
        card = pile.take_top() if pile.top else FACE_DOWN
        if card == FACE_DOWN or match.setup.programs[card].fights:
            stack.append(Installed(card, OPFOR, seen_by=lookers))
        else:
            pile.discards.append(card)
    return stack


def spare_defenders(setup: Setup, secrets: Secrets) -> int:
    """How many more the OPFOR's deck could deal."""
    return sum(map(setup.fighters.__contains__, secrets.programs[OPFOR].cards())) - secrets.unseen_defenders()


def identify(match: Match, held: Installed, terminal: str, looker: str | None = None) -> Steps[Installed]:
    """Finds out what a face-down defender is, in front of everyone or for one side that looks at it.

    Nobody could know that it cannot fight until now, so it is now that such a card is replaced (R-70).
    """
    if held.program != FACE_DOWN:
        return held
    pile, stream = match.secrets.programs[OPFOR], network.stream(OPFOR)
    about = {"for": "defender", "terminal": terminal}
    # It was dealt before whatever a Sniffer has since seen on top of the deck.
    card = yield from (pile.next_unseen if pile.deck else pile.draw)(stream, about, looker)
    while card and not match.setup.programs[card].fights:
        pile.discards.append(card)
        card = yield from pile.draw(stream, about | {"replaces": card}, looker)
    assert card is not None
    return Installed(card, OPFOR)


def attack_terminal(match: Match, tn: Network, answer: Answer) -> Steps[None]:
    """One battle for each defender, until the terminal falls or the hacker loses, stops or cannot pay."""
    terminal, hacker = answer.target, match.world.models[tn.hacker]
    battle, guarded = terminal_battle(match, hacker, terminal), bool(match.secrets.garrisons.get(terminal))
    stack = defenders(match, tn.side, terminal)
    match.record("hack", hacker=hacker.id, terminal=terminal, defenders=len(stack))
    if not stack:
        tn.walkovers += (terminal,)
    used: list[int] = []
    while stack and tn.hacker and (offers := battles.program_offers(match.setup, tn, lambda p: p.offensive)):
        defender = Fighter(stack[0].owner, stack[0])
        attacker = yield from battles.commit(match, battle, tn, offers + [Offer("stop")] * bool(used), defender)
        if attacker is None or not (yield from _battle(match, battle, attacker, defender, stack)):
            break
        used.append(attacker.space or 0)
    else:
        if not stack:
            yield from _take(match, tn, hacker, terminal, used)
            return
    if not guarded:
        defenders(match, tn.side, terminal)  # HI-CW-40, HI-CW-46, R-71
    # With the last of its owner's programs gone, the next attack meets dealt defenders.
    left = match.terminal_strength(terminal) if guarded and not stack else len(stack)
    match.record("terminal-holds", terminal=terminal, defenders=left)


def _battle(match: Match, battle: Battle, attacker: Fighter, defender: Fighter, stack: list[Installed]) -> Steps[bool]:
    yield from battles.boost(match, battle, attacker, defender)
    stack[0] = defender.held = guardian = (yield from identify(match, stack[0], battle.target)).revealed()
    if (yield from battles.settle(match, battle, attacker, defender)):
        network.discard(match, stack.pop(0))
        yield from battles.celebrate(match, attacker)
        return True
    if match.setup.programs[guardian.program].offensive:
        tn = match.secrets.networks[attacker.side]
        broke_in = yield from intrusion.counterattack(match, guardian, tn)
        del stack[0]
        if broke_in:
            yield from intrusion.infect(match, tn, guardian)
        else:
            network.discard(match, guardian)
    return False


def _take(match: Match, tn: Network, hacker: Model, terminal: str, used: list[int]) -> Steps[None]:
    world, side = match.world, tn.side
    world.control[terminal] = side
    if terminal not in world.progress[side].hacked:
        world.progress[side].hacked += (terminal,)
    match.record("terminal-taken", hacker=hacker.id, terminal=terminal)
    raise_alarm(match, hacker, "terminal")
    match.signal("terminal-taken", hacker, terminal=terminal)
    if match.setup.skirmish and tn.hacker:
        yield from _leave_programs(match, tn, terminal, used)
    if match.rules.collateral_damage:  # HI-ADV-16
        yield from decks.draw_event(match, "collateral-damage", side)


def _leave_programs(match: Match, tn: Network, terminal: str, used: list[int]) -> Steps[None]:
    """HI-CW-42. In co-op nobody could attack it, so the question is not put."""
    garrison = match.secrets.garrisons.setdefault(terminal, [])
    while len(garrison) < match.terminal_strength(terminal):
        left = {space: held for space, held in tn.own().items() if space in used}
        offers = [Offer("leave", Pick.CARD, (held.program,), network.space_name(space)) for space, held in left.items()]
        answer = yield from ask(
            Decision(tn.side, "garrison", [*offers, Offer("done")], tn.hacker, {"terminal": terminal})
        )
        if answer.verb == "done":
            return
        space = network.space_named(answer.using)
        garrison.insert(0, tn.held(space))
        tn.spaces[space] = None
        match.refresh_auras()
        match.record("guard", side=tn.side, terminal=terminal, defenders=len(garrison))


def guard_offers(match: Match, tn: Network) -> list[Offer]:
    """Programs for a terminal that the team holds, and boosters for those (HI-CW-43, HI-TERM-7, R-74)."""
    offers = []
    for site in match.terminals_of(tn.side) if match.setup.skirmish else ():
        bare = any(not held.booster for held in match.secrets.garrisons.get(site.id, ()))
        for card in network.affordable(match.setup, tn) if match.terminal_strength(site.id) else ():
            if card.fights or (card.booster and bare):
                offers.append(Offer("guard", Pick.CARD, (card.id,), site.id, card.install_cost))
    return offers


def guard(match: Match, tn: Network, answer: Answer) -> Steps[None]:
    """Into an empty place, or else in place of a program of the player's choice."""
    card, terminal = answer.target, answer.using
    garrison, booster = match.secrets.garrisons.setdefault(terminal, []), match.setup.programs[card].booster
    place = None
    if booster or len(garrison) >= match.terminal_strength(terminal):
        places = {network.space_name(n): held for n, held in enumerate(garrison) if not (booster and held.booster)}
        offers = [Offer("boost" if booster else "replace", Pick.CARD, (held.program,), n) for n, held in places.items()]
        chosen = yield from ask(
            Decision(tn.side, "guard-place", offers, tn.hacker, {"terminal": terminal, "card": card})
        )
        place = network.space_named(chosen.using)
    network.pay_from_hand(match.setup, tn, card)
    if booster and place is not None:
        garrison[place] = garrison[place].boosted(card)
    else:
        if place is not None:
            network.discard(match, garrison.pop(place))
        garrison.append(Installed(card, tn.side))
    match.record("guard", side=tn.side, terminal=terminal, defenders=len(garrison))

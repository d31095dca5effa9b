"""Attacks on a Tactical Network, the infections that they plant, and purging those."""

from dataclasses import replace

from core.play.decisions import Answer, Decision, Offer, Pick, Steps, ask
from core.play.scripts import Cue
from core.rules.human_interface import cando, harm
from core.rules.human_interface.cards import Program
from core.rules.human_interface.cyber import battles, network
from core.rules.human_interface.cyber.battles import Battle, Fighter
from core.rules.human_interface.match import Match
from core.rules.human_interface.position import Position
from core.rules.human_interface.secrets import Installed, Network
from core.rules.human_interface.setup import BLANK
from core.rules.human_interface.state import OPFOR, Model


def network_battle(position: Position, hacker: Model, rival: str, their_hacker: str) -> Battle:
    """At −3, unless the two Main Hackers are side by side (R-62)."""
    other = position.world.models.get(their_hacker)
    direct = other is not None and position.on_or_beside(hacker.cell, other.cell)
    return Battle("network", rival, "direct" if direct else "remote", not (direct or position.rules.no_network_penalty))


def attack_network(match: Match, tn: Network, answer: Answer) -> Steps[None]:
    """HI-CW-47, HI-CW-55."""
    victim, hacker = match.secrets.networks[answer.target], match.world.models[tn.hacker]
    battle = network_battle(match, hacker, victim.side, victim.hacker)
    match.record("intrude", hacker=hacker.id, side=victim.side)
    offers = battles.program_offers(match.setup, tn, lambda program: program.offensive)
    attacker = yield from battles.commit(match, battle, tn, offers, Fighter(victim.side, None))
    assert attacker is not None
    assert attacker.space is not None
    if (yield from _break_in(match, battle, attacker, victim)):
        planted, tn.spaces[attacker.space] = tn.held(attacker.space), None
        yield from infect(match, victim, planted)
    elif tn.spaces[attacker.space] is not None:
        network.clear_space(match, tn, attacker.space)


def counterattack(match: Match, program: Installed, victim: Network) -> Steps[bool]:
    """A terminal's Offensive program strikes back: free, unboosted and with no −3 (HI-CW-45, R-72)."""
    match.record("counterattack", program=program.program, side=victim.side)
    return (yield from _break_in(match, Battle("network", victim.side), Fighter(program.owner, program), victim))


def infect(match: Match, victim: Network, planted: Installed) -> Steps[None]:
    """Only the program goes in. It hurts everyone on the network, once (HI-CW-51 to HI-CW-53, R-69, R-76, R-80)."""
    space = network.make_room(match, victim)
    if planted.booster:
        match.secrets.programs[planted.owner].discards.append(planted.booster)
    match.record("infect", program=planted.program, side=victim.side, space=None if space is None else space + 1)
    if space is None:
        match.secrets.programs[planted.owner].discards.append(planted.program)
        match.refresh_auras()
        return
    sufferers = network.linked(match, victim.side)
    victim.spaces[space] = Installed(planted.program, planted.owner, face_up=True)
    match.refresh_auras()
    for model in sufferers:
        harm.change_cybershock(match, model, 1)  # First, or one whom the wound fells would be spared it.
        yield from harm.suffer(match, model, 1, "the infection")


def purge(match: Match, tn: Network, answer: Answer) -> Steps[None]:
    """The hostile program defends by itself, and the loser is discarded (HI-CW-56, HI-CW-57, R-63)."""
    space = network.space_named(answer.using)
    battle, hostile = Battle("purge", answer.target), Fighter(tn.held(space).owner, tn.held(space))
    match.record("purge", hacker=tn.hacker, program=answer.target)
    offers = battles.program_offers(match.setup, tn, lambda program: program.defensive)
    purger = yield from battles.commit(match, battle, tn, offers, hostile)
    assert purger is not None
    if (yield from battles.fight(match, battle, purger, hostile)):
        network.clear_space(match, tn, space)
        yield from battles.celebrate(match, purger)


def startup(match: Match, tn: Network) -> Steps[None]:
    """One Cybershock test each, however many the infections, and then what each does (HI-CW-4, HI-CW-5, HI-CW-54)."""
    infections = list(tn.infections().values())
    for model in network.linked(match, tn.side) if infections else ():
        yield from harm.shock_test(match, model)
    for held in infections:
        program = match.setup.programs[held.program]
        for rule in program.abilities:
            if rule.when == "startup":
                match.record("infection-acts", program=program.id, side=tn.side)
                needs_victim = any(effect.who == "target" for effect in rule.effects())
                victim = (yield from _choose_victim(match, tn.side, held)) if needs_victim else None
                yield from match.script.obey(rule, Cue(rule.name or program.name, tn.side, target=victim))


def _choose_victim(match: Match, side: str, held: Installed) -> Steps[str | None]:
    """The opponent picks. The OPFOR draw for it (R-82)."""
    ids = [model.id for model in network.linked(match, side)]
    if not ids:
        return None
    if held.owner == OPFOR:
        return (yield from cando.draw_highest(match, ids, "victim", ids))
    decision = Decision(held.owner, "victim", [Offer("target", Pick.MODEL, ids)], about={"program": held.program})
    return (yield from ask(decision)).target


def _break_in(match: Match, battle: Battle, attacker: Fighter, victim: Network) -> Steps[bool]:
    """The first battle is always fought, and one more for each further program that defends (HI-CW-48, 49, R-66)."""
    defender = yield from _field_defence(match, battle, victim, attacker, first=True)
    while True:
        bare = defender is None or defender.held is None or defender.held.program == BLANK
        defender = defender or Fighter(victim.side, None, match.world.models.get(victim.hacker))
        won = yield from battles.fight(match, battle, attacker, defender)
        yield from battles.celebrate(match, attacker if won else defender)
        if not won or bare:
            return won
        attacker.boost, battle = 0, replace(battle, further=True)
        defender = yield from _field_defence(match, battle, victim, attacker, first=False)
        if defender is None:
            return True
        if attacker.hacker and not (yield from _press_on(match, battle, attacker)):
            return False


def _field_defence(
    match: Match, battle: Battle, tn: Network, attacker: Fighter, *, first: bool
) -> Steps[Fighter | None]:
    """A Defensive program, or a blank as a bluff, which is no program and so forces no further battle (R-61, R-100)."""

    def suits(program: Program) -> bool:
        if program.id == BLANK:
            return first
        return program.defensive or (program.offensive and match.rules.offensive_defence)

    if not tn.hacker:
        return None
    offers = [*battles.program_offers(match.setup, tn, suits), Offer("none")]
    return (yield from battles.commit(match, battle, tn, offers, attacker, defending=True))


def _press_on(match: Match, battle: Battle, attacker: Fighter) -> Steps[bool]:
    """A further battle costs the program's running cost again (HI-CW-55, R-65)."""
    assert attacker.held is not None
    tn, cost = match.secrets.networks[attacker.side], network.running_cost(match.setup, attacker.held)
    offers = [Offer("press-on", cost=cost)] if tn.hacker and cost <= tn.resources else []
    answer = yield from ask(Decision(tn.side, "press-on", [*offers, Offer("stop")], tn.hacker, {"battle": battle}))
    if answer.verb == "stop":
        match.record("break-off", side=tn.side)
        return False
    tn.resources -= cost
    return True

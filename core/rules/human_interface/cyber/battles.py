"""A cyberwarfare battle: committing programs, boosting them, and the draw (HI-CW-30 to HI-CW-36)."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from core.play.decisions import Decision, Offer, Pick, Steps, ask
from core.play.scripts import Cue
from core.rules.human_interface import adrenaline, cando
from core.rules.human_interface.abilities import Modifier, Standing, modifiers, standing, total
from core.rules.human_interface.cards import Program
from core.rules.human_interface.cyber import network
from core.rules.human_interface.match import Match
from core.rules.human_interface.position import Position
from core.rules.human_interface.secrets import FACE_DOWN, SPACES, Installed, Network
from core.rules.human_interface.setup import BLANK, Setup
from core.rules.human_interface.state import OPFOR, Model

MOST_BOOST = 2
REMOTE = Modifier("Remote", -3)


@dataclass(frozen=True, slots=True)
class Battle:
    """What a battle is about. Both sides know all of it."""

    kind: Literal["terminal", "network", "purge"]
    target: str
    """The terminal, the side whose network it is, or the hostile program."""
    reach: Literal["direct", "remote", ""] = ""
    penalty: bool = False
    further: bool = False
    """The attacker has already beaten one of a network's defenders, and is through unless another is fielded."""

    def facts(self, defending: bool) -> tuple[str, ...]:
        return ("defending" if defending else self.kind, self.reach)


@dataclass(slots=True)
class Fighter:
    side: str
    held: Installed | None
    """None for a defender that has no program."""
    hacker: Model | None = None
    """None for a program that fights by itself, in a terminal or as an infection, which is never boosted with SR."""
    space: int | None = None
    """Where it is in its own network."""
    boost: int = 0


def terms(position: Position, battle: Battle, fighter: Fighter, *, defending: bool) -> tuple[Modifier, ...]:
    """HI-CW-34, HI-CW-36, HI-CW-37."""
    setup, facts = position.setup, battle.facts(defending)
    found: list[Modifier] = []
    cards = [card for card in fighter.held.cards if card not in (BLANK, FACE_DOWN)] if fighter.held else []
    for card in cards:
        strength, effects = setup.recall(_printed_on, card)
        found.append(strength)
        if effects:
            found += modifiers(position.in_force(effects, fighter.hacker), "strength", facts)
    if fighter.hacker:
        found += position.terms(fighter.hacker, "strength", facts)
    elif fighter.side == OPFOR and (outside := setup.outside(OPFOR, position.world.auras.get(OPFOR, ()))):
        found += modifiers(position.in_force(outside, None), "strength", facts)
    if fighter.boost and cards:
        found.append(Modifier("SR boost", fighter.boost))
    return (*found, REMOTE) if battle.penalty and not defending else tuple(found)


def _printed_on(setup: Setup, card: str) -> tuple[Modifier, list[Standing]]:
    program = setup.programs[card]
    return Modifier(program.name, program.strength), list(standing(program.abilities, program.name))


def program_offers(setup: Setup, tn: Network, suits: Callable[[Program], bool]) -> list[Offer]:
    """The suitable programs that can be paid for: from the hand, or run from the network (HI-CW-25, HI-CW-30)."""
    offers = [Offer("play", Pick.CARD, (p.id,), cost=p.install_cost) for p in network.affordable(setup, tn) if suits(p)]
    for space, held in tn.own().items():
        if suits(setup.programs[held.program]) and (cost := network.running_cost(setup, held)) <= tn.resources:
            offers.append(Offer("run", Pick.CARD, (held.program,), network.space_name(space), cost))
    return offers


def commit(
    match: Match, battle: Battle, tn: Network, offers: list[Offer], foe: Fighter, *, defending: bool = False
) -> Steps[Fighter | None]:
    """Asks for a program, and then for a booster. Returns None if an offer other than a program was taken."""
    hacker, before = match.world.models[tn.hacker], tn.resources
    about = _about(battle, tn.side, foe, defending)
    answer = yield from match.ask_about_secrets(Decision(tn.side, "program", offers, hacker.id, about))
    if answer.verb == "play":
        if not defending:
            yield from _choose_room(match, tn)
        space = network.install(match, tn, answer.target)
    elif answer.verb == "run":
        space = network.space_named(answer.using)
        tn.resources -= network.running_cost(match.setup, tn.held(space))
    else:
        return None
    if not tn.held(space).booster:
        boosters = [p for p in network.affordable(match.setup, tn) if p.booster and answer.target != BLANK]
        offers = [*(Offer("play", Pick.CARD, (p.id,), cost=p.install_cost) for p in boosters), Offer("none")]
        extra = yield from match.ask_about_secrets(
            Decision(tn.side, "booster", offers, hacker.id, about | {"space": space})
        )
        if extra.verb == "play":
            network.attach(match.setup, tn, space, extra.target)
    if match.setup.skirmish:
        match.record(
            "commit",
            hacker=hacker.id,
            space=space + 1,
            boosted=bool(tn.held(space).booster),
            paid=before - tn.resources,
        )
    return Fighter(tn.side, tn.held(space), hacker, space)


def fight(match: Match, battle: Battle, attacker: Fighter, defender: Fighter) -> Steps[bool]:
    """Returns whether the attacker won."""
    yield from boost(match, battle, attacker, defender)
    return (yield from settle(match, battle, attacker, defender))


def boost(match: Match, battle: Battle, attacker: Fighter, defender: Fighter) -> Steps[None]:
    """The last thing that is done before the programs are turned up."""
    yield from _boost(match, battle, attacker, defender, defending=False)
    yield from _boost(match, battle, defender, attacker, defending=True)


def settle(match: Match, battle: Battle, attacker: Fighter, defender: Fighter) -> Steps[bool]:
    """Returns whether the attacker won. A winner in its own network stays there face up, and a loser is discarded."""
    attack, defence = terms(match, battle, attacker, defending=False), terms(match, battle, defender, defending=True)
    sides = [attacker.side, defender.side]
    programs = [fighter.held and fighter.held.program for fighter in (attacker, defender)]
    about = {"for": "battle", "sides": sides, "programs": programs, "attack": attack, "defence": defence}
    cards = yield from cando.draw_for(match, (attacker.hacker, defender.hacker), total(attack) - total(defence), about)
    totals = [total(attack) + cards[0], total(defence) + cards[1]]
    won = totals[0] > totals[1]
    match.record(
        "battle",
        battle=battle.kind,
        target=battle.target,
        sides=sides,
        programs=programs,
        attack=attack,
        defence=defence,
        cards=cards,
        totals=totals,
        won=won,
    )
    winner, loser = (attacker, defender) if won else (defender, attacker)
    _put_away(match, loser, keep=False)
    _put_away(match, winner, keep=True)
    return won


def celebrate(match: Match, winner: Fighter) -> Steps[None]:
    """What a win brings, once the cards are where they belong (HI-ADR-4, R-52)."""
    if winner.hacker is None:
        return
    for card in winner.held.cards if winner.held else ():
        program = match.setup.programs[card]
        for rule in program.abilities:
            if rule.when == "battle-won":
                yield from match.script.obey(rule, Cue(rule.name or program.name, winner.side, winner.hacker.id))
    yield from adrenaline.gain(match, winner.hacker, "a battle")


def _choose_room(match: Match, tn: Network) -> Steps[None]:
    """In a full network, an attacker picks which of its own programs to give up (HI-CW-57, R-64)."""
    if None not in tn.spaces[:SPACES] and (own := {n: held for n, held in tn.own().items() if n < SPACES}):
        offers = [Offer("remove", Pick.CARD, (held.program,), network.space_name(n)) for n, held in own.items()]
        answer = yield from ask(Decision(tn.side, "make-room", offers, tn.hacker))
        network.evict(match, tn, network.space_named(answer.using))


def _boost(match: Match, battle: Battle, fighter: Fighter, foe: Fighter, *, defending: bool) -> Steps[None]:
    """Up to 2 SR, of which any that were banked on the program come first (HI-CW-29, HI-CW-32, R-67, R-68)."""
    if fighter.hacker is None or fighter.held is None:
        return
    tn, banked = match.secrets.networks[fighter.side], fighter.held.banked
    amounts = [str(amount) for amount in range(min(MOST_BOOST - banked, tn.resources) + 1)]
    about = _about(battle, fighter.side, foe, defending) | {"space": fighter.space}
    answer = yield from match.ask_about_secrets(
        Decision(fighter.side, "boost", [Offer("boost", targets=amounts)], fighter.hacker.id, about)
    )
    tn.resources -= int(answer.target)
    fighter.boost = banked + int(answer.target)


def _put_away(match: Match, fighter: Fighter, *, keep: bool) -> None:
    if fighter.space is None or fighter.held is None:
        return
    tn = match.secrets.networks[fighter.side]
    if keep and fighter.held.program != BLANK:
        fighter.held = tn.spaces[fighter.space] = fighter.held.revealed()
        match.refresh_auras()
    else:
        network.clear_space(match, tn, fighter.space)


def _about(battle: Battle, side: str, foe: Fighter, defending: bool) -> dict[str, Any]:
    """The other party as this side sees it: without its hacker, and without its cards unless they are known."""
    known = foe.held.as_seen_by(side) if foe.held and foe.held.known_to(side) else None
    seen = Fighter(foe.side, known, boost=foe.boost)
    hidden, boosted = foe.held is not None and known is None, bool(foe.held and foe.held.booster)
    return {"battle": battle, "defending": defending, "foe": seen, "foe_hidden": hidden, "foe_boosted": boosted}

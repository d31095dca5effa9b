"""The actions by which a hacker looks after the team's own network (HI-CW-18, HI-CW-21 to HI-CW-24, HI-CW-29)."""

from core.play.decisions import Answer, Offer, Pick, Steps
from core.play.scripts import Cue
from core.rules.human_interface.cards import Program
from core.rules.human_interface.cyber import network
from core.rules.human_interface.cyber.battles import MOST_BOOST
from core.rules.human_interface.match import Match
from core.rules.human_interface.secrets import Network
from core.rules.human_interface.setup import BLANK


def upkeep_offers(match: Match, tn: Network) -> list[Offer]:
    offers, own, may_install = [], tn.own(), not tn.infections()  # HI-CW-24, R-79
    for card in network.affordable(match.setup, tn):
        if card.type == "SR Booster" and not card.running_cost:
            offers.append(Offer("use", Pick.CARD, (card.id,), cost=card.install_cost))
        elif card.booster and may_install:
            bare = [
                space for space, held in own.items() if not held.booster and match.setup.programs[held.program].fights
            ]
            offers += [Offer("attach", Pick.CARD, (card.id,), network.space_name(s), card.install_cost) for s in bare]
        elif may_install and None in tn.spaces and _takes_a_space(card, tn):
            offers += _install_offers(match, tn, card)
    for space, held in own.items():
        program, name = match.setup.programs[held.program], network.space_name(space)
        if (
            program.type == "SR Booster"
            and held.run_in_turn != match.world.turn
            and program.running_cost <= tn.resources
        ):
            offers.append(Offer("run", Pick.CARD, (held.program,), name, program.running_cost))
        if match.rules.bank_resources and tn.resources and not held.face_up and held.banked < MOST_BOOST:
            offers.append(Offer("bank", Pick.CARD, (held.program,), name, cost=1))
        offers.append(Offer("remove", Pick.CARD, (held.program,), name))
    return offers


def do_upkeep(match: Match, tn: Network, answer: Answer) -> Steps[None]:
    verb, card, before = answer.verb, answer.target, tn.resources
    if verb in ("use", "run"):
        yield from _boost_resources(match, tn, answer)
        return
    if verb == "install":
        tn.blanks_left -= card == BLANK
        space = network.install(match, tn, card)
    else:
        space = network.space_named(answer.using)
    booster = answer.using if verb == "install" else ""
    if booster or verb == "attach":
        network.attach(match.setup, tn, space, booster or card)
    elif verb == "bank":
        tn.resources -= 1
        tn.spaces[space] = tn.held(space)._replace(banked=tn.held(space).banked + 1)
    elif verb == "remove":
        network.clear_space(match, tn, space)
    match.confide(tn.side, "network", change=verb, card=card, space=space + 1)
    if booster:
        match.confide(tn.side, "network", change="attach", card=booster, space=space + 1)
    if rival := match.setup.rival(tn.side):
        change, paid = "install-two" if booster else verb, before - tn.resources
        match.confide(rival, "rival-network", hacker=tn.hacker, change=change, space=space + 1, paid=paid)


def _install_offers(match: Match, tn: Network, card: Program) -> list[Offer]:
    """By itself, or in the same action with a booster."""
    boosters = [other for other in network.affordable(match.setup, tn) if other.booster and card.fights]
    prices = {"": card.install_cost} | {booster.id: card.install_cost + booster.install_cost for booster in boosters}
    return [
        Offer("install", Pick.CARD, (card.id,), using, cost) for using, cost in prices.items() if cost <= tn.resources
    ]


def _takes_a_space(card: Program, tn: Network) -> bool:
    return card.fights or card.type == "SR Booster" or (card.id == BLANK and tn.blanks_left > 0)


def _boost_resources(match: Match, tn: Network, answer: Answer) -> Steps[None]:
    """One with no running cost is played and discarded. One with a running cost is run, once a turn (R-69)."""
    program = match.setup.programs[answer.target]
    if answer.verb == "use":
        network.pay_from_hand(match.setup, tn, program.id)
        match.secrets.programs[tn.side].discards.append(program.id)
    else:
        space = network.space_named(answer.using)
        tn.resources -= program.running_cost
        tn.spaces[space] = tn.held(space).revealed()._replace(run_in_turn=match.world.turn)
        match.refresh_auras()
    match.record("run-program", hacker=tn.hacker, card=program.id)
    cue = Cue(program.name, tn.side, tn.hacker)
    for rule in program.abilities:
        if rule.when == "use":
            yield from match.script.obey(rule, cue)

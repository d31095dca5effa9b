"""The odds that the scripted bot gives itself in Cyberwarfare."""

from collections.abc import Sequence
from typing import NamedTuple

from core.play.decisions import Offer
from core.rules.human_interface.abilities import standing, total
from core.rules.human_interface.bot.fighting import chance_to_hit
from core.rules.human_interface.bot.memo import figures, recall
from core.rules.human_interface.cyber import battles, network
from core.rules.human_interface.cyber.battles import Battle, Fighter
from core.rules.human_interface.secrets import FACE_DOWN, Installed
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.state import OPFOR, Model
from core.rules.human_interface.view import SideView

_WORTH_OF_A_RESOURCE = 0.01
"""As a chance of winning."""
_USUAL_HELP = 4
"""What a booster and a boost add, in a turn with only one battle to pay for."""
_FAINT_CHANCE = 0.02


class Line(NamedTuple):
    """A way to fight a row of battles."""

    chance: float
    """Of winning them all."""
    offer: Offer
    booster: str


def best_line(
    view: SideView,
    hacker: Model,
    battle: Battle,
    offers: Sequence[Offer],
    foes: Sequence[int],
    *,
    defending: bool = False,
) -> Line:
    """The program and booster that do best against foes of those Strengths, boosting with whatever is left."""
    setup, tn, later = view.setup, view.network, len(foes) - 1
    boosters = [setup.programs[card] for card in dict.fromkeys(tn.hand) if setup.programs[card].booster]
    sums = None if setup.recall(_has_situational_programs) else figures(view, hacker)
    facts, row = (*battle.facts(defending), battle.penalty), tuple(foes)
    best, best_value = Line(0.0, offers[0], ""), -1.0
    for offer in offers:
        (card,) = offer.targets
        held = tn.held(network.space_named(offer.using)) if offer.verb == "run" else Installed(card, view.side)
        key = sums and (sums, facts, card, held.booster)
        strength = recall(setup, key, _strength, view, battle, Fighter(view.side, held, hacker), defending)
        cost = offer.cost + later * network.running_cost(setup, held)
        options = [("", strength, cost)]
        for each in () if held.booster else boosters:
            if offer.cost + each.install_cost <= tn.resources:
                options.append(
                    (each.id, strength + each.strength, cost + each.install_cost + later * each.running_cost)
                )
        for booster, power, price in options:
            spare = tn.resources - price
            chance = recall(setup, (power, row, spare), _chance_of_all, view, power, row, spare)
            if (value := chance * (1 - _WORTH_OF_A_RESOURCE * price)) > best_value:
                best, best_value = Line(chance, offer, booster), value
    return best


def defences(view: SideView, battle: Battle, defenders: list[Installed]) -> list[int]:
    """The Strength of each of a terminal's defenders, or what is usual for one that is face down."""
    return [
        usual_defence(view, foe.owner)
        if foe.program == FACE_DOWN
        else total(battles.terms(view, battle, Fighter(foe.owner, foe), defending=True))
        for foe in defenders
    ]


def usual_defence(view: SideView, owner: str) -> int:
    return recall(view.setup, owner, _usual_defence, view, owner)


def chance_a_turn(view: SideView, terminal: str, *, direct: bool) -> float:
    """Roughly, of taking a terminal with a hand that is yet to be drawn."""
    strength = view.terminal_strength(terminal)
    return recall(view.setup, (view.side, strength, direct), _chance_a_turn, view, strength, direct)


def _chance_of_all(view: SideView, strength: int, foes: Sequence[int], spare: int) -> float:
    """If it cannot pay for every battle, it must hope to go on with something cheaper."""
    chance = 1.0 if spare >= 0 else 0.5**-spare
    for number, foe in enumerate(foes):
        boost = max(0, min(battles.MOST_BOOST, -(-spare // (len(foes) - number))))
        spare -= boost
        chance *= chance_to_hit(view, strength + boost - foe)
    return chance


def _strength(view: SideView, battle: Battle, fighter: Fighter, defending: bool) -> int:
    return total(battles.terms(view, battle, fighter, defending=defending))


def _has_situational_programs(setup: Setup) -> bool:
    return any(each.situational for card in setup.programs.values() for each in standing(card.abilities, card.name))


def _usual_defence(view: SideView, owner: str) -> int:
    possible = view.possible_defenders(owner)
    return round(sum(view.setup.programs[card].strength for card in possible) / max(1, len(possible)))


def _chance_a_turn(view: SideView, defenders: int, direct: bool) -> float:
    deck = (view.setup.programs[card] for card in view.setup.program_decks[view.side])
    strengths = sorted(program.strength for program in deck if program.offensive) or [0]
    attack = strengths[len(strengths) * 2 // 3] + max(0, _USUAL_HELP + 1 - defenders)
    lead = attack + (0 if direct else battles.REMOTE.amount) - usual_defence(view, OPFOR)
    return max(_FAINT_CHANCE, chance_to_hit(view, lead) ** defenders)

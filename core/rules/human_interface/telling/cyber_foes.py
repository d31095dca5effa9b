"""What a side could be about to fight, as far as it can tell."""

from collections import Counter
from dataclasses import replace

from core.rules.human_interface.abilities import total
from core.rules.human_interface.cyber import battles
from core.rules.human_interface.cyber.battles import Battle, Fighter
from core.rules.human_interface.secrets import FACE_DOWN, Installed
from core.rules.human_interface.setup import BLANK
from core.rules.human_interface.state import OPFOR
from core.rules.human_interface.view import SideView


def possible_foes(view: SideView, foe: Fighter, *, attacking: bool) -> Counter[Installed | None]:
    """Each program with each booster that its face-down cards could be, as often as the deck has them."""
    if foe.held is None:
        return Counter([None])
    programs, boosters = Counter([foe.held.program]), Counter([foe.held.booster])
    if foe.held.program == FACE_DOWN:
        programs = Counter(_possible_programs(view, foe, attacking=attacking))
    if foe.held.booster == FACE_DOWN:
        deck = view.setup.program_decks[foe.held.owner]
        boosters = Counter(card for card in deck if view.setup.programs[card].booster) or boosters
    return Counter(
        {
            foe.held._replace(program=program, booster=booster): copies * more
            for program, copies in programs.items()
            for booster, more in boosters.items()
        }
    )


def best_known_defence(view: SideView, battle: Battle, foe: Fighter) -> Fighter | None:
    """The strongest that a rival can pay for among the programs seen in its network, with all the SR it could add."""
    theirs, programs, known = view.network_of(foe.side), view.setup.programs, []
    for held in theirs.spaces:
        if held and held.owner == foe.side and held.program != FACE_DOWN and _can_defend(view, held.program):
            spare = theirs.resources - sum(programs[card].running_cost for card in held.cards if card != FACE_DOWN)
            if spare >= 0:
                known.append(replace(foe, held=held, boost=min(battles.MOST_BOOST, held.banked + spare)))
    return max(known, key=lambda each: total(battles.terms(view, battle, each, defending=True)), default=None)


def _possible_programs(view: SideView, foe: Fighter, *, attacking: bool) -> list[str]:
    cards = view.uncounted_defenders() if foe.side == OPFOR else view.possible_defenders(foe.side)
    if foe.hacker and attacking:
        return [card for card in cards if view.setup.programs[card].offensive]
    return [card for card in cards if card != BLANK and (not foe.hacker or _can_defend(view, card))]


def _can_defend(view: SideView, card: str) -> bool:
    program = view.setup.programs[card]
    return program.defensive or (program.offensive and view.rules.offensive_defence)

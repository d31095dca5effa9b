"""Hacking Areas, Repeaters, Firewalls and Supportware: what a Hacker can reach, and what protects it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from core.board.bits import Cell, Cells, bits_of, members
from core.play.tabletop.setup import Setup
from core.rules.infinity_hacking.cards import GearCard
from core.rules.infinity_hacking.options import HackingOptions
from core.rules.infinity_hacking.profiles import Profile, profile
from core.rules.infinity_hacking.programs import ProgramCard
from core.rules.infinity_hacking.sight import NOISE_RADIUS, ZONE_OF_CONTROL, zone_of_control
from core.rules.infinity_hacking.state import DISABLED, ISOLATED, POSSESSED, Trooper, View


class Coverage(NamedTuple):
    """What one Hacker can reach."""

    area: Cells
    """Its Zone of Control, and those of its side's Repeaters."""
    tapping: bool
    """It is near enough to an enemy Repeater to reach every enemy Hacker."""

    def holds(self, view: View, target: Trooper) -> bool:
        return bool(self.area & view.world.trail(target))

    def reaches(self, view: View, target: Trooper) -> bool:
        return self.holds(view, target) or (self.tapping and profile(view, target).is_hacker)


def is_online(trooper: Trooper) -> bool:
    """Whether its Hacking Device and its Repeater work."""
    hindered = trooper.states and trooper.has(ISOLATED, DISABLED, POSSESSED)
    return trooper.is_intact and not (trooper.empty or hindered)


def can_hack(view: View, trooper: Trooper) -> bool:
    return profile(view, trooper).is_hacker and trooper.standing and is_online(trooper)


def repeaters(view: View) -> Iterator[tuple[str, Cell]]:
    """Those that are on, each with its side."""
    gear = view.setup.recall(_repeater_cards)
    for model in view.models.values():
        if not gear.isdisjoint(model.equipment) and is_online(model):
            yield model.side, model.cell
    if view.options.terminal_repeaters:
        for terminal, side in view.world.control.items():
            yield side, view.setup.terminal_cells[terminal]


def coverage(view: View, hacker: Trooper) -> Coverage:
    area = zone = zone_of_control(view, hacker)
    tapping = False
    for side, cell in repeaters(view):
        if side == hacker.side:
            area |= view.terrain.within(cell, ZONE_OF_CONTROL)
        elif zone >> cell & 1:
            tapping = True
    return Coverage(area, tapping)


def hacking_area(view: View, side: str) -> dict[Cell, Cells]:
    """Of all its Hackers together, by the Hacker or the Repeater that each part spreads from."""
    hackers = {each.cell: zone_of_control(view, each) for each in view.standing(side) if can_hack(view, each)}
    relays = [cell for owner, cell in repeaters(view) if owner == side and cell not in hackers] if hackers else []
    return hackers | {cell: view.terrain.within(cell, ZONE_OF_CONTROL) for cell in relays}


def noise_centres(view: View, hacker: Trooper) -> Cells:
    """Those whose circles lie wholly in its Hacking Area."""
    area = coverage(view, hacker).area
    return bits_of([cell for cell in members(area) if not view.terrain.within(cell, NOISE_RADIUS) & ~area])


def weaknesses(view: View, trooper: Trooper) -> frozenset[str]:
    return weaknesses_of(profile(view, trooper), possessed=trooper.is_possessed, empty=trooper.empty)


@lru_cache(maxsize=1024)
def weaknesses_of(own: Profile, *, possessed: bool = False, empty: bool = False) -> frozenset[str]:
    """Each `target` that an attack program might have, which it answers to."""
    is_tag = own.card.troop_type == "TAG" and not empty
    answers = {
        "Any enemy": True,
        "Hacker": own.is_hacker,
        "Hackable": own.is_hacker or own.card.is_hackable,
        "Comms Equipment": own.is_hacker or own.repeater,
        "TAG": is_tag and not possessed,
        "Manned TAG": is_tag and not possessed and own.pilot,
        "Possessed TAG": is_tag and possessed,
    }
    return frozenset(target for target, does in answers.items() if does)


def gadget(view: View, trooper: Trooper) -> ProgramCard | None:
    """The Supportware that it benefits from. Of several, that is the first to have been run."""
    for hacker, running in view.world.support.items():
        if view.models[hacker].side == trooper.side == trooper.owner:
            program = view.cards.get(running.program, ProgramCard)
            if running.target in ("", trooper.id) and suits(view, program, trooper):
                return program
    return None


def aided(view: View, trooper: Trooper, effect: str) -> ProgramCard | None:
    program = gadget(view, trooper) if view.world.support else None
    return program if program and program.effect == effect else None


def suits(view: View, program: ProgramCard, friend: Trooper) -> bool:
    card = profile(view, friend).card
    if program.target == "Own airborne troopers":
        return friend.place == "reserve"
    return (program.target, card.troop_type) in (("All own HI", "HI"), ("One own REM", "REM"))


def has_firewall(view: View, trooper: Trooper) -> bool:
    return (profile(view, trooper).firewall and is_online(trooper)) or bool(aided(view, trooper, "Firewall"))


def _repeater_cards(setup: Setup[HackingOptions]) -> frozenset[str]:
    return frozenset(gear.id for gear in setup.cards.of(GearCard) if "Repeater" in gear.traits)

"""Doors and terminals."""

from collections.abc import Mapping

from core.play.decisions import Intervention
from core.play.designer import ON, Change, Inspection, switch
from core.play.scripts import WHOLE_SIDE
from core.rules.human_interface.cyber import network
from core.rules.human_interface.designing.controls import Deed
from core.rules.human_interface.match import Match
from core.rules.human_interface.telling.words import Names
from core.script.wording import sentence_case


def inspect_door(match: Match, door: str) -> Inspection | None:
    world, bit = match.world, match.grid.door_bit.get(door)
    if bit is None:
        return None
    keys = [f"Its lock answers to {site.title}" for site in match.setup.terminals.values() if site.locks & bit]
    switches = (
        switch("Open", "open", door, on=bool(world.open_doors & bit)),
        switch("Locked", "locked", door, on=bool(world.locked_doors & bit)),
    )
    subtitle = "Smashed" if world.smashed_doors & bit else next(iter(keys), "")
    return Inspection(sentence_case(Names(match.setup).door(door).removeprefix("the ")), subtitle, switches)


def inspect_terminal(match: Match, terminal: str) -> Inspection | None:
    setup, holder = match.setup, match.world.control.get(terminal)
    if terminal not in setup.terminals:
        return None
    switches = tuple(
        Change(
            f"Held by {setup.side_name(side)}",
            Intervention("control", terminal, "" if side == holder else side),
            on=side == holder,
        )
        for side in setup.sides
    )
    return Inspection(setup.terminals[terminal].title, f"Strength {match.terminal_strength(terminal)}", switches)


def _set_open(match: Match, door: str, value: str) -> None:
    """To shut a door is also to mend it, and to take it from whoever holds it."""
    world, bit = match.world, match.grid.door_bit[door]
    world.open_doors ^= bit
    world.smashed_doors &= ~bit
    for model in world.models.values():
        model.holding &= ~bit
    match.record("designer-door", door=door, change="open" if value == ON else "shut")


def _set_locked(match: Match, door: str, value: str) -> None:
    match.world.locked_doors ^= match.grid.door_bit[door]
    match.record("designer-door", door=door, change="lock" if value == ON else "unlock")


def _set_control(match: Match, terminal: str, side: str) -> None:
    """It counts as hacked, but makes no noise. The programs that its last owner left in it are discarded."""
    world = match.world
    for held in match.secrets.garrisons.pop(terminal, ()):
        network.discard(match, held)
    match.record("designer-terminal", terminal=terminal, side=side or world.control[terminal], given=bool(side))
    if not side:
        del world.control[terminal]
        return
    world.control[terminal] = side
    if terminal not in world.progress[side].hacked:
        world.progress[side].hacked += (terminal,)
    hacker = match.secrets.networks[side].hacker or WHOLE_SIDE
    match.script.signal("terminal-taken", side, hacker, team=match.setup.teams_of(side), terminal=terminal)


DOOR_DEEDS: Mapping[str, Deed] = {"open": _set_open, "locked": _set_locked}
TERMINAL_DEEDS: Mapping[str, Deed] = {"control": _set_control}

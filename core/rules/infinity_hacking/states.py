"""Entering and leaving states, and the programs that stop with them."""

from core.play.tabletop.state import FOREVER, Timed
from core.rules.infinity_hacking.state import DISABLED, ISOLATED, MASKED, POSSESSED, Play, Running, Trooper


def enter(match: Play, trooper: Trooper, state: Timed) -> None:
    """Nothing happens to one that is in that state already, and for as long."""
    if (had := trooper.state(state.name)) and had.until >= state.until:
        return
    if state.name == POSSESSED:
        trooper.side, trooper.own_order = match.setup.rival(trooper.owner) or trooper.owner, False
        match.drop_markers(trooper)
    trooper.gain(state)
    turns = 0 if state.until == FOREVER else state.until - match.world.clock + 1
    match.record("state", model=trooper.id, at=match.at(trooper), state=state.name, turns=turns)
    if state.name in (DISABLED, ISOLATED, POSSESSED):
        hang_up(match, trooper)


def end(match: Play, trooper: Trooper, *names: str) -> None:
    for state in trooper.lose(*names) if trooper.states else ():
        if state.name == POSSESSED:
            trooper.side = trooper.owner
        match.record("state-ends", model=trooper.id, at=match.at(trooper), state=state.name)


def stop(match: Play, kept: dict[str, Running], hacker: str) -> None:
    """Whatever that Hacker has running there."""
    if running := kept.pop(hacker, None):
        match.record("program-off", model=hacker, program=running.program)


def hang_up(match: Play, hacker: Trooper) -> None:
    """Ends its Supportware, of which Cybermask is one."""
    stop(match, match.world.support, hacker.id)
    end(match, hacker, MASKED)


def expire(match: Play) -> None:
    """As a Player Turn ends."""
    world = match.world
    for trooper in match.models.values():
        trooper.searched = trooper.own_order = False
        if trooper.states and trooper.place == "board":
            end(match, trooper, *[state.name for state in trooper.states if state.until <= world.clock])
    for kept in (world.support, world.noise):
        for hacker in [hacker for hacker, running in kept.items() if running.until <= world.clock]:
            stop(match, kept, hacker)

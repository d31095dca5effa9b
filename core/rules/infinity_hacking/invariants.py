"""What is true of every state, unless a save is damaged or a rule is wrong."""

from collections.abc import Iterator

from core.rules.infinity_hacking import network
from core.rules.infinity_hacking.profiles import profile
from core.rules.infinity_hacking.programs import ProgramCard
from core.rules.infinity_hacking.state import ENDED_BY_ENGINEER, MASKED, POSSESSED, TARGETED, Trooper, View

_STATES = {*ENDED_BY_ENGINEER, MASKED, POSSESSED, TARGETED}


def faults(view: View) -> Iterator[str]:
    world, sides = view.world, ("", *view.setup.sides)
    if world.first not in sides or world.active not in sides or min(world.pool, world.clock) < 0:
        yield "its Player Turn or its Order Pool is impossible"
    for hacker, running in (*world.support.items(), *world.noise.items()):
        if hacker not in view.models or not view.cards.find(running.program, ProgramCard):
            yield "a program is running that cannot be"
    if any(hacker in view.models and not network.is_online(view.models[hacker]) for hacker in world.support):
        yield "Supportware has outlasted its Hacker"
    if any(running.target not in view.grid.cell_named for running in world.noise.values()):
        yield "White Noise lies where there is no floor"
    if len({skill.model for skill in world.reactions}) < len(world.reactions) or len(world.declared) > 2:
        yield "an Order has too many skills or AROs"
    for trooper in view.models.values():
        yield from _trooper_faults(view, trooper)


def _trooper_faults(view: View, trooper: Trooper) -> Iterator[str]:
    if trooper.lost < 0 or (trooper.is_intact and trooper.lost >= profile(view, trooper).card.wounds):
        yield f"{trooper.id} has lost an impossible number of Wounds"
    if any(state.name not in _STATES for state in trooper.states):
        yield f"{trooper.id} is in a state that the game lacks"
    if trooper.owner not in view.setup.sides or (trooper.is_possessed and not trooper.has(POSSESSED)):
        yield f"{trooper.id} is on the wrong side"
    if trooper.partner and trooper.partner not in view.models:
        yield f"{trooper.id} has a Pilot or a TAG that is not in the game"

"""The order of play (HI-TURN-1 to HI-TURN-3). Each step's rule does one thing, and moves `step` on when it is done."""

from collections.abc import Callable, Mapping

from core.play.decisions import Steps
from core.rules.human_interface import activation, cyberwarfare, deployment, network, objectives, opfor
from core.rules.human_interface.position import Match
from core.rules.human_interface.state import Step


def set_up(match: Match) -> Steps[None]:
    yield from deployment.deploy(match)
    yield from network.fill_hand(match, match.setup.side)
    match.world.turn, match.world.step = 1, "startup"


def startup(match: Match) -> Steps[None]:
    """With a clean network there is nothing to test for (X-3)."""
    match.record("turn", turn=match.world.turn)
    match.world.step = "check-resources"
    yield from ()


def initiative(match: Match) -> Steps[None]:
    """In co-op the players always have it (HI-TURN-4)."""
    match.world.step = "refill"
    yield from ()


def clean_up(match: Match) -> Steps[None]:
    """Doors shut, but no lock changes (HI-CLEAN-1 to HI-CLEAN-4, R-13)."""
    world = match.world
    objectives.check_for_the_end(match)
    if world.results:
        return
    shut = [door for door, bit in match.grid.door_bit.items() if bit & world.open_doors]
    match.record("clean-up", doors=shut, alarms=sum(world.alarms.values()))
    world.open_doors = 0
    world.alarms, world.not_watching = {}, ()
    for model in (*world.models.values(), *world.extracted.values()):
        model.activated = model.reacted = False
    world.turn, world.step = world.turn + 1, "startup"
    yield from ()


RULES: Mapping[Step, Callable[[Match], Steps[None]]] = {
    "set-up": set_up,
    "startup": startup,
    "check-resources": network.check_resources,
    "initiative": initiative,
    "refill": cyberwarfare.refill,
    "cyberwarfare": cyberwarfare.take_action,
    "activations": activation.activations,
    "last-doors": activation.last_doors,
    "opfor-order": opfor.operations,
    "opfor-rest": opfor.operations,
    "reinforcements": deployment.reinforcements,
    "clean-up": clean_up,
}

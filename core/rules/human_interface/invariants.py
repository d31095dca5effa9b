"""What is true of every state that the rules can reach."""

from collections import Counter
from collections.abc import Iterator

from core.rules.human_interface.network import SPACES
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.state import OPFOR, Secrets, State, World


def faults(setup: Setup, state: State) -> Iterator[str]:
    yield from _model_faults(setup, state.world)
    yield from _board_faults(setup, state.world)
    yield from _card_faults(setup, state.world, state.secrets)


def _model_faults(setup: Setup, world: World) -> Iterator[str]:
    for model_id, model in (world.models | world.extracted).items():
        known = setup.name(model_id) and all(item in setup.cards for item in model.equipment)
        if not known or model.id != model_id or model.side not in (setup.side, OPFOR):
            yield f"{model_id} is not one of this game's models"
        profile = setup.profile(model.card, model.equipment)
        most = profile.card.opfor_wounds if model.side == OPFOR else profile.wounds[model.crippled]
        if not model.standing <= model.wounds <= most:
            yield f"{model_id} has {model.wounds} wounds"
        if model.cell not in setup.grid.name_of:
            yield f"{model_id} is off the board"
    cells = Counter(model.cell for model in world.models.values() if model.standing and model.id != world.moving)
    if any(count > 1 for count in cells.values()):
        yield "two models share a square"
    activation = world.activation
    if activation and not (
        activation.model in world.models and 0 <= activation.action_points <= 3 and activation.steps_left >= 0
    ):
        yield "the activation under way is impossible"


def _board_faults(setup: Setup, world: World) -> Iterator[str]:
    if (world.open_doors | world.locked_doors) & ~setup.grid.all_doors:
        yield "it has more doors than the mission"
    if not 0 <= world.turn <= (setup.mission.turn_limit or world.turn):
        yield f"it is turn {world.turn}"
    for noun, named, known in (
        ("area", world.alarms, setup.grid.area_cells),
        ("terminal", world.control, setup.terminals),
        ("marker", world.secured, setup.marker_cells),
        ("objective", world.objectives_met, [objective.id for objective in setup.mission.objectives]),
        ("side", world.results, [setup.side]),
    ):
        yield from (f"the mission has no {noun} “{name}”" for name in named if name not in known)


def _card_faults(setup: Setup, world: World, secrets: Secrets) -> Iterator[str]:
    if Counter(world.cando) - Counter(setup.cando_deck):
        yield "the CanDo deck has cards that are not its own"
    if list(secrets.networks) != [setup.side]:
        yield "the team has no network"
    for network in secrets.networks.values():
        installed = [card for held in network.spaces if held for card in held.cards]
        if sorted(network.pile.deck + network.pile.discards + network.hand + installed) != sorted(setup.program_deck):
            yield "the team's programs do not add up to its deck"
        if network.resources < 0 or len(network.spaces) != len(SPACES) or network.hacker not in ("", *setup.recruits):
            yield "the team's network is impossible"
    pile, dealt = secrets.opfor_programs, [held.program for stack in secrets.defenders.values() for held in stack]
    if sorted(pile.deck + pile.discards + dealt) != sorted(setup.opfor_program_deck):
        yield "the OPFOR's programs do not add up to their deck"

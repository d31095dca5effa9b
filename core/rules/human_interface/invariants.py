"""What is true of every state that the rules can reach."""

from collections import Counter
from collections.abc import Iterable, Iterator

from core.rules.human_interface import harm
from core.rules.human_interface.cyber.terminals import spare_defenders
from core.rules.human_interface.position import Position
from core.rules.human_interface.secrets import FACE_DOWN, SPACES, Secrets
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.state import OPFOR, State, World
from core.rules.human_interface.teams import CYBERPSYCHOSIS


def faults(setup: Setup, state: State) -> Iterator[str]:
    yield from _model_faults(Position(setup, state.world))
    yield from _board_faults(setup, state.world)
    yield from _deck_faults(setup, state.world, state.secrets)
    yield from _program_faults(setup, state.world, state.secrets)


def _model_faults(position: Position) -> Iterator[str]:
    setup, world = position.setup, position.world
    for model_id, model in world.everyone.items():
        if not setup.name(model_id) or model.id != model_id or model.side not in setup.every_side:
            yield f"{model_id} is not one of this game's models"
        if not model.standing <= model.wounds <= harm.full_wounds(position, model):
            yield f"{model_id} has {model.wounds} wounds"
        if not 0 <= model.cybershock <= CYBERPSYCHOSIS - (model.role != "cyberpsycho"):
            yield f"{model_id} has {model.cybershock} Cybershock"
        if model.cell not in setup.grid.name_of:
            yield f"{model_id} is off the board"
        if model.group is not None and not 0 <= model.group < len(world.protocol):
            yield f"{model_id} is of no group"
    cells = Counter(model.cell for model in world.models.values() if model.standing and model.id != world.moving)
    if any(count > 1 for count in cells.values()):
        yield "two models share a square"
    activation = world.activation
    if activation and not (0 <= activation.action_points <= activation.gained <= 3 and activation.steps_left >= 0):
        yield "the activation under way is impossible"


def _board_faults(setup: Setup, world: World) -> Iterator[str]:
    if (world.open_doors | world.locked_doors) & ~setup.grid.all_doors or world.smashed_doors & ~world.open_doors:
        yield "its doors are not the mission's"
    if not 0 <= world.turn <= (setup.mission.turn_limit or world.turn):
        yield f"it is turn {world.turn}"
    if len(world.protocol) != len(setup.mission.opposition) or list(world.progress) != list(setup.sides):
        yield "its sides are not the mission's"
    everyone, goals = world.everyone, [objective.id for objective in setup.mission.objectives]
    references: list[tuple[str, Iterable[object], Iterable[object]]] = [
        ("area", world.alarms, setup.grid.area_cells),
        ("terminal", world.control, setup.terminals),
        ("marker", [*world.carriers, *world.dropped], setup.marker_cells),
        ("model", [*world.carriers.values(), *(mine.layer for mine in world.mines)], everyone),
        (
            "square",
            [*world.dropped.values(), *(thing.cell for thing in world.mines), *(pile.cell for pile in world.loot)],
            setup.grid.name_of,
        ),
        ("objective", [goal for progress in world.progress.values() for goal in progress.met], goals),
        ("side", [*world.results, *world.queue, *world.real_world_order, *world.control.values()], setup.sides),
    ]
    for noun, named, known in references:
        yield from (f"the mission has no {noun} “{name}”" for name in named if name not in known)


def _deck_faults(setup: Setup, world: World, secrets: Secrets) -> Iterator[str]:
    if len(set(setup.cando_values)) < 2 or Counter(world.cando) - Counter(setup.cando_deck):
        yield "the CanDo deck is not a sound one"
    out_of_deck = {deck: [card] for deck, (card, _) in world.in_force.items()}
    out_of_deck["adrenaline"] = [card for model in world.everyone.values() for card in model.adrenaline]
    for deck in ("adrenaline", *setup.event_decks):
        if sorted(world.decks[deck].cards() + out_of_deck.get(deck, [])) != sorted(setup.deck(deck)):
            yield f"the cards of the {deck} deck do not add up"
    if sorted([*secrets.agenda_deck.cards(), *secrets.agendas.values()]) != sorted(setup.deck("secret-agenda")):
        yield "the Secret Agendas do not add up"


def _program_faults(setup: Setup, world: World, secrets: Secrets) -> Iterator[str]:
    if list(secrets.networks) != list(setup.sides):
        yield "a team has no network"
    installed = [held for tn in secrets.networks.values() for held in tn.spaces if held]
    for stacks in (secrets.garrisons, *secrets.defenders.values()):
        installed += [held for stack in stacks.values() for held in stack]
    if sum(held.program == FACE_DOWN for held in installed) != secrets.unseen_defenders():
        yield "a program in play is no card"
    installed = [held for held in installed if held.program != FACE_DOWN]
    for side, deck in setup.program_decks.items():
        hand = secrets.networks[side].hand if side in secrets.networks else []
        in_play = [card for held in installed if held.owner == side for card in held.cards]
        if sorted(secrets.programs[side].cards() + hand + in_play) != sorted(deck):
            yield f"the programs of {setup.side_name(side)} do not add up to their deck"
        elif side == OPFOR and spare_defenders(setup, secrets) < 0:
            yield "the terminals hold more defenders than there are"
    for side, tn in secrets.networks.items():
        hacker = world.models.get(tn.hacker)
        if (
            tn.resources < 0
            or len(tn.spaces) < SPACES
            or (tn.hacker and not (hacker and hacker.standing and hacker.side == side))
        ):
            yield f"the network of {setup.side_name(side)} is impossible"

"""What is true of every state, unless a save is damaged or a rule is wrong."""

from collections import Counter
from collections.abc import Iterator

from core.content.cards import ItemCard, ModelCard
from core.play.refereeing.terms import NEUTRAL, OPPOSITION
from core.play.tabletop.position import AnyPosition
from core.play.tabletop.state import Model


def faults(position: AnyPosition) -> Iterator[str]:
    """The game's own are looked for only in a state that has none of these."""
    found = [*_world_faults(position), *(f for each in position.models.items() for f in _model_faults(position, *each))]
    yield from found or position.setup.rulebook.faults(position)


def _world_faults(position: AnyPosition) -> Iterator[str]:
    setup, world, sides = position.setup, position.world, position.setup.sides
    if tuple(world.progress) != sides or (world.results and world.results.keys() != set(sides)):
        yield "its sides are not the mission's"
    if (world.open_doors | world.locked_doors) & ~position.grid.all_doors:
        yield "it has doors that the board lacks"
    if world.turn < 0 or (world.acting and world.acting not in world.models):
        yield "its round or its acting model is impossible"
    if world.deployed and not setup.recruits.keys() <= world.models.keys():
        yield "a member is missing"
    if any(terminal not in setup.terminal_cells or side not in sides for terminal, side in world.control.items()):
        yield "a terminal is held that cannot be"
    if world.script.flags and not set(world.script.flags) <= {effect.flag for effect in setup.mission.effects()}:
        yield "a flag is set that no rule sets"
    if any(models > 1 for models in Counter(model.cell for model in position.on_board()).values()):
        yield "two models share a square"
    yield from _marker_faults(position)


def _marker_faults(position: AnyPosition) -> Iterator[str]:
    world = position.world
    if not {*world.carriers, *world.dropped} <= position.setup.marker_cells.keys():
        yield "a marker has been moved that the board lacks"
    carriers = (world.models.get(model) for model in world.carriers.values())
    if not all(model and (model.standing or model.place == "left") for model in carriers):
        yield "a marker is carried by someone who cannot carry it"
    if any(cell not in position.grid.area_of for cell in world.dropped.values()):
        yield "a marker lies where there is no floor"


def _model_faults(position: AnyPosition, name: str, model: Model) -> Iterator[str]:
    setup, cards = position.setup, position.cards
    if name != model.id or model.side not in (*setup.sides, OPPOSITION, NEUTRAL):
        yield f"{name} has the wrong id or side"
    if not cards.find(model.card, ModelCard) or not all(cards.find(item, ItemCard) for item in model.equipment):
        yield f"{name} has a card that the game lacks"
    if model.group is not None and not 0 <= model.group < len(setup.opposition):
        yield f"{name} is of a group that the mission lacks"
    if model.standing and model.place != "board":
        yield f"{name} is standing, but is not on the board"
    never_placed = model.cell == 0 and model.place in ("reserve", "gone")
    if model.cell not in position.grid.area_of and not never_placed:
        yield f"{name} has no floor under it"

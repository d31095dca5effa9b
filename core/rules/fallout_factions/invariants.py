"""What is true of every state of this game."""

from collections.abc import Iterator

from core.rules.fallout_factions.cards import ChemCard
from core.rules.fallout_factions.state import EXHAUSTED, Position
from core.rules.fallout_factions.stores import LOCATIONS, MOST_DOSES, WASTELAND
from core.rules.fallout_factions.wounds import body


def faults(position: Position) -> Iterator[str]:
    world, setup = position.world, position.setup
    if tuple(world.crews) != setup.sides or not world.models.keys() <= setup.recruits.keys():
        yield "its crews are not the mission's"
        return
    yield from _turn_faults(position)
    if not set(world.searches) <= setup.marker_cells.keys() or not set(world.radiation) <= position.grid.area_of.keys():
        yield "it has a token that the board lacks"
    if world.location not in (WASTELAND, *LOCATIONS) or not world.marks.keys() <= setup.terminal_cells.keys():
        yield "it has a Location or a terminal that the game lacks"
    for side, crew in world.crews.items():
        if not all(position.cards.find(chem, ChemCard) and 0 < n <= MOST_DOSES for chem, n in crew.chems.items()):
            yield f"{side} has impossible chems"
        if min(crew.ploys, crew.scouting, crew.caps, crew.parts) < 0:
            yield f"{side} has spent what it never had"
    yield from _model_faults(position)


def _turn_faults(position: Position) -> Iterator[str]:
    world, sides = position.world, position.setup.sides
    if not {world.up, world.initiative, *world.passed} <= {"", *sides} or world.up in world.passed:
        yield "the turn is with a crew that cannot have it"
    if world.turn and not world.up and len(world.passed) < len(sides):
        yield "a round has ended before each crew passed"
    if world.scouting and world.turn:
        yield "models are scouting ahead after the first round has begun"
    if not {*world.active.followers, *world.active.charged} <= world.models.keys():
        yield "its turn names a model that the game lacks"


def _model_faults(position: Position) -> Iterator[str]:
    for name, model in position.models.items():
        now = body(position, model)
        if not (0 <= model.fatigue <= EXHAUSTED and 0 <= model.harm <= now.harm_limit and model.injuries >= 0):
            yield f"{name} has impossible Fatigue, Harm or Injuries"
        if model.standing and (now.incapacitated or model.fate):
            yield f"{name} is standing, but should have left play"

"""Who is Engaged, who commands whom, what a shooter sees, and where the radiation is."""

from typing import NamedTuple

from core.board.bits import Cell, Cells
from core.rules.fallout_factions.profile import profile
from core.rules.fallout_factions.state import Fighter, Position

RADIATION_RANGE = 3
_INSPIRING = 2


class Aspect(NamedTuple):
    """How a visible target looks to a shooter."""

    hindrance: str
    """Why it is not Wide Open, if it is not."""
    screens: list[Fighter]
    """Its friends that make it Obscured."""


def enemy_cells(position: Position, side: str) -> Cells:
    cells = 0
    for model in position.models.values():
        if model.standing and model.side != side:
            cells |= 1 << model.cell
    return cells


def is_engaged(position: Position, model: Fighter) -> bool:
    return bool(position.beside(model.cell) & enemy_cells(position, model.side))


def opponents(position: Position, model: Fighter) -> list[Fighter]:
    """Those that it is Engaged with."""
    return position.among(position.enemies(model.side), position.beside(model.cell))


def control_inches(position: Position, model: Fighter) -> int:
    own = profile(position, model)
    inches = own.stats["Charisma"] + (_INSPIRING if "Inspirational" in own.perks else 0)
    if model.states:
        inches *= 2 if model.state("Double Control Area") else 1
        inches += sum(state.amount for state in model.states if state.name.startswith("Control Area"))
    return inches


def control_area(position: Position, model: Fighter) -> Cells:
    return position.terrain.within(model.cell, control_inches(position, model))


def at_command(position: Position, model: Fighter) -> list[Fighter]:
    """The Unengaged friends in its Control Area that can still take a Fatigue."""
    near = position.among(position.standing(model.side), control_area(position, model) & ~(1 << model.cell))
    enemies = enemy_cells(position, model.side) if near else 0
    return [friend for friend in near if not friend.exhausted and not position.beside(friend.cell) & enemies]


def patrons(position: Position, model: Fighter, perk: str, among: list[Fighter] | None = None) -> list[Fighter]:
    """Those that have a Perk, and have it in their Control Area. By default they are among its standing friends."""
    friends = position.standing(model.side) if among is None else among
    holders = (friend for friend in friends if perk in profile(position, friend).perks)
    return [friend for friend in holders if control_area(position, friend) >> model.cell & 1]


def aspect(position: Position, origin: Cell, target: Fighter) -> Aspect:
    line = position.grid.between(origin, target.cell)
    crossed = [model for model in position.models.values() if line >> model.cell & 1 and model.standing]
    if screens := [model for model in crossed if model.side == target.side]:
        return Aspect("Obscured", screens)
    return Aspect("Behind a model" if crossed else shelter(position, origin, target.cell), [])


def shelter(position: Position, origin: Cell, target: Cell) -> str:
    """What of the board keeps a square from being Wide Open."""
    if position.terrain.has_cover(origin, target):
        return "In cover"
    doors = position.world.open_doors
    clipped = not position.sight(origin) >> target & 1 or position.terrain.clips_corner(origin, target, doors)
    return "Behind a corner" if clipped else ""


def at_terminals(position: Position) -> Cells:
    """In a Retrieval Run nobody shoots from these cells, and shots at them are Unlucky."""
    cells = 0
    if position.options.retrieval_run:
        for terminal in position.setup.terminal_cells.values():
            cells |= position.at_hand(terminal)
    return cells


def is_at_a_terminal(position: Position, cell: Cell) -> bool:
    return position.options.retrieval_run and bool(position.terminals_at(cell))


def rads(position: Position, model: Fighter) -> int:
    """How many Radiation tokens lower its Endurance."""
    tokens = position.world.radiation
    if not tokens or "Power Armor" in profile(position, model).perks or model.state("Ignore radiation"):
        return 0
    near = position.terrain.within(model.cell, RADIATION_RANGE)
    return sum(near >> token & 1 for token in tokens)


def stat(position: Position, model: Fighter, name: str) -> int:
    """As it now stands."""
    value = profile(position, model).stats[name]
    if name == "Endurance":
        return max(1, value - rads(position, model))
    if model.states and name == "Luck":
        return value + 1 if model.state("Control Area and Luck") else value
    if model.states and name == "Health" and (dose := model.state("Health")):
        return value + dose.amount
    return value

"""Who is whose friend and enemy, and who is Engaged."""

from core.board.bits import Cells
from core.play.refereeing.terms import NEUTRAL, OPPOSITION
from core.rules.dice_tiers.state import Fighter, State, View


def allegiance(view: View, model: Fighter) -> str:
    """The side that it fights for at this moment."""
    return view.world.activation.side if model.id == view.world.acting else model.side


def has_player(view: View, model: Fighter) -> bool:
    return allegiance(view, model) in view.setup.sides


def squad_models(view: View) -> list[Fighter]:
    return [model for model in view.models.values() if model.standing and model.side not in (OPPOSITION, NEUTRAL)]


def foes(view: View, model: Fighter) -> list[Fighter]:
    """Hostiles fight the squads. So does a Coworker, once it has been attacked."""
    side = allegiance(view, model)
    if side in (OPPOSITION, NEUTRAL):
        calm = model.side == NEUTRAL and not model.state(State.PROVOKED)
        return [] if calm else [other for other in squad_models(view) if other is not model]
    return [
        other
        for other in view.models.values()
        if other.standing
        and other.side != side
        and (other.side != NEUTRAL or (other.states and other.state(State.PROVOKED)))
        and other is not model
    ]


def targets(view: View, model: Fighter) -> list[Fighter]:
    """Whom a player may have it attack: its foes, and any Coworker."""
    side = allegiance(view, model)
    return [other for other in view.models.values() if other.standing and other.side != side and other is not model]


def friends(view: View, model: Fighter) -> list[Fighter]:
    return [other for other in view.standing(model.side) if other is not model]


def friends_within(view: View, model: Fighter, inches: int) -> list[Fighter]:
    return view.among(friends(view, model), view.beside(model.cell) if inches == 1 else near(view, model, inches))


def near(view: View, model: Fighter, inches: int) -> Cells:
    return view.terrain.within(model.cell, inches)


def engaged_with(view: View, model: Fighter) -> list[Fighter]:
    return view.among(foes(view, model), view.beside(model.cell))


def contact_with(view: View, models: list[Fighter]) -> Cells:
    """The cells that are beside any of them."""
    cells = 0
    for model in models:
        cells |= view.beside(model.cell)
    return cells

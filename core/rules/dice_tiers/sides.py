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
    return foes_among(view, model, [other for other in view.models.values() if other.standing])


def foes_among(view: View, model: Fighter, others: list[Fighter]) -> list[Fighter]:
    """Hostiles fight the squads. So does a Coworker, once it has been attacked."""
    side = allegiance(view, model)
    if side not in (OPPOSITION, NEUTRAL):
        return [m for m in others if m.side != side and m is not model and not is_calm(m)]
    return [] if is_calm(model) else [m for m in others if m.side not in (OPPOSITION, NEUTRAL) and m is not model]


def is_calm(model: Fighter) -> bool:
    """Whether it is a Coworker that nobody has attacked."""
    return model.side == NEUTRAL and not (model.states and model.state(State.PROVOKED))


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
    beside = view.beside(model.cell)
    others = [other for other in view.models.values() if other.standing and beside >> other.cell & 1]
    return others and foes_among(view, model, others)

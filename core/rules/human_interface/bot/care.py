"""How the scripted bot looks after the wounded and the fallen."""

from core.board.bits import Cell, Cells, first
from core.rules.human_interface.bot import cards
from core.rules.human_interface.position import Position
from core.rules.human_interface.profile import Ability
from core.rules.human_interface.real_world import skills
from core.rules.human_interface.state import Activation, Model
from core.rules.human_interface.view import SideView

_WORTH_A_DETOUR = 2.5
"""Reviving is, and so is treating someone Crippled. A flesh wound is not."""


def bedside(view: SideView, model: Model, activation: Activation, reach: Cells) -> Cell | None:
    """A square in reach from which to treat the friend who needs it most, with the action points that would be left."""
    best, best_value = None, _WORTH_A_DETOUR
    for ability in view.recall(_treatments, model, model.adrenaline):
        rule = ability.rule
        if ability.key in activation.done:
            continue
        if skills.uses_left(model, ability) == 0 or rule.cost.get("ap", 0) >= activation.action_points:
            continue
        for friend in view.world.models.values():
            if friend.side == model.side and friend is not model and friend.standing == (rule.on == "patient"):
                value = sum(cards.plain_value(view, friend, effect) for effect in rule.do)
                near = view.beside(friend.cell) | 1 << friend.cell
                if value > best_value and near & reach and not near >> model.cell & 1:
                    best, best_value = first(view.beside(friend.cell) & reach or near & reach), value
    return best


def _treatments(position: Position, model: Model, adrenaline: tuple[str, ...]) -> list[Ability]:
    return [ability for ability in skills.usable(position, model).values() if ability.rule.on in ("patient", "fallen")]

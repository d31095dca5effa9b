"""How the scripted bot looks after the wounded, the fallen and anyone under escort."""

from core.board.bits import Cell, Cells, first
from core.rules.human_interface.bot import cards
from core.rules.human_interface.bot.plan import union
from core.rules.human_interface.bot.routes import Route
from core.rules.human_interface.real_world import movement, skills
from core.rules.human_interface.state import Activation, Model
from core.rules.human_interface.view import SideView

_WORTH_A_DETOUR = 2.5
"""Reviving is, and so is treating someone Crippled. A flesh wound is not."""
_STEPS_FOR_SAFETY = 4
"""How much ground someone under escort gives up to stay out of danger."""


def bedside(view: SideView, model: Model, activation: Activation, reach: Cells) -> Cell | None:
    """A square in reach from which to treat the friend who needs it most, with the action points that would be left."""
    best, best_value = None, _WORTH_A_DETOUR
    for ability in skills.usable(view, model).values():
        rule = ability.rule
        if rule.on not in ("patient", "fallen") or ability.key in activation.done:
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


def shelter(view: SideView, ward: Model, way: Route | None, reach: Cells, furthest: Cell) -> Cell:
    """The furthest square on its way that is out of danger, unless that is too far back or its goal is in reach."""
    lead = way.field.distance(reach) if way else None
    if way is None or not lead:
        return furthest
    safe = way.field.nearest(reach & way.field.within(lead + _STEPS_FOR_SAFETY) & ~_in_danger(view, ward))
    return ward.cell if safe >> ward.cell & 1 else first(safe) if safe else furthest


def _in_danger(view: SideView, ward: Model) -> Cells:
    """Where an enemy could close in and attack without coming upon one of the escort first."""
    escort, danger = union(1 << model.cell for model in view.characters(ward.side)), 0
    for enemy in view.enemies(ward.side):
        field = view.field(1 << enemy.cell, view.grid.all_doors)
        weapons = view.profile(enemy).weapons.values()
        threat = movement.allowance(view, enemy, 0) + max((weapon.effective_range for weapon in weapons), default=1)
        danger |= field.within(min(threat, field.distance(escort) or threat))
    return danger

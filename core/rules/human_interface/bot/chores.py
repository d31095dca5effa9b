"""What the scripted bot does for free: working doors, passing and looting things, and dragging a friend."""

from collections.abc import Sequence

from core.board.bits import Doors
from core.play.decisions import Answer, Decision, Offer
from core.rules.human_interface import teams
from core.rules.human_interface.bot.plan import Plan
from core.rules.human_interface.cards import Equipment, Weapon
from core.rules.human_interface.state import OPFOR, Activation, Model
from core.rules.human_interface.view import SideView

_WITHIN_EARSHOT = 12
"""The range at which an enemy is a reason to shut a door."""


def work_doors(view: SideView, decision: Decision) -> Answer:
    """From its terminals, it shuts doors when an enemy is near, and locks them if the enemy has no key."""
    enemies = view.enemies(view.side)
    keyless = any(enemy.side != OPFOR or not view.rules.master_key for enemy in enemies)
    for offer in decision.offers:
        if offer.verb == "lock" and keyless:
            return offer.answers()[0]
        for door in offer.targets if offer.verb == "shut" else ():
            if keyless or _screens(view, view.grid.door_bit[door], enemies):
                return Answer("shut", door)
    return Answer("end")


def before_ending(view: SideView, model: Model, activation: Activation, decision: Decision) -> Answer:
    """Shuts a door on an enemy who has yet to shoot, or passes on what a friend could use better."""
    for offer in decision.offers:
        if offer.verb == "shut" and not _friends_may_shoot(view, model):
            for door in offer.targets:
                if _screens(view, view.grid.door_bit[door], view.enemies(view.side)):
                    return Answer("shut", door)
        elif offer.verb == "exchange":
            for partner in offer.targets:
                if _gift(view, model, view.world.models[partner], activation):
                    return Answer("exchange", partner)
    return Answer("end")


def exchange(view: SideView, decision: Decision) -> Answer:
    models, activation = view.world.models, view.world.activation
    gift = activation and _gift(view, models[decision.actor], models[decision.about["partner"]], activation)
    return gift if gift and decision.offer_of(gift) else Answer("done")


def loot(view: SideView, decision: Decision) -> Answer:
    """Takes what costs something. It swaps only for a dearer thing that does the same job, or to arm itself."""
    model, cards = view.world.models[decision.actor], view.setup.cards

    def gain(offer: Offer) -> tuple[bool, int]:
        found, given = cards.get(next(iter(offer.targets)), Equipment), cards.find(offer.using, Equipment)
        explosive = isinstance(found, Weapon) and found.explosive
        if not explosive and any(item.card == found.id for item in model.equipment):
            return False, 0
        arms_it = isinstance(found, Weapon) and not explosive and not view.profile(model).weapons
        if given and not _replaces(found, given):
            return arms_it, 0
        return arms_it, (found.cost or 0) - (given.cost or 0 if given else 0)

    best = max((offer for offer in decision.offers if offer.verb != "done"), key=gain, default=None)
    return best.answers()[0] if best and gain(best) > (False, 0) else Answer("done")


def to_drag(plan: Plan, model: Model, decision: Decision) -> Model | None:
    """A stunned friend in an enemy's sight, or a fallen hacker whom nobody could safely tend there."""
    view = plan.view
    for offer in decision.offered("drag"):
        for friend in (view.world.models[each] for each in offer.targets):
            if (friend.standing or friend is plan.fallen_hacker()) and view.enemies_in_sight(friend):
                return friend
    return None


def _screens(view: SideView, door: Doors, enemies: Sequence[Model]) -> bool:
    """Whether shutting it would hide a friend from an enemy who is near, or from where that enemy could step."""
    grid, open_doors = view.grid, view.world.open_doors
    waiting = [enemy.cell for enemy in enemies if not enemy.activated]
    for friend in view.team(view.side) if waiting else ():
        if hidden := grid.sight(friend.cell, open_doors) & ~grid.sight(friend.cell, open_doors & ~door):
            for cell in waiting:
                near = grid.range(cell, friend.cell) <= _WITHIN_EARSHOT
                if near and view.field(1 << cell, grid.all_doors).within(4) & hidden:
                    return True
    return False


def _friends_may_shoot(view: SideView, model: Model) -> bool:
    waiting = (friend for friend in view.characters(view.side) if not friend.activated and friend is not model)
    return any(map(view.enemies_in_sight, waiting))


def _gift(view: SideView, model: Model, partner: Model, activation: Activation) -> Answer | None:
    """A marker goes on with someone who has yet to move, and a spare weapon to someone who has none."""
    if view.world.carriers and not (partner.activated or partner.stunned or partner.crippled):
        carried = [marker for marker, carrier in view.world.carriers.items() if carrier == model.id]
        if carried and (plan := Plan(view)).errand_of(model) and plan.may_carry(partner) and not plan.is_vital(partner):
            return Answer("hand-over", carried[0])
    weapons = view.profile(model).weapons
    if len(weapons) < 2 or view.profile(partner).weapons:
        return None
    spare = min(weapons.values(), key=lambda weapon: (not weapon.close_combat, weapon.effective_damage))
    load = [*(view.setup.cards.get(item.card, Equipment) for item in partner.equipment), spare]
    fits = not any(True for _ in teams.carrying_faults(view.profile(partner).card, load))
    loose = not spare.implanted and f"passed {spare.id}" not in activation.done
    return Answer("give", spare.id) if fits and loose and _is_within_limits(view, model) else None


def _is_within_limits(view: SideView, model: Model) -> bool:
    load = [view.setup.cards.get(item.card, Equipment) for item in model.equipment]
    return not any(True for _ in teams.carrying_faults(view.profile(model).card, load))


def _replaces(new: Equipment, old: Equipment) -> bool:
    if isinstance(new, Weapon) and isinstance(old, Weapon):
        alike = (new.close_combat, new.explosive) == (old.close_combat, old.explosive)
        return alike and new.effective_damage >= old.effective_damage
    return new.kind == old.kind and new.type == old.type

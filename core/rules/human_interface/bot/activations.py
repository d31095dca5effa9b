"""What the scripted bot does with an activation."""

from core.board.bits import Cell, first, members
from core.play.decisions import Answer, Decision
from core.rules.human_interface.bot import cards, care, chores, fighting, lore, routes
from core.rules.human_interface.bot.footwork import Footwork, reach_of
from core.rules.human_interface.bot.plan import Plan, union
from core.rules.human_interface.bot.routes import Route
from core.rules.human_interface.cards import Weapon
from core.rules.human_interface.real_world import doors, movement
from core.rules.human_interface.state import Activation, Model
from core.rules.human_interface.view import SideView

_CHORES = {"end", "exchange", "shut", "hold", "open", "move"}
_ERRANDS = {"escort", "leave", "secure", "pick-up", "ride", "loot"}
_WORTH_A_GRENADE, _FAIR_SHOT = 0.4, 0.3


def choose_character(view: SideView, decision: Decision) -> Answer:
    """The one in front goes first, to be out of the others' way. Whoever must be protected waits for a clear road."""
    waiting = [view.world.models[model] for model in decision.offers[0].targets]
    if len(waiting) == 1:
        return Answer("activate", waiting[0].id)
    plan = Plan(view)
    for ward in (model for model in waiting if model.role == "neutral"):
        way = routes.route(plan, ward)
        if way and way.steps <= view.stat(ward, "speed") + movement.LATER_MOVE:
            return Answer("activate", ward.id)
    waiting = [model for model in waiting if model.role == "character"] or waiting
    waiting = [model for model in waiting if not plan.is_vital(model)] or waiting
    goal = plan.goal_of(waiting[0]) if len(waiting) > 1 else 0
    front = goal and view.field(goal, view.grid.all_doors).nearest(union(1 << model.cell for model in waiting))
    return Answer("activate", next((model for model in waiting if front >> model.cell & 1), waiting[0]).id)


def act(view: SideView, decision: Decision) -> Answer:
    """Objectives come first. Otherwise it moves up and shoots, with whatever card helps that."""
    model, activation = view.world.models[decision.actor], view.world.activation
    assert activation is not None
    verbs = {offer.verb for offer in decision.offers}
    if "follow-up" in verbs and (follow_up := fighting.best_attack(view, model, decision, "follow-up")[1]):
        return follow_up
    if activation.finished or (verbs <= _CHORES and not activation.action_points):
        return chores.before_ending(view, model, activation, decision)
    plan = Plan(view)
    way = routes.route(plan, model)
    if verbs & _ERRANDS and (errand := _errand(plan, model, activation, decision, way)):
        return errand
    answer = _shot_it_came_for(plan, model, activation, decision, verbs) or Answer("end")
    if activation.action_points and answer.verb == "end":
        answer = _move_or_attack(Footwork(plan, model, activation, decision, way), activation, decision)
    blocked = bool(way and way.locked) and answer.verb != "move" and _at_a_lock(plan, model)
    if "use" in verbs:
        intent = cards.Intent(answer, activation, way.steps if way else 0, blocked)
        answer = cards.best_use(view, model, decision, intent) or answer
    if answer.verb != "end":
        return answer
    spare = decision.offered("force") if blocked else decision.offered("mine") if view.enemies(view.side) else []
    return spare[0].answers()[0] if spare else chores.before_ending(view, model, activation, decision)


def go(view: SideView, model: Model, cell: Cell) -> Answer:
    return Answer("end") if cell == model.cell else Answer("move", view.grid.name_of[cell])


def _errand(plan: Plan, model: Model, activation: Activation, decision: Decision, way: Route | None) -> Answer | None:
    for offer in decision.offers:
        verb = offer.verb
        if verb == "escort" or (verb == "leave" and plan.may_leave(model)):
            return offer.answers()[0]
        if verb == "secure" and (markers := [m for m in offer.targets if not lore.is_trapped(plan.view, m)]):
            return Answer(verb, markers[0])
        if verb == "pick-up" and plan.may_carry(model) and (markers := list(filter(plan.may_pick_up, offer.targets))):
            return Answer(verb, markers[0])
        if verb == "ride" and way and (lifts := way.lifts & reach_of(decision, 1, "ride")):
            return Answer(verb, plan.view.grid.name_of[first(lifts)])
        if verb == "loot" and "looted" not in activation.done:
            return offer.answers()[0]
    return None


def _shot_it_came_for(
    plan: Plan, model: Model, activation: Activation, decision: Decision, verbs: set[str]
) -> Answer | None:
    """Having moved, and with one action point left, it takes a fair shot without weighing the squares again."""
    if activation.action_points != 1 or not activation.moves or "attack" not in verbs or "grenade" in verbs:
        return None
    worth, attack = fighting.best_attack(plan.view, model, decision, "attack")
    return attack if worth >= _FAIR_SHOT and not plan.is_getting_out(model) else None


def _move_or_attack(feet: Footwork, activation: Activation, decision: Decision) -> Answer:
    model, way, view = feet.model, feet.way, feet.plan.view
    if (cell := _arrival(feet)) is not None:
        return go(view, model, cell)
    if model.role == "neutral":
        return go(view, model, feet.run(feet.anywhere).cell)
    if not feet.leaving:
        if (bedside := care.bedside(view, model, activation, feet.reach(1))) is not None:
            return go(view, model, bedside)
        if rescue := _rescue(feet, activation, decision):
            return rescue
    stand = feet.best()
    staying = stand.cell == model.cell
    for offer in decision.offered("grenade") if feet.points == 1 or staying else ():
        blast = fighting.best_throw(view, model, view.setup.cards.get(offer.using, Weapon))[0]
        if blast > max(stand.shot, _WORTH_A_GRENADE):
            return offer.answers()[0]
    if not staying:
        return go(view, model, stand.cell)
    attack = fighting.best_attack(view, model, decision, "aim" if feet.points > 1 else "attack")[1]
    if attack and (stand.shot or not feet.sets_off_alarm(model.cell)):
        return attack
    # A Move opens the doors that it passes through, but not one with an enemy standing right behind it.
    held_up = feet.points and way and not way.locked and 0 < way.steps == feet.field.distance(feet.anywhere)
    return shut[0].answers()[0] if held_up and (shut := decision.offered("open")) else Answer("end")


def _arrival(feet: Footwork) -> Cell | None:
    """A square from which it could leave, or run an errand with an action point in hand."""
    plan, model, way = feet.plan, feet.model, feet.way
    if way is None or feet.lead or not way.steps:
        return None
    goal = way.field.ring(0)
    cells = goal & plan.exits & feet.anywhere if plan.may_leave(model) else 0
    if not cells and feet.points:
        cells = goal & feet.reach(feet.points - 1) & (goal if way.lifts else plan.errands() | plan.leads)
    return feet.run(cells).cell if cells else None


def _rescue(feet: Footwork, activation: Activation, decision: Decision) -> Answer | None:
    """Takes hold of a helpless friend, if a step or two would get both out of sight."""
    view, model = feet.plan.view, feet.model
    friend = feet.points > 1 and not activation.dragging and chores.to_drag(feet.plan, model, decision)
    if not friend and not activation.dragging:
        return None
    unseen, outward = ~fighting.seen_by(view, feet.foes), view.field(1 << model.cell, view.world.open_doors)
    # The friend ends on the last square that is crossed.
    refuges = (
        cell for cell in members(feet.reach(1) & unseen & outward.ring(2)) if unseen >> outward.route_to(cell)[1] & 1
    )
    if (refuge := next(refuges, None)) is None:
        return None
    return Answer("drag", friend.id) if friend else go(view, model, refuge)


def _at_a_lock(plan: Plan, model: Model) -> bool:
    return any(not plan.view.grid.door_bit[door] & plan.passable for door in doors.locked_beside(plan.view, model))

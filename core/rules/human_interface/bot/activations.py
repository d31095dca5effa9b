"""What the scripted bot does with an activation."""

from core.board.bits import Cell, Cells, first
from core.play.decisions import Answer, Decision, SquareSet
from core.rules.human_interface.bot import cards, care, fighting, routes
from core.rules.human_interface.bot.plan import Plan, union
from core.rules.human_interface.bot.routes import Route
from core.rules.human_interface.cards import Weapon
from core.rules.human_interface.logic import objectives
from core.rules.human_interface.real_world import doors, movement
from core.rules.human_interface.state import Activation, Model
from core.rules.human_interface.view import SideView

_WORTH_AN_ATTACK = 0.2
"""Below this, two more squares of ground are the better use of an action point."""
_STEPS_FOR_A_PARTING_SHOT, _STEPS_FOR_A_KILL, _STEPS_FOR_THE_QUARRY = 3, 6, 40
"""How much ground a certain kill is worth giving up."""
_RINGS_WEIGHED = 4


def choose_character(view: SideView, decision: Decision) -> Answer:
    """The one in front goes first, to be out of the others' way. Anyone under escort waits for a clear road."""
    waiting, plan = [view.world.models[model] for model in decision.offers[0].targets], Plan(view)
    for ward in (model for model in waiting if model.role == "neutral"):
        way = routes.route(plan, ward)
        if way and (way.field.distance(1 << ward.cell) or 0) <= view.stat(ward, "speed") + movement.LATER_MOVE:
            return Answer("activate", ward.id)
    waiting = [model for model in waiting if model.role == "character"] or waiting
    way = routes.route(plan, waiting[0])
    front = way.field.nearest(union(1 << model.cell for model in waiting)) if way else 0
    return Answer("activate", next((model for model in waiting if front >> model.cell & 1), waiting[0]).id)


def act(view: SideView, decision: Decision) -> Answer:
    """Objectives come first. Otherwise it moves up and shoots, with whatever card helps that."""
    model, activation = view.world.models[decision.actor], view.world.activation
    assert activation is not None
    if follow_up := fighting.best_attack(view, model, decision, "follow-up")[1]:
        return follow_up
    if activation.finished or len(decision.offers) == 1:
        return Answer("end")
    plan = Plan(view)
    way = routes.route(plan, model)
    if errand := _errand(plan, model, activation, decision, way):
        return errand
    answer = _move_or_attack(plan, model, activation, decision, way)
    to_go = (way and way.field.distance(1 << model.cell)) or 0
    blocked = bool(way and way.locked) and answer.verb != "move" and _at_a_lock(plan, model)
    intent = cards.Intent(answer, activation, to_go, blocked)
    if use := cards.best_use(view, model, decision, intent):
        return use
    spare = decision.offered("force") if blocked else decision.offered("mine") if view.enemies(view.side) else []
    return spare[0].answers()[0] if spare and answer.verb == "end" else answer


def _errand(plan: Plan, model: Model, activation: Activation, decision: Decision, way: Route | None) -> Answer | None:
    for offer in decision.offers:
        verb = offer.verb
        if verb in ("secure", "escort") or (verb == "leave" and plan.may_leave(model)):
            return offer.answers()[0]
        if verb == "pick-up" and plan.may_carry(model) and (markers := list(filter(plan.may_pick_up, offer.targets))):
            return Answer(verb, markers[0])
        if verb == "ride" and way and (lifts := way.lifts & _squares(decision, "ride")):
            return Answer(verb, plan.view.grid.name_of[first(lifts)])
        if verb == "loot" and "looted" not in activation.done:
            return offer.answers()[0]
    return None


def _move_or_attack(plan: Plan, model: Model, activation: Activation, decision: Decision, way: Route | None) -> Answer:
    view, here, keep_clear = plan.view, 1 << model.cell, routes.keep_clear(plan, model, way)
    reach = (_squares(decision, "move") | here) & ~keep_clear or here
    cell = _furthest(view, model, way, reach)
    if plan.exits >> cell & 1 and cell != model.cell and plan.may_leave(model):
        return _go(view, model, cell)
    if model.role == "neutral":
        anywhere = (_squares(decision, "move", activation.action_points) | here) & ~keep_clear or here
        return _go(view, model, care.shelter(view, model, way, anywhere, cell))
    if not plan.is_getting_out(model) and (bedside := care.bedside(view, model, activation, reach)) is not None:
        return _go(view, model, bedside)
    if cell == model.cell and _is_held_up(model, activation, way) and (shut := decision.offered("open")):
        return shut[0].answers()[0]
    return _advance(plan, model, activation, decision, way, reach)


def _advance(
    plan: Plan, model: Model, activation: Activation, decision: Decision, way: Route | None, reach: Cells
) -> Answer:
    """With two action points it finds a square to shoot from, and with its last it shoots or presses on."""
    view, value, attack = plan.view, 0.0, None
    cell = _furthest(view, model, way, reach)
    if activation.action_points > 1:
        cell = _firing_square(plan, model, way, reach, cell)
        if cell == model.cell:
            value, attack = fighting.best_attack(view, model, decision, "aim")
    else:
        value, attack = fighting.best_attack(view, model, decision, "attack")
        if cell != model.cell and value < _WORTH_AN_ATTACK and not (way and way.hunting and value > 0.05):
            value, attack = _WORTH_AN_ATTACK, None
    for offer in decision.offered("grenade") if activation.action_points == 1 or cell == model.cell else ():
        if fighting.best_throw(view, model, view.setup.cards.get(offer.using, Weapon))[0] > max(value, 0.4):
            return offer.answers()[0]
    return attack or _go(view, model, cell)


def _go(view: SideView, model: Model, cell: Cell) -> Answer:
    return Answer("end") if cell == model.cell else Answer("move", view.grid.name_of[cell])


def _is_held_up(model: Model, activation: Activation, way: Route | None) -> bool:
    """A Move opens the doors that it passes through, but not one with an enemy standing right behind it."""
    return bool(activation.action_points and way and not way.locked and way.field.distance(1 << model.cell))


def _at_a_lock(plan: Plan, model: Model) -> bool:
    return any(not plan.view.grid.door_bit[door] & plan.passable for door in doors.locked_beside(plan.view, model))


def _squares(decision: Decision, verb: str, action_points: int = 1) -> Cells:
    offers = [offer for offer in decision.offered(verb) if offer.cost <= action_points]
    return sum(offer.targets.cells for offer in offers if isinstance(offer.targets, SquareSet))


def _furthest(view: SideView, model: Model, way: Route | None, reach: Cells) -> Cell:
    """Of the squares nearest its goal, its own if that is one, and else one that leaves the doorways free."""
    best = (way and way.field.nearest(reach)) or reach
    if best >> model.cell & 1:
        return model.cell
    cell = first(best)
    while cell in view.setup.doors_at and (best := best ^ 1 << cell):
        cell = first(best)
    return cell


def _exposed(view: SideView) -> Cells:
    return union(view.sight(enemy.cell) for enemy in view.enemies(view.side) + objectives.marks(view, view.side))


def _firing_square(plan: Plan, model: Model, way: Route | None, reach: Cells, furthest: Cell) -> Cell:
    """The furthest on, unless a square short of it gives a much better attack. Where it stands, it could aim."""
    view = plan.view
    firing = reach & _exposed(view)
    lead = way.field.distance(1 << furthest) if way and firing else None
    if way is None or lead is None:
        return furthest
    # Once it has arrived, it does not leave its post for a shot.
    rings = _RINGS_WEIGHED if lead or way.hunting else 1
    options = {first(cells): lost for lost in range(rings) if (cells := firing & way.field.ring(lead + lost))}
    if firing >> model.cell & 1:
        options[model.cell] = (way.field.distance(1 << model.cell) or 0) - lead
    prize = _STEPS_FOR_A_PARTING_SHOT if plan.is_getting_out(model) else _STEPS_FOR_A_KILL
    prize = _STEPS_FOR_THE_QUARRY if way.hunting else prize
    best, best_score = furthest, 0.0
    for cell, lost in options.items():
        if prize - lost > best_score:
            worth = fighting.worth_from(view, model, cell, "aimed" if cell == model.cell else "plain")
            if prize * worth - lost > best_score:
                best, best_score = cell, prize * worth - lost
    return best

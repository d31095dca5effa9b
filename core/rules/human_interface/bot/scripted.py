"""The scripted bot's answer to each kind of decision."""

from collections.abc import Callable, Mapping
from itertools import islice

from core.board.bits import Cell, Cells, first, members
from core.board.walking import Field
from core.play.decisions import Answer, Decision, SquareSet
from core.rules.human_interface import network
from core.rules.human_interface.abilities import total
from core.rules.human_interface.bot import fighting, programs, routes
from core.rules.human_interface.state import Model
from core.rules.human_interface.view import SideView

_WORTH_AN_ATTACK = 0.25
"""Below this, two more squares of ground are the better use of an action point."""
_STEPS_FOR_A_KILL = 6
"""How much ground a certain kill is worth giving up."""
_FIRING_SQUARES_WEIGHED = 6


def scripted_answer(view: SideView, decision: Decision) -> Answer:
    return _POLICIES[decision.kind](view, decision)


def _choose_character(view: SideView, decision: Decision) -> Answer:
    """The one in front goes first, so that it does not stand in the others' way."""
    waiting = [view.world.models[model] for model in decision.offers[0].targets]
    field = routes.heading(view, waiting[0])
    front = field.nearest(sum(1 << model.cell for model in waiting)) if field else 0
    return Answer("activate", next((model for model in waiting if front >> model.cell & 1), waiting[0]).id)


def _act(view: SideView, decision: Decision) -> Answer:
    """Objectives come first. Otherwise it moves up and shoots, and aims when it has nowhere to go."""
    model, activation = view.world.models[decision.actor], view.world.activation
    assert activation is not None
    if activation.attacked:
        return Answer("end")
    if answer := _use_marker(view, model, decision):
        return answer
    field = routes.heading(view, model)
    reach = _squares(decision, "move", most_cost=1)
    if activation.action_points > 1:
        cell = _best_square(view, model, field, reach)
        attack = fighting.best_attack(view, model, decision, "aim")[1] if cell == model.cell else None
    else:
        cell = _nearest(field, model, reach)
        value, attack = fighting.best_attack(view, model, decision, "attack")
        reaches_exit = cell != model.cell and view.setup.exits >> cell & 1 and not routes.tasks_left(view)
        if cell != model.cell and (value < _WORTH_AN_ATTACK or reaches_exit):
            attack = None
    return attack or (Answer("end") if cell == model.cell else Answer("move", view.grid.name_of[cell]))


def _use_marker(view: SideView, model: Model, decision: Decision) -> Answer | None:
    for offer in decision.offers:
        if offer.verb == "secure" or (offer.verb == "leave" and not routes.tasks_left(view)):
            return offer.answers()[0]
        if offer.verb == "ride" and (lifts := routes.lift_to_take(view, model, _squares(decision, "ride", 1))):
            return Answer("ride", view.grid.name_of[first(lifts)])
    return None


def _squares(decision: Decision, verb: str, most_cost: int) -> Cells:
    offers = [offer for offer in decision.offered(verb) if offer.cost <= most_cost]
    return sum(offer.targets.cells for offer in offers if isinstance(offer.targets, SquareSet))


def _nearest(field: Field | None, model: Model, reach: Cells) -> Cell:
    best = field.nearest(reach | 1 << model.cell) if field else 0
    return model.cell if not best or best >> model.cell & 1 else first(best)


def _best_square(view: SideView, model: Model, field: Field | None, reach: Cells) -> Cell:
    """The furthest on, unless a square a little short of it gives a much better attack."""
    furthest = _nearest(field, model, reach)
    lead = field.distance(1 << furthest) if field else None
    exposed = 0
    for enemy in view.enemies(model.side):
        exposed |= view.sight(enemy.cell)
    firing = (reach | 1 << model.cell) & exposed
    if field is None or lead is None or not firing:
        return furthest
    best, best_score = furthest, 0.0
    nearest_first = ((lost, cell) for lost in range(4) for cell in members(firing & field.ring(lead + lost)))
    for lost, cell in islice(nearest_first, _FIRING_SQUARES_WEIGHED):
        if (score := _STEPS_FOR_A_KILL * fighting.worth_from(view, model, cell) - lost) > best_score:
            best, best_score = cell, score
    return best


def _main_hacker(view: SideView, decision: Decision) -> Answer:
    return max(decision.answers(), key=lambda answer: total(network.income(view, view.world.models[answer.target])))


_POLICIES: Mapping[str, Callable[[SideView, Decision], Answer]] = {
    "main-hacker": _main_hacker,
    "refill": programs.refill,
    "cyberwarfare": programs.choose_action,
    "program": programs.choose_program,
    "booster": programs.choose_booster,
    "boost": programs.choose_boost,
    "activate": _choose_character,
    "act": _act,
    "doors": lambda view, decision: Answer("end"),
    "opfor-order": lambda view, decision: Answer("run"),
    "watch": fighting.watch,
    "defend": fighting.defend,
    "cover": fighting.cover,
}

"""The bot's answer to each kind of decision."""

from collections.abc import Callable
from functools import reduce
from operator import or_

from core.board.bits import Cells
from core.play.decisions import Answer, Decision, SquareSet
from core.play.streams import Luck
from core.play.tabletop.objectives import aims
from core.play.tabletop.rulebook import IGNORE
from core.rules.dice_tiers import combat, odds, pools, routes, shoves
from core.rules.dice_tiers.bot import goals, worth
from core.rules.dice_tiers.bot.acting import Turn
from core.rules.dice_tiers.pools import Attack
from core.rules.dice_tiers.profile import profile
from core.rules.dice_tiers.state import Fighter, View


def scripted_answer(view: View, decision: Decision, luck: Luck) -> Answer:
    return _ANSWERS.get(decision.kind, _first)(view, decision)


def _first(view: View, decision: Decision) -> Answer:
    return decision.offers[0].answers()[0]


def _edge(view: View, decision: Decision) -> Answer:
    """Whichever is nearer to the objectives."""
    places, rival = _places(view, decision.side), view.setup.rival(decision.side) or ""
    own, other = (min(goals.distance(view, m, places) for m in view.standing(side)) for side in (decision.side, rival))
    return Answer("change-ends" if other < own else "keep")


def _places(view: View, side: str) -> Cells:
    return reduce(or_, (aim.cells for aim in aims(view, side) if not aim.model), 0)


def _activate(view: View, decision: Decision) -> Answer:
    """A carrier first, and then whoever is nearest to an objective, or else weakest."""
    offer, places = decision.offers[0], _places(view, decision.side)

    def order(model: Fighter) -> tuple[bool, int, int]:
        return not routes.is_laden(view, model), goals.distance(view, model, places), model.health

    return Answer(offer.verb, min((view.models[each] for each in offer.targets), key=order).id)


def _defend(view: View, decision: Decision) -> Answer:
    """By the damage that it expects to deal, less what it expects to take. A Blessing goes against a heavy blow."""
    attacker, model, _ = attack = combat.incoming(view, decision)
    incoming = pools.blow(view, attack)

    def value(answer: Answer) -> float:
        sizes = pools.sizes(decision.about["pool"], combat.defence_for(view, attack, answer))
        gain = -odds.mean_damage(sizes, incoming) - (0.6 if answer.target == combat.BLESSED else 0)
        if answer.verb == combat.RIPOSTE:
            back = Attack(model, attacker, profile(view, model).weapon(answer.using))
            gain += odds.mean_damage((sizes[1], sizes[0]), pools.blow(view, back, riposte=True))
        return gain

    return max(decision.answers(), key=value)


def _blessing(view: View, decision: Decision) -> Answer:
    about = decision.about
    long_shot = "turning" in about and 3 * max(about["turning"], about["sparing"]) < about["die"]
    return Answer(IGNORE) if long_shot else _first(view, decision)


def _knock_back(view: View, decision: Decision) -> Answer:
    """Over an edge, or to be free for an objective."""
    model, target = view.models[decision.actor], view.models[decision.about["target"]]
    frees = goals.goal_of(view, model).urgent and not routes.is_laden(view, target)
    return _first(view, decision) if routes.fall_dice(decision.about["drop"]) or frees else Answer(IGNORE)


def _push(view: View, decision: Decision) -> Answer:
    """Over the highest edge, or else as far as can be from where the target wants to go."""
    target, paths = view.models[decision.about["target"]], decision.about["paths"]
    laden = routes.is_laden(view, target) and target.side in view.setup.sides
    goal = (laden and routes.exits_of(view, target.side)) or view.contact_with(view.standing(decision.side))

    def value(square: str) -> tuple[int, int]:
        path = paths[square]
        return routes.fall_dice(shoves.last_drop(view, path)), (goal and view.way_to(goal).cost(1 << path[-1])) or 0

    return Answer("push", max(paths, key=value))


def _throw(view: View, decision: Decision) -> Answer:
    model, offer = view.models[decision.actor], decision.offers[0]
    _, cell = worth.best_throw(view, model, profile(view, model).weapon(offer.using))
    return Answer(offer.verb, view.grid.name_of[cell], offer.using)


def _infiltrate(view: View, decision: Decision) -> Answer:
    model, squares = view.models[decision.actor], decision.offers[0].targets
    goal = goals.goal_of(view, model).cells
    best = goal and isinstance(squares, SquareSet) and goals.way(view, model, goal).nearest(squares.cells)
    return Answer("infiltrate", goals.handiest(view, model, best)) if best else Answer("stay")


_ANSWERS: dict[str, Callable[[View, Decision], Answer]] = {
    "act": lambda view, decision: Turn(view, decision).answer(),
    "activate": _activate,
    "chain": _activate,
    "edge": _edge,
    "defence": _defend,
    "blessing": _blessing,
    "knockback": _knock_back,
    "push": _push,
    "throw": _throw,
    "infiltrate": _infiltrate,
}

"""How the scripted bot weighs attacks and reactions. It does not count cards, so its odds are a full deck's."""

from core.board.bits import Cell, members
from core.play.decisions import Answer, Decision, SquareSet
from core.rules.human_interface import odds, reactions, strikes
from core.rules.human_interface.abilities import total
from core.rules.human_interface.attacks import STYLES
from core.rules.human_interface.state import Model
from core.rules.human_interface.strikes import Strike
from core.rules.human_interface.view import SideView

_WORTH_A_REACTION = 0.4
"""The least chance for which a Fast Attack is better than keeping the reaction for defence."""


def chance_to_hit(view: SideView, lead: int) -> float:
    values = view.setup.cando_values
    return odds.win_chance(odds.Deck(values, values), lead)


def worth(view: SideView, strike: Strike) -> float:
    """Roughly, the share of the target that the strike can be expected to take off."""
    reaction = "instinctive" if strike.style == "fast" else reactions.opfor_reaction(strike.target)
    lead = total(strike.terms) - total(strikes.defence(view, strike, reaction))
    wounds = total(strike.damage) - total(strikes.armour(view, strike, "legs"))
    return chance_to_hit(view, lead) * min(1.0, max(0.1, wounds / strike.target.wounds))


def best_attack(view: SideView, model: Model, decision: Decision, verb: str) -> tuple[float, Answer | None]:
    best: tuple[float, Answer | None] = (0.0, None)
    for offer in decision.offered(verb):
        for target in offer.targets:
            strike = strikes.plan_strike(view, model, view.world.models[target], offer.using, STYLES.get(verb, "fast"))
            if (value := worth(view, strike)) > best[0]:
                best = (value, Answer(verb, target, offer.using))
    return best


def worth_from(view: SideView, model: Model, cell: Cell) -> float:
    """Of the best attack that could be made from a square."""
    return max(
        (
            worth(view, strikes.plan_strike(view, model, enemy, weapon, "plain", cell))
            for enemy in view.enemies_in_sight(model, cell)
            for weapon in strikes.weapons_against(view, model, enemy, cell)
        ),
        default=0.0,
    )


def watch(view: SideView, decision: Decision) -> Answer:
    """Holds its fire while an enemy is still coming closer, and shoots when it turns on a friend."""
    if decision.about["target"] is None:
        return Answer("ignore")
    value, answer = best_attack(view, view.world.models[decision.actor], decision, "fast-attack")
    return answer if answer and value >= _WORTH_A_REACTION else Answer("ignore")


def defend(view: SideView, decision: Decision) -> Answer:
    """Shoots back unless that is much riskier than diving for cover."""
    model, enemy = view.world.models[decision.actor], view.world.models[decision.about["enemy"]]
    strike = strikes.plan_strike(view, enemy, model, decision.about["weapon"], decision.about["style"])
    best, least_risk = (
        Answer("take-cover"),
        _risk(view, strike, total(strikes.defence(view, strike, "take-cover"))) + 0.3,
    )
    for offer in decision.offered("fast-attack"):
        reply = strikes.plan_strike(view, model, enemy, offer.using, "fast")
        if (risk := _risk(view, strike, total(reply.terms) + strike.tac)) < least_risk:
            best, least_risk = Answer("fast-attack", enemy.id, offer.using), risk
    return best


def cover(view: SideView, decision: Decision) -> Answer:
    """Steps away only to get out of sight."""
    squares, enemy = decision.offers[0].targets, view.world.models[decision.about["enemy"]]
    assert isinstance(squares, SquareSet)
    hidden = next(members(squares.cells & ~view.sight(enemy.cell)), None)
    return Answer("stay") if hidden is None else Answer("step", view.grid.name_of[hidden])


def _risk(view: SideView, strike: Strike, defence: int) -> float:
    return chance_to_hit(view, total(strike.terms) - defence)

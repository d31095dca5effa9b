"""How the scripted bot reacts in the enemy's turn."""

from core.board.bits import first
from core.play.decisions import Answer, Decision, SquareSet
from core.rules.human_interface.abilities import total
from core.rules.human_interface.bot.fighting import best_attack, chance_to_hit
from core.rules.human_interface.bot.memo import figures, recall
from core.rules.human_interface.real_world import strikes
from core.rules.human_interface.real_world.strikes import Strike, Style
from core.rules.human_interface.state import Model
from core.rules.human_interface.view import SideView

_WORTH_A_REACTION = 0.35
"""The least chance for which a Fast Attack is better than keeping the reaction for defence."""
_RISK_FOR_A_SHOT = 0.3
"""How much more likely to be hit it will be, in order to shoot back rather than dive."""


def watch(view: SideView, decision: Decision) -> Answer:
    """Holds its fire while an enemy is still coming closer, and shoots when it turns on a friend.

    For someone under escort, who cannot dodge, it takes any shot at all.
    """
    if decision.about["target"] is None:
        return Answer("ignore")
    value, answer = best_attack(view, view.world.models[decision.actor], decision, "fast-attack")
    victim = view.world.models.get(decision.about["target"])
    helpless = victim is not None and victim.role == "neutral" and victim.side == view.side
    return answer if answer and (helpless or value >= _WORTH_A_REACTION) else Answer("ignore")


def doorway(view: SideView, decision: Decision) -> Answer:
    return best_attack(view, view.world.models[decision.actor], decision, "fast-attack")[1] or Answer("ignore")


def defend(view: SideView, decision: Decision) -> Answer:
    """Shoots back unless that is much riskier than diving for cover."""
    model, enemy = view.world.models[decision.actor], view.world.models[decision.about["enemy"]]
    weapon, style = decision.about["weapon"], decision.about["style"]
    weapons = tuple([offer.using for offer in decision.offered("fast-attack")])
    own, theirs, here, there = figures(view, model), figures(view, enemy), model.cell, enemy.cell
    line = view.grid.range(there, here), view.on_or_beside(there, here), view.tac(enemy.side, there, here)
    key = own and theirs and (own, theirs, weapon, style, weapons, line)
    verb, using = recall(view.setup, key, _reaction, view, model, enemy, weapon, style, weapons)
    return Answer(verb, enemy.id, using) if verb == "fast-attack" else Answer(verb)


def _reaction(
    view: SideView, model: Model, enemy: Model, weapon: str, style: Style, replies: tuple[str, ...]
) -> tuple[str, str]:
    strike = strikes.plan_strike(view, enemy, model, weapon, style)
    dives = {verb: _risk(view, strike, total(strikes.defence(view, strike, verb))) for verb in ("take-cover", "dodge")}
    best = (min(dives, key=dives.__getitem__), "")
    least_risk = dives[best[0]] + _RISK_FOR_A_SHOT
    for reply in replies:
        attack = total(strikes.plan_strike(view, model, enemy, reply, "fast").terms)
        if (risk := _risk(view, strike, attack + strike.tac)) < least_risk:
            best, least_risk = ("fast-attack", reply), risk
    return best


def cover(view: SideView, decision: Decision) -> Answer:
    """Steps away only to get out of sight."""
    squares = decision.offers[0].targets
    assert isinstance(squares, SquareSet)
    hidden = squares.cells & ~view.sight(decision.about["threat"])
    return Answer("step", view.grid.name_of[first(hidden)]) if hidden else Answer("stay")


def _risk(view: SideView, strike: Strike, defence: int) -> float:
    return chance_to_hit(view, total(strike.terms) - defence)

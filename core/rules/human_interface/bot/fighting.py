"""How the scripted bot weighs attacks and reactions. It does not count cards, so its odds are a full deck's."""

from core.board.bits import Cell, first
from core.play.decisions import Answer, Decision, SquareSet
from core.rules.human_interface import odds
from core.rules.human_interface.abilities import total
from core.rules.human_interface.cards import Weapon
from core.rules.human_interface.real_world import explosives, reactions, strikes
from core.rules.human_interface.real_world.attacks import STYLES, targets_in_sight
from core.rules.human_interface.real_world.strikes import Strike, Style
from core.rules.human_interface.state import NEUTRAL, Model
from core.rules.human_interface.view import SideView

_WORTH_A_REACTION = 0.4
"""The least chance for which a Fast Attack is better than keeping the reaction for defence."""
_RISK_FOR_A_SHOT = 0.3
"""How much more likely to be hit it will be, in order to shoot back rather than dive."""
_WORTH_OF_A_BLAST = 0.45
"""For each enemy in it."""


def chance_to_hit(view: SideView, lead: int) -> float:
    chances = view.setup.full_deck_odds
    if lead not in chances:
        chances[lead] = odds.win_chance(odds.Deck(view.setup.cando_values, view.setup.cando_values), lead)
    return chances[lead]


def chance_of(view: SideView, strike: Strike) -> float:
    """Of a hit, against the best defence that the target has left."""
    reaction = "instinctive" if strike.style == "fast" else reactions.expected_reaction(view, strike.target)
    return chance_to_hit(view, total(strike.terms) - total(strikes.defence(view, strike, reaction)))


def worth(view: SideView, strike: Strike) -> float:
    """Roughly, the share of the target that the strike can be expected to take off."""
    target = strike.target
    wounds = total(strikes.damage(view, strike, "legs")) - total(strikes.armour(view, strike, "legs"))
    # A rival never falls to one hit, but is worth wearing down, and once Crippled is worth finishing.
    rival = target.role != "opfor" and wounds > 0
    share = (wounds + 1 + target.crippled) / (target.wounds + 1) if rival else wounds / target.wounds
    return chance_of(view, strike) * min(1.0, max(0.1, share))


def best_attack(view: SideView, model: Model, decision: Decision, verb: str) -> tuple[float, Answer | None]:
    best: tuple[float, Answer | None] = (0.0, None)
    for offer in decision.offered(verb):
        for target in offer.targets:
            strike = strikes.plan_strike(view, model, view.world.models[target], offer.using, STYLES.get(verb, "fast"))
            if (value := worth(view, strike)) > best[0]:
                best = (value, Answer(verb, target, offer.using))
    return best


def worth_from(view: SideView, model: Model, cell: Cell, style: Style) -> float:
    """Of an attack from a square, on the nearest enemy that could be attacked from there."""
    for enemy in sorted(targets_in_sight(view, model, cell), key=lambda enemy: view.grid.range(cell, enemy.cell)):
        if weapons := strikes.weapons_against(view, model, enemy, cell):
            return max(worth(view, strikes.plan_strike(view, model, enemy, weapon, style, cell)) for weapon in weapons)
    return 0.0


def best_throw(view: SideView, model: Model, weapon: Weapon) -> tuple[float, Cell | None]:
    """At an enemy, if no friend is near enough to be caught by a stray."""
    best: tuple[float, Cell | None] = (0.0, None)
    others = [other for other in view.world.models.values() if other.standing]
    for enemy in view.enemies_in_sight(model):
        near = [other for other in others if view.grid.range(other.cell, enemy.cell) <= weapon.radius + 1]
        in_range = view.grid.range(model.cell, enemy.cell) <= weapon.effective_range
        if in_range and not any(other.side in (model.side, NEUTRAL) for other in near):
            area = explosives.blast_area(view, enemy.cell, weapon.radius)
            value = _WORTH_OF_A_BLAST * sum(area >> other.cell & 1 and not other.stunned for other in near)
            best = max(best, (value, enemy.cell), key=lambda option: option[0])
    return best


def throw(view: SideView, decision: Decision) -> Answer:
    weapon = view.setup.cards.get(decision.about["weapon"], Weapon)
    cell = best_throw(view, view.world.models[decision.actor], weapon)[1]
    return Answer("cancel") if cell is None else Answer("throw", view.grid.name_of[cell], weapon.id)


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
    strike = strikes.plan_strike(view, enemy, model, decision.about["weapon"], decision.about["style"])
    dives = {verb: _risk(view, strike, total(strikes.defence(view, strike, verb))) for verb in ("take-cover", "dodge")}
    best = Answer(min(dives, key=dives.__getitem__))
    least_risk = dives[best.verb] + _RISK_FOR_A_SHOT
    for offer in decision.offered("fast-attack"):
        reply = strikes.plan_strike(view, model, enemy, offer.using, "fast")
        if (risk := _risk(view, strike, total(reply.terms) + strike.tac)) < least_risk:
            best, least_risk = Answer("fast-attack", enemy.id, offer.using), risk
    return best


def cover(view: SideView, decision: Decision) -> Answer:
    """Steps away only to get out of sight."""
    squares = decision.offers[0].targets
    assert isinstance(squares, SquareSet)
    hidden = squares.cells & ~view.sight(decision.about["threat"])
    return Answer("step", view.grid.name_of[first(hidden)]) if hidden else Answer("stay")


def _risk(view: SideView, strike: Strike, defence: int) -> float:
    return chance_to_hit(view, total(strike.terms) - defence)

"""The scripted bot's answer to each kind of decision."""

from collections.abc import Callable, Mapping

from core.play.decisions import Answer, Decision
from core.play.streams import Luck
from core.play.tabletop.rulebook import IGNORE
from core.rules.fallout_factions import attacks, odds, stores
from core.rules.fallout_factions.attacks import Attack
from core.rules.fallout_factions.bot import turns
from core.rules.fallout_factions.bot.appraisal import best_attack, best_throw, worth
from core.rules.fallout_factions.cards import ChemCard
from core.rules.fallout_factions.profile import profile
from core.rules.fallout_factions.state import Position

_IGNORE = Answer(IGNORE)
_A_FATIGUE, _A_DOSE, _A_PLOY = 0.07, 0.06, 0.5
"""What each must add to an attack's worth, or for a Ploy to the chance that matters."""
_FAVOURITES = "Bonus dice", "Remove Fatigue", "Remove Harm", "Perception"


def scripted_answer(view: Position, decision: Decision, luck: Luck) -> Answer:
    """Where it has no policy, the first answer will do."""
    policy = _POLICIES.get(decision.kind)
    return policy(view, decision) if policy else decision.offers[0].answers()[0]


def _throw(view: Position, decision: Decision) -> Answer:
    weapon = decision.offers[0].using
    return Answer("throw", view.grid.name_of[best_throw(view, view.models[decision.actor], weapon)[1]], weapon)


def _retarget(view: Position, decision: Decision) -> Answer:
    return best_attack(view, view.models[decision.actor], decision.offers)[1] or decision.answers()[0]


def _prepare(view: Position, decision: Decision) -> Answer:
    """The cheapest supporter is the one that is asked."""
    attack: Attack = decision.about["attack"]
    now = worth(view, attack)
    for offer in decision.offers[:-1]:
        answer = offer.answers()[0]
        if offer.verb == "support":
            answer = Answer("support", min(offer.targets, key=lambda m: profile(view, view.models[m]).card.cost or 0))
        if worth(view, attacks.helped(attack, answer)) - now >= (_A_DOSE if offer.verb == "dose" else _A_FATIGUE):
            return answer
    return Answer("roll")


def _block(view: Position, decision: Decision) -> Answer:
    attack: Attack = decision.about["attack"]
    screens = (view.models[screen] for screen in decision.about["screens"])
    instead = max(worth(view, attack._replace(at=screen.cell, target=screen.id)) for screen in screens)
    return Answer("block") if instead < worth(view, attack) else _IGNORE


def _lucky_break(view: Position, decision: Decision) -> Answer:
    """It is kept for an Injury, for a terminal, or for a model that would otherwise flee."""
    roll, goal = decision.about["roll"], decision.about["goal"]
    if goal <= 1 and not (decision.about["attacked"] and view.models[decision.actor].exhausted):
        return _IGNORE
    kept, again = (odds.to_reach(roll, goal, rerolling=each) for each in (False, True))
    return Answer("lucky-break") if again - kept >= _A_PLOY else _IGNORE


def _boost(view: Position, decision: Decision) -> Answer:
    return _IGNORE if decision.about["purpose"] != "Hack" else decision.answers()[0]


def _confused(view: Position, decision: Decision) -> Answer:
    return Answer("falter") if decision.offered("falter") else decision.answers()[-1]


def _decline(view: Position, decision: Decision) -> Answer:
    return _IGNORE


def _chem(view: Position, decision: Decision) -> Answer:
    """A rare one, or the best that is common, or else whatever else is on offer."""
    if decision.offered("rare"):
        return Answer("rare")
    if (rerolls := decision.offered("reroll")) and (dice := decision.about["dice"]) and sum(dice) < 10:
        return min(rerolls[0].answers(), key=lambda answer: dice[int(answer.target) - 1])
    chems = [answer for answer in decision.answers() if answer.verb in ("find", "buy")]
    for effect in _FAVOURITES:
        for answer in chems:
            if view.cards.get(answer.target, ChemCard).effect == effect:
                return answer
    return Answer("done") if decision.kind == "buy" else decision.answers()[0]


def _location(view: Position, decision: Decision) -> Answer:
    home = view.setup.stores(decision.side).get(stores.HOME, 0)
    return Answer("location", str(home)) if home in stores.LOCATIONS else decision.answers()[0]


_POLICIES: Mapping[str, Callable[[Position, Decision], Answer]] = {
    "activate": turns.choose_a_model,
    "act": turns.act,
    "follow": turns.follow,
    "scout-move": turns.follow,
    "throw": _throw,
    "retarget": _retarget,
    "prepare": _prepare,
    "block": _block,
    "lucky-break": _lucky_break,
    "boost": _boost,
    "confused": _confused,
    "test-next": _decline,
    "teamwork": _decline,
    "rummage": _chem,
    "second-chem": _chem,
    "buy": _chem,
    "location": _location,
}

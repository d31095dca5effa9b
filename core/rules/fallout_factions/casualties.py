"""Injuries, leaving the game, and the Confusion that follows."""

from collections.abc import Iterable

from core.play.decisions import Decision, Offer, Steps, ask
from core.play.refereeing.objectives import add_score
from core.rules.fallout_factions import chems, testing
from core.rules.fallout_factions.profile import profile
from core.rules.fallout_factions.state import Fighter, Match
from core.rules.fallout_factions.wounds import Body

CONFUSION_RANGE, CONFUSION_DICE = 3, 2
POINTS_FOR_FLIGHT, POINTS_FOR_A_GRUNT, POINTS_FOR_A_CHAMPION = 1, 2, 3


def suffer(match: Match, model: Fighter, after: Body, by: Fighter | None = None) -> None:
    """If that Incapacitates it, the caller must `spread_confusion`."""
    wounds = after.injuries - model.injuries
    model.harm, model.injuries = after.harm, after.injuries
    if wounds > 0:
        facts = {"wounds": wounds, "left": after.capacity - after.injuries}
        match.record("harm", model=model.id, at=match.at(model), by=by and by.id, **facts)
    if after.incapacitated:
        model.fate = "incapacitated"
        match.take_down(model, "is Incapacitated", by)
        _count(match, model, POINTS_FOR_A_CHAMPION if profile(match, model).card.is_champion else POINTS_FOR_A_GRUNT)


def spread_confusion(match: Match, struck: Iterable[Fighter]) -> Steps[None]:
    for fallen in struck:
        if fallen.fate == "incapacitated":
            for friend in match.among(match.standing(fallen.side), match.terrain.within(fallen.cell, CONFUSION_RANGE)):
                yield from _test_confusion(match, friend)


def _test_confusion(match: Match, model: Fighter) -> Steps[None]:
    if "Natural Leader" in profile(match, model).perks:
        match.record("unshaken", model=model.id)
        return
    pool = testing.pool_for(match, model, CONFUSION_DICE, "Intelligence")
    roll = yield from testing.take_test(match, model, pool, "Intelligence", "Confusion", (1,), attacked=True)
    match.record("confusion", model=model.id, at=match.at(model), roll=list(roll))
    if roll.hits:
        return
    offers = [Offer("falter")] * (not model.exhausted) + [Offer("flee")]
    offers += chems.offers(chems.held(match, model.side, "Pass Confusion"))
    answer = yield from ask(Decision(model.side, "confused", offers, model.id, {"attacked": True}))
    if answer.verb == chems.DOSE:
        chems.take(match, model, answer.using)
    elif answer.verb == "falter":
        model.fatigue += 1
        match.record("fatigue", model=model.id, at=match.at(model), fatigue=model.fatigue)
    else:
        model.fate = "fled"
        match.take_down(model, "flees")
        _count(match, model, POINTS_FOR_FLIGHT)


def _count(match: Match, lost: Fighter, points: int) -> None:
    if match.options.body_count and (rival := match.setup.rival(lost.side)):
        add_score(match, rival, points, match.setup.name(lost.id))

"""The tests that the friends of an Incapacitated model take."""

from collections.abc import Iterable

from core.play.decisions import Decision, Offer, Pick, Steps, ask
from core.play.tabletop.rulebook import IGNORE
from core.rules.fallout_factions import casualties, chems, space, testing
from core.rules.fallout_factions.profile import profile
from core.rules.fallout_factions.state import EXHAUSTED, Fighter, Match, Position

RANGE, DICE = 3, 2
TEST_NEXT = "test-next"


def spread_confusion(match: Match, struck: Iterable[Fighter]) -> Steps[None]:
    fallen = [model for model in struck if model.fate == "incapacitated"]
    for side in dict.fromkeys(model.side for model in fallen):
        yield from _test_a_crew(match, side, [model for model in fallen if model.side == side])


def _test_a_crew(match: Match, side: str, fallen: list[Fighter]) -> Steps[None]:
    """A model tests once for each of the fallen that it is near. By default the most Fatigued go first."""
    waiting: list[Fighter] = []
    for each in fallen:
        for friend in match.among(match.standing(side), match.terrain.within(each.cell, RANGE)):
            if "Natural Leader" in profile(match, friend).perks:
                match.record("unshaken", model=friend.id)
            else:
                waiting.append(friend)
    waiting.sort(key=lambda model: -model.fatigue)
    choosing = True
    while waiting := [model for model in waiting if model.standing]:
        model = waiting[0]
        if choosing and _order_matters(match, side, waiting):
            offer = Offer(TEST_NEXT, Pick.MODEL, list(dict.fromkeys(each.id for each in waiting)))
            answer = yield Decision(side, TEST_NEXT, [offer, Offer(IGNORE)], model.id)
            choosing = answer.verb == TEST_NEXT
            model = match.models[answer.target] if choosing else model
        waiting.remove(model)
        yield from _test(match, model, fallen)


def _order_matters(position: Position, side: str, waiting: list[Fighter]) -> bool:
    """One test bears on another only through a Ploy or a chem that could keep somebody from fleeing."""
    if not (position.world.crews[side].ploys or chems.held(position, side, "Pass Confusion")):
        return False
    several = len({model.id for model in waiting}) > 1
    return several and any(model.fatigue + waiting.count(model) > EXHAUSTED for model in waiting)


def _test(match: Match, model: Fighter, fallen: list[Fighter]) -> Steps[None]:
    """The fallen have yet to be removed, so a Natural Leader among them still lends its Intelligence."""
    pool = testing.pool_for(match, model, DICE, "Intelligence")
    for leader in space.patrons(match, model, "Natural Leader", among=fallen):
        pool = pool._replace(stat=max(pool.stat, space.stat(match, leader, "Intelligence")))
    roll = yield from testing.take_test(match, model, pool, "Intelligence", "Confusion", (1,), attacked=True)
    match.record("confusion", model=model.id, at=match.at(model), roll=list(roll))
    if roll.hits:
        return
    offers = [Offer("flee")] if model.exhausted else [Offer("falter"), Offer("flee")]
    offers += chems.offers(chems.held(match, model.side, "Pass Confusion"))
    answer = yield from ask(Decision(model.side, "confused", offers, model.id, {"attacked": True}))
    if answer.verb == chems.DOSE:
        chems.take(match, model, answer.using)
    elif answer.verb == "falter":
        model.fatigue += 1
        match.record("fatigue", model=model.id, at=match.at(model), fatigue=model.fatigue)
    else:
        casualties.flee(match, model)

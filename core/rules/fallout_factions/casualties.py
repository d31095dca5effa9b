"""Injuries, and leaving the game."""

from core.play.refereeing.objectives import add_score
from core.rules.fallout_factions.profile import profile
from core.rules.fallout_factions.state import Fighter, Match
from core.rules.fallout_factions.wounds import Body

POINTS_FOR_FLIGHT, POINTS_FOR_A_GRUNT, POINTS_FOR_A_CHAMPION = 1, 2, 3


def suffer(match: Match, model: Fighter, after: Body, by: Fighter | None = None, *, outright: bool = False) -> None:
    """If that Incapacitates it, the caller must `spread_confusion`. `outright` is for twice its Endurance."""
    wounds = after.injuries - model.injuries
    model.harm, model.injuries = after.harm, after.injuries
    if wounds > 0:
        facts = {"wounds": wounds, "left": after.capacity - after.injuries, "outright": outright}
        match.record("harm", model=model.id, at=match.at(model), by=by and by.id, **facts)
    if after.incapacitated:
        model.fate = "incapacitated"
        match.take_down(model, "is Incapacitated", by)
        _count(match, model, POINTS_FOR_A_CHAMPION if profile(match, model).card.is_champion else POINTS_FOR_A_GRUNT)


def flee(match: Match, model: Fighter) -> None:
    model.fate = "fled"
    match.take_down(model, "flees")
    _count(match, model, POINTS_FOR_FLIGHT)


def _count(match: Match, lost: Fighter, points: int) -> None:
    if match.options.body_count and (rival := match.setup.rival(lost.side)):
        add_score(match, rival, points, match.setup.name(lost.id))

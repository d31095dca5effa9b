"""What Hits do to one model, with the weapon's Critical Effect."""

from core.board.bits import Cell
from core.play.decisions import Decision, Offer, Steps
from core.play.dice import roll
from core.play.tabletop.rulebook import IGNORE
from core.rules.fallout_factions import chems, space, testing
from core.rules.fallout_factions.cards import Effect
from core.rules.fallout_factions.casualties import suffer
from core.rules.fallout_factions.odds import MELTDOWN_DICE
from core.rules.fallout_factions.pools import D10, Pool
from core.rules.fallout_factions.profile import profile
from core.rules.fallout_factions.state import Fighter, Match
from core.rules.fallout_factions.wounds import Body, body

_RESISTED_BY = {"ignite": "Agility", "suppress": "Intelligence", "poison": "Endurance", "pushback": "Strength"}


def strike(match: Match, by: Fighter, target: Fighter, hits: int, critical: Effect, centre: Cell) -> Steps[None]:
    """`centre` is where the attack was aimed."""
    pierced = critical.name == "pierce"
    damage = hits + ((yield from _unresisted(match, target, critical)) if critical.name == "ignite" else 0)
    toughened = yield from _brace(match, target, damage, pierced=pierced)
    before = body(match, target, toughened)
    after = before.struck(damage, pierced=pierced)
    facts = {"damage": damage, "endurance": before.resists(pierced=pierced), "excess": before.harm == before.harm_limit}
    match.record(
        "damage", model=target.id, at=match.at(target), harm=after.harm, rads=space.rads(match, target), **facts
    )
    suffer(match, target, after, by, outright=damage >= 2 * before.resists(pierced=pierced))
    if not target.standing:
        return
    if critical.name == "suppress":
        yield from _suppress(match, target, critical)
    elif critical.name == "pushback":
        yield from _push_back(match, target, critical, by.cell if centre == target.cell else centre)
    elif critical.name in ("maim", "poison", "meltdown"):
        suffer(match, target, (yield from _worsened(match, target, after, critical)), by)


def _brace(match: Match, target: Fighter, damage: int, *, pierced: bool) -> Steps[int]:
    """A chem is offered only if it would lessen this Damage. Returns the Endurance that it adds."""

    def comes_off(toughened: int) -> tuple[int, int]:
        after = body(match, target, toughened).struck(damage, pierced=pierced)
        return after.injuries, 0 if after.incapacitated else after.harm

    if helpful := [c for c in chems.held(match, target.side, "Endurance") if comes_off(c.amount) < comes_off(0)]:
        about = {"damage": damage, "pierced": pierced, "attacked": True}
        answer = yield Decision(target.side, "brace", [*chems.offers(helpful), Offer(IGNORE)], target.id, about)
        if answer.verb == chems.DOSE:
            return chems.take(match, target, answer.using).amount
    return 0


def _unresisted(match: Match, target: Fighter, critical: Effect, value: int = 0) -> Steps[int]:
    """How many of its dice are above the statistic that resists it, or above `value` if that is given."""
    stat = _RESISTED_BY[critical.name]
    value = value or space.stat(match, target, stat)
    faces = yield from roll(D10, critical.x, critical.title, target.id)
    match.record("critical", model=target.id, critical=list(critical), faces=faces, stat=stat, value=value)
    return sum(face > value for face in faces)


def _worsened(match: Match, target: Fighter, now: Body, critical: Effect) -> Steps[Body]:
    if critical.name == "meltdown":
        pool = Pool.of(MELTDOWN_DICE, now.endurance, now.luck)
        tested = yield from testing.take_test(match, target, pool, "Endurance", "Meltdown", (now.harm,), attacked=True)
        match.record("meltdown", model=target.id, roll=list(tested), harm=now.harm)
        return now.injured(1) if tested.hits < now.harm else now
    count = 1 if critical.name == "maim" else (yield from _unresisted(match, target, critical, now.endurance))
    after = now.harmed(count, excess_injures=critical.name == "poison")
    if after.harm > now.harm:
        match.record("worsened", model=target.id, cause=critical.title, more=after.harm - now.harm, harm=after.harm)
    return after


def _suppress(match: Match, target: Fighter, critical: Effect) -> Steps[None]:
    open_to_it = not target.exhausted and "Power Armor" not in profile(match, target).perks
    if open_to_it and (yield from _unresisted(match, target, critical)):
        target.fatigue += 1
        match.record("fatigue", model=target.id, at=match.at(target), fatigue=target.fatigue)


def _push_back(match: Match, target: Fighter, critical: Effect, origin: Cell) -> Steps[None]:
    inches = yield from _unresisted(match, target, critical)
    if origin != target.cell:
        away = match.terrain.bearing(origin, target.cell)
        path = match.terrain.push(target.cell, away, inches, match.world.open_doors, match.occupied())
        if len(path) > 1:
            match.walk(target, path, "is pushed")

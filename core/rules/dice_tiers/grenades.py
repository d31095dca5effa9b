"""Throwing a grenade."""

from core.board.bits import Cell, Cells
from core.board.terrain import COMPASS
from core.play.decisions import Steps
from core.play.dice import roll_one
from core.rules.dice_tiers import damage, harm, pools, tiers
from core.rules.dice_tiers.contests import contest
from core.rules.dice_tiers.pools import Attack
from core.rules.dice_tiers.profile import Weapon
from core.rules.dice_tiers.state import Fight, Fighter, View
from core.rules.dice_tiers.tiers import FIXED


def marks(view: View, model: Fighter, grenade: Weapon) -> Cells:
    """Where it may be aimed."""
    return view.terrain.blast(model.cell, grenade.range, view.world.open_doors)


def blast(view: View, centre: Cell, grenade: Weapon) -> Cells:
    return view.terrain.blast(centre, grenade.blast, view.world.open_doors)


def throw(match: Fight, model: Fighter, grenade: Weapon, cell: Cell) -> Steps[None]:
    names = match.grid.name_of
    harm.use_up(match, model, grenade.id)
    result = yield from contest(match, pools.pool(match, model, "Combat"), FIXED, "a grenade", tables=True)
    facts = {"model": model.id, "target": "", "weapon": grenade.id, "style": grenade.style, "riposte": False}
    match.record("attack", **facts, hit=result.margin > 0, line=[match.at(model), names[cell]], roll=result.facts())
    if result.margin < 0:
        fumbled = tiers.critical(-result.margin).table is not None and "Reliable" not in grenade.quirks
        cell = model.cell if fumbled else (yield from _scatter(match, model, cell))
    area = blast(match, cell, grenade)
    caught = match.among(match.on_board(), area)
    match.record("blast", weapon=grenade.id, at=names[cell], caught=[each.id for each in caught])
    for victim in caught:
        yield from damage.graze(match, Attack(model, victim, grenade))


def _scatter(match: Fight, model: Fighter, cell: Cell) -> Steps[Cell]:
    point = yield from roll_one(8, "The direction of the scatter, clockwise from north", model.id)
    inches = yield from roll_one(6, "The inches of the scatter", model.id)
    landing = match.terrain.scatter(cell, list(COMPASS.values())[point - 1], inches)
    match.record("scatter", point=point, inches=inches, line=[match.grid.name_of[each] for each in (cell, landing)])
    return landing

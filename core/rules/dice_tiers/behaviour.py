"""Hostiles and Coworkers, who do what their tables say."""

from typing import Literal, TypeAlias

from core.board.bits import bits_of, members
from core.board.terrain import COMPASS
from core.play.decisions import Steps
from core.play.dice import roll_one
from core.play.refereeing.terms import NEUTRAL
from core.rules.dice_tiers import combat, harm, interactions, movement, odds, pools, routes, sides
from core.rules.dice_tiers.fumbles import by_lot
from core.rules.dice_tiers.pools import Attack
from core.rules.dice_tiers.profile import profile
from core.rules.dice_tiers.state import Fight, Fighter, State, View
from core.rules.dice_tiers.tiers import Modifier

Deed: TypeAlias = Literal["wait", "fret", "patrol", "regroup", "hide", "flee", "attack", "rage", "flurry"]
Row: TypeAlias = tuple[Deed, Deed, Deed]
"""With no squad model in sight, with one in sight, and when Engaged."""

_FIGHT: Row = ("patrol", "attack", "attack")
TABLES: dict[str, tuple[Row, Row, Row]] = {
    "Hostile": (_FIGHT, ("patrol", "rage", "rage"), ("regroup", "attack", "flurry")),
    "Coworker": (("wait", "wait", "wait"), ("fret", "fret", "fret"), ("patrol", "patrol", "flee")),
    "Provoked Coworker": (_FIGHT, ("patrol", "hide", "attack"), ("flee", "flee", "flee")),
}
"""For a roll of 1 to 4, of 5 and of 6."""
_ATTACKS = ("attack", "rage", "flurry")
_RAGE: Modifier = ("Rage", 1)


def in_order(view: View, group: list[Fighter]) -> list[str]:
    """Nearest to a squad model first."""
    cells, distance = [model.cell for model in sides.squad_models(view)], view.terrain.distance
    return [m.id for m in sorted(group, key=lambda m: min([distance(m.cell, cell) for cell in cells], default=0))]


def act(match: Fight, model: Fighter, face: int) -> Steps[None]:
    squads = [other for other in sides.squad_models(match) if other is not model]
    beside, seen = match.among(squads, match.beside(model.cell)), match.among(squads, match.sight(model.cell))
    table = "Hostile" if model.side != NEUTRAL else "Coworker" if sides.is_calm(model) else "Provoked Coworker"
    column = 2 if beside else int(bool(seen))
    deed = TABLES[table][max(0, face - 4)][column]
    if deed in _ATTACKS and (weapon := _weapon_to_recover(match, model)):
        interactions.recover(match, model, weapon)
        return
    easiest = _easiest(match, model, beside or seen) if deed in _ATTACKS else []
    target = yield from by_lot(match, easiest, "Which of its easiest targets it attacks")
    facts = {"model": model.id, "at": match.at(model), "table": table, "face": face, "column": column}
    match.record("behave", **facts, deed=deed, target=target and target.id)
    if target:
        yield from _attack(match, model, target, deed)
    else:
        yield from _go_about(match, model, deed, seen)


def _weapon_to_recover(view: View, model: Fighter) -> str:
    unarmed = view.world.weapons and not profile(view, model).in_hand
    return next(iter(interactions.weapons_at_hand(view, model)), "") if unarmed else ""


def _go_about(match: Fight, model: Fighter, deed: Deed, seen: list[Fighter]) -> Steps[None]:
    if deed == "fret":
        harm.impose(match, model, State.NERVOUS)
    elif deed == "flee":
        yield from movement.flee(match, model)
    elif deed == "hide":
        yield from _take_cover(match, model, seen)
    elif deed == "regroup":
        yield from movement.head_for(match, model, match.contact_with(sides.friends(match, model)), "regroups")
    elif deed == "patrol":
        yield from _patrol(match, model)


def _easiest(view: View, model: Fighter, targets: list[Fighter]) -> list[Fighter]:
    """Of those that it can get at now, the likeliest to be hit, then the weakest, then the nearest."""
    if len(targets) == 1:
        return targets
    own = profile(view, model)
    closes = bool(own.blades or not own.guns or view.beside(model.cell) >> targets[0].cell & 1)
    weapon = own.melee[0] if closes else own.guns[0]
    ends = (
        routes.safe_ends(routes.range_of(view, model, routes.move_of(view, model))) | 1 << model.cell if closes else 0
    )

    def difficulty(target: Fighter) -> tuple[int, float, int, int]:
        attack, inches = Attack(model, target, weapon), view.terrain.distance(model.cell, target.cell)
        in_reach = ends & view.beside(target.cell) if closes else inches <= weapon.range
        chance = odds.win_chance(pools.sizes(pools.attacking(view, attack), pools.defending(view, attack)))
        return 0 if in_reach else inches, -chance, target.health, inches

    difficulties = list(map(difficulty, targets))
    return [target for target, each in zip(targets, difficulties, strict=True) if each == min(difficulties)]


def _attack(match: Fight, model: Fighter, target: Fighter, deed: Deed) -> Steps[None]:
    """It closes if it is armed for melee or out of range, and goes on closing if it still cannot attack."""

    def open_to_it() -> list[Attack]:
        able = model.standing and target.standing and not model.state(State.FLEEING)
        engaged = bool(sides.engaged_with(match, model))
        return combat.attacks_open(match, model, [target], engaged=engaged) if able else []

    if profile(match, model).blades or not open_to_it():
        yield from movement.head_for(match, model, match.beside(target.cell), "closes")
    if not open_to_it() and model.standing:
        if blocking := sides.engaged_with(match, model):
            target = blocking[0]
        else:
            yield from movement.head_for(match, model, match.beside(target.cell), "closes")
            return
    extras = [_RAGE] if deed == "rage" else []
    for _ in range(2 if deed == "flurry" else 1):
        if attacks := open_to_it():
            yield from combat.resolve(match, attacks[0], *extras)


def _patrol(match: Fight, model: Fighter) -> Steps[None]:
    """One that has reached a Loot Marker wanders on."""
    loot = bits_of(interactions.loot_left(match).values())
    goal = (
        None if loot & match.at_hand(model.cell) else match.terrain.nearest(model.cell, loot & match.sight(model.cell))
    )
    if goal is not None:
        yield from movement.head_for(match, model, match.at_hand(goal), "patrols toward the loot")
        return
    point = yield from roll_one(8, "The direction of the patrol, clockwise from north", model.id)
    match.record("wander", model=model.id, point=point)
    going = routes.range_of(match, model, routes.move_of(match, model))
    ahead = match.terrain.scatter(model.cell, list(COMPASS.values())[point - 1], going.inches)
    cell = match.terrain.nearest(ahead, routes.safe_ends(going) | 1 << model.cell)
    if cell is not None and cell != model.cell:
        yield from movement.move(match, model, going, cell, "patrols")


def _take_cover(match: Fight, model: Fighter, seen: list[Fighter]) -> Steps[None]:
    """To the nearest square where the fewest of those that it sees have a clear shot."""
    going = routes.range_of(match, model, routes.move_of(match, model))

    def exposure(cell: int) -> tuple[int, int]:
        watchers = match.among(seen, match.sight(cell))
        clear = sum(not pools.has_cover(match, watcher.cell, cell) for watcher in watchers)
        return clear, match.terrain.distance(model.cell, cell)

    cell = min(members(routes.safe_ends(going) & ~match.contact_with(seen) | 1 << model.cell), key=exposure)
    if cell != model.cell:
        yield from movement.move(match, model, going, cell, "takes cover")

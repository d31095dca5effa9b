"""Where the bot's models go."""

from typing import NamedTuple

from core.board.bits import Cells, first
from core.play.decisions import Answer, Decision, SquareSet
from core.play.tabletop.objectives import ON_A_TERMINAL, aims, in_hand
from core.rules.fallout_factions import hacking, movement, space
from core.rules.fallout_factions.profile import profile
from core.rules.fallout_factions.state import Fighter, Position, Setup

_ENEMIES_WATCHED, _A_SHORT_WAY = 3, 4


class Errand(NamedTuple):
    cells: Cells
    terminal: str = ""
    """What to Hack there."""


def errand(view: Position, model: Fighter) -> Errand | None:
    """The nearest objective that it can work on, or else a terminal that would unlock the way to one."""
    setup, side = view.setup, model.side
    if not setup.objectives[side]:
        return None
    mine = [aim for aim in aims(view, side) if aim.model in ("", model.id)]
    found = [
        Errand(aim.cells, (aim.objective.target or "") if aim.objective.kind in ON_A_TERMINAL else "")
        for aim in [aim for aim in mine if aim.model] or mine
    ]
    if any(goal.kind == "rummage" for goal in in_hand(view, side)):
        found += (Errand(view.at_hand(setup.marker_cells[token])) for token in view.world.searches)
    return (_nearest(view, model, found) or key(view, model)) if found else None


def key(view: Position, model: Fighter) -> Errand | None:
    """The nearest terminal that would unlock a door."""
    locking = filter(view.would_unlock, view.setup.locks)
    return _nearest(view, model, [Errand(view.at_hand(view.setup.terminal_cells[each]), each) for each in locking])


def squares(decision: Decision, verb: str) -> Cells:
    for offer in decision.offers:
        if offer.verb == verb and isinstance(offer.targets, SquareSet):
            return offer.targets.cells
    return 0


def toward(view: Position, model: Fighter, decision: Decision, goal: Cells, *, hurrying: bool) -> Answer | None:
    """None if no move would bring it nearer. It Hurries only to arrive, since two moves go further."""
    way, near, far = view.way_to(goal), squares(decision, movement.MOVE), squares(decision, movement.HURRY)
    if hurrying and far & goal and not near & goal:
        return _step(view, movement.HURRY, far & goal)
    best = way.nearest(near & ~view.contact_with(view.enemies(model.side)) | 1 << model.cell)
    if best >> model.cell & 1:
        best = way.nearest(near | 1 << model.cell)
    return _step(view, movement.MOVE, best) if best and not best >> model.cell & 1 else None


def to_the_fight(view: Position, model: Fighter, decision: Decision) -> Answer | None:
    """Into a Brawl, to where it has a good shot, or failing those toward the nearest enemy.

    Unless it can strike on arriving, it keeps out of the way of enemies who have yet to act.
    """
    ends, distance = squares(decision, movement.MOVE), view.terrain.distance
    enemies = sorted(view.enemies(model.side), key=lambda enemy: distance(model.cell, enemy.cell))[:_ENEMIES_WATCHED]
    if not ends or not enemies:
        return None
    danger = _danger(view, model)
    if model.fatigue or model.id != view.world.acting:
        ends = ends & ~danger or (ends if danger >> model.cell & 1 else 0)
    if posts := _posts(view, model, ends, sorted(enemies, key=lambda each: -each.harm)):
        return _step(view, movement.MOVE, posts & ~danger or posts)
    way = view.way_to(1 << enemies[0].cell)
    if way.cost(1 << model.cell) is None:
        unlocking = key(view, model)
        return unlocking and toward(view, model, decision, unlocking.cells, hurrying=False)
    best = way.nearest((ends & ~danger or ends) | 1 << model.cell)
    return None if best >> model.cell & 1 else _step(view, movement.MOVE, best)


def _posts(view: Position, model: Fighter, ends: Cells, enemies: list[Fighter]) -> Cells:
    """The best of those squares from which to attack one of those enemies."""
    for enemy in enemies if is_brawler(view, model) else ():
        if contact := view.beside(enemy.cell) & ends:
            return contact
    clear = ends & ~view.contact_with(view.enemies(model.side)) & ~space.at_terminals(view)
    for weapon in profile(view, model).ranged[:1]:
        for enemy in enemies:
            if posts := clear & view.sight(enemy.cell) & view.terrain.within(enemy.cell, weapon.range):
                close = view.terrain.within(enemy.cell, weapon.range // 2)
                posts = posts & (close if weapon.storm else ~close) or posts
                posts = posts & view.setup.recall(_by_obstacles) or posts
                return posts & view.terrain.within(model.cell, _A_SHORT_WAY) or posts
    return 0


def _danger(view: Position, model: Fighter) -> Cells:
    """Where enemies could still attack it this round."""
    cells = 0
    for enemy in () if view.world.passed else view.enemies(model.side):
        if not enemy.exhausted:
            inches = max([weapon.range for weapon in profile(view, enemy).ranged], default=1)
            cells |= view.sight(enemy.cell) & view.terrain.within(
                enemy.cell, inches if enemy.fatigue else inches + _A_SHORT_WAY
            )
    return cells


def is_brawler(view: Position, model: Fighter) -> bool:
    own = profile(view, model)
    blow = max([weapon.dice * own.stats[weapon.stat] for weapon in own.melee])
    return all(blow >= weapon.dice * own.stats[weapon.stat] for weapon in own.ranged)


def _nearest(view: Position, model: Fighter, errands: list[Errand]) -> Errand | None:
    hacks = not profile(view, model).card.beast
    possible = (e for e in errands if not e.terminal or (hacks and hacking.worth_hacking(view, model.side, e.terminal)))
    costs = ((view.way_to(each.cells).cost(1 << model.cell), each) for each in possible)
    return min(((cost, each) for cost, each in costs if cost is not None), default=(0, None))[1]


def _by_obstacles(setup: Setup) -> Cells:
    return setup.grid.stepper(0).spread(setup.terrain.obstacles) & ~setup.terrain.obstacles


def _step(view: Position, verb: str, cells: Cells) -> Answer:
    """Of equal squares, the second crew takes the last, so that neither end of a mirrored board is favoured."""
    cell = first(cells) if view.side == view.setup.sides[0] else cells.bit_length() - 1
    return Answer(verb, view.grid.name_of[cell])

"""Grenades and mines."""

from math import atan2, pi

from core.board.bits import Cell, Cells, members
from core.play.decisions import Answer, Decision, Offer, Pick, SquareSet, Steps
from core.rules.human_interface import cando
from core.rules.human_interface.abilities import Modifier, total
from core.rules.human_interface.cards import Weapon
from core.rules.human_interface.match import Match
from core.rules.human_interface.position import Position
from core.rules.human_interface.real_world import attacks, combat, reactions, strikes
from core.rules.human_interface.real_world.reactions import Watch
from core.rules.human_interface.real_world.strikes import Strike
from core.rules.human_interface.state import Activation, Mine, Model

FACTS = ("blast",)
_COMPASS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
"""Clockwise on the board, from east."""


def explosive_offers(position: Position, model: Model, activation: Activation) -> list[Offer]:
    """1 AP special attacks (HI-BLAST-1, HI-BLAST-2, HI-BLAST-9)."""
    offers = []
    for weapon in position.profile(model).explosives if activation.action_points else ():
        if weapon.grenades and left_of(model, weapon):
            offers.append(Offer("grenade", using=weapon.id))
        elif weapon.mine and left_of(model, weapon) and not model.laid_mine:
            offers.append(Offer("mine", using=weapon.id, cost=1))
    return offers


def left_of(model: Model, weapon: Weapon) -> int:
    return sum(
        (weapon.grenades or 1) - item.used for item in model.equipment if item.card == weapon.id and not item.off_until
    )


def lay_mine(match: Match, model: Model, activation: Activation, answer: Answer) -> Steps[None]:
    """HI-BLAST-10, R-51. Laying one is not among the things that raise an alarm."""
    attacks.end_actions(match, model, activation, FACTS, answer.using)
    weapon, side = match.setup.cards.get(answer.using, Weapon), model.side
    yield from Watch(match, model).window(match.at(model), weapon.id)
    if model.can_act and model.side == side and left_of(model, weapon):
        _use_one(model, weapon)
        model.laid_mine = True
        match.world.mines += (Mine(model.cell, weapon.id, model.id, side),)
        match.record("mine-laid", model=model.id, card=weapon.id, at=match.at(model))


def arm_mines(match: Match, side: str) -> None:
    """When a side's activations are over (HI-BLAST-11, R-50)."""
    match.world.mines = tuple(mine._replace(armed=True) if mine.side == side else mine for mine in match.world.mines)


def trip_mines(match: Match) -> Steps[None]:
    """Fires each armed mine that has an enemy on it."""
    world = match.world
    while mine := next(
        (m for m in world.mines if m.armed and any(e.cell == m.cell for e in match.enemies(m.side))), None
    ):
        world.mines = tuple(other for other in world.mines if other is not mine)
        weapon = match.setup.cards.get(mine.card, Weapon)
        terms = (Modifier(weapon.name, weapon.strength),)
        card = yield from cando.draw(match, {"for": "mine", "weapon": weapon.id, "terms": terms})
        match.record("mine-fired", card=mine.card, at=match.grid.name_of[mine.cell], terms=terms, draw=card)
        yield from _blast(match, world.everyone[mine.layer], weapon, mine.cell, weapon.strength + card)


def throw_grenade(match: Match, model: Model, activation: Activation, answer: Answer) -> Steps[None]:
    """The action point is spent only once a square is chosen, so a player can look and think again."""
    weapon, side = match.setup.cards.get(answer.using, Weapon), model.side
    squares = SquareSet(match.grid, throwing_squares(match, model, weapon))
    offers = [Offer("throw", Pick.SQUARE, squares, weapon.id, cost=1)] if squares.cells else []
    aim = yield Decision(side, "throw", [*offers, Offer("cancel")], model.id, {"weapon": weapon.id})
    if aim.verb == "cancel":
        return
    target = match.grid.cell_named[aim.target]
    activation.spend(1)
    attacks.end_actions(match, model, activation, FACTS, weapon.id)
    yield from Watch(match, model).window(aim.target, weapon.id)
    if model.can_act:
        yield from match.carry_out(match.profile(model).triggered("attacking", weapon.id), model, facts=FACTS)
    if not model.can_act or model.side != side:
        return
    if left_of(model, weapon) and match.sees(side, model.cell, target):
        _use_one(model, weapon)
        yield from _throw(match, model, weapon, target)
    else:
        match.record("attack-lapses", attacker=model.id, target=aim.target)


def throwing_squares(position: Position, model: Model, weapon: Weapon) -> Cells:
    """HI-BLAST-3."""
    grid, blockers = position.grid, position.blockers(model.side)
    in_range = (
        cell for cell in members(position.sight(model.cell)) if grid.range(model.cell, cell) <= weapon.effective_range
    )
    return sum(1 << cell for cell in in_range if not grid.in_the_way(model.cell, cell) & blockers)


def throw_terms(position: Position, model: Model, weapon: Weapon) -> tuple[Modifier, ...]:
    """HI-BLAST-4."""
    return position.stat_terms(model, "physical") + position.terms(model, "attack", FACTS, weapon.id)


def difficulty(position: Position, origin: Cell, target: Cell) -> int:
    """What a throw must beat (HI-BLAST-5, R-47)."""
    crossed = position.grid.between(origin, target) & position.taken_cells()
    return 3 + position.grid.range(origin, target) + crossed.bit_count()


def blast_area(position: Position, centre: Cell, radius: int) -> Cells:
    """Walls and closed doors stop it (R-49)."""
    return 1 << centre | sum(
        1 << c for c in members(position.sight(centre)) if position.grid.range(centre, c) <= radius
    )


def _throw(match: Match, model: Model, weapon: Weapon, target: Cell) -> Steps[None]:
    terms, needed = throw_terms(match, model, weapon), difficulty(match, model.cell, target)
    about = {"for": "throw", "model": model.id, "weapon": weapon.id, "terms": terms, "beat": needed}
    (card,) = yield from cando.draw_for(match, [model], total(terms) - needed, about)
    strength, names = total(terms) + card, match.grid.name_of
    scatter = None if strength > needed else (yield from cando.draw(match, {"for": "scatter", "weapon": weapon.id}))
    landing = target if scatter is None else _scattered(match, model.cell, target, scatter)
    match.record(
        "throw",
        model=model.id,
        weapon=weapon.id,
        line=[match.at(model), names[target]],
        terms=terms,
        card=card,
        difficulty=needed,
        scatter=scatter,
        lands=names[landing],
    )
    yield from _blast(match, model, weapon, landing, strength)
    combat.follow_through(match, Strike(model, model, weapon.id, "blast", FACTS, terms, Modifier(weapon.name, 0)))


def _scattered(position: Position, origin: Cell, target: Cell, card: int) -> Cell:
    """1, 9 and 10 go beyond the target, and 2 to 8 clockwise from there (HI-BLAST-6 to HI-BLAST-8, R-48)."""
    start, aim = position.grid.square(origin), position.grid.square(target)
    beyond = round(atan2(aim.row - start.row, aim.column - start.column) / (pi / 4))
    square = aim.shifted(*_COMPASS[(beyond + (card - 1 if card <= 8 else 0)) % 8])
    if square in position.grid.board.plan and position.on_or_beside(target, position.grid.cell(square)):
        return position.grid.cell(square)
    return target


def _blast(match: Match, source: Model, weapon: Weapon, centre: Cell, strength: int) -> Steps[None]:
    """Friend or foe, each model in it may oppose its strength with a Speed reaction (HI-BLAST-12, R-49)."""
    area = blast_area(match, centre, weapon.radius)
    terms, damage = (Modifier(weapon.name, strength),), Modifier(weapon.name, weapon.effective_damage)
    for victim in [model for model in match.world.models.values() if area >> model.cell & 1]:
        strike = Strike(source, victim, weapon.id, "blast", FACTS, terms, damage, mine=weapon if weapon.mine else None)
        unopposed = match.rules.no_blast_reaction and not weapon.mine
        if victim.standing and (unopposed or not (yield from _escapes(match, strike, centre))):
            yield from combat.land(match, strike)


def _escapes(match: Match, strike: Strike, centre: Cell) -> Steps[bool]:
    victim, strength = strike.target, total(strike.terms)
    about = {"weapon": strike.weapon, "strength": strength, "threat": centre}
    reaction = (yield from reactions.choose_reaction(match, strike, about)).verb
    defence = strikes.defence(match, strike, reaction)
    test = {"for": "blast", "model": victim.id, "terms": defence, "strength": strength}
    (card,) = yield from cando.draw_for(match, [victim], total(defence) - strength + 1, test)
    escaped = total(defence) + card >= strength
    facts = {"reaction": reaction, "defence": defence, "card": card, "strength": strength, "escaped": escaped}
    match.record("blast", model=victim.id, at=match.at(victim), **facts)
    if escaped and reaction == "take-cover":
        yield from reactions.offer_step(match, victim, centre)
    return escaped


def _use_one(model: Model, weapon: Weapon) -> None:
    items = list(model.equipment)
    place = next(
        n for n, i in enumerate(items) if i.card == weapon.id and not i.off_until and i.used < (weapon.grenades or 1)
    )
    items[place] = items[place]._replace(used=items[place].used + 1)
    model.equip(tuple(items))

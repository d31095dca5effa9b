"""Who may attack whom, and with what dice. Nothing here changes the game."""

from collections.abc import Iterator
from typing import NamedTuple

from core.board.bits import Cell, Cells
from core.play.decisions import Answer
from core.rules.fallout_factions import chems, space, testing
from core.rules.fallout_factions.cards import ChemCard, ChemEffect, WeaponCard
from core.rules.fallout_factions.pools import Pool
from core.rules.fallout_factions.profile import profile
from core.rules.fallout_factions.state import Fighter, Position

SHOOT, BRAWL = "shoot", "brawl"

_FIREARMS, _ENGLISH_FIREARMS = ("Pistol", "Rifle", "Heavy"), ("Pistol", "Rifle")
_MORE_DICE: tuple[ChemEffect, ...] = ("Bonus dice", "Bonus dice and less Fatigue")


class Attack(NamedTuple):
    model: str
    weapon: str
    at: Cell
    target: str = ""
    """An Area attack has none."""
    supporters: tuple[str, ...] = ()
    aimed: bool = False
    chems: tuple[str, ...] = ()


class Sums(NamedTuple):
    weapon: WeaponCard
    pool: Pool
    bonuses: list[tuple[str, int]]
    """The Bonus dice that count, by their source."""
    unlucky: str = ""
    """Why it is."""
    unaided: str = ""
    """Why it has no Bonus dice, if it can have none."""


def ready(position: Position, model: Fighter, verb: str) -> list[WeaponCard]:
    """The weapons with which the active model may now take that action."""
    turn, own = position.world.active, profile(position, model)
    weapons = [weapon for weapon in (own.ranged if verb == SHOOT else own.melee) if weapon.id not in model.fired]
    if verb in turn.done:
        return [weapon for weapon in weapons if weapon.fast and weapon.id == turn.weapon and turn.done.count(verb) < 2]
    return weapons


def field_of_fire(position: Position, cell: Cell, weapon: WeaponCard) -> Cells:
    seen = position.sight(cell)
    return seen & position.terrain.within(cell, weapon.range) if weapon.cqb else seen


def blast(position: Position, centre: Cell, weapon: WeaponCard) -> Cells:
    return position.terrain.blast(centre, weapon.area, position.world.open_doors)


def aiming_points(position: Position, model: Fighter, weapon: WeaponCard) -> Cells:
    """For an Area weapon: those from which it would catch an enemy."""
    field, near = field_of_fire(position, model.cell, weapon), 0
    for enemy in position.enemies(model.side):
        if position.terrain.within(enemy.cell, weapon.area) & field:
            near |= blast(position, enemy.cell, weapon)
    return field & near


def caught(position: Position, attack: Attack, weapon: WeaponCard) -> list[Fighter]:
    if attack.target:
        return [position.models[attack.target]]
    return position.among(position.on_board(), blast(position, attack.at, weapon))


def possible_supporters(position: Position, attack: Attack) -> list[Fighter]:
    model, english = position.models[attack.model], position.options.english_rules
    if english and len(attack.supporters) >= space.stat(position, model, "Charisma"):
        return []
    firearms = _ENGLISH_FIREARMS if english else _FIREARMS
    placed = position.sight(attack.at) & ~space.at_terminals(position)

    def can_reach(friend: Fighter) -> bool:
        inches = position.terrain.distance(friend.cell, attack.at)
        return any(weapon.type in firearms and weapon.range >= inches for weapon in profile(position, friend).ranged)

    friends = position.among(space.at_command(position, model), placed)
    return [friend for friend in friends if friend.id not in attack.supporters and can_reach(friend)]


def helpful_chems(position: Position, attack: Attack, reckoned: Sums) -> list[ChemCard]:
    """One dose of each effect may help one attack."""
    side, weapon = position.models[attack.model].side, reckoned.weapon
    if not position.world.crews[side].chems:
        return []
    found = [] if reckoned.unaided else chems.held(position, side, *_MORE_DICE)
    if weapon.type != "Melee" and weapon.stat == "Perception":
        found += chems.held(position, side, "Perception")
    room_for_luck = not reckoned.unlucky and reckoned.pool.luck < reckoned.pool.dice
    found += (chem for chem in chems.for_a_test(position, side, weapon.stat) if room_for_luck or chem.effect != "Luck")
    taken = {position.cards.get(chem, ChemCard).effect for chem in attack.chems}
    return [chem for chem in found if chem.effect not in taken]


def helped(attack: Attack, answer: Answer) -> Attack:
    """With one more supporter, with Aim or with a chem, as the answer has it."""
    if answer.verb == "support":
        return attack._replace(supporters=(*attack.supporters, answer.target))
    if answer.verb == chems.DOSE:
        return attack._replace(chems=(*attack.chems, answer.using))
    return attack._replace(aimed=True) if answer.verb == "aim" else attack


def sums(position: Position, attack: Attack) -> Sums:
    model = position.models[attack.model]
    weapon = profile(position, model).weapons[attack.weapon]
    taken = [position.cards.get(chem, ChemCard) for chem in attack.chems]
    unlucky = "" if weapon.type == "Melee" else _ill_luck(position, model, weapon, attack.at)
    unaided = "It is Unlucky" if unlucky else "It is an Area attack" if not attack.target else ""
    if weapon.unwieldy > space.stat(position, model, "Strength") + _strengthened(taken):
        unaided = unaided or f"It is Unwieldy with Strength under {weapon.unwieldy}"
    bonuses = [] if unaided else [each for each in _bonuses(position, attack, weapon, taken) if each[1]]
    pool = testing.pool_for(position, model, weapon.dice, weapon.stat, sum([dice for _, dice in bonuses]))
    if taken:
        pool = testing.boosted(pool, (chem for chem in taken if chem.effect not in _MORE_DICE))
    return Sums(weapon, Pool(pool.dice, pool.stat) if unlucky else pool, bonuses, unlucky, unaided)


def _ill_luck(position: Position, model: Fighter, weapon: WeaponCard, at: Cell) -> str:
    if position.terrain.distance(model.cell, at) > weapon.range:
        return "out of range"
    return "at a terminal" if space.is_at_a_terminal(position, at) else ""


def _strengthened(taken: list[ChemCard]) -> int:
    return sum([chem.amount for chem in taken if chem.effect == "Strength or Endurance"])


def _bonuses(
    position: Position, attack: Attack, weapon: WeaponCard, taken: list[ChemCard]
) -> Iterator[tuple[str, int]]:
    model, target = position.models[attack.model], position.models[attack.target]
    yield "Harm on the target", target.harm
    if weapon.type == "Melee":
        if target.id in position.world.active.charged:
            yield ("Wind Up", 2) if weapon.wind_up else ("Engaged it this turn", 1)
        others = (friend for friend in space.opponents(position, target) if friend is not model)
        yield "Friends in the fight", sum(len(space.opponents(position, friend)) == 1 for friend in others)
    else:
        yield "Wide Open", int(not space.aspect(position, model.cell, target).hindrance)
        yield "Supporting fire", len(attack.supporters)
        if weapon.storm and 2 * position.terrain.distance(model.cell, target.cell) <= weapon.range:
            yield "Storm", weapon.storm
    if attack.aimed:
        yield "Aim", weapon.aim
    for chem in taken:
        if chem.effect in _MORE_DICE:
            yield chem.name, chem.amount

"""Losing Health and getting it back, states, going Out of Action, and morale."""

from collections import Counter
from typing import Any

from core.play.decisions import Steps
from core.play.dice import roll
from core.play.tabletop.state import FOREVER, Timed
from core.rules.dice_tiers import bag, pools
from core.rules.dice_tiers.contests import contest
from core.rules.dice_tiers.odds import Blow
from core.rules.dice_tiers.sides import friends, is_calm
from core.rules.dice_tiers.state import Dropped, Fight, Fighter, State
from core.rules.dice_tiers.tiers import FIXED


def hurt(match: Fight, model: Fighter, amount: int, cause: str, by: Fighter | None = None, **sums: Any) -> Steps[None]:
    """`cause` follows "loses 3 Health to". `sums` are for the log."""
    model.health = max(0, model.health - amount)
    facts = {"model": model.id, "at": match.at(model), "by": by and by.id, "cause": cause}
    match.record("harm", **facts, wounds=amount, left=model.health, sums=sums)
    if amount and model.states:
        model.lose(State.AIMING)
    if not model.health:
        yield from put_out(match, model, by)


def suffer(match: Fight, model: Fighter, count: int, sides: int, cause: str, by: Fighter | None = None) -> Steps[None]:
    """Damage that armour does not reduce."""
    faces = yield from roll(sides, count, f"Damage from {cause}", model.id)
    yield from hurt(match, model, sum(faces), cause, by, dice=[[sides, face] for face in faces])


def heal(match: Fight, model: Fighter, amount: int, die: int = 0) -> None:
    healed = min(amount, model.full_health - model.health)
    model.health += healed
    match.record("heal", model=model.id, at=match.at(model), healed=healed, left=model.health, die=die, face=amount)


def put_out(match: Fight, model: Fighter, by: Fighter | None = None) -> Steps[None]:
    model.health, model.states = 0, ()
    match.take_down(model, "is Out of Action", by)
    bag.withdraw(match, model)
    squads = match.setup.sides
    if by and by.side != model.side and by.side in squads and model.side in squads:
        by.merits += 2 if model.boss else 1
    if model.boss and match.options.morale:
        for friend in friends(match, model):
            if not friend.state(State.FLEEING):
                yield from keep_nerve(match, friend)


def keep_nerve(match: Fight, model: Fighter) -> Steps[bool]:
    result = yield from contest(match, pools.nerve(match, model), FIXED, "a morale test")
    fleeing = bool(model.state(State.FLEEING))
    match.record("morale", model=model.id, at=match.at(model), fleeing=fleeing, roll=result.facts())
    if result.margin > 0:
        model.lose(State.FLEEING)
    else:
        take_flight(match, model)
    return result.margin > 0


def take_flight(match: Fight, model: Fighter) -> None:
    model.gain(Timed(State.FLEEING.value))
    match.drop_markers(model)


def leave_play(match: Fight, model: Fighter) -> None:
    """Without going Out of Action. Whoever calls this records it."""
    model.standing, model.place, model.states = False, "gone", ()
    match.drop_markers(model)
    bag.withdraw(match, model)


def impose(match: Fight, model: Fighter, state: State, *, brief: bool = False, source: str = "") -> None:
    """One that is `brief` lasts to the end of the model's next activation."""
    until = model.clock + 1 + (model.id == match.world.acting) if brief else FOREVER
    model.gain(Timed(state.value, until, match.world.turn + 1 if state is State.DYING else 0, source))
    match.record("state", model=model.id, at=match.at(model), state=state.value)


def provoke(match: Fight, model: Fighter, by: Fighter) -> None:
    if is_calm(model) and model.standing and by.side in match.setup.sides:
        impose(match, model, State.PROVOKED)


def drop_weapon(match: Fight, model: Fighter, weapon: str) -> None:
    model.give_up(weapon)
    match.world.weapons.append(Dropped(weapon, model.cell))
    match.record("disarmed", model=model.id, at=match.at(model), weapon=weapon)


def use_up(match: Fight, model: Fighter, item: str) -> None:
    """Of two alike, the one that the squad found in this game goes first."""
    model.give_up(item)
    haul = match.world.hauls.get(model.side)
    if haul and item in haul.items:
        haul.items = tuple((Counter(haul.items) - Counter([item])).elements())
    else:
        model.lost += (item,)


def weapon_die(model: Fighter, blow: Blow) -> Steps[list[int]]:
    """Each face that it showed. The last stands."""
    if blow.die == 1:
        return [1]
    faces = yield from roll(blow.die, 1, "Damage", model.id)
    if faces[0] <= blow.again:
        faces += yield from roll(blow.die, 1, "Damage, again", model.id)
    return faces

"""Get Moving, with Hurry, doors and friends who come along; and Back Off."""

from functools import cache

from core.board.gaits import Gait
from core.play.decisions import Answer, Decision, Offer, Pick, SquareSet, Steps
from core.play.tabletop.position import Range
from core.play.tabletop.rulebook import Pace
from core.rules.fallout_factions import space
from core.rules.fallout_factions.profile import profile
from core.rules.fallout_factions.state import Fighter, Match, Position

MOVE, HURRY, BACK_OFF, DOOR, HOLD, BRING = "move", "hurry", "back-off", "door", "hold", "bring"
STRIDE, HURRYING, SPRINTING, BACKING_OFF, SCOUTING = 8, 4, 2, 2, 3
GAIT = Gait(door=1, step=1, climb=1, descent=1, drop=4)

_BACKING_OFF, _SCOUTING = Pace("Back Off", BACK_OFF, BACKING_OFF), Pace("Scout ahead", MOVE, SCOUTING)


def stride(position: Position, model: Fighter) -> int:
    return STRIDE + SPRINTING if "Sprint" in profile(position, model).perks else STRIDE


def paces(position: Position, model: Fighter) -> list[Pace]:
    world = position.world
    if world.scouting:
        return [_SCOUTING]
    done = world.active.done if model.id == world.acting else ()
    if space.is_engaged(position, model):
        return [] if model.exhausted or BACK_OFF in done else [_BACKING_OFF]
    if MOVE not in done:
        inches, may_hurry = 0 if model.exhausted else stride(position, model), not model.fatigue
    elif world.active.paused:
        inches, may_hurry = world.active.inches, HURRY not in done and not model.exhausted
    else:
        return []
    found = [Pace("Get Moving", MOVE, inches)] if inches else []
    return [*found, Pace("Hurry", HURRY, inches + HURRYING)] if may_hurry else found


def reach(position: Position, model: Fighter, inches: int) -> Range:
    """A model that backs off or scouts ahead opens no door, and ends beside no enemy."""
    friends = position.cells_of(position.standing(model.side))
    enemies = contact = proximity = 0
    near = position.terrain.within(model.cell, inches + 2)
    for enemy in position.among(position.enemies(model.side), near):
        ring = position.beside(enemy.cell)
        enemies, contact = enemies | 1 << enemy.cell, contact | ring
        proximity |= 0 if ring & friends else ring
    warily = contact >> model.cell & 1 or position.world.scouting
    gait = _gait(profile(position, model).stats["Agility"], opens_doors=not warily)
    going = position.range(model.cell, inches, gait, enemies, proximity)
    return going._replace(ends=going.ends & ~contact) if warily else going


def moves(position: Position, model: Fighter) -> list[Offer]:
    """Hurry is offered only for the squares that need it."""
    offers, nearer, possible = list[Offer](), 0, paces(position, model)
    if not possible:
        return offers
    flood, _, farthest = reach(position, model, possible[-1].inches)
    for pace in possible:
        if ends := (flood.within(pace.inches) | flood.falls(pace.inches)) & farthest & ~nearer:
            offers.append(Offer(pace.verb, Pick.SQUARE, SquareSet(position.grid, ends)))
            nearer |= ends
    return offers


def doors(position: Position, model: Fighter) -> list[Offer]:
    """For the active model, if it is Unengaged: as a move begins, or with an inch that is left of one."""
    turn = position.world.active
    if not (turn.inches or (MOVE not in turn.done and not model.exhausted)):
        return []
    workable = [door for door in position.doors_at(model.cell) if not position.is_locked(door)]
    return [Offer(DOOR, Pick.DOOR, workable)] if workable else []


def followers(position: Position) -> list[Offer]:
    friends = [position.models[friend] for friend in position.world.active.followers]
    free = [f.id for f in friends if f.standing and not f.exhausted and not space.is_engaged(position, f)]
    return [Offer(BRING, Pick.MODEL, free)] if free else []


def get_moving(match: Match, model: Fighter, answer: Answer) -> None:
    """One part of the active model's move: some ground, a door, or no more than a word to its friends."""
    turn = match.world.active
    if MOVE not in turn.done:
        model.fatigue += 1
        turn.begin(MOVE)
        turn.inches = stride(match, model)
        turn.followers = tuple(friend.id for friend in space.at_command(match, model))
    if answer.verb == HURRY:
        model.fatigue += 1
        turn.done, turn.inches = (*turn.done, HURRY), turn.inches + HURRYING
    if answer.verb == DOOR:
        match.change_door(answer.target, "shut" if match.is_open(answer.target) else "open", model)
        turn.inches -= 1
    elif answer.verb == HOLD:
        match.record(HOLD, model=model.id)
        turn.inches = 0
    else:
        turn.inches = go(match, model, answer, turn.inches)
    turn.paused = answer.verb == DOOR
    if engaged := space.opponents(match, model):
        turn.charged, turn.inches, turn.paused = tuple(enemy.id for enemy in engaged), 0, False


def bring(match: Match, model: Fighter, answer: Answer) -> Steps[None]:
    turn, friend = match.world.active, match.models[answer.target]
    turn.followers = tuple(other for other in turn.followers if other != friend.id)
    chosen = yield Decision(friend.side, "follow", [*moves(match, friend), Offer("stay")], friend.id)
    if chosen.verb != "stay":
        fatigue, further = (2, HURRYING) if chosen.verb == HURRY else (1, 0)
        friend.fatigue += fatigue
        go(match, friend, chosen, stride(match, friend) + further)


def back_off(match: Match, model: Fighter, answer: Answer) -> None:
    go(match, model, answer, BACKING_OFF)


def go(match: Match, model: Fighter, answer: Answer, inches: int) -> int:
    """Returns the inches that are left."""
    going, cell = reach(match, model, inches), match.grid.cell_named[answer.target]
    match.walk(model, going.route_to(cell), {HURRY: "hurries", BACK_OFF: "backs off"}.get(answer.verb, "moves"))
    return 0 if going.ends_in_a_fall(cell) else inches - (going.flood.cost(1 << cell) or 0)


@cache
def _gait(agility: int, *, opens_doors: bool) -> Gait:
    return GAIT._replace(drop=agility, door=GAIT.door if opens_doors else None)

"""What a player may have the acting model do next, and doing it."""

from collections import defaultdict

from core.play.decisions import Answer, Decision, Offer, Pick, SquareSet, Steps
from core.play.dice import roll_one
from core.play.tabletop import errands
from core.play.tabletop.position import Range
from core.play.tabletop.state import Timed
from core.rules.dice_tiers import (
    bag,
    blessings,
    casting,
    combat,
    grenades,
    harm,
    interactions,
    movement,
    pools,
    routes,
    sides,
)
from core.rules.dice_tiers.blessings import BLESS, Blessing
from core.rules.dice_tiers.cards import GearCard
from core.rules.dice_tiers.pools import Attack
from core.rules.dice_tiers.profile import profile
from core.rules.dice_tiers.routes import MOVE, PRESS_ON, RUN
from core.rules.dice_tiers.state import Fight, Fighter, State, View

ATTACK, AIM, CAST, GRENADE, THROW, MEDKIT = "attack", "aim", "cast", "grenade", "throw", "medkit"
DISENGAGE, OPEN, SHUT, LEAD, END = "disengage", "open", "shut", "lead", "end"
_IN_THE_LOG = {PRESS_ON: "presses on", MOVE: "moves", RUN: "moves twice"}


def offers(view: View, model: Fighter) -> list[Offer]:
    """A model that the enemy runs only moves and attacks."""
    left = view.world.activation
    engaged, own_master = bool(sides.engaged_with(view, model)), left.side == model.side
    found = _moves(view, model)
    if left.actions:
        found += _attacks(view, model, engaged=engaged)
    if own_master:
        if left.actions:
            found += _other_actions(view, model, engaged=engaged)
        found += _free_of_charge(view, model, engaged=engaged)
    return [*(offer for offer in found if offer.targets), Offer(END)]


def perform(match: Fight, model: Fighter, answer: Answer) -> Steps[None]:
    verb, left = answer.verb, match.world.activation
    if verb in routes.VERBS:
        yield from _move(match, model, answer)
    elif verb in (OPEN, SHUT):
        left.spare, left.spent = (left.spare - 1, left.spent) if left.spare else (0, left.spent + 1)
        match.change_door(answer.target, "open" if verb == OPEN else "shut", model)
    elif verb == BLESS:
        yield from _bless(match, model, Blessing(int(answer.target)))
    elif verb == LEAD:
        blessings.call_in_a_lead(match, model.side)
    elif verb == errands.LEAVE:
        errands.run(match, model, answer)
        bag.withdraw(match, model)
    elif verb == GRENADE:
        yield from _throw(match, model, answer.using)
    else:
        left.actions, left.spare = left.actions - 1, 0
        yield from _act(match, model, answer)


def going_for(view: View, model: Fighter, verb: str) -> Range:
    return routes.range_of(view, model, _inches_for(view, model, verb))


def attack_for(view: View, model: Fighter, answer: Answer) -> Attack:
    return Attack(model, view.models[answer.target], profile(view, model).weapon(answer.using))


def _inches_for(view: View, model: Fighter, verb: str) -> int:
    return next(pace.inches for pace in routes.paces(view, model) if pace.verb == verb)


def _moves(view: View, model: Fighter) -> list[Offer]:
    found, nearer = [], 0
    for pace in routes.paces(view, model):
        ends = routes.range_of(view, model, pace.inches).ends
        found.append(Offer(pace.verb, Pick.SQUARE, SquareSet(view.grid, ends & ~nearer)))
        nearer |= ends
    return found


def _attacks(view: View, model: Fighter, *, engaged: bool) -> list[Offer]:
    by_weapon = defaultdict(list)
    for attack in combat.attacks_open(view, model, sides.targets(view, model), engaged=engaged):
        by_weapon[attack.weapon.id].append(attack.target.id)
    return [Offer(ATTACK, Pick.MODEL, targets, weapon) for weapon, targets in by_weapon.items()]


def _other_actions(view: View, model: Fighter, *, engaged: bool) -> list[Offer]:
    own, left = profile(view, model), view.world.activation
    found = interactions.offers(view, model, engaged=engaged)
    if not engaged:
        found += [Offer(GRENADE, using=grenade.id) for grenade in own.grenades]
        if own.guns:
            seen = view.among(sides.targets(view, model), pools.field_of_fire(view, model))
            found.append(Offer(AIM, Pick.MODEL, [target.id for target in seen]))
    elif _gains_by_disengaging(view, model):
        found.append(Offer(DISENGAGE))
    for power in () if left.has_cast else model.powers:
        targets = casting.valid_targets(view, model, casting.effect_of(view, power))
        found.append(Offer(CAST, Pick.MODEL, [target.id for target in targets], power))
    for kit in own.medkits:
        patients = filter(pools.is_wounded, view.among(view.on_board(), view.at_hand(model.cell)))
        found.append(Offer(MEDKIT, Pick.MODEL, [patient.id for patient in patients], kit))
    return found


def _gains_by_disengaging(view: View, model: Fighter) -> bool:
    left = view.world.activation
    can_move_after = bool(left.moves) or left.actions > 1
    return can_move_after and not (left.disengaged or routes.is_laden(view, model) or routes.slips_away(view, model))


def _free_of_charge(view: View, model: Fighter, *, engaged: bool) -> list[Offer]:
    """Whatever takes neither the action nor the whole move. A shut door would be a free way out of a melee."""
    left, found = view.world.activation, []
    if (left.spare or (left.moves and left.spent < routes.move_of(view, model))) and view.grid.door_bit:
        doors = view.doors_at(model.cell)
        found.append(Offer(OPEN, Pick.DOOR, [d for d in doors if not view.is_open(d) and not view.is_locked(d)]))
        found.append(Offer(SHUT, Pick.DOOR, [] if engaged else list(filter(view.is_open, doors))))
    if held := blessings.open_to(view, model):
        useful = {Blessing.TIER: left.actions > 0, Blessing.ACTION: True, Blessing.HEAL: pools.is_wounded(model)}
        found.append(Offer(BLESS, targets=[str(each) for each, applies in useful.items() if applies and each in held]))
    if left.actions and not model.blessed and blessings.leads_left(view, model.side):
        found.append(Offer(LEAD))
    if not engaged and routes.exits_of(view, model.side) >> model.cell & 1:
        found.append(Offer(errands.LEAVE))
    return found


def _move(match: Fight, model: Fighter, answer: Answer) -> Steps[None]:
    """One that is stopped before it sets off loses that move, but not a second that was to follow."""
    left, verb, cell = match.world.activation, answer.verb, match.grid.cell_named[answer.target]
    inches = _inches_for(match, model, verb)
    going = routes.range_of(match, model, inches)
    if verb == MOVE and not left.moves:
        left.actions -= 1
    left.moves = left.spent = left.spare = 0
    if not (yield from movement.move(match, model, going, cell, _IN_THE_LOG[verb])):
        return
    if verb == RUN:
        left.actions -= 1
    if not going.ends_in_a_fall(cell):
        left.spare = max(0, inches - (going.flood.cost(1 << cell) or 0))


def _act(match: Fight, model: Fighter, answer: Answer) -> Steps[None]:
    verb, target, using = answer
    if verb == ATTACK:
        yield from combat.resolve(match, attack_for(match, model, answer))
    elif verb == AIM:
        model.gain(Timed(State.AIMING.value, source=target))
        match.record("aim", model=model.id, target=target, at=match.at(model))
    elif verb == DISENGAGE:
        match.world.activation.disengaged = True
        match.record("disengage", model=model.id)
    elif verb == CAST:
        match.world.activation.has_cast = True
        yield from casting.cast(match, model, using, match.models[target])
    elif verb == MEDKIT:
        die = int(match.cards.get(using, GearCard).heals[1:])
        harm.use_up(match, model, using)
        match.record("use", model=model.id, item=using, target=target)
        harm.heal(match, match.models[target], (yield from roll_one(die, "Healing", model.id)), die)
    else:
        yield from interactions.run(match, model, answer)


def _throw(match: Fight, model: Fighter, using: str) -> Steps[None]:
    """Its square is asked for apart, so that a click on the floor otherwise always means a move."""
    left, grenade = match.world.activation, profile(match, model).weapon(using)
    squares = Offer(THROW, Pick.SQUARE, SquareSet(match.grid, grenades.marks(match, model, grenade)), using)
    answer = yield Decision(model.side, THROW, [squares, Offer("cancel")], model.id)
    if answer.verb == THROW:
        left.actions, left.spare = left.actions - 1, 0
        yield from grenades.throw(match, model, grenade, match.grid.cell_named[answer.target])


def _bless(match: Fight, model: Fighter, blessing: Blessing) -> Steps[None]:
    blessings.spend(match, model, blessing)
    if blessing is Blessing.ACTION:
        match.world.activation.actions += 1
    elif blessing is Blessing.TIER:
        model.gain(Timed(State.FAVOURED.value))
    else:
        harm.heal(match, model, (yield from roll_one(4, "Healing", model.id)), 4)

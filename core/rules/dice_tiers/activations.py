"""Drawing a token, and an activation from its start to its end."""

from core.play.decisions import Decision, Offer, Pick, Steps, ask
from core.play.dice import roll_one
from core.play.tabletop.rulebook import ACTIVATE, IGNORE
from core.rules.dice_tiers import actions, bag, behaviour, blessings, harm, movement, sides
from core.rules.dice_tiers.blessings import Blessing
from core.rules.dice_tiers.state import Activation, Fight, Fighter, State

BLEED, CHAIN_RANGE = 2, 6


def draw_token(match: Fight) -> Steps[None]:
    """One that can activate nobody is discarded."""
    world, token = match.world, (yield from bag.draw(match))
    if not (waiting := bag.waiting(match, token)):
        return
    if token.startswith(bag.SQUAD):
        match.record("token", token=token, left=len(world.bag), face=0)
        world.drawn = token
    elif token.startswith(bag.FOCUS):
        match.record("token", token=token, left=len(world.bag), face=0)
        yield from _begin(match, waiting[0])
    else:
        world.behaviour = yield from roll_one(6, f"{bag.label(match, token)}: behaviour")
        match.record("token", token=token, left=len(world.bag), face=world.behaviour)
        world.queue = behaviour.in_order(match, waiting)


def choose_model(match: Fight) -> Steps[None]:
    world = match.world
    if not (waiting := bag.waiting(match, world.drawn)):
        world.drawn = ""
        return
    offer = Offer(ACTIVATE, Pick.MODEL, [model.id for model in waiting])
    model = match.models[(yield from ask(Decision(waiting[0].side, "activate", [offer]))).target]
    world.drawn, model.acted = "", True
    yield from _begin(match, model)


def next_of_group(match: Fight) -> Steps[None]:
    model = match.models[match.world.queue.pop(0)]
    if model.standing:
        model.acted = True
        yield from _begin(match, model)


def carry_on(match: Fight, model: Fighter) -> Steps[None]:
    """One move or action of a player's. The activation ends by itself when there is nothing else to do."""
    if model.standing and not model.state(State.FLEEING):
        decision = Decision(match.world.activation.side, "act", actions.offers(match, model), model.id)
        if (answer := (yield from ask(decision))).verb != actions.END:
            yield from actions.perform(match, model, answer)
            return
    yield from _end(match, model)


def _begin(match: Fight, model: Fighter) -> Steps[None]:
    world = match.world
    match.activate(model)
    world.activation = Activation(model.side)
    if model.states and not (yield from _shake_off(match, model)):
        yield from _end(match, model)
    elif not sides.has_player(match, model):
        yield from behaviour.act(match, model, 1 if world.activation.side != model.side else world.behaviour)
        yield from _end(match, model)


def _shake_off(match: Fight, model: Fighter) -> Steps[bool]:
    """Whatever its states do as an activation begins. Returns whether it is still free to act."""
    if bleeding := model.state(State.BLEEDING):
        yield from harm.hurt(match, model, BLEED, "bleeding", match.models.get(bleeding.source))
    if not model.standing:
        return False
    if model.lose(State.STUNNED):
        match.record("dazed", model=model.id, at=match.at(model))
        return False
    if model.state(State.FLEEING) and not (yield from harm.keep_nerve(match, model)):
        yield from movement.flee(match, model)
        return False
    for control in model.lose(State.CONTROLLED):
        match.world.activation.side = control.source
        match.record("turned", model=model.id, at=match.at(model), side=control.source)
    return True


def _end(match: Fight, model: Fighter) -> Steps[None]:
    own_master = match.world.activation.side == model.side
    model.clock += 1
    model.expire(model.clock)
    match.end_activation()
    if own_master and model.standing and Blessing.CHAIN in match.world.blessings.get(model.side, ()):
        yield from _chain(match, model)


def _chain(match: Fight, model: Fighter) -> Steps[None]:
    token = bag.token_of(model)
    near = match.among(bag.waiting(match, token), sides.near(match, model, CHAIN_RANGE))
    fresh = [friend.id for friend in near if friend is not model and not friend.blessed]
    if not fresh or token not in match.world.bag:
        return
    answer = yield Decision(model.side, "chain", [Offer("chain", Pick.MODEL, fresh), Offer(IGNORE)], model.id)
    if answer.verb != IGNORE:
        follower = match.models[answer.target]
        blessings.spend(match, follower, Blessing.CHAIN)
        match.world.bag.remove(token)
        follower.acted = True
        yield from _begin(match, follower)

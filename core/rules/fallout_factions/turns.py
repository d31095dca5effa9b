"""The course of a round: whose turn it is, what the active model may do, and passing."""

from collections.abc import Callable, Mapping

from core.play.decisions import Answer, Decision, Offer, Pick, Steps, ask
from core.play.tabletop import errands, rounds
from core.play.tabletop.rulebook import IGNORE
from core.rules.fallout_factions import chems, fighting, hacking, movement, rummaging, space
from core.rules.fallout_factions.attacks import BRAWL, SHOOT
from core.rules.fallout_factions.muster import muster
from core.rules.fallout_factions.state import Fighter, Match, Position, Turn
from core.rules.fallout_factions.testing import play_ploy

PATCH_UP, TEAMWORK, SECOND_WIND, END = "patch-up", "teamwork", "second-wind", "end"
PATCHED = 2

_Deed = Callable[[Match, Fighter, Answer], Steps[None] | None]


def next_action(match: Match) -> Steps[None]:
    world = match.world
    if world.acting:
        return _act(match, match.models[world.acting])
    return _choose_a_model(match, world.up) if world.up else _next_round(match)


def _next_round(match: Match) -> Steps[None]:
    world = match.world
    if not world.turn:
        yield from muster(match)
    else:
        yield from rounds.end_round(match)
        if leaving := [match.setup.side_name(side) for side, crew in world.crews.items() if crew.retreated]:
            yield from rounds.finish(match, match.setup.sides, "special-rule", f"{' and '.join(leaving)} Retreat.")
        for model in match.models.values():
            model.fatigue, model.fired = 0, ()
            model.expire(world.turn)
        world.initiative = world.passed[0]
    world.up, world.passed = world.initiative, ()
    yield from rounds.begin_round(match)
    match.record("initiative", side=world.initiative)


def _choose_a_model(match: Match, side: str) -> Steps[None]:
    world = match.world
    answer = yield from ask(Decision(side, "activate", _openings(match, side)))
    if answer.verb == chems.DOSE:
        chems.take(match, match.models[answer.target], answer.using)
        return
    world.resting = ""
    if answer.verb in ("pass", "retreat"):
        world.passed += (side,)
        world.crews[side].retreated = answer.verb == "retreat"
        match.record(answer.verb, side=side, first=len(world.passed) == 1)
        _hand_over(match)
        return
    if answer.verb == SECOND_WIND:
        play_ploy(match, side, SECOND_WIND)
        match.models[answer.target].fatigue -= 1
    match.activate(match.models[answer.target])


def _openings(position: Position, side: str) -> list[Offer]:
    """A turn from Teamwork is a model's, so it cannot be used to Pass first."""
    if not (standing := position.standing(side)):
        return [Offer("pass")]
    models = [model for model in standing if model.id != position.world.resting]
    offers = [Offer("activate", Pick.MODEL, (model.id,)) for model in models if not model.exhausted]
    must_act = position.world.resting and offers
    if exhausted := [model.id for model in models if model.exhausted]:
        if _may_play(position, side, SECOND_WIND):
            offers.append(Offer(SECOND_WIND, Pick.MODEL, exhausted))
        offers += chems.between_turns(position, side, exhausted)
    return offers if must_act else [*offers, Offer("pass"), Offer("retreat")]


def _act(match: Match, model: Fighter) -> Steps[None]:
    if offers := _offers(match, model) if model.standing else []:
        answer = yield Decision(model.side, "act", offers, model.id)
        if answer.verb in _ACTIONS:
            model.fatigue += 1
            match.world.active.begin(answer.verb)
        if answer.verb != END:
            yield from _DEEDS[answer.verb](match, model, answer) or ()
            return
    elif _ended_on_a_roll(match) and _teamwork_would_help(match, model):
        answer = yield Decision(model.side, TEAMWORK, [Offer(TEAMWORK), Offer(IGNORE)], model.id)
        if answer.verb == TEAMWORK:
            _teamwork(match, model, answer)
    world = match.world
    again, world.active = world.active.teamwork, Turn()
    model.lose(*chems.FOR_A_TURN)
    match.end_activation()
    if again:
        world.resting = model.id
    else:
        _hand_over(match)


def _hand_over(match: Match) -> None:
    world = match.world
    playing = (side for side in (match.setup.rival(world.up), world.up) if side and side not in world.passed)
    world.up = next(playing, "")


def _offers(position: Position, model: Fighter) -> list[Offer]:
    """None if the turn is over. Chems and Ploys alone do not keep it open."""
    turn = position.world.active
    if model.exhausted and not (turn.inches or turn.followers):
        return []
    offers, engaged = movement.moves(position, model), space.is_engaged(position, model)
    offers += [] if engaged else movement.doors(position, model)
    if not model.exhausted:
        offers += fighting.blows(position, model) if engaged else _unengaged_actions(position, model)
        offers += [] if engaged or turn.done else [Offer(movement.HOLD)]
    if not (offers := offers + movement.followers(position)):
        return []
    offers += chems.in_its_turn(position, model)
    if _teamwork_would_help(position, model):
        offers.append(Offer(TEAMWORK))
    return [*offers, Offer(END)] if turn.done else offers


def _unengaged_actions(position: Position, model: Fighter) -> list[Offer]:
    others = [Offer(PATCH_UP)] if model.harm else []
    others += rummaging.offers(position, model) + hacking.offers(position, model) + errands.offers(position, model)
    done = position.world.active.done
    return fighting.shots(position, model) + [offer for offer in others if offer.verb not in done]


def _may_play(position: Position, side: str, ploy: str) -> bool:
    crew = position.world.crews[side]
    return crew.ploys > 0 and ploy not in crew.played


def _teamwork_would_help(position: Position, model: Fighter) -> bool:
    """If the rival has passed, or can only Pass, this crew is the next to act anyway."""
    rival = position.setup.rival(model.side)
    if position.world.passed or not rival or not _may_play(position, model.side, TEAMWORK):
        return False
    if all(friend is model or friend.exhausted for friend in position.standing(model.side)):
        return False
    return (
        any(not enemy.exhausted for enemy in position.standing(rival)) or _openings(position, rival)[0].verb != "pass"
    )


def _ended_on_a_roll(position: Position) -> bool:
    """After any other action a player knows no more than while Teamwork was last on offer, and is not asked again."""
    done = position.world.active.done
    return bool(done) and done[-1] in (SHOOT, BRAWL, rummaging.RUMMAGE, hacking.HACK)


def _patch_up(match: Match, model: Fighter, answer: Answer) -> None:
    removed = min(model.harm, PATCHED)
    model.harm -= removed
    match.record(PATCH_UP, model=model.id, at=match.at(model), removed=removed)


def _teamwork(match: Match, model: Fighter, answer: Answer) -> None:
    play_ploy(match, model.side, TEAMWORK)
    match.world.active.teamwork = True


def _dose(match: Match, model: Fighter, answer: Answer) -> None:
    chems.take(match, model, answer.using)


_ACTIONS: Mapping[str, _Deed] = {
    SHOOT: fighting.open_fire,
    BRAWL: fighting.brawl,
    PATCH_UP: _patch_up,
    movement.BACK_OFF: movement.back_off,
    rummaging.RUMMAGE: rummaging.rummage,
    hacking.HACK: hacking.hack,
    **dict.fromkeys(errands.VERBS, errands.run),
}
"""Each of these costs one Fatigue as it begins."""
_DEEDS: Mapping[str, _Deed] = {
    **_ACTIONS,
    **dict.fromkeys((movement.MOVE, movement.HURRY, movement.DOOR, movement.HOLD), movement.get_moving),
    movement.BRING: movement.bring,
    fighting.READY: fighting.throw,
    chems.DOSE: _dose,
    TEAMWORK: _teamwork,
}

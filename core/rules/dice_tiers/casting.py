"""A Broadcaster's powers."""

from core.board.terrain import COMPASS
from core.play.decisions import Decision, Offer, Pick, Steps, ask
from core.play.dice import roll_one
from core.rules.dice_tiers import bag, harm, pools, shoves, sides, tiers
from core.rules.dice_tiers.cards import OFFENSIVE, Power, PowerCard
from core.rules.dice_tiers.contests import contest
from core.rules.dice_tiers.fumbles import fumble_cast
from core.rules.dice_tiers.profile import profile
from core.rules.dice_tiers.state import Fight, Fighter, State, View
from core.rules.dice_tiers.tiers import FIXED, TRIPLE, Pool

SPREAD, SWAP_RANGE, FOCUS_TOKENS = 3, 12, 2
NEVER_SPREAD: tuple[Power, ...] = ("Focus", "Swap")
_STATES: dict[Power, State] = {
    "Signal Jam": State.JAMMED,
    "Neural Trap": State.TRAPPED,
    "Force Field": State.SHIELDED,
    "Ping": State.PINGED,
}


def effect_of(view: View, power: str) -> Power:
    return view.cards.get(power, PowerCard).effect


def valid_targets(view: View, caster: Fighter, effect: Power) -> list[Fighter]:
    reach = view.sight(caster.cell) & (sides.near(view, caster, SWAP_RANGE) if effect == "Swap" else -1)
    seen = view.among(sides.targets(view, caster) if effect in OFFENSIVE else sides.friends(view, caster), reach)
    if effect == "Weapon Lock":
        return [model for model in seen if profile(view, model).in_hand]
    return [model for model in seen if not model.state(State.FOCUSED)] if effect == "Focus" else seen


def resistance(view: View, target: Fighter, effect: Power) -> Pool:
    return pools.pool(view, target, "Wits") if effect in OFFENSIVE else FIXED


def cast(match: Fight, caster: Fighter, power: str, target: Fighter) -> Steps[None]:
    effect = effect_of(match, power)
    dice = pools.casting(match, caster), resistance(match, target, effect)
    result = yield from contest(match, *dice, "a cast", tables=True)
    caster.lose(State.DETUNED)
    touched = [target] if result.margin > 0 else []
    if result.margin >= TRIPLE and effect not in NEVER_SPREAD:
        near = match.among(valid_targets(match, caster, effect), sides.near(match, target, SPREAD))
        touched += [model for model in near if model is not target]
    facts = {"model": caster.id, "power": power, "target": target.id, "spread": [each.id for each in touched[1:]]}
    match.record("cast", **facts, line=[match.at(caster), match.at(target)], roll=result.facts())
    for model in touched:
        yield from _take_effect(match, caster, effect, model)
    for model in touched or [target]:
        harm.provoke(match, model, caster)
    if result.margin < 0 and (bonus := tiers.critical(-result.margin).table) is not None:
        yield from fumble_cast(match, caster, power, bonus)


def _take_effect(match: Fight, caster: Fighter, effect: Power, target: Fighter) -> Steps[None]:
    if effect in _STATES:
        harm.impose(match, target, _STATES[effect], brief=True, source=caster.id)
    elif effect == "Weapon Lock":
        offer = Offer("disarm", targets=[weapon.id for weapon in profile(match, target).in_hand])
        answer = yield from ask(Decision(caster.side, "disarm", [offer], caster.id, {"target": target.id}))
        harm.drop_weapon(match, target, answer.target)
    elif effect == "Resonance Push":
        yield from _push(match, caster, target)
    elif effect == "Focus":
        match.world.bag += [bag.FOCUS + target.id] * FOCUS_TOKENS
        harm.impose(match, target, State.FOCUSED)
    else:
        match.record("swap", model=caster.id, target=target.id, line=[match.at(caster), match.at(target)])
        for model, cell in ((caster, target.cell), (target, caster.cell)):
            model.lose(State.AIMING)
            match.place(model, cell)


def _push(match: Fight, caster: Fighter, target: Fighter) -> Steps[None]:
    inches = yield from roll_one(6, "Inches pushed", caster.id)
    match.record("distance", model=target.id, face=inches)
    ways = (shoves.push_path(match, target, direction, inches) for direction in COMPASS.values())
    if paths := {match.grid.name_of[path[-1]]: path for path in ways if len(path) > 1}:
        about = {"target": target.id, "paths": paths}
        answer = yield from ask(Decision(caster.side, "push", [Offer("push", Pick.SQUARE, [*paths])], caster.id, about))
        yield from shoves.shove(match, target, paths[answer.target], caster)

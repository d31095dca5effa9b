"""A model's dials and states."""

from collections.abc import Iterator, Mapping

from core.play.decisions import Intervention, Steps
from core.play.designer import ON, Change, Control, Dial, Inspection, switch
from core.rules.human_interface import harm
from core.rules.human_interface.designing import holdings
from core.rules.human_interface.designing.controls import Deed
from core.rules.human_interface.match import Match
from core.rules.human_interface.real_world.activation import MOST_ACTION_POINTS
from core.rules.human_interface.state import NEUTRAL, Model
from core.rules.human_interface.teams import CYBERPSYCHOSIS
from core.script.wording import sentence_case


def inspect(match: Match, model_id: str) -> Inspection | None:
    model = match.world.models.get(model_id)
    if model is None:
        return None
    side = "Neutral" if model.side == NEUTRAL else sentence_case(match.setup.side_name(model.side))
    facts = [side, match.at(model), *([] if model.standing else ["Unconscious"])]
    return Inspection(match.setup.name(model_id), " · ".join(facts), tuple(_controls(match, model)))


def _controls(match: Match, model: Model) -> Iterator[Control]:
    activation = match.world.activation
    if model.standing or match.nearest_free(model.cell) is not None:
        yield Dial("Wounds left", "wounds", model.id, model.wounds, harm.full_wounds(match, model))
    if not model.standing:
        return
    if model.role == "character":
        yield Dial("Cybershock", "cybershock", model.id, model.cybershock, CYBERPSYCHOSIS)
    if activation and activation.model == model.id:
        yield Dial("Action points", "action-points", model.id, activation.action_points, MOST_ACTION_POINTS)
    if not model.is_expendable:
        yield switch("Crippled", "crippled", model.id, on=model.crippled)
    yield switch("Stunned", "stunned", model.id, on=model.stunned)
    if model.side != NEUTRAL:
        yield switch("Activated", "activated", model.id, on=model.activated)
    if model.role != "neutral":
        yield switch("Reacted", "reacted", model.id, on=bool(model.reacted))
    yield from holdings.controls(match, model)
    if model.is_expendable:
        yield Change("Take off the board", Intervention("remove", model.id))


def _set_wounds(match: Match, model_id: str, value: str) -> Steps[None]:
    """At none it is Crippled or falls, as if to an attack. From none it comes round."""
    model, wounds = match.world.models[model_id], int(value)
    _record_dial(match, model, "wounds", model.wounds, wounds)
    if wounds:
        harm.revive(match, model)
        model.wounds = wounds
    else:
        yield from harm.wound(match, model, model.wounds)


def _set_cybershock(match: Match, model_id: str, value: str) -> None:
    model, level = match.world.models[model_id], int(value)
    _record_dial(match, model, "cybershock", model.cybershock, level)
    if level == CYBERPSYCHOSIS:
        harm.change_cybershock(match, model, level)
    else:
        model.cybershock = level


def _set_action_points(match: Match, model_id: str, value: str) -> None:
    """With more than it had, it may act again even after an attack."""
    activation, points = match.world.activation, int(value)
    assert activation is not None
    _record_dial(match, match.world.models[model_id], "action-points", activation.action_points, points)
    activation.finished &= points < activation.action_points
    activation.action_points, activation.gained = points, max(activation.gained, points)


def _set_crippled(match: Match, model_id: str, value: str) -> Steps[None]:
    model = _switched(match, model_id, "crippled", value)
    if value == ON:
        yield from harm.wound(match, model, model.wounds)
    else:
        harm.restore(match, model)


def _set_stunned(match: Match, model_id: str, value: str) -> None:
    _switched(match, model_id, "stunned", value).stunned = value == ON


def _set_activated(match: Match, model_id: str, value: str) -> None:
    """A side that has only its doors left goes back to its activations for a model that has one again."""
    world, model = match.world, _switched(match, model_id, "activated", value)
    model.activated = value == ON
    if world.activation and world.activation.model == model_id:
        world.activation = None
    if world.step == "last-doors" and model.side == world.queue[0] and not model.activated:
        world.step = "activations"


def _set_reacted(match: Match, model_id: str, value: str) -> None:
    """It uses up all its reactions, or has them all back."""
    model = _switched(match, model_id, "reacted", value)
    model.reacted = 1 + max(0, match.amount(model, "reactions")) if value == ON else 0


def _remove(match: Match, model_id: str, _: str) -> None:
    """It does not count as eliminated, and is replaced only if its group is one that is reinforced."""
    world, model = match.world, match.world.models.pop(model_id)
    match.look_again()
    match.record("designer-remove", model=model_id, at=match.at(model))
    if model.group is not None and not match.setup.mission.opposition[model.group].reinforce:
        world.protocol[model.group] = max(0, world.protocol[model.group] - 1)


def _record_dial(match: Match, model: Model, dial: str, before: int, after: int) -> None:
    match.record("designer-dial", model=model.id, at=match.at(model), dial=dial, before=before, after=after)


def _switched(match: Match, model_id: str, state: str, value: str) -> Model:
    model = match.world.models[model_id]
    match.record("designer-switch", model=model_id, at=match.at(model), state=state, on=value == ON)
    return model


DEEDS: Mapping[str, Deed] = {
    "wounds": _set_wounds,
    "cybershock": _set_cybershock,
    "action-points": _set_action_points,
    "crippled": _set_crippled,
    "stunned": _set_stunned,
    "activated": _set_activated,
    "reacted": _set_reacted,
    "remove": _remove,
    **holdings.DEEDS,
}

"""One model's dashboard. Everything on it lies face up on a real table."""

from collections.abc import Iterator

from core.content.cards import Fact
from core.mission.scene import Piece
from core.play.presentation.status import CardSide, Dashboard, Gauge, Holding
from core.rules.human_interface import payment
from core.rules.human_interface.adrenaline import OVERDOSE_ABOVE
from core.rules.human_interface.cards import IdCard, Neurochip, Weapon, on_side
from core.rules.human_interface.position import Position
from core.rules.human_interface.real_world.activation import starting_points
from core.rules.human_interface.state import Item, Model
from core.rules.human_interface.teams import CYBERPSYCHOSIS
from core.rules.human_interface.telling.fight_events import duration, token_words
from core.rules.human_interface.telling.primer import ADRENALINE, CYBERSHOCK
from core.rules.human_interface.telling.words import Names
from core.rules.human_interface.words import STATS, VOCABULARY

_NEAR_CYBERPSYCHOSIS = CYBERPSYCHOSIS - 2
_ACTIONS = "What it has left this turn for moving, attacking and using things."


def dashboard(position: Position, model: Model, piece: Piece) -> Dashboard:
    card, character = position.profile(model).card, model.role == "character"
    activation = position.world.activation
    return Dashboard(
        piece=piece,
        card=model.card,
        condition=_condition(position, model),
        stats=tuple(
            Fact(label, str(position.stat(model, stat)), card.invented(on_side(stat, model.crippled)))
            for stat, label in STATS.items()
        ),
        dials=(_wounds(card, model, piece), *[_cybershock(model)] * character),
        pools=(_adrenaline(position, model),) * character,
        actions=_action_points(position, model) if model.side in position.setup.sides else None,
        sides=() if model.is_expendable else _sides(card, model),
        holdings=(
            *sorted((_holding(position, item) for item in model.equipment), key=lambda held: held.heading),
            *(Holding(each, "Adrenaline") for each in model.adrenaline),
        ),
        effects=tuple(_effects(position, model)),
        commander=model.side if character else None,
        acting=activation is not None and activation.model == model.id,
    )


def _wounds(card: IdCard, model: Model, piece: Piece) -> Gauge:
    if model.is_expendable:
        field, fate = "opfor_wounds", "it is eliminated"
    elif model.crippled:
        field, fate = "crippled_wounds", "it falls unconscious"
    else:
        field, fate = "wounds", "its card turns to the Crippled side, and the dial starts again"
    lesson = f"How many more it can take. At 0 {fate}."
    return Gauge("Wounds", piece.health, piece.full_health, lesson, card.invented(field), alarming=model.crippled)


def _cybershock(model: Model) -> Gauge:
    level = model.cybershock
    return Gauge("Cybershock", level, CYBERPSYCHOSIS, CYBERSHOCK, alarming=level >= _NEAR_CYBERPSYCHOSIS, harmful=True)


def _adrenaline(position: Position, model: Model) -> Gauge:
    points = payment.points(position, model.adrenaline)
    return Gauge("Adrenaline", points, OVERDOSE_ABOVE, ADRENALINE, alarming=points >= OVERDOSE_ABOVE)


def _action_points(position: Position, model: Model) -> Gauge:
    activation = position.world.activation
    if activation and activation.model == model.id:
        return Gauge(
            "Action points", 0 if activation.finished else activation.action_points, activation.gained, _ACTIONS
        )
    points = starting_points(position, model)
    return Gauge("Action points", points if model.can_act and not model.activated else 0, points, _ACTIONS)


def _sides(card: IdCard, model: Model) -> tuple[CardSide, ...]:
    titles = {False: "Healthy", True: "Crippled"}
    return tuple(CardSide(title, card.side_stats(side), up=side == model.crippled) for side, title in titles.items())


def _holding(position: Position, item: Item) -> Holding:
    card = position.setup.cards[item.card]
    heading = "Neurochip" if isinstance(card, Neurochip) else "Equipment"
    if item.off_until:
        return Holding(item.card, heading, "switched off", working=False)
    if isinstance(card, Weapon) and card.explosive:
        left = (card.grenades or 1) - item.used
        return Holding(item.card, heading, f"{left} left", working=left > 0)
    return Holding(item.card, heading)


def _effects(position: Position, model: Model) -> Iterator[str]:
    names, world = Names(position.setup), position.world
    yield from (f"Has {names.marker(marker)}" for marker, carrier in world.carriers.items() if carrier == model.id)
    for token in model.tokens:
        is_trait = token.what in VOCABULARY.modifiers["grant"].whats
        verb = ("grant" if token.amount > 0 else "forbid") if is_trait else "modify"
        lasts = " this turn" if token.until == world.turn else duration(token.until, token.one_attack)
        yield token_words(verb, token.what, token.amount) + lasts
    yield from (
        f"{names.card(item.card)} is off{duration(item.off_until)}" for item in model.equipment if item.off_until
    )


def _condition(position: Position, model: Model) -> str:
    if not model.standing:
        return "Extracted" if model.id in position.world.extracted else "Unconscious"
    states = {
        "Cyberpsycho": model.role == "cyberpsycho",
        "Crippled": model.crippled,
        "Stunned": model.stunned,
        "Activated": model.activated,
        "Reacted": model.reacted,
    }
    return " · ".join(state for state, holds in states.items() if holds)

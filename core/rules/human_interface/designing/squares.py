"""What can be done at a square: putting a model on it, and setting its area's alarms."""

from collections import Counter
from collections.abc import Iterator, Mapping

from core.mission.scene import opposition_tag
from core.play.decisions import Intervention, Steps
from core.play.designer import Change, Control, Dial, Inspection, choice
from core.play.refereeing.terms import neutral_id
from core.rules.human_interface.cards import IdCard
from core.rules.human_interface.designing.controls import HIGHEST_COUNT, Deed, card_changes
from core.rules.human_interface.match import Match
from core.rules.human_interface.opfor import deployment
from core.rules.human_interface.state import NEUTRAL, Model
from core.rules.human_interface.telling.words import Names

MOVE = "move"


def inspect(match: Match, square: str) -> Inspection | None:
    cell = match.grid.cell_named.get(square)
    if cell is None:
        return None
    area = match.grid.area_of[cell]
    alarms = match.world.alarms.get(area, 0)
    controls: list[Control] = [Dial("Alarms", "alarms", square, alarms, max(HIGHEST_COUNT, alarms))]
    if not match.taken_cells() >> cell & 1:
        controls += choice("Add a model", _newcomers(match, square))
        controls += choice("Move a model here", _movers(match, square))
        controls += choice("Bring a model back", _absentees(match, square))
    return Inspection(f"Square {square}", Names(match.setup).area(area), tuple(controls))


def objection_to_moving(match: Match, model_id: str, square: str) -> str:
    """An unconscious model may share a square (HI-MOVE-7)."""
    model, cell, name = match.world.models.get(model_id), match.grid.cell_named.get(square), match.setup.name
    if model is None:
        return "That model is not on the board."
    if cell is None:
        return "There is no floor there."
    if cell == model.cell:
        return f"{name(model_id)} is at {square} already."
    others = (other for other in match.world.models.values() if other.standing and other.cell == cell)
    if model.standing and (other := next(others, None)):
        return f"{name(other.id)} is standing at {square}."
    return ""


def move(match: Match, model_id: str, square: str) -> None:
    """Nobody reacts, but it sets off whatever waits in the square or its room."""
    model = match.world.models[model_id]
    match.record("designer-move", model=model_id, path=[match.at(model), square])
    match.place(model, match.grid.cell_named[square])


def _newcomers(match: Match, square: str) -> Iterator[Change]:
    """The mission's own groups, and then every other type."""
    cards, groups = match.setup.cards, match.setup.mission.opposition
    fielded = Counter(group.card for group in groups)
    for number, group in enumerate(groups):
        tag = f" (group {opposition_tag(number)})" if fielded[group.card] > 1 else ""
        yield Change(cards.name(group.card) + tag, Intervention("add-to-group", square, str(number)))
    others = (card.id for card in cards.of(IdCard) if card.opposition and card.id not in fielded)
    yield from card_changes(match, "add", square, others)


def _movers(match: Match, square: str) -> Iterator[Change]:
    for model in match.world.models:
        if not objection_to_moving(match, model, square):
            yield Change(match.setup.name(model), Intervention(MOVE, model, square))


def _absentees(match: Match, square: str) -> Iterator[Change]:
    """A game has no characters or neutral models but those that its mission names."""
    neutrals = (neutral_id(neutral.id) for neutral in match.setup.mission.neutrals)
    for model in dict.fromkeys((*match.world.extracted, *neutrals)):
        if model not in match.world.models:
            yield Change(match.setup.name(model), Intervention("bring-back", square, model))


def _add(match: Match, square: str, card: str, group: int | None = None) -> Steps[None]:
    match.record("designer-add", card=card, at=square)
    yield from deployment.bring_on(match, card, group, match.grid.cell_named[square])


def _add_to_group(match: Match, square: str, value: str) -> Steps[None]:
    """It has the group's equipment, and counts toward objectives as one of them."""
    number = int(value)
    group = match.setup.mission.opposition[number]
    if not group.reinforce:
        match.world.protocol[number] += 1
    return _add(match, square, group.card, number)


def _bring_back(match: Match, square: str, model_id: str) -> None:
    """One that left by an exit is as it was, and one that fell is as it began."""
    world, cell = match.world, match.grid.cell_named[square]
    model = world.extracted.pop(model_id, None)
    if model is None:
        card = next(each.card for each in match.setup.mission.neutrals if neutral_id(each.id) == model_id)
        model = Model(model_id, NEUTRAL, "neutral", card, (), cell, match.setup.cards.get(card, IdCard).opfor_wounds)
    model.standing, world.models[model_id] = True, model
    match.look_again()
    match.record("designer-return", model=model_id, at=square)
    match.place(model, cell)


def _set_alarms(match: Match, square: str, value: str) -> None:
    alarms, area, level = match.world.alarms, match.grid.area_of[match.grid.cell_named[square]], int(value)
    before, alarms[area] = alarms.get(area, 0), level
    if not level:
        del alarms[area]
    match.record("designer-alarms", area=area, at=square, before=before, after=level)
    if level > before:
        match.script.signal("alarm-raised", None, area=area, level=level)


DEEDS: Mapping[str, Deed] = {
    "add": _add,
    "add-to-group": _add_to_group,
    "bring-back": _bring_back,
    "alarms": _set_alarms,
}

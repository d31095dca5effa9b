"""Putting models on the board: the teams, neutral models, and the opposition with its reinforcements."""

from core.board.bits import Cell
from core.play.decisions import Steps
from core.play.refereeing.terms import NEUTRAL, neutral_id
from core.play.tabletop.match import AnyMatch
from core.play.tabletop.state import Model


def deploy(match: AnyMatch) -> None:
    """Everyone who has a square of their own."""
    setup, rulebook, grid = match.setup, match.setup.rulebook, match.grid
    for name, recruit in setup.recruits.items():
        plain = Model(id=name, side=recruit.side, card=recruit.card, equipment=recruit.equipment)
        model = match.models[name] = rulebook.new_model(setup, plain)
        if rulebook.starts_in_reserve(match, model):
            continue
        if name not in setup.starts or not match.bring_on(model, setup.starts[name], "deploy"):
            model.place = "gone"
    for neutral in setup.neutrals:
        equipment = tuple(item.id for item in setup.cards.loadout(neutral.card))
        plain = Model(id=neutral_id(neutral.id), side=NEUTRAL, card=neutral.card, equipment=equipment)
        model = match.models[plain.id] = rulebook.new_model(setup, plain)
        if not match.bring_on(model, grid.cell(neutral.at), "deploy"):
            model.place = "gone"
    for number, group in enumerate(setup.opposition):
        for square in group.at[: group.total]:
            spawn(match, group.card, number, grid.cell(square), "deploy")
    match.world.deployed = True


def reinforce(match: AnyMatch) -> Steps[None]:
    """Brings each group up to its count. Unless its losses are replaced, those that have fallen count too."""
    for number, group in enumerate(match.setup.opposition):
        present = sum(m.group == number and (m.standing or not group.reinforce) for m in match.models.values())
        if present < group.total and (cell := (yield from any_entry(match))) is not None:
            for _ in range(present, group.total):
                spawn(match, group.card, number, cell)


def any_entry(match: AnyMatch) -> Steps[Cell | None]:
    """Those that arrive together share one, chosen by lot."""
    if not match.setup.entries:
        return None
    labels = {match.grid.name_of[cell]: f"The entry at {match.grid.name_of[cell]}" for cell in match.setup.entries}
    return match.grid.cell_named[(yield from match.pick("entry", labels, "Where the opposition arrives"))]


def spawn(match: AnyMatch, card: str, group: int | None, cell: Cell, kind: str = "arrive") -> bool:
    """Returns whether the board had room."""
    return match.nearest_free(cell) is not None and match.bring_on(match.enlist(card, group=group), cell, kind)

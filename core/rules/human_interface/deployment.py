"""Putting models on the board: at set-up, and as reinforcements."""

from core.board.bits import Cell
from core.play.decisions import Steps
from core.rules.human_interface import cando
from core.rules.human_interface.position import Match
from core.rules.human_interface.state import OPFOR, Model


def deploy(match: Match) -> Steps[None]:
    """Teams take their start squares in order, and then the Security Protocol is placed (HI-SETUP-5, HI-OPFOR-1)."""
    _deploy_teams(match)
    for number, group in enumerate(match.setup.mission.opposition):
        for square in group.at[: group.total]:
            _arrive(match, number, match.grid.cell(square))
    yield from _fill_security_protocol(match)


def reinforcements(match: Match) -> Steps[None]:
    """HI-OPFOR-16."""
    yield from _fill_security_protocol(match)
    match.world.step = "clean-up"


def _deploy_teams(match: Match) -> None:
    layout = match.setup.mission.board
    for model_id, recruit in match.setup.recruits.items():
        markers = sorted(layout.markers_of("start", recruit.team), key=lambda marker: marker.team is None)
        starts = [match.grid.cell(marker.at) for marker in markers]
        taken = match.taken_cells()
        cell = next((start for start in starts if not taken >> start & 1), match.nearest_free(starts[0]))
        if cell is not None:
            wounds = match.setup.profile(recruit.card, recruit.equipment).wounds[False]
            model = Model(model_id, match.setup.side, recruit.card, recruit.equipment, cell, wounds)
            match.world.models[model_id] = model
            match.record("deploy", model=model_id, at=match.at(model))


def _fill_security_protocol(match: Match) -> Steps[None]:
    setup = match.setup
    present = [model.group for model in match.team(OPFOR)]
    for number, group in enumerate(setup.mission.opposition):
        if setup.entries and (group.reinforce or match.world.turn == 0):
            for _ in range(group.total - present.count(number)):
                names = [match.grid.name_of[entry] for entry in setup.entries]
                _arrive(match, number, (yield from cando.draw_highest(match, setup.entries, "entry", names)))


def _arrive(match: Match, number: int, wanted: Cell) -> None:
    """A reinforcement that finds its entry taken stands aside, and is slower in its next activation (HI-OPFOR-18)."""
    world, group = match.world, match.setup.mission.opposition[number]
    cell = match.nearest_free(wanted)
    if cell is None:
        return
    world.opfor_placed += 1
    equipment = match.setup.loadout(group.card, group.equipment)
    wounds = match.setup.profile(group.card, equipment).card.opfor_wounds
    model = Model(f"{group.card}#{world.opfor_placed}", OPFOR, group.card, equipment, cell, wounds, group=number)
    world.models[model.id] = model
    if world.turn == 0:
        match.record("deploy", model=model.id, at=match.at(model))
    else:
        model.slowed = cell != wanted
        match.record("reinforce", model=model.id, at=match.at(model), slowed=model.slowed)

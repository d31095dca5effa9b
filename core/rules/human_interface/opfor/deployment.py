"""Putting models on the board: at set-up, as reinforcements, and when a mission calls for more."""

from itertools import count

from core.board.bits import Cell
from core.mission.starts import starts_open_to
from core.play.decisions import Steps
from core.play.refereeing.terms import neutral_id, opponent_id
from core.rules.human_interface import cando, teams
from core.rules.human_interface.campaigning.health import Health, Start
from core.rules.human_interface.cards import Equipment, IdCard
from core.rules.human_interface.match import Match
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.state import NEUTRAL, OPFOR, Item, Model, Token


def deploy(match: Match) -> Steps[None]:
    """Teams take their start squares in order, and then the Security Protocol is placed (HI-SETUP-5, HI-OPFOR-1)."""
    mission = match.setup.mission
    _deploy_teams(match)
    for neutral in mission.neutrals:
        wounds = match.setup.cards.get(neutral.card, IdCard).opfor_wounds
        _set_down(
            match,
            Model(neutral_id(neutral.id), NEUTRAL, "neutral", neutral.card, (), match.grid.cell(neutral.at), wounds),
        )
    for number, group in enumerate(mission.opposition):
        for square in group.at[: group.total]:
            yield from bring_on(match, group.card, number, match.grid.cell(square))
    yield from _fill_security_protocol(match)


def reinforcements(match: Match) -> Steps[None]:
    """HI-OPFOR-16."""
    yield from _fill_security_protocol(match)
    match.world.step = "clean-up"


def bring_on(match: Match, card: str, group: int | None, wanted: Cell | None = None) -> Steps[None]:
    """One OPFOR model, on that square or at an entry. If it has to stand aside, it is slow next turn (HI-OPFOR-18)."""
    world, setup = match.world, match.setup
    if not match.grid.floor & ~match.taken_cells():
        return
    if wanted is None:
        names = [match.grid.name_of[entry] for entry in setup.entries]
        wanted = yield from cando.draw_highest(match, setup.entries, "entry", names)
    equipment, wounds = setup.recall(_issued, card, group)
    number = next(n for n in count(world.arrivals.get(card, 0) + 1) if opponent_id(card, n) not in world.models)
    model = Model(opponent_id(card, number), OPFOR, "opfor", card, equipment, wanted, wounds, group)
    if _set_down(match, model):
        world.arrivals[card] = number
    if world.turn and model.cell != wanted:
        acts_this_turn = world.step not in ("reinforcements", "clean-up")
        model.bear(Token("Crowded entry", "speed", -1, until=world.turn + (not acts_this_turn)))


def _issued(setup: Setup, card: str, group: int | None) -> tuple[tuple[Item, ...], int]:
    """An OPFOR model's equipment and wounds."""
    equipment = setup.loadout(card, None if group is None else setup.mission.opposition[group].equipment)
    return equipment, setup.cards.get(card, IdCard).opfor_wounds


def _start_of(setup: Setup, model_id: str) -> Start:
    recruit = setup.recruits[model_id]
    equipment = [setup.cards.get(item, Equipment) for item in recruit.equipment]
    return Health.carried(recruit.condition).at_the_start(setup.cards.get(recruit.card, IdCard), equipment)


def _set_down(match: Match, model: Model) -> bool:
    """On its square, or the nearest that is free. Returns whether the board had room."""
    cell = match.nearest_free(model.cell)
    if cell is None:
        return False
    crowded, model.cell = cell != model.cell, cell
    match.world.models[model.id] = model
    match.look_again()
    if match.world.turn == 0:
        match.record("deploy", model=model.id, at=match.at(model))
    else:
        match.record("reinforce", model=model.id, at=match.at(model), slowed=crowded)
    return True


def _deploy_teams(match: Match) -> None:
    """HI-SETUP-4 to HI-SETUP-8."""
    setup = match.setup
    for model_id, recruit in setup.recruits.items():
        starts, taken = list(map(match.grid.cell, starts_open_to(setup.mission, recruit.team))), match.taken_cells()
        cell = next((start for start in starts if not taken >> start & 1), starts[0])
        start = setup.recall(_start_of, model_id)
        model = Model(model_id, recruit.side, "character", recruit.card, start.equipment, cell, start.wounds)
        model.flip(crippled=start.crippled)
        effects = match.in_force(setup.outside(recruit.side, ()), model)
        outside = sum(each.modifier.amount for each in effects if each.what == "cybershock")
        model.cybershock = max(0, min(start.cybershock + outside, teams.CYBERPSYCHOSIS - 1))
        if _set_down(match, model):
            match.note_visit(model)


def _fill_security_protocol(match: Match) -> Steps[None]:
    """With no entry on the board, extra models gather round the first of their group."""
    setup, world = match.setup, match.world
    present = [model.group for model in match.team(OPFOR)]
    for number, group in enumerate(setup.mission.opposition):
        beside = match.grid.cell(group.at[0]) if group.at and not setup.entries else None
        for _ in range(world.protocol[number] - present.count(number)):
            if setup.entries or beside is not None:
                yield from bring_on(match, group.card, number, beside)

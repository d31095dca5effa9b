"""What happens before the first round, and between rounds."""

from core.play.decisions import Decision, Offer, Pick, SquareSet, Steps, ask
from core.play.dice import roll_one
from core.play.tabletop import rounds
from core.play.tabletop.state import Timed
from core.rules.dice_tiers import bag, blessings, harm, pools, routes, sides
from core.rules.dice_tiers.contests import contest
from core.rules.dice_tiers.profile import profile
from core.rules.dice_tiers.state import Fight, Fighter, State

LAST_ROUND, INFILTRATION = 7, 3
ENDS_ON = {5: 3, 6: 2}
"""By round, the least that a d6 must show for the game to end with it."""


def prepare(match: Fight) -> Steps[None]:
    """One step of it: the choice of edges, a Scout's move, or at last the first round."""
    world = match.world
    if not world.edges_chosen:
        yield from _choose_edges(match)
        world.edges_chosen = True
    elif scouts := [m for m in sides.squad_models(match) if not m.acted and "Infiltrator" in profile(match, m).traits]:
        yield from _infiltrate(match, scouts[0])
    else:
        yield from _begin_round(match)


def turn_the_round(match: Fight) -> Steps[None]:
    turn = match.world.turn
    for model in match.on_board():
        if model.states and (dying := model.state(State.DYING)) and dying.amount <= turn:
            model.maimed = True
            yield from harm.put_out(match, model, match.models.get(dying.source))
    yield from rounds.end_round(match)
    if turn in ENDS_ON and match.options.sudden_end and not match.setup.mission.turn_limit:
        face = yield from roll_one(6, "Whether the game ends")
        match.record("last-round", face=face, needs=ENDS_ON[turn])
        if face >= ENDS_ON[turn]:
            yield from rounds.run_out_of_time(match)
    yield from _begin_round(match)


def _begin_round(match: Fight) -> Steps[None]:
    for model in match.models.values():
        model.acted = model.blessed = False
        if model.states:
            model.lose(State.FAVOURED, State.FOCUSED, State.TALKATIVE)
            if model.lose(State.NERVOUS):
                model.gain(Timed(State.TALKATIVE.value))
    match.world.blessings = {side: [] for side in match.setup.sides}
    yield from rounds.begin_round(match)
    for side in match.setup.sides if match.options.blessings else ():
        yield from blessings.receive(match, side)
    bag.fill(match)


def _choose_edges(match: Fight) -> Steps[None]:
    squads = [match.standing(side) for side in match.setup.sides]
    if not match.options.roll_for_edges or len(squads) != 2 or not all(squads):
        return
    one, other = (max(squad, key=lambda model: model.boss) for squad in squads)
    result = yield from contest(match, pools.pool(match, one, "Wits"), pools.pool(match, other, "Wits"), "the edges")
    side = (one if result.margin > 0 else other).side
    match.record("edge-roll", side=side, roll=result.facts())
    answer = yield Decision(side, "edge", [Offer("keep"), Offer("change-ends")])
    match.world.swapped = answer.verb != "keep"
    match.record("edges", side=side, swapped=match.world.swapped)
    if match.world.swapped:
        _change_ends(match, squads)


def _change_ends(match: Fight, squads: list[list[Fighter]]) -> None:
    starts = [[model.cell for model in squad] for squad in reversed(squads)]
    for model in (*squads[0], *squads[1]):
        model.place = "reserve"
    for squad, cells in zip(squads, starts, strict=True):
        for number, model in enumerate(squad):
            match.bring_on(model, cells[number % len(cells)], "redeploy")


def _infiltrate(match: Fight, scout: Fighter) -> Steps[None]:
    going = routes.range_of(match, scout, INFILTRATION)
    offers = [Offer("infiltrate", Pick.SQUARE, SquareSet(match.grid, routes.safe_ends(going))), Offer("stay")]
    answer = yield from ask(Decision(scout.side, "infiltrate", [each for each in offers if each.targets], scout.id))
    scout.acted = True
    if answer.target:
        match.walk(scout, going.route_to(match.grid.cell_named[answer.target]), "slips ahead")

"""Initiative, Player Turns and the Order Pool."""

from core.play.decisions import Decision, Offer, Pick, Steps
from core.play.tabletop import rounds
from core.play.tabletop.rulebook import ACTIVATE
from core.rules.infinity_hacking import sight, states, verbs
from core.rules.infinity_hacking.attempts import Attempt
from core.rules.infinity_hacking.efforts import Effort
from core.rules.infinity_hacking.order import play_order
from core.rules.infinity_hacking.profiles import profile
from core.rules.infinity_hacking.rolls import contest
from core.rules.infinity_hacking.state import INTEL, ISOLATED, MOST_INTEL, Play, Skill, Trooper, View

FIRST, SECOND, INITIATIVE = "go-first", "go-second", "initiative"


def next_action(match: Play) -> Steps[None]:
    world = match.world
    if not world.first:
        yield from _settle_initiative(match)
    elif not world.active:
        yield from _begin_turn(match)
    elif not world.acting:
        yield from _spend_an_order(match)
    else:
        trooper = match.models[world.acting]
        if trooper.side == world.active and is_in_the_fight(match, trooper):
            yield from play_order(match, trooper)
        match.end_activation()


def fighters(view: View, side: str) -> list[Trooper]:
    """Those that give it an Order."""
    own = (model for model in view.models.values() if model.side == side == model.owner)
    return [model for model in own if model.can_act or model.place == "reserve"]


def is_irregular(view: View, trooper: Trooper) -> bool:
    return "Irregular" in profile(view, trooper).card.skills or trooper.has(ISOLATED)


def is_in_the_fight(view: View, trooper: Trooper) -> bool:
    """One that is off the table needs somewhere to land."""
    return trooper.can_act or (trooper.place == "reserve" and bool(sight.landing_ground(view, trooper)))


def ready(view: View) -> list[Trooper]:
    """Those on whom the active side could spend an Order."""
    world = view.world
    own = (model for model in view.models.values() if model.side == world.active and is_in_the_fight(view, model))
    return [model for model in own if model.own_order or (world.pool and not model.has(ISOLATED))]


def _settle_initiative(match: Play) -> Steps[None]:
    sides = match.setup.sides
    teams = [fighters(match, side) for side in sides]
    if match.options.first_team_starts or len(teams) != 2 or not all(teams):
        match.world.first = sides[0]
        return
    own, other = (_best_wip(match, team) for team in teams)
    winner, can_be_won = "", own.attempt.chance(other.attempt) or other.attempt.chance(own.attempt)
    while can_be_won and not winner:
        results = yield from contest(match, own, [other])
        winner = next((side for side, result in zip(sides, results, strict=True) if result.successes.total), "")
    winner = winner or sides[0]
    answer = yield Decision(winner, INITIATIVE, [Offer(FIRST), Offer(SECOND)])
    match.world.first = winner if answer.verb == FIRST else match.setup.rival(winner) or winner
    match.record(INITIATIVE, side=winner, first=answer.verb == FIRST)


def _best_wip(match: Play, team: list[Trooper]) -> Effort:
    best = max(team, key=lambda trooper: profile(match, trooper).values["WIP"].amount)
    return Effort(Skill(best.id, INITIATIVE), "", Attempt((profile(match, best).values["WIP"],)))


def _begin_turn(match: Play) -> Steps[None]:
    world, setup = match.world, match.setup
    opening = world.clock % len(setup.sides) == 0
    if opening:
        yield from rounds.begin_round(match)
    world.clock += 1
    world.active = side = world.first if opening else setup.rival(world.first) or world.first
    troopers = fighters(match, side)
    for trooper in troopers:
        trooper.own_order = is_irregular(match, trooper)
    irregular = sum(trooper.own_order for trooper in troopers)
    intel = min(setup.stores(side).get(INTEL, 0), MOST_INTEL) if world.turn == 1 else 0
    world.pool = len(troopers) - irregular + intel
    match.record("player-turn", side=side, pool=world.pool, irregular=irregular, intel=intel)


def _spend_an_order(match: Play) -> Steps[None]:
    """A trooper's own Order goes before the pool's."""
    world, troopers = match.world, ready(match)
    offers = [
        Offer(ACTIVATE, Pick.MODEL, [trooper.id for trooper in troopers if trooper.standing]),
        Offer(verbs.CALL_IN, Pick.OPTION, [trooper.id for trooper in troopers if not trooper.standing]),
        Offer(verbs.END_TURN),
    ]
    answer = (yield Decision(world.active, "order", [each for each in offers if each.targets])) if troopers else None
    if answer is None or answer.verb == verbs.END_TURN:
        yield from _end_turn(match)
        return
    trooper = match.models[answer.target]
    if trooper.own_order:
        trooper.own_order = False
    else:
        world.pool -= 1
    match.activate(trooper)


def _end_turn(match: Play) -> Steps[None]:
    world = match.world
    states.expire(match)
    world.active, world.pool = "", 0
    if world.clock % len(match.setup.sides) == 0:
        yield from rounds.end_round(match)

"""Before the first round: the Location, the weaker crew's due, the Initiative and scouting ahead."""

from core.mission.squads import squad_cost
from core.play.decisions import Decision, Offer, Pick, Steps
from core.rules.fallout_factions import chems, movement, pools, stores, testing
from core.rules.fallout_factions.profile import profile
from core.rules.fallout_factions.state import Crew, Match, Setup, Wasteland

REPUTATION_A_PLOY, MOST_EXTRA_PLOYS = 50, 3
LOCATION_DICE = 3


def furnish(setup: Setup, world: Wasteland) -> None:
    for side in setup.sides:
        brought = setup.stores(side)
        world.crews[side] = Crew(chems=stores.doses(brought, setup.cards), ploys=stores.tier_of(brought))
    layout = setup.mission.board
    world.searches = tuple(marker.id for marker in layout.markers_of("search"))
    world.radiation = tuple(setup.marker_cells[marker.id] for marker in layout.markers_of("radiation"))


def reputations(setup: Setup) -> dict[str, int]:
    return {team.id: squad_cost(team.members, setup.cards) for team in setup.mission.teams if team.id in setup.sides}


def muster(match: Match) -> Steps[None]:
    world, sides = match.world, match.setup.sides
    if any(stores.in_campaign(match.setup.stores(side)) for side in sides):
        yield from _choose_the_location(match)
    reputation = match.setup.recall(reputations)
    weaker = min(sides, key=reputation.__getitem__)
    if gap := max(reputation.values()) - reputation[weaker]:
        _recall_the_scenario_die(match, weaker)
        yield from _even_the_odds(match, weaker, gap)
    elif len(sides) > 1:
        tries = yield from pools.roll_off([match.setup.side_name(side) for side in sides])
        weaker = sides[tries[-1].index(min(tries[-1]))]
        match.record("roll-off", tries=tries, side=weaker)
    world.initiative, world.scouting = weaker, True
    for side in sorted(sides, key=lambda side: side != weaker):
        yield from _scout_ahead(match, side)
    world.scouting = False


def _choose_the_location(match: Match) -> Steps[None]:
    """A crew with no Leader on the board scores no Hits."""
    hits = dict.fromkeys(match.setup.sides, 0)
    for side in hits:
        for leader in [model for model in match.standing(side) if profile(match, model).card.role == "Leader"][:1]:
            pool = testing.pool_for(match, leader, LOCATION_DICE, "Intelligence")
            roll = yield from testing.take_test(
                match, leader, pool, "Intelligence", "Location", range(1, 2 * LOCATION_DICE + 1)
            )
            match.record("parley", model=leader.id, roll=list(roll))
            hits[side] = roll.hits
    best = [side for side in hits if hits[side] == max(hits.values())]
    if len(best) == 1:
        answer = yield Decision(best[0], "location", [Offer("location", targets=list(map(str, stores.LOCATIONS)))])
        match.world.location = int(answer.target)
    match.record("location", location=match.world.location, side=best[0] if len(best) == 1 else None)
    for side, crew in match.world.crews.items():
        crew.scouting = match.setup.stores(side).get(stores.scouting(match.world.location), 0)


def _recall_the_scenario_die(match: Match, weaker: str) -> None:
    """The players pick the mission, so they are told if it is not one that the weaker crew's die allows."""
    if face := match.setup.stores(weaker).get(stores.NEXT_SCENARIO):
        chooser = stores.scenario_chooser(face, weaker, match.setup.rival(weaker) or "")
        followed = not match.options.retrieval_run or chooser == match.setup.sides[0]
        match.record("scenario", side=weaker, face=face, chooser=chooser, followed=followed)


def _even_the_odds(match: Match, side: str, gap: int) -> Steps[None]:
    crew, ploys = match.world.crews[side], min(gap // REPUTATION_A_PLOY, MOST_EXTRA_PLOYS)
    caps, profiles = gap - ploys * REPUTATION_A_PLOY, [profile(match, model) for model in match.standing(side)]
    crew.ploys += ploys
    match.record("underdog", side=side, gap=gap, ploys=ploys, caps=caps)
    while prices := chems.prices(match.cards, crew.chems, caps, profiles):
        offers = [Offer("buy", targets=list(prices)), Offer("done")]
        answer = yield Decision(side, "buy", offers, about={"caps": caps, "prices": prices})
        if answer.verb == "done":
            return
        caps -= prices[answer.target]
        chems.add(match, side, answer.target)
        match.record("buy", side=side, chem=answer.target, price=prices[answer.target])


def _scout_ahead(match: Match, side: str) -> Steps[None]:
    """Each model may do so once."""
    crew, waiting = match.world.crews[side], [model.id for model in match.standing(side)]
    while crew.scouting and waiting:
        answer = yield Decision(side, "scout", [Offer("scout", Pick.MODEL, waiting), Offer("done")])
        if answer.verb == "done":
            return
        model, waiting = match.models[answer.target], [other for other in waiting if other != answer.target]
        chosen = yield Decision(side, "scout-move", [*movement.moves(match, model), Offer("stay")], model.id)
        if chosen.verb != "stay":
            crew.scouting -= 1
            movement.go(match, model, chosen, movement.SCOUTING)

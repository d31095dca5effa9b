"""The order of play (HI-TURN-1 to HI-TURN-3). Each step's rule does one thing, and moves `step` on when it is done."""

from collections.abc import Callable, Mapping

from core.play.decisions import Chance, Decision, Offer, Steps
from core.play.refereeing.endings import GameOver
from core.play.refereeing.objectives import pass_deadlines
from core.rules.human_interface.cyber import intrusion, network, phase
from core.rules.human_interface.logic import decks, endings, objectives
from core.rules.human_interface.match import Match
from core.rules.human_interface.opfor import deployment, operations
from core.rules.human_interface.real_world import activation, doors, explosives
from core.rules.human_interface.state import Step

_HARDER = {"one-more-opfor": (1, 0), "two-more-opfor": (2, 0), "stronger-terminals": (0, 1)}
"""The ways to make a game harder, as more models and more defenders."""


def next_action(match: Match) -> Steps[None]:
    """Whatever bears on an objective is recorded, so an action that records nothing leaves them as they were."""
    try:
        yield from _RULES[match.world.step](match)
        if len(match.events) > match.reviewed or match.script.waiting or match.world.mines:
            yield from catch_up(match)
    except GameOver:
        return


def catch_up(match: Match) -> Steps[None]:
    """Whatever an action has set off: mines, triggers and objectives, and then whatever those set off."""
    again = True
    while again:
        if match.world.mines:
            yield from explosives.trip_mines(match)
        if match.script.waiting:
            yield from match.script.settle()
        if objectives.need_review(match):
            again = (yield from objectives.JUDGE.review(match)) or bool(match.script.waiting)
        else:
            again, match.reviewed = False, len(match.events)


def set_up(match: Match) -> Steps[None]:
    yield from _set_difficulty(match)
    yield from deployment.deploy(match)
    for tn in match.secrets.networks.values():
        yield from network.fill_hand(match, tn)
    yield from decks.deal_agendas(match)
    match.script.signal("game-start")
    yield from catch_up(match)
    match.world.turn, match.world.step = 1, "startup"


def startup(match: Match) -> Steps[None]:
    """Step 1. With a clean network there is nothing to test for (X-3)."""
    match.record("turn", turn=match.world.turn)
    if match.rules.unexpected_events:  # HI-ADV-18
        yield from decks.draw_event(match, "unexpected-events")
    match.script.signal("turn-start", turn=match.world.turn)
    yield from catch_up(match)
    for tn in match.secrets.networks.values():
        yield from intrusion.startup(match, tn)
    match.world.step = "check-resources"


def clean_up(match: Match) -> Steps[None]:
    """Step 7. Doors shut, but no lock changes (HI-CLEAN-1 to HI-CLEAN-5, R-13).

    Alarms, stuns and open doors that rules cause during the step are left for the next turn.
    """
    world = match.world
    alarms = world.alarms.copy()
    objectives.JUDGE.count_the_turn(match)
    match.script.signal("turn-end", turn=world.turn)
    yield from catch_up(match)
    yield from decks.score_agendas(match, final=False)
    pass_deadlines(match)
    yield from catch_up(match)
    yield from endings.check_for_the_end(match)

    shut = doors.shuttable(match) & ~match.opened
    world.open_doors &= ~shut
    decks.expire_events(match)
    match.record(
        "clean-up", doors=[d for d, bit in match.grid.door_bit.items() if bit & shut], alarms=sum(alarms.values())
    )
    world.alarms = {area: new for area, level in world.alarms.items() if (new := level - alarms.get(area, 0)) > 0}
    world.not_watching, world.hands_off = (), ()
    for model in world.everyone.values():
        model.activated, model.reacted = False, 0
        model.stunned = model.id in match.stunned
        model.holding &= world.open_doors
        if model.tokens:
            model.bear(*(token for token in model.tokens if token.until > world.turn))
        if match.profile(model).has_face_down_cards:
            model.equip(tuple(i if i.off_until > world.turn else i._replace(off_until=0) for i in model.equipment))
    world.turn, world.step = world.turn + 1, "startup"


def _set_difficulty(match: Match) -> Steps[None]:
    """Between rivals, harder play needs the consent of both (HI-ADV-3 to HI-ADV-5, R-95)."""
    rules, world = match.rules, match.world
    models, defenders = rules.extra_opfor, int(rules.stronger_terminals)
    if not (models or defenders or rules.random_difficulty):
        return
    for side in match.setup.sides if match.setup.skirmish else ():
        if (yield Decision(side, "consent", [Offer("agree"), Offer("decline")])).verb == "decline":
            match.record("difficulty", models=0, defenders=0, declined=side)
            return
    if rules.random_difficulty:
        more_models, more_defenders = _HARDER[(yield Chance("difficulty", list(_HARDER), about={"for": "difficulty"}))]
        models, defenders = models + more_models, defenders + more_defenders
    if world.protocol:
        world.protocol[0] += models
    world.extra_defenders = defenders
    match.record("difficulty", models=models * bool(world.protocol), defenders=defenders, declined=None)


_RULES: Mapping[Step, Callable[[Match], Steps[None]]] = {
    "set-up": set_up,
    "startup": startup,
    "check-resources": network.check_resources,
    "initiative": phase.initiative,
    "refill": phase.refill,
    "cyberwarfare": phase.take_action,
    "activations": activation.activations,
    "last-doors": activation.last_doors,
    "tactical-response": operations.tactical_response,
    "opfor": operations.operations,
    "reinforcements": deployment.reinforcements,
    "clean-up": clean_up,
}

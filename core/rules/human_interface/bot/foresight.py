"""What the search bot thinks about: where a character goes, and whether it shoots, when there are enemies about."""

from collections.abc import Sequence

from core.play.decisions import Answer, Decision
from core.play.events import Event
from core.play.lookahead import Lookahead
from core.play.streams import Luck
from core.rules.human_interface.bot import fighting, routes
from core.rules.human_interface.bot.activations import go
from core.rules.human_interface.bot.appraisal import Appraiser
from core.rules.human_interface.bot.footwork import Footwork
from core.rules.human_interface.bot.plan import Plan
from core.rules.human_interface.resampling import imagined
from core.rules.human_interface.state import State
from core.rules.human_interface.view import SideView

_MOST_RIVALS = 4
_MARGIN = 1.5


class Foresight(Lookahead[State]):
    """A playout runs until the enemy has had its reply."""

    margin = _MARGIN

    def __init__(self, plan: Plan, rivals: Sequence[Answer]) -> None:
        view = plan.view
        self.rivals = rivals
        self._view = view
        self._appraiser = Appraiser(plan)
        self._turn, self._side = view.world.turn, view.side
        self._moves_last = view.setup.skirmish and view.world.real_world_order[-1] == view.side

    def imagine(self, luck: Luck) -> State:
        return imagined(self._view, luck)

    def is_far_enough(self, state: State) -> bool:
        world = state.world
        if not self._moves_last or world.turn == self._turn:
            return world.turn > self._turn
        return world.turn > self._turn + 1 or (world.step == "activations" and world.queue[0] == self._side)

    def worth(self, state: State, events: Sequence[Event]) -> float:
        return self._appraiser.worth(state) - self._appraiser.luck_in(events)


def foresight(view: SideView, decision: Decision, usual: Answer) -> Foresight | None:
    """Only an activation's first Move or attack, since the rest follows from that."""
    activation = view.world.activation
    if decision.kind != "act" or usual.verb not in ("move", "aim", "attack", "end") or activation is None:
        return None
    if activation.moves or activation.finished or activation.dragging or activation.action_points < 2:
        return None
    plan, model = Plan(view), view.world.models[decision.actor]
    feet = Footwork(plan, model, activation, decision, routes.route(plan, model))
    if feet.danger is None or not any(zone & feet.anywhere for zone in feet.danger.zones.values()):
        return None
    aim = fighting.best_attack(view, model, decision, "aim")[1]
    shots = sorted((stand for stand in feet.shots() if stand.shot and stand.cell != model.cell), reverse=True)
    cells = [
        *(stand.cell for stand in shots[:1]),
        feet.run(feet.anywhere).cell,
        feet.pick(feet.field.nearest(feet.danger.safest(feet.anywhere)[1]) or 1 << model.cell),
        *(stand.cell for stand in sorted(shots, key=lambda stand: -stand.shot)[:1]),
        feet.pick(feet.field.nearest(feet.anywhere) or 1 << model.cell),
        *(stand.cell for stand in shots[1:]),
    ]
    answers = [*([aim] if aim else []), *(go(view, model, cell) for cell in cells if not aim or cell != model.cell)]
    rivals = [answer for answer in dict.fromkeys(answers) if answer != usual]
    return Foresight(plan, rivals[:_MOST_RIVALS])

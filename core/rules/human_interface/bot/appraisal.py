"""What a position is worth to a side, in steps of one character's walk."""

from collections.abc import Sequence

from core.play.events import Event
from core.rules.human_interface import harm
from core.rules.human_interface.abilities import total
from core.rules.human_interface.bot import routes
from core.rules.human_interface.bot.fighting import chance_to_hit
from core.rules.human_interface.bot.plan import STEPS_A_TURN, Plan, union
from core.rules.human_interface.logic import objectives
from core.rules.human_interface.state import NEUTRAL, OPFOR, Model, State
from core.rules.human_interface.view import SideView

_RESULTS = {"win": 60.0, "draw": 0.0, "loss": -60.0}
_A_CHARACTER, _THE_VITAL = 40.0, 110.0
_A_GUARD = 9.0
"""One that is close at hand."""
_A_QUARRY, _A_POINT, _A_TURN_HELD, _AN_ADRENALINE_CARD = 25.0, 15.0, 20.0, 1.0
_CLOSE, _FAR = 6, 20
"""In steps, the distances between which a guard comes to matter less."""
_SHARE_FOR_A_HIT = 0.4
_TURNS_FOR_COMFORT = 2


class Appraiser:
    """Holds to who mattered when the decision was put, so that all of its playouts are judged alike."""

    def __init__(self, plan: Plan) -> None:
        self._view = view = plan.view
        self._size = len(plan.crew)
        self._to_go = plan.steps_left(plan.crew[0]) if plan.crew else 0
        self._hunted = [goal for goal in plan.goals if goal.kind in ("eliminate", "hold")]
        self._stakes = {model.id: self._stake(plan, model) for model in view.world.models.values()}

    def worth(self, state: State) -> float:
        view = SideView(self._view.setup, state, self._view.side)
        world, side = view.world, view.side
        value = _RESULTS[world.results[side]] if world.results else 0.0
        for model in world.models.values():
            if model.standing and model.side not in (OPFOR, NEUTRAL):
                value += self._stakes.get(model.id, 0.0) * _health(view, model)
                value += _AN_ADRENALINE_CARD * len(model.adrenaline) * (model.side == side)
        value += sum(self._stakes.get(model, 0.0) for model in world.extracted)
        for goal in self._hunted:
            value += objectives.tally(view, side, goal) * (_A_TURN_HELD if goal.kind == "hold" else _A_QUARRY)
        for other, progress in world.progress.items() if view.setup.skirmish else ():
            value += _A_POINT * progress.score * (1 if other == side else -1)
        return value + self._ground(view) - _guards(view)

    def luck_in(self, events: Sequence[Event]) -> float:
        """What the attacks' cards added to the worth. It averages nothing, so taking it off only takes off noise."""
        luck = 0.0
        for event in events:
            if event.kind == "attack":
                facts = event.facts
                stake = self._for_a_hit(facts["target"])
                if facts["reaction"] == "fast-attack":
                    stake -= self._for_a_hit(facts["attacker"])
                chance = chance_to_hit(self._view, total(facts["attack"]) - total(facts["defence"]))
                luck += stake * (facts["hit"] - chance)
        return luck

    def _for_a_hit(self, model: str) -> float:
        stake = self._stakes.get(model, 0.0)
        return -_SHARE_FOR_A_HIT * stake if stake else _A_GUARD

    def _stake(self, plan: Plan, model: Model) -> float:
        if model.side == self._view.side:
            return _THE_VITAL if plan.is_vital(model) else _A_CHARACTER
        return -_A_CHARACTER if model.role == "character" else 0.0

    def _ground(self, view: SideView) -> float:
        """Less for each step that the team has still to go, and twice that for any that there is hardly time for."""
        plan, lengths = Plan(view), []
        for model in view.team(view.side):
            way = routes.route(plan, model)
            lengths.append(plan.steps_left(model, way.length if way else 0))
        lengths += [0 for model in view.world.extracted.values() if model.side == view.side]
        if not lengths or view.world.results.get(view.side) == "win":
            return 0.0 if lengths else -self._size * self._to_go
        length = sum(lengths) / len(lengths)
        late = length - STEPS_A_TURN * (plan.turns_left - _TURNS_FOR_COMFORT)
        return -self._size * (length + max(0.0, late) * (not view.setup.skirmish))


def _health(view: SideView, model: Model) -> float:
    """From 1 when it is unhurt. Even one wound from falling, it is worth something."""
    left = model.wounds / harm.full_wounds(view, model)
    if model.role == "neutral":
        return 0.5 + 0.5 * left
    return 0.3 + 0.2 * left if model.crippled else 0.6 + 0.4 * left


def _guards(view: SideView) -> float:
    team = union(1 << model.cell for model in view.team(view.side))
    field, value = view.field(team, view.grid.all_doors), 0.0
    near = field.within(_FAR)
    for guard in view.team(OPFOR):
        if near >> guard.cell & 1:
            nearness = min(1.0, (_FAR - (field.distance(1 << guard.cell) or 0)) / (_FAR - _CLOSE))
            value += _A_GUARD * nearness * (1 + guard.wounds) / 2
    return value

"""Where the scripted bot puts a model: it weighs ground, a shot, danger and noise, all in steps."""

from typing import NamedTuple

from core.board.bits import Cell, Cells, first
from core.play.decisions import Decision, SquareSet
from core.rules.human_interface.bot import fighting, lore, routes
from core.rules.human_interface.bot.danger import PRICES, Danger
from core.rules.human_interface.bot.fighting import Sights
from core.rules.human_interface.bot.plan import STEPS_A_TURN, Plan
from core.rules.human_interface.bot.routes import Route
from core.rules.human_interface.real_world.strikes import Style
from core.rules.human_interface.state import Activation, Model

_STEPS_FOR_A_PARTING_SHOT, _STEPS_FOR_A_KILL, _STEPS_FOR_THE_QUARRY = 4.0, 14.0, 40.0
"""How much ground a certain kill is worth giving up."""
_STEPS_FOR_A_WARDS_SAKE = 14.0
_STEPS_FOR_A_GOAL, _STEPS_FOR_A_POST = 3, 20
"""What it costs to stop short of a goal that is in reach, and of one where it is needed, besides the ground."""
_STEPS_FOR_AN_ALARM = 4
_RINGS_WEIGHED, _SHOTS_WEIGHED = 7, 2
_BEST_SHOT = 0.9
"""The most that it hopes a shot will be worth, before it has looked."""
_HOPELESS = -1000.0
_MOST_LEAD = 3
"""How far it will get ahead of all its friends."""
_CAUTION, _LEAST_CAUTION = 0.7, 0.2
_TURNS_FOR_COMFORT = 4
"""With fewer than this to spare it grows bolder, and stops for less."""
_FOR_THE_VITAL, _FOR_THE_CRIPPLED, _FOR_A_WARD = 2.5, 1.5, 3.0
"""How many times as cautious each is."""
_FOR_THE_VITAL_IN_A_HURRY = 2
"""How many times less a shot tempts one whom the mission is waiting for."""
_WARDS_PACE = 4
"""The steps that its guards expect of someone under escort."""


class Stand(NamedTuple):
    """A square to be on."""

    score: float
    cell: Cell
    shot: float = 0.0
    """The worth of the attack that is to be made from it, if any."""


def reach_of(decision: Decision, action_points: int, verb: str = "move") -> Cells:
    cells = 0
    for offer in decision.offers:
        if offer.verb == verb and offer.cost <= action_points and isinstance(offer.targets, SquareSet):
            cells |= offer.targets.cells
    return cells


class Footwork:
    """One model's choice of square, as of one decision."""

    def __init__(self, plan: Plan, model: Model, activation: Activation, decision: Decision, way: Route | None) -> None:
        self.plan, self.model, self.way = plan, model, way
        self.points = points = activation.action_points
        self._has_moved = bool(activation.moves)
        self._decision, self._allowed = decision, ~routes.keep_clear(plan, model, way)
        self.leaving = plan.is_getting_out(model)
        view = plan.view
        self.field = way.field if way else view.field(1 << model.cell, plan.passable)
        self.anywhere = self.reach(points)
        self.lead = self.field.distance(self.anywhere) or 0
        """How near it could get to its goal."""
        self.foes = fighting.foes_of(view)
        self.danger: Danger | None = None
        self._opened, self._caution, self._prize, self._post = 0, 0.0, 0.0, 0
        if self.foes:
            self._size_up()

    def reach(self, action_points: int) -> Cells:
        here = 1 << self.model.cell
        return (reach_of(self._decision, action_points) | here) & self._allowed or here

    def best(self) -> Stand:
        best = self.run(self.anywhere)
        for stand in self.shots(best.score, _RINGS_WEIGHED if self.way and self.way.hunting else _SHOTS_WEIGHED):
            if stand.score > best.score:
                best = stand
        return best

    def run(self, cells: Cells) -> Stand:
        """The best of those squares if it makes no attack."""
        best, squares = _HOPELESS, 1 << self.model.cell
        for number in range(_RINGS_WEIGHED):
            if ring := self.field.ring(self.lead + number) & cells:
                if -(lost := self._lost(number)) <= best:
                    break
                level, found = self.danger.safest(ring) if self.danger else (0, ring)
                if (score := -lost - self._caution * PRICES[level]) > best:
                    best, squares = score, found
                if not level:
                    break
        return Stand(best, self.pick(squares))

    def shots(self, to_beat: float | None = None, most: int = _RINGS_WEIGHED) -> list[Stand]:
        """Where it stands, and the safest square with a shot at each distance from its goal, the cheapest first."""
        view, here, danger = self.plan.view, self.model.cell, self.danger
        if not self.points or not danger or self.model.role != "character":
            return []
        firing = self.reach(self.points - 1) & fighting.seen_by(view, self.foes, self._opened)
        if not firing:
            return []
        sights, stands, options = Sights(view, self.model), [], []
        if firing >> here & 1:
            firing ^= 1 << here
            lost = self._lost((self.field.distance(1 << here) or 0) - self.lead)
            stands.append(self._shot(sights, here, lost, danger.safest(1 << here)[0]))
        for number in range(_RINGS_WEIGHED):
            if ring := firing and self.field.ring(self.lead + number) & firing:
                firing ^= ring
                lost, (level, found) = self._lost(number), danger.safest(ring)
                options.append((lost + self._caution * PRICES[level], lost, level, found))
        for cost, lost, level, found in sorted(options)[:most]:
            if to_beat is not None and _BEST_SHOT * self._prize - cost <= to_beat:
                break
            stands.append(self._shot(sights, self.pick(found), lost, level))
            to_beat = None if to_beat is None else max(to_beat, stands[-1].score)
        return stands

    def pick(self, cells: Cells) -> Cell:
        """Its own square if that is one, and else one that leaves the doorways free."""
        if cells >> self.model.cell & 1:
            return self.model.cell
        cell, doorways = first(cells), self.plan.view.setup.doors_at
        while cell in doorways and (cells := cells ^ 1 << cell):
            cell = first(cells)
        return cell

    def sets_off_alarm(self, cell: Cell) -> bool:
        """Whether one attack from there would be what brings a special rule down on the team."""
        view = self.plan.view
        if "alarm-raised" not in view.setup.triggers or (self.way and self.way.hunting):
            return False
        area = view.grid.area_of[cell]
        others = sum(view.grid.area_of[each.cell] == area for each in self.plan.crew if each is not self.model)
        level = view.world.alarms.get(area, 0) + others + 1
        limits = (rule for rule in lore.alarm_limits(view) if rule.area in (None, area))
        return any(rule.allows(level + 1) and not rule.allows(level) for rule in limits)

    def _lost(self, rings: int) -> int:
        """In steps, by stopping that much further from its goal than it might."""
        return rings + self._post if rings > 0 else -rings

    def _shot(self, sights: Sights, cell: Cell, lost: int, level: int) -> Stand:
        """It aims if it need not move. An enemy that it kills is one fewer to fear."""
        area_of, here = self.plan.view.grid.area_of, self.model.cell
        style: Style = "aimed" if cell == here and self.points > 1 else "plain"
        opened = self._opened if area_of[cell] != area_of[here] else 0
        worth, target = sights.best_from(cell, style, self.foes, opened)
        if not worth:
            return Stand(_HOPELESS, cell)
        risk = PRICES[level]
        if level and self.danger and self.danger.zones.get(target, 0) >> cell & 1:
            risk -= worth * (risk - PRICES[level - 1])
        score = self._prize * worth - lost - self._caution * risk - _STEPS_FOR_AN_ALARM * self.sets_off_alarm(cell)
        return Stand(score, cell, worth)

    def _size_up(self) -> None:
        plan, model, way = self.plan, self.model, self.way
        ease = max(_LEAST_CAUTION, min(1.0, plan.turns_to_spare(model, way.steps) / _TURNS_FOR_COMFORT)) if way else 1.0
        leaving, vital = self.leaving, plan.is_vital(model)
        self._prize = _STEPS_FOR_A_PARTING_SHOT if leaving else _STEPS_FOR_A_KILL * (1 + ease) / 2
        self._caution = _CAUTION * ease
        if vital:
            self._prize, self._caution = self._prize / _FOR_THE_VITAL_IN_A_HURRY, self._caution * _FOR_THE_VITAL
        self._caution *= _FOR_THE_CRIPPLED if model.crippled else 1
        self._caution *= _FOR_A_WARD if model.role == "neutral" else 1
        if way and way.hunting:
            self._prize = _STEPS_FOR_THE_QUARRY
        elif way and (ward := plan.ward()) and ward is not model and plan.goal_of(model) == plan.errand_of(ward):
            self._prize = _STEPS_FOR_A_WARDS_SAKE
            self._stay_by(ward, way)
        elif not self.lead:
            self._post = _STEPS_FOR_A_POST if way is None or plan.has_a_post(model) else _STEPS_FOR_A_GOAL
        elif way and ease == 1 and not leaving and not plan.view.setup.skirmish:
            self._keep_together(way)
        heading = first(self.field.ring(self.lead) & self.anywhere or 1 << model.cell)
        self._opened = routes.doors_on(plan.view, self.field, model.cell, (way.steps if way else 0) - self.lead)
        screen = [friend for friend in plan.crew if friend.activated and not plan.is_vital(friend)]
        self.danger = Danger(plan.view, model, self.foes, heading, self._opened, screen)

    def _keep_together(self, way: Route) -> None:
        """It always makes some ground, in case its friends have business elsewhere."""
        done = waiting = 0
        for friend in self.plan.crew:
            if friend.activated:
                done |= 1 << friend.cell
            elif friend is not self.model:
                waiting |= 1 << friend.cell
        fronts = [
            distance - ahead
            for cells, ahead in ((done, 0), (waiting, STEPS_A_TURN))
            if cells and (distance := way.field.distance(cells)) is not None
        ]
        if fronts:
            self._go_no_nearer_than(min(min(fronts) - _MOST_LEAD, way.steps - 2 * (not self._has_moved)))

    def _stay_by(self, ward: Model, way: Route) -> None:
        if (behind := way.field.distance(1 << ward.cell)) is not None:
            self._go_no_nearer_than(min(behind - _WARDS_PACE * (not ward.activated), way.steps + _WARDS_PACE))

    def _go_no_nearer_than(self, steps: int) -> None:
        if steps > self.lead:
            self.lead = self.field.distance(self.anywhere & ~self.field.within(steps - 1)) or self.lead

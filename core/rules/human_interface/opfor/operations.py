"""The OPFOR's activations. Each choice is recorded with the rule that decided it, and each tie with how it fell."""

from collections.abc import Sequence

from core.board.bits import Cell, Cells
from core.play.decisions import Decision, Offer, Pick, Steps
from core.rules.human_interface import cando
from core.rules.human_interface.logic import decks
from core.rules.human_interface.match import Match
from core.rules.human_interface.opfor import routes
from core.rules.human_interface.real_world import attacks, movement, reactions, strikes
from core.rules.human_interface.real_world.activation import starting_points
from core.rules.human_interface.real_world.movement import Walk
from core.rules.human_interface.real_world.reactions import Watch
from core.rules.human_interface.state import OPFOR, Model


def tactical_response(match: Match) -> Steps[None]:
    """HI-OPFOR-2. With nobody left on the board there is nothing for the OPFOR to do."""
    world = match.world
    world.queue, world.step = world.real_world_order, "opfor" if match.enemies(OPFOR) else "clean-up"
    if match.rules.tactical_response and world.step == "opfor":
        yield from decks.draw_event(match, "tactical-response")


def operations(match: Match) -> Steps[None]:
    """Activates one model. The sides take turns to pick it, or let them go in order (HI-OPFOR-3, HI-SKIRM-6, R-98)."""
    world, side = match.world, match.world.queue[0]
    waiting = match.waiting(OPFOR)
    if not (waiting and match.enemies(OPFOR)):
        world.step = "reinforcements" if match.enemies(OPFOR) else "clean-up"
        return
    model = waiting[0]
    if len(waiting) > 1 and side not in world.hands_off:
        offers = [Offer("activate", Pick.MODEL, [model.id for model in waiting]), Offer("run")]
        answer = yield Decision(side, "opfor-order", offers)
        if answer.verb == "run":
            world.hands_off += (side,)
        else:
            model = world.models[answer.target]
    world.queue = (*world.queue[1:], side)
    yield from _Operation(match, model).run()
    model.activated = True


class _Operation:
    """One model's activation: a lone Attack, Move-Attack or Move-Move (HI-OPFOR-4 to HI-OPFOR-10)."""

    def __init__(self, match: Match, model: Model) -> None:
        self.match = match
        self.model = model
        self.watch = Watch(match, model)
        self._last_plan: tuple[object, ...] = ()
        self._target = self._goal = ""
        """Each wins any further tie that it is in, so that cards are not drawn for the same question twice (R-88)."""

    def run(self) -> Steps[None]:
        """It moves until it can attack, which ends the activation. Only a first action waits for Effective range."""
        match, model = self.match, self.model
        for number in range(starting_points(match, model)):
            target = yield from self._nearest_in_sight()
            if (
                target
                and strikes.weapons_against(match, model, target)
                and (number or self._in_effective_range(target))
            ):
                yield from self._open_fire(target, "HI-OPFOR-10" if number else "HI-OPFOR-6")
                return
            start = model.cell
            yield from self._advance(target, movement.allowance(match, model, number))
            if not model.can_act or (model.cell == start and not match.enemies_in_sight(model)):
                return

    def _explain(self, plan: str, rule: str, **facts: str | int) -> None:
        summary = (plan, *facts.values())
        if summary != self._last_plan:
            self.match.record("opfor", model=self.model.id, at=self.match.at(self.model), plan=plan, rule=rule, **facts)
        self._last_plan = summary

    def _nearest_in_sight(self) -> Steps[Model | None]:
        """HI-OPFOR-5, R-88."""
        seen = self.match.enemies_in_sight(self.model)
        if not seen:
            return None
        tied = seen if len(seen) == 1 else self._nearest(seen)
        tied = [enemy for enemy in tied if enemy.id == self._target] or tied
        target = tied[0] if len(tied) == 1 else (yield from self._break_tie(tied))
        self._target = target.id
        return target

    def _nearest(self, enemies: Sequence[Model]) -> list[Model]:
        ranges = [self.match.grid.range(self.model.cell, enemy.cell) for enemy in enemies]
        least = min(ranges)
        return [enemy for enemy, distance in zip(enemies, ranges, strict=True) if distance == least]

    def _break_tie(self, tied: Sequence[Model]) -> Steps[Model]:
        """By cards, or in a skirmish by whoever has the Initiative (HI-SKIRM-7)."""
        match, ids = self.match, [enemy.id for enemy in tied]
        if not match.setup.skirmish:
            return (yield from cando.draw_highest(match, tied, "target", ids))
        side = match.world.initiative
        answer = yield Decision(side, "opfor-target", [Offer("target", Pick.MODEL, ids)], self.model.id)
        match.record("tie-chosen", side=side, between=ids, chosen=answer.target)
        return tied[ids.index(answer.target)]

    def _in_effective_range(self, target: Model) -> bool:
        match, model = self.match, self.model
        weapons, distance = match.profile(model).weapons, match.grid.range(model.cell, target.cell)
        usable = strikes.weapons_against(match, model, target)
        return any(weapon not in weapons or distance <= weapons[weapon].effective_range for weapon in usable)

    def _open_fire(self, target: Model, rule: str) -> Steps[None]:
        """A ranged hit earns one more shot: Harassing Fire (HI-OPFOR-11, R-87)."""
        match, model = self.match, self.model
        self._explain("attack", rule, target=target.id)
        hit = yield from self._attack(target)
        if not (hit and hit.ranged and model.can_act):
            return
        if not match.has(model, "harassing-fire", hit.facts, hit.weapon, usually=True):
            return
        again = target if target in match.enemies_in_sight(model) else (yield from self._nearest_in_sight())
        if again and (guns := self._guns_against(again)):
            self._explain("harass", "HI-OPFOR-11", target=again.id)
            yield from self._attack(again, guns)

    def _guns_against(self, target: Model) -> list[str]:
        match, model = self.match, self.model
        usable = strikes.weapons_against(match, model, target)
        return [weapon for weapon in usable if strikes.plan_strike(match, model, target, weapon, "plain").ranged]

    def _attack(self, target: Model, weapons: Sequence[str] = ()) -> Steps[strikes.Strike | None]:
        weapon = reactions.best_weapon(self.match, self.model, target, weapons)
        return attacks.attack(self.match, self.model, target, weapon, "plain", self.watch)

    def _advance(self, target: Model | None, steps: int) -> Steps[None]:
        """One Move: toward the noise until it sights someone, and then toward them (HI-OPFOR-7 to HI-OPFOR-9)."""
        match, model, rule = self.match, self.model, "HI-OPFOR-7" if target else "HI-OPFOR-9"
        while steps and model.can_act and target is None:
            route = yield from self._route_to_noise(steps)
            walk = Walk(match, model, self.watch)
            taken = yield from walk.along(route, until_it_sights=True)
            if not taken and not match.enemies_in_sight(model):
                return
            steps -= taken
            target = (yield from self._nearest_in_sight()) if steps and model.can_act else None
        if steps and target:
            self._explain("approach", rule, target=target.id)
            yield from Walk(match, model, self.watch).along(routes.route_to_fight(match, model, target, steps))

    def _route_to_noise(self, steps: int) -> Steps[list[Cell]]:
        """To the nearest of the loudest areas, and once inside, to whoever is there (R-91, R-92)."""
        match, model, alarms = self.match, self.model, self.match.world.alarms
        if not alarms and match.rules.opfor_hunt:
            self._explain("hunt", "R-92")
            return routes.route_toward(match, model, routes.field_to(match, model, self._prey()), steps)
        most = max(alarms.values(), default=0)
        least, fields = routes.nearest_areas(match, model, [area for area, count in alarms.items() if count == most])
        if not fields:
            self._explain("wait", "R-91" if alarms else "R-92")
            return []
        if self._goal not in fields:
            self._goal = yield from cando.draw_highest(match, list(fields), "area", list(fields))
        area = self._goal
        if least:
            self._explain("investigate", "HI-OPFOR-8", area=area, alarms=most)
            return routes.route_toward(match, model, fields[area], steps)
        prey = self._prey() & match.grid.area_cells[area]
        self._explain("investigate" if prey else "guard", "R-92", area=area, alarms=most)
        return routes.route_toward(match, model, routes.field_to(match, model, prey), steps)

    def _prey(self) -> Cells:
        return sum(1 << enemy.cell for enemy in self.match.enemies(OPFOR))

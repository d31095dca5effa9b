"""Step 6: the procedure that runs the OPFOR."""

from core.board.bits import Cell, Cells, first, members
from core.board.walking import Field
from core.play.decisions import Decision, Offer, Pick, Steps
from core.rules.human_interface import attacks, cando, movement, strikes
from core.rules.human_interface.abilities import total
from core.rules.human_interface.position import Match
from core.rules.human_interface.reactions import Watch
from core.rules.human_interface.state import OPFOR, Model


def operations(match: Match) -> Steps[None]:
    """Activates one model. The players choose which, or let the rest go in the order they arrived (HI-OPFOR-3)."""
    world, side = match.world, match.setup.side
    waiting = [model for model in match.team(OPFOR) if not model.activated]
    if not waiting or not match.team(side):
        world.step = "reinforcements" if match.team(side) else "clean-up"
        return
    model = waiting[0]
    if world.step == "opfor-order" and len(waiting) > 1:
        offers = [Offer("activate", Pick.MODEL, [model.id for model in waiting]), Offer("run")]
        answer = yield Decision(side, "opfor-order", offers)
        if answer.verb == "run":
            world.step = "opfor-rest"
        else:
            model = world.models[answer.target]
    yield from _Operation(match, model).run()
    model.activated, model.slowed = True, False


class _Operation:
    """One model's activation: a lone Attack, Move-Attack or Move-Move (HI-OPFOR-4 to HI-OPFOR-10)."""

    def __init__(self, match: Match, model: Model) -> None:
        self.match = match
        self.model = model
        self.watch = Watch(match, model)
        self._last_plan: tuple[str, ...] = ()

    def run(self) -> Steps[None]:
        match, model = self.match, self.model
        target = yield from self._nearest_in_sight()
        if target and self._in_effective_range(target):
            yield from self._open_fire(target)
            return
        start = model.cell
        yield from self._advance(target, movement.allowance(match, model, 0))
        if not model.standing:
            return
        target = yield from self._nearest_in_sight()
        if target and strikes.weapons_against(match, model, target):
            yield from self._open_fire(target)
        elif model.cell != start:
            yield from self._advance(target, movement.allowance(match, model, 1))

    def _explain(self, plan: str, rule: str, **facts: str | int) -> None:
        summary = (plan, *map(str, facts.values()))
        if summary != self._last_plan:
            self.match.record("opfor", model=self.model.id, plan=plan, rule=rule, **facts)
        self._last_plan = summary

    def _nearest_in_sight(self) -> Steps[Model | None]:
        """HI-OPFOR-5, R-88."""
        seen = self.match.enemies_in_sight(self.model)
        if len(seen) < 2:
            return seen[0] if seen else None
        ranges = [self.match.grid.range(self.model.cell, enemy.cell) for enemy in seen]
        tied = [enemy for enemy, distance in zip(seen, ranges, strict=True) if distance == min(ranges)]
        return (yield from cando.draw_highest(self.match, tied, "target", [enemy.id for enemy in tied]))

    def _in_effective_range(self, target: Model) -> bool:
        match, model = self.match, self.model
        weapons, distance = match.profile(model).weapons, match.grid.range(model.cell, target.cell)
        usable = strikes.weapons_against(match, model, target)
        return any(weapon not in weapons or distance <= weapons[weapon].effective_range for weapon in usable)

    def _open_fire(self, target: Model) -> Steps[None]:
        """A ranged hit earns one more shot: Harassing Fire (HI-OPFOR-11, R-87)."""
        match, model = self.match, self.model
        self._explain("attack", "HI-OPFOR-6", target=target.id)
        if not (yield from attacks.attack(match, model, target, self._best_weapon(target), "plain", self.watch)):
            return
        again = target if target.standing else (yield from self._nearest_in_sight())
        if again and strikes.weapons_against(match, model, again):
            self._explain("harass", "HI-OPFOR-11", target=again.id)
            yield from attacks.attack(match, model, again, self._best_weapon(again), "plain", self.watch)

    def _best_weapon(self, target: Model) -> str:
        def worth(weapon: str) -> int:
            strike = strikes.plan_strike(self.match, self.model, target, weapon, "plain")
            return total(strike.terms) + total(strike.damage)

        usable = strikes.weapons_against(self.match, self.model, target)
        return usable[0] if len(usable) == 1 else max(usable, key=worth)

    def _advance(self, target: Model | None, steps: int) -> Steps[None]:
        """One Move: toward the noise until it sights someone, and then toward them (HI-OPFOR-7 to HI-OPFOR-9)."""
        match, model = self.match, self.model
        while steps and model.standing and target is None:
            route = yield from self._route_to_noise(steps)
            taken = yield from movement.walk(match, model, route, self.watch, lambda: match.enemies_in_sight(model))
            if not taken and not match.enemies_in_sight(model):
                return
            steps -= taken
            target = (yield from self._nearest_in_sight()) if steps and model.standing else None
        if steps and target:
            self._explain("approach", "HI-OPFOR-7", target=target.id)
            yield from movement.walk(match, model, self._route_to_target(target, steps), self.watch)

    def _route_to_noise(self, steps: int) -> Steps[list[Cell]]:
        """To the nearest of the loudest areas, and once inside, to whoever is there (R-91, R-92)."""
        match, grid, here = self.match, self.match.grid, 1 << self.model.cell
        alarms = match.world.alarms
        most = max(alarms.values(), default=0)
        loudest = [area for area, count in alarms.items() if count == most]
        distances = {area: self._field(grid.area_cells[area]).distance(here) for area in loudest}
        least = min((distance for distance in distances.values() if distance is not None), default=None)
        if least is None:
            self._explain("wait", "R-92")
            return []
        tied = [area for area in loudest if distances[area] == least]
        area = yield from cando.draw_highest(match, tied, "area", tied)
        goal = grid.area_cells[area] if least else grid.area_cells[area] & match.enemy_cells(OPFOR)
        self._explain("investigate" if goal else "guard", "HI-OPFOR-8" if least else "R-92", area=area, alarms=most)
        return self._walkable(self._field(goal).route_from(self.model.cell, steps))

    def _route_to_target(self, target: Model, steps: int) -> list[Cell]:
        """A gunman closes in but keeps its sight and stays out of close combat; a fighter stops in reach (R-89)."""
        match, model, grid = self.match, self.model, self.match.grid
        outward = Field(grid.stepper(grid.all_doors), 1 << model.cell, match.enemy_cells(OPFOR))
        options = outward.within(steps) & ~match.taken_cells(but=model)
        in_sight = options & match.sight(target.cell)
        toward = self._field(1 << target.cell)
        if any(not weapon.close_combat for weapon in match.profile(model).weapons.values()):
            best = self._first_with_sight(toward, in_sight & ~match.beside(target.cell), target)
        else:
            close = members(in_sight & toward.within(max(self._reaches(), default=1)))
            in_reach = sum(1 << cell for cell in close if strikes.weapons_against(match, model, target, cell))
            best = self._first_with_sight(outward, in_reach, target)
        if best is None:
            closest = toward.nearest(options)
            best = first(outward.nearest(closest)) if closest else model.cell
        return outward.route_to(best)[1:]

    def _reaches(self) -> list[int]:
        return [weapon.reach for weapon in self.match.profile(self.model).weapons.values()]

    def _first_with_sight(self, field: Field, cells: Cells, target: Model) -> Cell | None:
        """Of `cells`, the nearest in `field` from which no other model hides the target."""
        while ring := field.nearest(cells) if cells else 0:
            for cell in members(ring):
                if self.match.sees(OPFOR, cell, target.cell):
                    return cell
            cells &= ~ring
        return None

    def _field(self, goal: Cells) -> Field:
        """Distances to a goal round the player characters, or through them if they block every route (R-91)."""
        grid, hostile = self.match.grid, self.match.enemy_cells(OPFOR)
        # A character cannot be stepped onto, so one in the goal counts only if characters are all that is sought.
        around = grid.field(goal & ~hostile or goal, grid.all_doors, hostile)
        return around if around.distance(1 << self.model.cell) is not None else grid.field(goal, grid.all_doors)

    def _walkable(self, route: list[Cell]) -> list[Cell]:
        """As far as the route goes before an enemy, and back from there to a free square."""
        hostile, taken = self.match.enemy_cells(OPFOR), self.match.taken_cells()
        length = next((n for n, cell in enumerate(route) if hostile >> cell & 1), len(route))
        while length and taken >> route[length - 1] & 1:
            length -= 1
        return route[:length]

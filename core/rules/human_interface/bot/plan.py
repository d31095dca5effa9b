"""What the scripted bot wants of each model, from the objectives that its side knows of."""

from collections.abc import Iterable

from core.board.bits import Cells, Doors
from core.mission.model import Objective
from core.rules.human_interface.cyber import terminals
from core.rules.human_interface.logic import objectives
from core.rules.human_interface.real_world import errands
from core.rules.human_interface.setup import neutral_id
from core.rules.human_interface.state import NEUTRAL, OPFOR, Model
from core.rules.human_interface.view import SideView

TERMINAL_KINDS = ("control-terminal", "hack")
_ERRAND_KINDS = ("secure", "carry", "escort")
_TURNS_TO_SPARE = 4
"""An optional objective is dropped when fewer turns than this are left."""


class Plan:
    """What is left for a side to do, as of one decision."""

    def __init__(self, view: SideView) -> None:
        self.view = view
        self.passable: Doors = (~view.world.locked_doors | view.keys(view.side)) & view.grid.all_doors
        self.exits = view.setup.exits[view.side]
        self.quarry: Cells = 0
        """The squares round enemies that stand between it and an objective."""
        progress, limit = view.world.progress[view.side], view.setup.mission.turn_limit
        left = [goal for goal in view.setup.objectives[view.side] if goal.id not in progress.met + progress.failed]
        if limit is not None and limit - view.world.turn < _TURNS_TO_SPARE:
            left = [goal for goal in left if not goal.optional] or left
        self.known = [goal for goal in left if objectives.is_known(view, view.side, goal)]
        self.goals = [goal for goal in self.known if objectives.is_open(progress, goal)]
        self._tasks = [(goal, cells) for goal in self.goals if (cells := self._task(goal))]
        """What is to be done before leaving, each with the squares from which to do it."""
        # The players are told that hidden objectives remain, though not what they are.
        self._hidden = any(not goal.optional and goal not in self.known for goal in left)
        won_by_a_rule = not view.setup.skirmish and all(goal.optional for goal in view.setup.objectives[view.side])
        areas = view.grid.area_cells.items() if self._hidden or won_by_a_rule else ()
        self.unexplored = union(cells for area, cells in areas if area not in progress.visited)

    @property
    def places(self) -> list[Cells]:
        """Everywhere that the team will have to get to."""
        rooms = (self.view.grid.area_cells[goal.area] for goal in self.goals if goal.area)
        return [cells for cells in (*(cells for _, cells in self._tasks), *rooms, self.exits) if cells]

    def goal_of(self, model: Model) -> Cells:
        view, errand = self.view, self.errand_of(model)
        if errand and (errand != self.exits or self.may_leave(model)):
            return errand
        if work := self._work_for(model) or self.unexplored:
            return work
        if company := next(filter(None, map(self.errand_of, view.team(view.side))), 0):
            return company
        if any(goal.kind == "extract" for goal in self.goals):
            return self.exits
        if view.setup.skirmish and not self.quarry:
            self._hunt(view.enemies(view.side))
        return self.quarry

    def errand_of(self, model: Model) -> Cells:
        """Where it must bring what it carries, or where it must be brought. A room comes before the way out."""
        goals = [goal for goal in self.goals if self._is_borne_by(goal, model)]
        room = next((goal.area for goal in goals if goal.area), None)
        return self.view.grid.area_cells[room] if room else self.exits if goals else 0

    def may_leave(self, model: Model) -> bool:
        """Whoever is or has what must be taken out goes once they can be spared. The rest go when all else is done."""
        view = self.view
        if self.errand_of(model) == self.exits != 0:
            wanted_in_a_room = any(goal.area and self._is_borne_by(goal, model) for goal in self.known)
            busy = self._busy(but=model)
            return not wanted_in_a_room and (model.role == "neutral" or not busy or self._can_spare(model))
        if model.role == "neutral" or not any(goal.kind == "extract" for goal in self.goals) or self._busy(but=model):
            return False
        last_of_all = not self._hidden and all(goal.kind == "extract" for goal in self.known)
        return last_of_all or not self._is_needed_to_hack(model) or len(view.characters(view.side)) == 1

    def is_getting_out(self, model: Model) -> bool:
        """It has only to leave, and enough of the team are on their feet for that to finish the job."""
        return self.may_leave(model) and len(self.view.characters(self.view.side)) >= self._still_to_extract()

    def may_pick_up(self, marker: str) -> bool:
        """Not while it has still to be secured where it lies, unless that waits for the carrying."""
        carrying = {goal.id for goal in self.goals if goal.kind == "carry" and goal.target == marker}
        return not any(
            goal.kind == "secure" and goal.target == marker and carrying.isdisjoint(goal.after) for goal in self.known
        )

    def may_carry(self, model: Model) -> bool:
        """A carrier may have to leave, so it should not be the only hacker while a terminal waits its turn."""
        later = any(goal.kind in TERMINAL_KINDS and goal not in self.goals for goal in self.known)
        return not (later and len(self.view.characters(self.view.side)) > 1 and self._is_needed_to_hack(model))

    def around(self, cells: Cells) -> Cells:
        return cells | self.view.grid.stepper(0).spread(cells)

    def _busy(self, but: Model) -> bool:
        if self._tasks or self.unexplored or any(goal.kind == "survive" for goal in self.goals):
            return True
        return any(self.errand_of(other) for other in self.view.team(self.view.side) if other is not but)

    def _can_spare(self, model: Model) -> bool:
        hands = max((goal.count for goal in self.known if goal.kind == "reach"), default=1)
        return len(self.view.characters(self.view.side)) > hands and not self._is_needed_to_hack(model)

    def _is_needed_to_hack(self, model: Model) -> bool:
        view = self.view
        hackers = [other for other in view.characters(view.side) if view.profile(other).hacker]
        wanted = any(goal.kind in TERMINAL_KINDS for goal in self.known) or terminals.open_terminals(view, view.side)
        return hackers == [model] and bool(wanted) and len(view.characters(view.side)) > self._still_to_extract()

    def _still_to_extract(self) -> int:
        view = self.view
        owed = (goal.count - objectives.tally(view, view.side, goal) for goal in self.goals if goal.kind == "extract")
        return max(owed, default=0)

    def _work_for(self, model: Model) -> Cells:
        """A deadline comes first, and then a gathering, since a team that splits between two would finish neither."""
        tasks = self._tasks
        if len(tasks) > 1:
            soonest = min((goal.by_turn for goal, _ in tasks if goal.by_turn and not goal.optional), default=None)
            tasks = [task for task in tasks if soonest in (None, task[0].by_turn)]
            gatherings = [task for task in tasks if task[0].kind == "reach" and task[0].count > 1]
            tasks = [task for task in tasks if task not in gatherings[1:]]
            hacker = self.view.profile(model).hacker
            if self.view.setup.skirmish or not self.view.world.protocol:
                tasks = [task for task in tasks if (task[0].kind in TERMINAL_KINDS) == hacker] or tasks
                running = self._is_runner(model, union(cells for goal, cells in tasks if goal.kind in _ERRAND_KINDS))
                tasks = [task for task in tasks if (task[0].kind in _ERRAND_KINDS) == running] or tasks
        return union(cells for _, cells in tasks)

    def _is_runner(self, model: Model, errands: Cells) -> bool:
        """The fastest of those who do not hack runs the errands while the others fight, once the way is unlocked."""
        view = self.view
        free = [other for other in view.characters(view.side) if not view.profile(other).hacker]
        fastest = max(free, key=lambda other: view.profile(other).card.speed, default=None)
        return model is fastest and view.field(errands, self.passable).distance(1 << model.cell) is not None

    def _task(self, goal: Objective) -> Cells:
        view, target = self.view, goal.target or ""
        if goal.kind in TERMINAL_KINDS:
            return self.around(1 << view.setup.terminals[target].cell)
        if goal.kind in ("secure", "carry"):
            if (cell := errands.marker_cell(view, target)) is not None:
                return self.around(1 << cell) if goal.kind == "secure" or self.may_pick_up(target) else 0
            return self._hunt(enemy for enemy in view.enemies(view.side) if enemy.id == view.world.carriers[target])
        if goal.kind == "escort":
            ward = view.world.models.get(neutral_id(target))
            return self.around(1 << ward.cell) if ward and ward.side == NEUTRAL else 0
        if goal.kind == "eliminate" and target in view.setup.marks:
            return self._hunt(model for model in view.world.models.values() if model.id == neutral_id(target))
        if goal.kind == "eliminate":
            marked = self._hunt(enemy for enemy in view.enemies(view.side) if self._is_marked(enemy, goal))
            return marked or self.around(union(1 << entry for entry in view.setup.entries))
        if goal.kind == "hold":
            room = view.grid.area_cells[target]
            return self._hunt(enemy for enemy in view.enemies(view.side) if room >> enemy.cell & 1) or room
        if goal.kind == "reach" and len(view.characters(view.side)) >= goal.count:
            return view.grid.area_cells[target]
        return 0

    def _hunt(self, enemies: Iterable[Model]) -> Cells:
        cells = self.around(union(1 << enemy.cell for enemy in enemies))
        self.quarry |= cells
        return cells

    def _is_borne_by(self, goal: Objective, model: Model) -> bool:
        if goal.kind == "carry":
            return self.view.world.carriers.get(goal.target or "") == model.id
        return goal.kind == "escort" and neutral_id(goal.target or "") == model.id

    def _is_marked(self, enemy: Model, goal: Objective) -> bool:
        groups = self.view.setup.mission.opposition
        force = enemy.side if enemy.side != OPFOR or enemy.group is None else groups[enemy.group].id
        return goal.target in (None, force)


def union(sets: Iterable[Cells]) -> Cells:
    cells = 0
    for each in sets:
        cells |= each
    return cells

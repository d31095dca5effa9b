"""What the scripted bot wants of each model, from the objectives that its side knows of."""

from collections.abc import Iterable
from typing import NamedTuple

from core.board.bits import Cells, Doors
from core.mission.model import Objective
from core.play.refereeing.terms import neutral_id
from core.rules.human_interface.bot import lore, sentries
from core.rules.human_interface.bot.briefing import TERMINAL_KINDS, Briefing, briefing, journey
from core.rules.human_interface.bot.memo import recall
from core.rules.human_interface.logic import objectives
from core.rules.human_interface.real_world import errands, skills
from core.rules.human_interface.state import NEUTRAL, OPFOR, Model
from core.rules.human_interface.view import SideView

STEPS_A_TURN = 6
_ERRAND_KINDS = ("secure", "carry", "escort")
_TURNS_TO_SPARE = 3
"""An optional objective is dropped unless it would leave this many."""
_PATIENCE = 30
"""With no turn limit, it plays as if this were one."""


class Task(NamedTuple):
    goal: Objective
    cells: Cells
    """From where to do it."""


class Plan:
    """What is left for a side to do, as of one decision."""

    def __init__(self, view: SideView) -> None:
        self.view = view
        self.passable: Doors = (~view.world.locked_doors | view.keys(view.side)) & view.grid.all_doors
        self.exits = view.setup.exits[view.side]
        self.crew = view.characters(view.side)
        self.hackers = [model for model in self.crew if model.card in view.setup.hackers]
        self._take_on(briefing(view, extras=True))
        if self.brief.has_extras and self.crew and self.turns_to_spare(self.crew[0]) < _TURNS_TO_SPARE:
            self._take_on(briefing(view, extras=False))

    @property
    def places(self) -> list[Cells]:
        """Everywhere that the team will have to get to."""
        return [cells for cells in (*(cells for _, cells in self._tasks), *self.brief.rooms, self.exits) if cells]

    def goal_of(self, model: Model) -> Cells:
        view, errand = self.view, self.errand_of(model)
        if errand and (errand != self.exits or self.may_leave(model)):
            return errand
        if not self.hackers and self._can_revive(model) and (patient := self.fallen_hacker()):
            return self.around(1 << patient.cell)
        if work := self._work_for(model) or self.leads:
            return work
        if self.brief.burdens and (company := next(filter(None, map(self.errand_of, view.team(view.side))), 0)):
            return company
        if self.brief.extractions:
            return self.exits
        if view.setup.skirmish and not self.quarry:
            self._hunt(view.enemies(view.side))
        return self.quarry

    def steps_left(self, model: Model, to_goal: int | None = None) -> int:
        """For it to go round all that is left, and do it. `to_goal` is how far it has to go first, if that is known."""
        stops = tuple([cells for _, cells in self._tasks])
        start = 1 << model.cell if to_goal is None else union(stops) or self.errand_of(model)
        onward = start and journey(self.view, start, stops, self.brief.later)
        return (to_goal or 0) + onward + STEPS_A_TURN * self.brief.turns_of_work

    def turns_to_spare(self, model: Model, to_goal: int | None = None) -> float:
        return self.turns_left - self.steps_left(model, to_goal) / STEPS_A_TURN

    def ward(self) -> Model | None:
        """Whoever is under its escort, or else carries something for it."""
        if not self.brief.burdens:
            return None
        bearers = filter(self.errand_of, self.view.team(self.view.side))
        return max(bearers, key=lambda model: model.role == "neutral", default=None)

    def is_vital(self, model: Model) -> bool:
        """The mission can hardly be won without it."""
        return model.role == "neutral" or (self.brief.must_hack and len(self.hackers) == 1 and self.hackers[0] is model)

    def has_a_post(self, model: Model) -> bool:
        """Whether it does its part by standing where its goal is."""
        kinds = ("hold", "reach", *TERMINAL_KINDS) if model.card in self.view.setup.hackers else ("hold", "reach")
        return any(goal.kind in kinds for goal, _ in self._tasks)

    def fallen_hacker(self) -> Model | None:
        """One who has to be brought round, because nobody else can take a terminal that the mission needs."""
        if self.hackers or not self.brief.must_hack:
            return None
        own = (model for model in self.view.world.models.values() if model.side == self.view.side)
        return next((model for model in own if model.card in self.view.setup.hackers), None)

    def errands(self) -> Cells:
        """The squares from which an action point would get something done."""
        return union(cells for goal, cells in self._tasks if goal.kind in _ERRAND_KINDS) & ~self.quarry

    def errand_of(self, model: Model) -> Cells:
        """Where it must bring what it carries, or where it must be brought. A room comes before the way out."""
        if not self.brief.burdens:
            return 0
        goals = [goal for goal in self.brief.burdens if self._is_borne_by(goal, model)]
        room = next((goal.area for goal in goals if goal.area), None)
        return self.view.grid.area_cells[room] if room else self.exits if goals else 0

    def may_leave(self, model: Model) -> bool:
        """Whoever is or has what must be taken out goes once they can be spared. The rest go when all else is done."""
        if self.errand_of(model) == self.exits != 0:
            wanted_in_a_room = any(goal.area and self._is_borne_by(goal, model) for goal in self.known)
            busy = self._busy(but=model)
            return not wanted_in_a_room and (model.role == "neutral" or not busy or self._can_spare(model))
        if model.role == "neutral" or not self.brief.extractions or self._busy(but=model):
            return False
        last_of_all = not self.brief.hidden and all(goal.kind == "extract" for goal in self.known)
        return last_of_all or not self._is_needed_to_hack(model) or len(self.crew) == 1

    def is_getting_out(self, model: Model) -> bool:
        """It has only to leave, and enough of the team are on their feet for that to finish the job."""
        return self.may_leave(model) and len(self.crew) >= self._still_to_extract()

    def may_pick_up(self, marker: str) -> bool:
        """Not while it has still to be secured where it lies, unless that waits for the carrying."""
        carrying = {goal.id for goal in self.goals if goal.kind == "carry" and goal.target == marker}
        return not any(
            goal.kind == "secure" and goal.target == marker and carrying.isdisjoint(goal.after) for goal in self.known
        )

    def may_carry(self, model: Model) -> bool:
        """A carrier may have to leave, so it should not be the only hacker while a terminal waits its turn."""
        later = any(goal.kind in TERMINAL_KINDS and goal not in self.goals for goal in self.known)
        return not (later and len(self.crew) > 1 and self._is_needed_to_hack(model))

    def around(self, cells: Cells) -> Cells:
        return cells | self.view.grid.stepper(0).spread(cells)

    def _take_on(self, brief: Briefing) -> None:
        self.brief, self.known, self.goals = brief, brief.known, brief.goals
        self.turns_left = (brief.deadline or _PATIENCE) - self.view.world.turn + 1
        self.quarry: Cells = 0
        """The squares round enemies that stand between it and an objective."""
        world = self.view.world
        settled = brief.stays_put and not (world.carriers or world.dropped) and (self.hackers or not brief.must_hack)
        self._tasks = recall(self.view.setup, (brief, len(self.crew)) if settled else None, Plan._list_tasks, self)
        self.leads: Cells = self._leads() if brief.hidden or brief.won_by_a_rule else 0
        """Where to look for a win, or for an objective that is hidden."""

    def _list_tasks(self) -> list[Task]:
        return [Task(goal, cells) for goal in self.goals if (cells := self._task(goal))]

    def _leads(self) -> Cells:
        """A special rule that would help comes before the rooms that nobody has been into."""
        view, progress = self.view, self.view.world.progress[self.view.side]
        decisive = union(lever.cells for lever in lore.ready(view) if lever.decisive)
        return decisive or union(cells for area, cells in view.grid.area_cells.items() if area not in progress.visited)

    def _busy(self, but: Model) -> bool:
        if self._tasks or self.leads or self.brief.must_wait:
            return True
        others = self.view.team(self.view.side) if self.brief.burdens else ()
        return any(self.errand_of(other) for other in others if other is not but)

    def _can_spare(self, model: Model) -> bool:
        hands = max((goal.count for goal in self.known if goal.kind == "reach"), default=1)
        return len(self.crew) > hands and not self._is_needed_to_hack(model)

    def _is_needed_to_hack(self, model: Model) -> bool:
        wanted = self.brief.terminals or any(goal.kind in TERMINAL_KINDS for goal in self.known)
        alone = len(self.hackers) == 1 and self.hackers[0] is model
        return alone and bool(wanted) and len(self.crew) > self._still_to_extract()

    def _can_revive(self, model: Model) -> bool:
        abilities = skills.usable(self.view, model).values() if self.brief.must_hack else ()
        return any(each.rule.on == "fallen" and skills.uses_left(model, each) != 0 for each in abilities)

    def _still_to_extract(self) -> int:
        view = self.view
        owed = (goal.count - objectives.tally(view, view.side, goal) for goal in self.brief.extractions)
        return max(owed, default=0)

    def _work_for(self, model: Model) -> Cells:
        """A deadline comes first, and then a gathering, since a team that splits between two would finish neither."""
        tasks = self._tasks
        if len(tasks) > 1 and (self.brief.needs_care or self.view.setup.skirmish or not self.view.world.protocol):
            soonest = min((goal.by_turn for goal, _ in tasks if goal.by_turn and not goal.optional), default=None)
            tasks = [task for task in tasks if soonest in (None, task[0].by_turn)]
            gatherings = [task for task in tasks if task[0].kind == "reach" and task[0].count > 1]
            tasks = [task for task in tasks if task not in gatherings[1:]]
            hacker = self.view.profile(model).hacker
            if self.view.setup.skirmish or not self.view.world.protocol:
                tasks = [task for task in tasks if (task[0].kind in TERMINAL_KINDS) == hacker] or tasks
                running = self._is_runner(model, union(cells for goal, cells in tasks if goal.kind in _ERRAND_KINDS))
                tasks = [task for task in tasks if (task[0].kind in _ERRAND_KINDS) == running] or tasks
        return union(self._post(model, task) or task.cells for task in tasks)

    def _post(self, model: Model, task: Task) -> Cells:
        """A doorway of a room that is to be held, once no enemy is inside."""
        if task.goal.kind != "hold" or task.cells & self.quarry or model.role != "character":
            return 0
        return sentries.post(self.view, model, self.crew, task.goal.target or "")

    def _is_runner(self, model: Model, errands: Cells) -> bool:
        """The fastest of those who do not hack runs the errands while the others fight, once the way is unlocked."""
        view = self.view
        free = [other for other in self.crew if other.card not in view.setup.hackers]
        fastest = max(free, key=lambda other: view.profile(other).card.speed, default=None)
        return model is fastest and view.field(errands, self.passable).distance(1 << model.cell) is not None

    def _task(self, goal: Objective) -> Cells:
        view, target = self.view, goal.target or ""
        if goal.kind in TERMINAL_KINDS:
            patient = self.fallen_hacker()
            return self.around(1 << (patient.cell if patient else view.setup.terminals[target].cell))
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
        if goal.kind == "reach" and len(self.crew) >= goal.count:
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

"""A side's objectives as the scripted bot reads them. This changes only when one is met, failed or uncovered."""

from dataclasses import dataclass

from core.board.bits import Cells
from core.mission.model import Objective
from core.rules.human_interface.bot.memo import recall
from core.rules.human_interface.cyber import terminals
from core.rules.human_interface.setup import TerminalSite
from core.rules.human_interface.view import SideView

TERMINAL_KINDS = ("control-terminal", "hack")


@dataclass(frozen=True, slots=True, eq=False)
class Briefing:
    known: list[Objective]
    """Those that are left, and that the side knows of."""
    goals: list[Objective]
    """Those of them that can be worked on now."""
    burdens: list[Objective]
    extractions: list[Objective]
    rooms: list[Cells]
    """Where burdens are to be brought."""
    later: tuple[Cells, ...]
    """Where the team must go when its present tasks are done, in order."""
    terminals: list[TerminalSite]
    """Those that the side could take."""
    deadline: int | None
    turns_of_work: int
    """That will be spent on something other than walking."""
    has_extras: bool
    """Some are optional and some are not."""
    hidden: bool
    """The players are told that hidden objectives remain, though not what they are."""
    won_by_a_rule: bool
    must_hack: bool
    must_wait: bool
    stays_put: bool
    """No goal is about a model, whose square may change."""
    needs_care: bool
    """The order of the goals matters."""


def briefing(view: SideView, *, extras: bool) -> Briefing:
    """Without the `extras`, it leaves out the objectives that are optional."""
    progress = view.world.progress[view.side]
    key = (view.side, extras, progress.met, progress.failed, progress.uncovered, *view.world.control.items())
    return recall(view.setup, key, _read, view, extras)


def journey(view: SideView, start: Cells, stops: tuple[Cells, ...], later: tuple[Cells, ...]) -> int:
    """In steps: round the stops, always to the nearest, and then to the later ones in order."""
    return recall(view.setup, (start, stops, later), _journey, view, start, stops, later)


def _read(view: SideView, extras: bool) -> Briefing:
    setup, side, progress = view.setup, view.side, view.world.progress[view.side]
    left = [goal for goal in setup.objectives[side] if goal.id not in progress.met + progress.failed]
    known = [goal for goal in left if (extras or not goal.optional) and progress.knows(setup, side, goal)]
    goals = [goal for goal in known if progress.is_open(goal)]
    required = [goal for goal in known if not goal.optional]
    rooms = [view.grid.area_cells[goal.area] for goal in goals if goal.area]
    leaving = any(goal.kind == "extract" or (goal.kind in ("carry", "escort") and not goal.area) for goal in known)
    later = (*(_place_of(view, goal) for goal in known if goal not in goals), *rooms, setup.exits[side] * leaving)
    return Briefing(
        known=known,
        goals=goals,
        burdens=[goal for goal in goals if goal.kind in ("carry", "escort")],
        extractions=[goal for goal in goals if goal.kind == "extract"],
        rooms=rooms,
        later=tuple(filter(None, later)),
        terminals=[setup.terminals[terminal] for terminal in terminals.open_terminals(view, side)],
        deadline=min(filter(None, (setup.mission.turn_limit, *(goal.by_turn for goal in required))), default=None),
        turns_of_work=sum(
            goal.turns if goal.kind == "hold" else goal.kind not in ("extract", "survive") for goal in known
        ),
        has_extras=any(not goal.optional for goal in left) and len(required) < len(known),
        hidden=any(not goal.optional and goal not in known for goal in left),
        won_by_a_rule=not setup.skirmish and all(goal.optional for goal in setup.objectives[side]),
        must_hack=any(goal.kind in TERMINAL_KINDS for goal in required),
        must_wait=any(goal.kind == "survive" for goal in goals),
        stays_put=all(goal.kind not in ("escort", "eliminate", "hold") for goal in goals),
        needs_care=any(goal.by_turn or goal.kind == "reach" for goal in goals),
    )


def _place_of(view: SideView, goal: Objective) -> Cells:
    """Where it is as the game begins, if it has a place."""
    setup, target = view.setup, goal.target or ""
    if goal.kind in TERMINAL_KINDS:
        return 1 << setup.terminals[target].cell
    if goal.kind in ("secure", "carry"):
        return 1 << setup.marker_cells[target]
    if goal.kind == "escort":
        return view.grid.cells(neutral.at for neutral in setup.mission.neutrals if neutral.id == target)
    return view.grid.area_cells[target] if goal.kind in ("reach", "hold") else 0


def _journey(view: SideView, start: Cells, stops: tuple[Cells, ...], later: tuple[Cells, ...]) -> int:
    def apart(one: Cells, other: Cells) -> int:
        return view.field(other, view.grid.all_doors).distance(one) or 0

    left, length = list(stops), 0
    while left:
        steps, nearest = min((apart(start, stop), stop) for stop in left)
        left.remove(nearest)
        start, length = nearest, length + steps
    for stop in later:
        start, length = stop, length + apart(start, stop)
    return length

"""Terminals, markers and opposition."""

from core.board.layout import Marker, Terminal
from core.board.squares import Square
from core.mission.model import Mission, Opposition
from editor.edits.goals import add_objective
from editor.edits.things import Thing, changed, need_free_floor, numbered, with_added, with_list

TERMINAL_NUMBERS = (1, 2, 3, 4)


def add_terminal(mission: Mission, at: Square) -> Mission:
    """A Security Terminal with the next free number, or when all are in use, a basic one."""
    need_free_floor(mission, at)
    terminals = mission.board.terminals
    number = min(set(TERMINAL_NUMBERS) - {terminal.number or 0 for terminal in terminals}, default=None)
    terminal = Terminal(id=numbered("terminal-", (terminal.id for terminal in terminals)), at=at, number=number)
    return with_added(mission, "terminals", terminal)


def renumber_terminal(mission: Mission, thing: Thing, number: int | None) -> Mission:
    """Its doors follow it, unless another terminal has its old number. A basic terminal has no doors."""
    old = mission.board.terminals[thing.index].number
    mission = changed(mission, thing, number=number)
    if old is None or any(terminal.number == old for terminal in mission.board.terminals):
        return mission
    relinked = {"terminal": number} if number else {"terminal": None, "locked": None}
    doors = (door.but(**relinked) if door.terminal == old else door for door in mission.board.doors)
    return with_list(mission, "doors", doors)


def add_marker(mission: Mission, kind: str, at: Square) -> Mission:
    """An objective marker, or the first exit, brings its objective with it."""
    need_free_floor(mission, at)
    marker = Marker(id=numbered(f"{kind}-", (marker.id for marker in mission.board.markers)), kind=kind, at=at)
    placed = with_added(mission, "markers", marker)
    if kind == "objective":
        return add_objective(placed, "secure", marker.id)
    extracts = any(objective.kind == "extract" for objective in mission.objectives)
    if kind == "exit" and not extracts and not mission.board.markers_of("exit"):
        return add_objective(placed, "extract")
    return placed


def add_opposition(mission: Mission, card: str, at: Square) -> Mission:
    """The model joins the group of its type. If that has models waiting to arrive, it is one of them."""
    need_free_floor(mission, at)
    for index, group in enumerate(mission.opposition):
        if group.card == card and group.equipment is None:
            count = None if group.count is None else max(group.count, len(group.at) + 1)
            return changed(mission, Thing("opposition", index), at=(*group.at, at), count=count)
    return with_added(mission, "opposition", Opposition(card=card, at=(at,)))

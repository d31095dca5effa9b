"""Puts terminals, markers, labels and models on squares."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, repeat

from core.board.layout import Door, Label, Marker, Terminal
from core.board.squares import Square, column_name
from core.mission.model import Mission, Neutral, Opposition
from core.mission.rules import MissionRules
from editor.edits.goals import add_objective
from editor.edits.growing import with_room_for
from editor.edits.references import new_id, references
from editor.edits.things import (
    Change,
    Thing,
    changed,
    need_free_floor,
    newest,
    refusing_overflow,
    with_added,
    with_list,
)

TERMINAL_NUMBERS = (1, 2, 3, 4)
MOST_MODELS = 999
"""That a group can count."""
_TAG_NUMBERS, _TAG_LETTERS = range(1, 1000), range(26 + 26**2 + 26**3)
"""A tag has at most three characters."""


def add_terminal(mission: Mission, at: Square) -> Mission:
    """A Security Terminal with the next free number, or when all are in use, a basic one."""
    need_free_floor(mission, at)
    number = free_number(terminal_numbers(mission))
    return with_added(mission, "terminals", Terminal(id=new_id(mission, "terminal"), at=at, number=number))


def free_number(taken: Iterable[int | None]) -> int | None:
    return min(set(TERMINAL_NUMBERS).difference(taken), default=None)


def terminal_numbers(mission: Mission) -> set[int]:
    return {terminal.number for terminal in mission.board.terminals if terminal.number}


def free_tags(taken: Iterable[str], *, letters: bool) -> Iterator[str]:
    """Letters follow the last number, and blanks the last letters."""
    used, tags = set(taken), chain(() if letters else map(str, _TAG_NUMBERS), map(column_name, _TAG_LETTERS))
    return chain((tag for tag in tags if tag not in used), repeat(""))


def renumber_terminal(mission: Mission, thing: Thing, number: int | None) -> Mission:
    """Its doors follow it, unless another terminal has its old number. A basic terminal has no doors."""
    old = mission.board.terminals[thing.index].number
    mission = changed(mission, thing, number=number)
    if old is None or old in terminal_numbers(mission):
        return mission
    return relinked(mission, {old: number})


def relinked(mission: Mission, numbers: Mapping[int, int | None]) -> Mission:
    """The doors of each old terminal number take the new one. With None, they lose their locks."""

    def follow(door: Door) -> Door:
        if door.terminal is None or door.terminal not in numbers:
            return door
        new = numbers[door.terminal]
        return door.but(terminal=new, locked=door.locked if new else None)

    return with_list(mission, "doors", map(follow, mission.board.doors))


@refusing_overflow()
def add_marker(mission: Mission, kind: str, at: Square, *, team: str | None = None, letters: bool = True) -> Mission:
    """An objective marker, or the first exit, brings its objective with it. A token takes the next letter or number."""
    need_free_floor(mission, at)
    tag = next(free_tags((marker.tag for marker in mission.board.markers), letters=letters)) if kind == "token" else ""
    marker = Marker(id=new_id(mission, kind), kind=kind, tag=tag, at=at, team=team)
    return _with_objective_for(marker, with_added(mission, "markers", marker), mission)


def with_objectives_for_new_markers(before: Mission, after: Mission, rules: MissionRules) -> Mission:
    """Markers that have been pasted bring objectives as if they had been placed, unless a rule already names them."""
    named = {name for _, noun, name in references(after, rules) if noun == "marker"}
    for marker in after.board.markers[len(before.board.markers) :]:
        after = after if marker.id in named else _with_objective_for(marker, after, before)
    return after


def _with_objective_for(marker: Marker, placed: Mission, before: Mission) -> Mission:
    if marker.kind == "objective":
        return add_objective(placed, "secure", marker.id)
    extracts = any(objective.kind == "extract" for objective in placed.objectives)
    if marker.kind == "exit" and not extracts and not before.board.markers_of("exit"):
        return add_objective(placed, "extract")
    return placed


def add_opposition(mission: Mission, card: str, at: Square) -> Mission:
    """The model joins the group of its type. If that has models waiting to arrive, it is one of them."""
    need_free_floor(mission, at)
    for index, group in enumerate(mission.opposition):
        if group.card == card and group.equipment is None and len(group.at) < MOST_MODELS:
            total = None if group.count is None else max(group.count, len(group.at) + 1)
            return changed(mission, Thing("opposition", index), at=(*group.at, at), count=total)
    return with_added(mission, "opposition", Opposition(card=card, at=(at,)))


def add_neutral(mission: Mission, card: str, at: Square) -> Mission:
    need_free_floor(mission, at)
    return with_added(mission, "neutrals", Neutral(id=new_id(mission, "neutral"), card=card, at=at))


def add_label(mission: Mission, text: str, at: Square) -> Change:
    mission, shift = with_room_for(mission, [at])
    mission = with_added(mission, "labels", Label(at=at.shifted(*shift), text=text))
    return Change(mission, (newest(mission, "labels"),), shift)

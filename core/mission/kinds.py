"""The kinds of marker and objective that every ruleset has, and how an objective is put into words."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from core.board.board import Board
from core.board.layout import Layout, Marker, Terminal
from core.mission.model import Objective
from core.script.wording import counted


@dataclass(frozen=True)
class MarkerKind:
    label: str
    meaning: str


@dataclass(frozen=True)
class ObjectiveKind:
    label: str
    target: Literal["terminal", "marker"] | None
    """What an objective's `target` names. A kind without one uses `count`."""
    sentence: str
    """May use `{target}`, `{place}` and `{members}`."""

    def targets(self, layout: Layout) -> tuple[Terminal | Marker, ...]:
        if self.target is None:
            return ()
        return layout.terminals if self.target == "terminal" else layout.markers

    def find_target(self, objective: Objective, layout: Layout) -> Terminal | Marker | None:
        return next((thing for thing in self.targets(layout) if thing.id == objective.target), None)


MARKER_KINDS: Mapping[str, MarkerKind] = {
    "start": MarkerKind("Start", "A team member begins here."),
    "entry": MarkerKind("Entry", "Opposition and its reinforcements arrive here."),
    "objective": MarkerKind("Objective", "Secure it from this square or one beside it."),
    "exit": MarkerKind("Exit", "A team member here may leave the board."),
    "lift": MarkerKind("Lift", "Leads to every other lift."),
}

OBJECTIVE_KINDS: Mapping[str, ObjectiveKind] = {
    "control-terminal": ObjectiveKind("Control a terminal", "terminal", "Take control of {target} at {place}."),
    "secure": ObjectiveKind("Secure a marker", "marker", "Secure {target} at {place}."),
    "extract": ObjectiveKind("Extract the team", None, "Get {members} out through an exit."),
}


def objective_sentence(objective: Objective, board: Board, kinds: Mapping[str, ObjectiveKind]) -> str:
    """What the team must do. An unfinished objective still gets a sentence."""
    kind = kinds.get(objective.kind)
    if kind is None:
        return f"An objective of the unknown kind “{objective.kind}”."
    members = counted(objective.count, "team member")
    target = kind.find_target(objective, board.layout)
    if target is None:
        return f"{kind.label} (none is chosen)." if kind.target else kind.sentence.format(members=members)
    return kind.sentence.format(target=_title(target), place=board.place_name(target.at), members=members)


def _title(target: Terminal | Marker) -> str:
    if isinstance(target, Marker):
        return f"the {target.kind}"
    return target.title if target.number else "the terminal"

"""What an import had to change or leave out, in plain words."""

from collections.abc import Sized
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from core.board.plan import FloorPlan
from core.script.wording import counted, listed


class Fate(StrEnum):
    APPROXIMATED = "approximated"
    DROPPED = "dropped"
    NOTED = "noted"

    @property
    def heading(self) -> str:
        return {"approximated": "Approximated", "dropped": "Left out", "noted": "Worth knowing"}[self]


class Remark(NamedTuple):
    fate: Fate
    message: str


@dataclass
class Report:
    remarks: list[Remark] = field(default_factory=list)

    def say(self, fate: Fate, message: str) -> None:
        self.remarks.append(Remark(fate, message))

    def count(self, fate: Fate, count: int, noun: str, rest: str = "") -> None:
        """Such as "3 lights." Says nothing of none. `rest` must read well after one thing and after many."""
        if count:
            self.say(fate, f"{counted(count, noun)}{rest}.")

    def sections(self) -> dict[Fate, list[str]]:
        messages = {fate: [each.message for each in self.remarks if each.fate is fate] for fate in Fate}
        return {fate: lines for fate, lines in messages.items() if lines}


def summary(plan: FloorPlan) -> str:
    """Such as "107 squares of floor, 7 rooms and 3 doors"."""
    layout = plan.layout
    parts = [f"{counted(len(plan.tile_at), 'square')} of floor", counted(len(plan.areas), "room")]
    things: dict[str, Sized] = {"door": layout.doors, "terminal": layout.terminals, "marker": layout.markers}
    things |= {"low obstacle": plan.obstacles, "raised square": plan.height_at}
    return listed(parts + [counted(len(some), noun) for noun, some in things.items() if some])

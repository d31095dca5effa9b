"""Where a part of an objective or a trigger is, however deeply it is nested, and how to change it there."""

from dataclasses import dataclass
from typing import Any

from core.files.record import Record
from core.mission.model import Mission
from editor.edits.things import Thing, without


@dataclass(frozen=True)
class Spot:
    """The way down from the mission: at each step, a list and a place in it. With no steps, the mission itself."""

    steps: tuple[tuple[str, int], ...] = ()

    @classmethod
    def of(cls, thing: Thing) -> "Spot":
        return cls(((thing.part, thing.index),))

    @property
    def field(self) -> str:
        return self.steps[-1][0]

    @property
    def index(self) -> int:
        return self.steps[-1][1]

    @property
    def parent(self) -> "Spot":
        return Spot(self.steps[:-1])

    @property
    def rule(self) -> "Spot":
        """The objective or the trigger that it is part of."""
        return Spot(self.steps[:1])

    def child(self, field: str, index: int) -> "Spot":
        return Spot((*self.steps, (field, index)))

    def beside(self, places: int) -> "Spot":
        return self.parent.child(self.field, self.index + places)

    def end_of(self, mission: Mission, field: str) -> "Spot":
        """Where the next addition to one of its lists would go."""
        return self.child(field, len(getattr(self.read(mission), field)))

    def exists(self, mission: Mission) -> bool:
        return not self.steps or (self.parent.exists(mission) and 0 <= self.index < len(self.siblings(mission)))

    def read(self, mission: Mission) -> Any:
        return self.siblings(mission)[self.index] if self.steps else mission

    def siblings(self, mission: Mission) -> tuple[Any, ...]:
        """The list that it is in."""
        records: tuple[Any, ...] = getattr(self.parent.read(mission), self.field)
        return records

    def changed(self, mission: Mission, **changes: object) -> Mission:
        if not self.steps:
            return mission.but(**changes)
        records = list(self.siblings(mission))
        records[self.index] = records[self.index].but(**changes)
        return self._among(mission, *records)

    def inserted(self, mission: Mission, record: Record) -> Mission:
        records = self.siblings(mission)
        return self._among(mission, *records[: self.index], record, *records[self.index :])

    def removed(self, mission: Mission) -> Mission:
        return self._among(mission, *without(self.siblings(mission), self.index))

    def moved(self, mission: Mission, places: int) -> Mission:
        return self.beside(places).inserted(self.removed(mission), self.read(mission))

    def _among(self, mission: Mission, *records: Record) -> Mission:
        return self.parent.changed(mission, **{self.field: records})

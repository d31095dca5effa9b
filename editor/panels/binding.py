"""What ties a field to the mission: how to read its value, and the mission that writing one would give."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from core.files.record import Record
from core.mission.model import Mission
from editor.edits.things import changed_at

MIXED = object()
"""What is read from several things that do not agree."""


class Editable(Protocol):
    """What a form sends its edits to, such as a `Document`."""

    @property
    def selection(self) -> object:
        """While it stays the same, what is typed in one visit to a field is one step."""

    def change(self, name: str, mission: Mission, gesture: object = None) -> None: ...


@dataclass(frozen=True)
class Binding:
    read: Callable[[], Any]
    write: Callable[[Any], Mission]


@dataclass(frozen=True)
class Subject:
    """One record of the mission as it now stands. `subject["name"]` binds a field of it."""

    record: Callable[[], Record]
    change: Callable[..., Mission]

    def __getitem__(self, field: str) -> Binding:
        return Binding(lambda: getattr(self.record(), field), lambda value: self.change(**{field: value}))

    def inner(self, field: str) -> "Subject":
        """The record that one of its fields holds."""
        held = self[field]
        return Subject(held.read, lambda **changes: held.write(held.read().but(**changes)))

    def item(self, field: str, index: int) -> "Subject":
        """One record of a list that it holds."""
        held = self[field]
        return Subject(
            lambda: held.read()[index], lambda **changes: held.write(changed_at(held.read(), index, **changes))
        )


@dataclass(frozen=True)
class Subjects:
    """Records of one kind that are edited together. `subjects["name"]` binds that field of them all."""

    records: Callable[[], Sequence[Any]]
    change: Callable[..., Mission]

    def __getitem__(self, field: str) -> Binding:
        return Binding(
            lambda: common(getattr(record, field) for record in self.records()),
            lambda value: self.change(**{field: value}),
        )


def common(values: Iterable[object]) -> Any:
    """The value that they all have, or else `MIXED`."""
    first, *others = values
    return first if all(other == first for other in others) else MIXED

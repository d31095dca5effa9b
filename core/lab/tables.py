"""An answer's figures, in a shape that a terminal, a window, a spreadsheet and a page can all show."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias


class Share(float):
    """From 0 to 1. People read it as a percentage."""


Value: TypeAlias = str | int | float | None


class Table(NamedTuple):
    title: str
    columns: tuple[str, ...]
    rows: Sequence[tuple[Value, ...]]

    def is_numeric(self, column: int) -> bool:
        return not any(isinstance(row[column], str) for row in self.rows)

    def as_json(self) -> list[dict[str, Value]]:
        keys = ["_".join(column.lower().split()) for column in self.columns]
        return [dict(zip(keys, row, strict=True)) for row in self.rows]


def shown(value: Value) -> str:
    if isinstance(value, Share):
        return f"{value:.0%}"
    if isinstance(value, float):
        return f"{value:,.1f}"
    return "–" if value is None else str(value)

"""Where an arrow key leads, among the boxes of a diagram."""

from collections.abc import Mapping
from typing import TypeVar

from PySide6.QtCore import QRectF

from core.board.squares import Offset

T = TypeVar("T")

_LEAST_STEP = 20
"""In the diagram's pixels. A box that is no further on than this is level."""


def next_toward(boxes: Mapping[T, QRectF], start: T | None, way: Offset) -> T | None:
    """The nearest that way, preferring those straight ahead. With no `start` among them, the first."""
    if start is None or start not in boxes:
        return next(iter(boxes), None)
    (x, y), costs = way, {}
    for key, rect in boxes.items():
        step = rect.center() - boxes[start].center()
        if (ahead := step.x() * x + step.y() * y) > _LEAST_STEP:
            costs[key] = ahead + 2 * abs(step.x() * y + step.y() * x)
    return min(costs, key=costs.__getitem__, default=None)

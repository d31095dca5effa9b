"""Finds room for a badge, clear of tokens, doors and the names of rooms."""

from collections.abc import Collection
from functools import cache

from core.board.squares import Square
from editor.drawing.labels import Signage
from editor.drawing.shapes import squares_under
from editor.edits.things import tokens
from editor.overlays.question import Question


class Clearings:
    def __init__(self, question: Question) -> None:
        self._plan = question.board.plan
        self._tokens = {square for _, square in tokens(question.mission)}
        self._doorways = {square for edge in self._plan.door_at for square in edge}
        self._under_name = cache(self._find_name)

    def free(self, square: Square) -> bool:
        return square not in self._tokens and square not in self._under_name(self._plan.area_at[square])

    def middle_of(self, squares: Collection[Square]) -> Square:
        """The clearest square near the middle of these."""
        x, y = (sum(values) / len(squares) for values in zip(*squares, strict=True))
        ranked = sorted(squares, key=lambda s: (s in self._doorways, (s.column - x) ** 2 + (s.row - y) ** 2, s))
        return next(filter(self.free, ranked), ranked[0])

    def _find_name(self, area_id: str) -> set[Square]:
        area = self._plan.areas[area_id]
        label = Signage(self._plan, area.squares, area.name, area.tiles[0].tac).label(self._tokens)
        return set(squares_under(label.rect)) if label else set()

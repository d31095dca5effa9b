"""Finds room to draw, clear of tokens, doors and the words on the map."""

from collections.abc import Collection
from functools import cache

from PySide6.QtCore import QPointF, QRectF

from core.board.squares import Square
from editor.drawing.notation import Notation
from editor.drawing.notes import note_rect
from editor.drawing.relief import Relief
from editor.drawing.shapes import grown, squares_under
from editor.drawing.stretches import stretches_of
from editor.edits.things import tokens
from editor.overlays.question import Question


class Clearings:
    def __init__(self, question: Question) -> None:
        self._plan = question.board.plan
        self._taken = {square for _, square in tokens(question.mission)}
        self._taken.update(square for note in question.board.layout.labels for square in squares_under(note_rect(note)))
        relief = Relief(self._plan)
        self._taken.update(question.board.layout.obstacles)
        self._taken.update(relief.figures(self._taken))
        self._no_names, self._always_tac = self._taken | relief.brinks, Notation.of(question.ruleset).tac
        self._doorways = {square for edge in self._plan.door_at for square in edge}
        self.names = cache(self._names)
        self._under_names = cache(self._find_under_names)

    def free(self, square: Square) -> bool:
        return square not in self._taken and square not in self._under_names(self._plan.area_at[square])

    def middle_of(self, squares: Collection[Square]) -> Square:
        """The clearest square near the middle of these."""
        x, y = (sum(values) / len(squares) for values in zip(*squares, strict=True))
        ranked = sorted(squares, key=lambda s: (s in self._doorways, (s.column - x) ** 2 + (s.row - y) ** 2, s))
        return next(filter(self.free, ranked), ranked[0])

    def corner_of(self, box: QRectF) -> QPointF:
        """The first that has no token near it, from the top right."""
        corners = box.topRight(), box.topLeft(), box.bottomRight(), box.bottomLeft()
        clear = (at for at in corners if self._taken.isdisjoint(squares_under(grown(QRectF(at, at), 0.35))))
        return next(clear, corners[0])

    def _names(self, area_id: str) -> list[QRectF]:
        """Where the board's painter writes on an area: its name first, if there is room, and then any other TAC."""
        stretches = stretches_of(self._plan, self._plan.areas[area_id], always_tac=self._always_tac)
        return [label.rect for stretch in stretches if (label := stretch.signage.label(self._no_names))]

    def _find_under_names(self, area_id: str) -> set[Square]:
        return {square for rect in self.names(area_id) for square in squares_under(rect)}

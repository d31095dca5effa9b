"""What stands up from a board's floor. No game changes it."""

from collections.abc import Set

from PySide6.QtCore import QRectF

from core.board.plan import FloorPlan
from core.board.squares import Square
from editor.drawing.elements import Element
from editor.drawing.obstacles import paint_obstacles
from editor.drawing.platforms import SHADOW_REACH, paint_platform, platforms_of
from editor.drawing.shapes import grown


class Relief:
    def __init__(self, plan: FloorPlan) -> None:
        self._platforms = platforms_of(plan)
        self.brinks = {square for platform in self._platforms for square, _ in platform.drops}
        """The squares at the top of a drop, across which no name is written."""
        self._obstacles = sorted(set(plan.layout.obstacles))

    def figures(self, taken: Set[Square]) -> dict[Square, int]:
        """Where each platform's height is written, and in inches what it is."""
        return {platform.place_for_figure(taken): platform.inches for platform in self._platforms}

    def near(self, view: QRectF) -> list[Element]:
        """What shows in `view`, from the bottom up."""
        view = grown(view, SHADOW_REACH)
        elements = [Element(paint_platform, each) for each in self._platforms if view.intersects(each.bounds)]
        left, top, right, bottom = view.left() - 1, view.top() - 1, view.right(), view.bottom()
        if squares := [each for each in self._obstacles if left < each.column < right and top < each.row < bottom]:
            elements.append(Element(paint_obstacles, squares))
        return elements

"""Paints low obstacles and heights."""

from collections.abc import Set

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from core.board.layout import MOST_INCHES
from core.board.squares import Square
from core.script.wording import counted
from editor.document import Edit
from editor.drawing import marks
from editor.drawing.brushwork import Brushwork
from editor.drawing.colours import current_colours
from editor.drawing.obstacles import paint_obstacles
from editor.drawing.platforms import paint_platform, standing_alone
from editor.drawing.pointer import Pointer
from editor.edits.heights import flattened, raised_squares
from editor.edits.terrain import add_obstacles, raise_floor, without_obstacles
from editor.naming import PART_GLYPHS
from editor.tools.options import one_of
from editor.tools.strokes import corners_of, floor_between, swept, with_shift
from editor.tools.tool import Tool
from editor.widgets.labels import tooltip
from editor.widgets.rows import side_by_side

_GHOST_OPACITY = 0.7


class _TerrainTool(Tool):
    """Adds to the squares that a drag covers, or with Shift, takes away."""

    freehand: bool

    def add(self, squares: Set[Square]) -> Edit:
        raise NotImplementedError

    def remove(self, squares: Set[Square]) -> Edit:
        raise NotImplementedError

    def paint_added(self, work: Brushwork, squares: Set[Square]) -> None:
        raise NotImplementedError

    def make_options(self) -> QWidget:
        shapes = {"Stroke": True, "Box": False} if self.freehand else {"Box": False, "Stroke": True}
        return one_of(shapes, lambda freehand: setattr(self, "freehand", freehand))

    def aim(self, start: Pointer, end: Pointer) -> object:
        return corners_of(start, end), end.square, with_shift(end)

    def propose(self, start: Pointer, end: Pointer) -> Edit:
        plan = self.document.board.plan
        self._covered = swept(self.trail or [end], 1) if self.freehand else floor_between(start, end, plan)
        return (self.remove if with_shift(end) else self.add)(self._covered)

    def paint_ghost(self, painter: QPainter, start: Pointer, end: Pointer, colour: str) -> None:
        colours, floor = current_colours(), self.document.board.plan.tile_at.keys() & self._covered
        if not with_shift(end):
            with marks.saved(painter):
                painter.setOpacity(_GHOST_OPACITY)
                self.paint_added(Brushwork(painter, colours, painter.worldTransform().m11()), floor)
        marks.wash(painter, floor or [end.square], colours.danger if with_shift(end) else colour, opacity=0.1)


class ObstacleTool(_TerrainTool):
    label, glyph, key = "Obstacle", PART_GLYPHS["obstacles"], "C"
    hint = "Drag to put down low obstacles, which are seen over and give cover. Shift rubs out."
    freehand = True

    def add(self, squares: Set[Square]) -> Edit:
        return Edit("Place low obstacles", add_obstacles(self.document.mission, squares))

    def remove(self, squares: Set[Square]) -> Edit:
        return Edit("Remove low obstacles", without_obstacles(self.document.mission, squares))

    def paint_added(self, work: Brushwork, squares: Set[Square]) -> None:
        paint_obstacles(work, sorted(squares - self.document.board.plan.obstacles))

    def note(self, start: Pointer, end: Pointer) -> str:
        return self.losses()


class HeightTool(_TerrainTool):
    label, glyph, key = "Height", PART_GLYPHS["heights"], "U"
    hint = "Drag to raise the floor. Shift lowers it to the ground."
    freehand = False
    inches, sheer = 2, False

    def make_options(self) -> QWidget:
        inches = QSpinBox(minimum=1, maximum=MOST_INCHES, value=self.inches, suffix="″")
        inches.setAccessibleName("Height in inches")
        inches.setToolTip(tooltip("How far above the ground it stands, in inches."))
        inches.valueChanged.connect(lambda value: setattr(self, "inches", value))
        sheer = QCheckBox("Sheer")
        sheer.setToolTip(tooltip("Its sides cannot be climbed, up or down."))
        sheer.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        sheer.toggled.connect(lambda value: setattr(self, "sheer", value))
        return side_by_side(inches, sheer, super().make_options())

    def aim(self, start: Pointer, end: Pointer) -> object:
        return super().aim(start, end), self.inches, self.sheer

    def add(self, squares: Set[Square]) -> Edit:
        return Edit("Raise the floor", raise_floor(self.document.mission, squares, self.inches, sheer=self.sheer))

    def remove(self, squares: Set[Square]) -> Edit:
        return Edit("Lower the floor", flattened(self.document.mission, squares))

    def paint_added(self, work: Brushwork, squares: Set[Square]) -> None:
        paint_platform(work, standing_alone(squares, self.inches, sheer=self.sheer))

    def note(self, start: Pointer, end: Pointer) -> str:
        if with_shift(end):
            lowered = self._covered.intersection(raised_squares(self.document.mission))
            return f"Lowers {counted(len(lowered), 'square')}" if lowered else ""
        return f"{self.inches}″ high{', sheer' * self.sheer}"

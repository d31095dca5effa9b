"""The story as players see it: large enough to read, about the place that they have come to."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QHBoxLayout, QPushButton

from app.roster.graph.canvas import FULL_SIZE, StoryGraph
from app.roster.graph.marks import Standing
from editor.drawing.icons import icon
from editor.drawing.navigation import RULER

LEAST_ZOOM = 0.8 * FULL_SIZE
"""A mission's title is then 12 pixels high."""
_WHERE_THEY_ARE = Standing.REACHED, Standing.OPEN, Standing.LOST, Standing.WON
"""The likeliest first."""


class Journey(StoryGraph):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleDescription("The arrow keys go from mission to mission. Plus and minus zoom; 0 goes back.")
        self._whole = QPushButton(icon("fit-to-screen-outline"), "Whole story")
        self._whole.setCheckable(True)
        self._whole.setAccessibleName("Whole story")
        self._whole.setToolTip("See all of the map, or go back to where you are. Drag it to look around.")
        self._whole.toggled.connect(self.fit)
        corner = QHBoxLayout(self)
        corner.setContentsMargins(8, 8, 8, 8)
        corner.addWidget(self._whole, 0, Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight)

    def select(self, stop_id: str | int | None) -> None:
        """A stop that is in full view stays put, so that a click moves nothing."""
        super().select(stop_id)
        if self._fitted and isinstance(stop_id, str) and (node := self.chart.nodes.get(stop_id)):
            corners = map(self.to_pixel, (node.rect.topLeft(), node.rect.bottomRight()))
            if not all(self.viewport().rect().contains(corner) for corner in corners):
                self.fit()

    def fit(self) -> None:
        super().fit()
        too_small = self.zoom < LEAST_ZOOM
        self._whole.setVisible(too_small)
        if too_small and not self._whole.isChecked():
            view, content, here = self.viewport().rect().toRectF(), self.content(), self._here()
            x = _middle(here.x(), content.left(), content.right(), (view.width() - RULER) / LEAST_ZOOM)
            y = _middle(here.y(), content.top(), content.bottom(), view.height() / LEAST_ZOOM)
            self._look(QPointF(x, y), view.center() + QPointF(RULER / 2, 0), LEAST_ZOOM)

    def _here(self) -> QPointF:
        """The middle of the selected stop, or else of the group's."""
        nodes = self.chart.nodes.values()
        stops = [node for node in nodes if node.stop.id == self.selected]
        stops += [node for each in _WHERE_THEY_ARE for node in reversed(nodes) if node.mark.standing is each]
        return stops[0].rect.center() / FULL_SIZE if stops else self.content().center()


def _middle(wanted: float, start: float, end: float, span: float) -> float:
    """Of a view of that span: as near as it can be to `wanted`, with no room wasted beyond the ends."""
    return (start + end) / 2 if span >= end - start else max(start + span / 2, min(wanted, end - span / 2))

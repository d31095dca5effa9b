"""A pyqtgraph plot in the theme's colours. It is slow to import, so import this only when a plot is to be seen."""

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from editor.drawing.colours import current_colours
from editor.drawing.fonts import font

_CLICK_SLACK = 4
_NARROWEST = 5
_ZOOMS = {Qt.Key.Key_Plus: 0.8, Qt.Key.Key_Equal: 0.8, Qt.Key.Key_Minus: 1.25}
_PANS = {Qt.Key.Key_Left: -0.2, Qt.Key.Key_Right: 0.2}


class Plot(QWidget):
    """Draw on `area`, and again when it is `recoloured`. The wheel zooms along it, and a double click shows it all."""

    recoloured = Signal()
    hovered = Signal(QPointF)
    clicked = Signal(QPointF)
    """Each carries a place in the plot's own units."""
    left = Signal()

    def __init__(self, name: str, *, dates: bool = False) -> None:
        """With `dates`, the horizontal axis is in seconds since 1970."""
        super().__init__(accessibleName=name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._colours = current_colours()
        axes = {"left": _Amounts("left"), "bottom": pg.DateAxisItem() if dates else _Amounts("bottom")}
        self._view = pg.PlotWidget(background=None, axisItems=axes, enableMenu=False)
        self._view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._pressed, self._span = QPointF(), (0.0, 1.0)
        self.area: pg.PlotItem = self._view.getPlotItem()
        self.area.hideButtons()
        self.area.setMouseEnabled(x=True, y=False)
        self.area.showGrid(y=True, alpha=0.6)
        for axis in axes.values():
            axis.setStyle(tickFont=font(11), tickLength=0, tickTextOffset=6, maxTickLevel=0)
            axis.setZValue(-1000)
        axes["left"].setTickDensity(1.6)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._view)
        self._view.viewport().installEventFilter(self)
        self._take_colours()

    def set_span(self, start: float, end: float) -> None:
        """How far it runs from left to right."""
        self._span = start, end
        self.area.setLimits(xMin=start, xMax=end, minXRange=min(end - start, _NARROWEST))
        self.show_all()

    def show_all(self) -> None:
        self.area.setXRange(*self._span, padding=0)

    def pixel_of(self, x: float, y: float) -> QPointF:
        """Where a place in the plot is in this widget."""
        return QPointF(self._view.mapFromScene(self.area.vb.mapViewToScene(QPointF(x, y))))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """What the wheel, a drag and a double click do, on a plot that heeds them."""
        box, key = self.area.vb, Qt.Key(event.key())
        if not box.mouseEnabled()[0] or key not in (*_ZOOMS, *_PANS, Qt.Key.Key_0):
            super().keyPressEvent(event)
        elif key in _ZOOMS:
            box.scaleBy(x=_ZOOMS[key])
        elif key in _PANS:
            box.translateBy(x=_PANS[key] * box.viewRect().width())
        else:
            self.show_all()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.PaletteChange and self._colours is not current_colours():
            self._take_colours()
            self.recoloured.emit()
        super().changeEvent(event)

    def eventFilter(self, watched: object, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Leave:
            self.left.emit()
        elif isinstance(event, QMouseEvent):
            place = self.area.vb.mapSceneToView(self._view.mapToScene(event.position().toPoint()))
            match event.type():
                case QEvent.Type.MouseMove:
                    self.hovered.emit(place)
                case QEvent.Type.MouseButtonPress:
                    self._pressed = event.position()
                case QEvent.Type.MouseButtonRelease:
                    if (event.position() - self._pressed).manhattanLength() < _CLICK_SLACK:
                        self.clicked.emit(place)
                case QEvent.Type.MouseButtonDblClick:
                    self.show_all()
        return False

    def _take_colours(self) -> None:
        self._colours = colours = current_colours()
        self._view.setBackground(colours.ground)
        for side in ("left", "bottom"):
            axis = self.area.getAxis(side)
            axis.setPen(pg.mkPen(None))
            axis.setTickPen(colours.line)
            axis.setTextPen(colours.muted)


class _Amounts(pg.AxisItem):  # type: ignore[misc]
    """Numbers in full, where pyqtgraph would write 1e+04."""

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        return [f"{round(value, 9) + 0:,.12g}".replace("-", "−") for value in values]

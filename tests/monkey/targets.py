"""What there is to aim at in a window, a dialog or a menu."""

from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSlider,
    QAbstractSpinBox,
    QComboBox,
    QGraphicsView,
    QHeaderView,
    QLabel,
    QLineEdit,
    QMenu,
    QMenuBar,
    QPlainTextEdit,
    QScrollArea,
    QScrollBar,
    QTabBar,
    QTextEdit,
    QWidget,
)

from editor.drawing.canvas import BoardCanvas
from editor.widgets.actions import label_of

_WAYS_OUT = {"Cancel", "Close", "Quit"}
_APPEAL = (
    (BoardCanvas, 12),
    (QGraphicsView, 4),
    (QScrollBar | QScrollArea | QHeaderView, 0.15),
    (QAbstractItemView, 3),
    (QAbstractButton | QComboBox | QAbstractSpinBox | QLineEdit | QTextEdit | QPlainTextEdit | QAbstractSlider, 1),
)


class Target(NamedTuple):
    widget: QWidget
    name: str
    appeal: float = 1
    part: QRect | None = None
    """Of the widget, if it is a tab or a menu's item."""

    @property
    def family(self):
        """Fifty cards in a row are no more worth trying than one button beside them."""
        return type(self.widget).__name__, type(self.widget.parentWidget()).__name__

    @property
    def is_a_surface(self):
        """Each of its points is another thing to try."""
        return isinstance(self.widget, QGraphicsView | QAbstractItemView) and self.appeal > 1

    @property
    def takes_text(self):
        fields = QLineEdit | QAbstractSpinBox | QTextEdit | QPlainTextEdit
        return isinstance(self.widget, fields) and not self.widget.isReadOnly()

    def __str__(self):
        return f"{type(self.widget).__name__} “{self.name}”"

    def point(self, luck):
        """On the screen. The widget is first scrolled into sight."""
        widget = holder = self.widget
        while not holder.isWindow() and (holder := holder.parentWidget()):
            if isinstance(holder, QScrollArea) and holder.widget() and holder.widget().isAncestorOf(widget):
                holder.ensureWidgetVisible(widget)
        if isinstance(widget, BoardCanvas) and luck.random() < 0.85 and (point := _on_the_board(widget, luck)):
            return widget.viewport().mapToGlobal(point)
        widget = widget.viewport() if isinstance(widget, QAbstractScrollArea) else widget
        area = self.part or widget.visibleRegion().boundingRect()
        # A short list leaves most of its view empty, and a tick box most of its width.
        across = luck.random() ** (3 if isinstance(widget, QAbstractButton) else 1)
        down = luck.random() ** (2 if isinstance(self.widget, QAbstractItemView) else 1)
        inside = QPoint(int(3 + across * (area.width() - 6)), int(3 + down * (area.height() - 6)))
        return widget.mapToGlobal(area.topLeft() + inside)


def targets_in(widget):
    if isinstance(widget, QMenu):
        for action in items_of(widget):
            yield Target(widget, label_of(action), _appeal_of(label_of(action)), widget.actionGeometry(action))
    elif isinstance(widget, QTabBar):
        for index in filter(widget.isTabVisible, range(widget.count())):
            yield Target(widget, widget.tabText(index), 2, widget.tabRect(index))
    elif not isinstance(widget, QMenuBar):
        name = widget.accessibleName() or (label_of(widget) if isinstance(widget, QAbstractButton) else "")
        yield Target(widget, name, _appeal(widget) * _appeal_of(name))
    if not isinstance(widget, QComboBox | QAbstractSpinBox):
        for child in widget.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
            if child.isVisible() and child.isEnabled() and not child.isWindow():
                yield from targets_in(child)


def items_of(menu):
    return [action for action in menu.actions() if action.isVisible() and action.isEnabled() and action.text()]


def _appeal(widget):
    for kind, appeal in _APPEAL:
        if isinstance(widget, kind):
            return appeal
    answers_the_mouse = any(
        "mousePressEvent" in vars(kind) or "mouseReleaseEvent" in vars(kind)
        for kind in type(widget).__mro__
        if not kind.__module__.startswith("PySide6")
    )
    return 2 if answers_the_mouse else 1 if isinstance(widget, QLabel) and "href" in widget.text() else 0.02


def _appeal_of(name):
    return 0.1 if name in _WAYS_OUT else 1


def _on_the_board(canvas, luck):
    """At a piece, a door or some other thing, or near one, or on any floor."""
    layout = canvas.board.layout
    things = [thing.at for thing in (*layout.markers, *layout.terminals, *layout.labels)]
    choices = (
        [piece.at for piece in canvas.shown_scene.pieces],
        things + [door.edges[0] for door in layout.doors],
        [square for tile in layout.tiles for square in tile.squares()],
    )
    if not (places := luck.choice(choices)):
        return None
    reach = luck.choice([0.1, 0.6, 3]) * canvas.zoom
    point = canvas.point_of(luck.choice(places)) + QPoint(*(round(luck.uniform(-reach, reach)) for _ in "xy"))
    return point if canvas.viewport().rect().contains(point) else None

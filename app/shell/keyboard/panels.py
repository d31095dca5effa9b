"""Going from panel to panel, and doing by command what dragging one's title or edge does."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QDockWidget, QMenu, QSplitter, QWidget

from app.shell.keyboard.reading_order import stops_in
from app.shell.workspace import Workspace
from editor.widgets.actions import Action

_STEP = 40
_LEFT, _RIGHT = Qt.DockWidgetArea.LeftDockWidgetArea, Qt.DockWidgetArea.RightDockWidgetArea


class PanelMenu(QMenu):
    def __init__(self, window: QWidget, in_front: Callable[[], Workspace]) -> None:
        super().__init__("Panels", window)
        self._in_front = in_front
        self.addAction(Action(self, "Go to the next panel", partial(self._go, 1), "F8"))
        self.addAction(Action(self, "Go to the previous panel", partial(self._go, -1), "Shift+F8"))
        self.addSeparator()
        for text, way, step, keys in (
            ("Widen the panel", Qt.Orientation.Horizontal, _STEP, "Ctrl+]"),
            ("Narrow the panel", Qt.Orientation.Horizontal, -_STEP, "Ctrl+["),
            ("Make the panel taller", Qt.Orientation.Vertical, _STEP, ""),
            ("Make the panel shorter", Qt.Orientation.Vertical, -_STEP, ""),
        ):
            self.addAction(Action(self, text, partial(self._grow, way, step), keys))
        self.addAction(Action(self, "Move the panel to the other side", self._cross_over))

    def _has_the_keyboard(self, part: QWidget) -> bool:
        return part.isAncestorOf(part.window().focusWidget())

    def _go(self, step: int) -> None:
        parts = _panels_of(self._in_front())
        outside = -1 if step > 0 else 0
        here = next((place for place, part in enumerate(parts) if self._has_the_keyboard(part)), outside)
        if parts:
            part = parts[(here + step) % len(parts)]
            stops, last = list(stops_in(part)), part.focusWidget()
            (last if last in stops else stops[0]).setFocus(Qt.FocusReason.ShortcutFocusReason)

    def _grow(self, way: Qt.Orientation, step: int) -> None:
        view = self._in_front()
        part: QWidget | None = view.window().focusWidget()
        while part and not isinstance(part, QDockWidget) and not _is_split(part, way):
            part = part.parentWidget()
        if part is None:
            view.show_status("Go to a panel whose edge can be moved first.")
            return
        length = step + (part.width() if way is Qt.Orientation.Horizontal else part.height())
        if isinstance(part, QDockWidget):
            view.resizeDocks([part], [length], way)
        elif isinstance(splitter := part.parentWidget(), QSplitter):
            sizes, place = splitter.sizes(), splitter.indexOf(part)
            sizes[place] = length
            sizes[place - 1 if place else 1] -= step
            splitter.setSizes(sizes)

    def _cross_over(self) -> None:
        view = self._in_front()
        if panel := next(filter(self._has_the_keyboard, view.panels), None):
            view.addDockWidget(_LEFT if view.dockWidgetArea(panel) is _RIGHT else _RIGHT, panel)
        else:
            view.show_status("Go to a panel that has a title first.")


def _panels_of(view: Workspace) -> list[QWidget]:
    """The smallest parts between edges that can be dragged, column by column."""
    split = (each.widget(place) for each in view.findChildren(QSplitter) for place in range(each.count()))
    showing = [part for part in (*view.panels, *split, view.centralWidget()) if part and part.isVisible()]
    innermost = (part for part in showing if not any(each is not part and part.isAncestorOf(each) for each in showing))
    corners = {part: part.mapTo(view, QPoint()) for part in innermost if any(stops_in(part))}
    return sorted(corners, key=lambda part: (corners[part].x(), corners[part].y()))


def _is_split(part: QWidget, way: Qt.Orientation) -> bool:
    splitter = part.parentWidget()
    return isinstance(splitter, QSplitter) and splitter.orientation() is way and splitter.count() > 1

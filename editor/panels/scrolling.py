"""A panel of fields that come and go."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget


class ScrollingPanel(QScrollArea):
    def __init__(self) -> None:
        super().__init__(widgetResizable=True)

    def fields(self) -> list[QWidget]:
        """Whatever the Tab key stops at, from top to bottom."""
        page = self.widget()
        return [
            widget
            for widget in _laid_out(page.layout() if page else None)
            if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.isVisibleTo(self) and not widget.focusProxy()
        ]


def _laid_out(layout: QLayout | None) -> Iterator[QWidget]:
    """Its widgets at any depth, in their order."""
    for item in filter(None, map(layout.itemAt, range(layout.count()))) if layout else ():
        widget = item.widget()
        yield from filter(None, [widget])
        yield from _laid_out(widget.layout() if widget else item.layout())

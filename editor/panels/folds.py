"""Sections that fold away under a heading, and cost nothing while they do."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QTimer
from PySide6.QtWidgets import QScrollArea, QWidget

from editor.panels.form import Form, row
from editor.panels.row_buttons import Heading


class Caption(NamedTuple):
    glyph: str
    title: str
    summary: str = ""
    """What is inside, in a word or two."""
    warns: bool = False


class Folds:
    """Remembers by name which are open, since a form's widgets come and go."""

    def __init__(self) -> None:
        self.open: set[str] = set()
        self._wanted = ""

    def reveal(self, name: str) -> None:
        """At the next refresh, it opens and is scrolled into view."""
        self.open.add(name)
        self._wanted = name

    def add(
        self,
        form: Form,
        name: str,
        caption: Callable[[], Caption],
        build: Callable[[Form], None],
        shape: Callable[[], object] = tuple,
        *,
        remove: QWidget | None = None,
    ) -> None:
        """With `remove`, a button that goes beside the heading, it is one item of a list."""
        heading = Heading(minor=remove is not None)
        form.rows.addRow(row(heading, *filter(None, [remove])))
        inside = form.nest(shape, build, shown=lambda: name in self.open)
        inside.setContentsMargins(*((23, 0, 0, 8) if remove else (2, 2, 2, 10)))

        def update() -> None:
            glyph, title, summary, warns = caption()
            heading.say(glyph, title, summary, warns=warns)
            heading.setChecked(name in self.open)
            if name == self._wanted:
                self._wanted = ""
                QTimer.singleShot(0, heading, lambda: _scroll_to(heading, inside))

        def toggle() -> None:
            if name in self.open:
                self.open.remove(name)
            else:
                self.reveal(name)
            form.refresh()

        heading.setAccessibleName(name)
        heading.clicked.connect(toggle)
        form.keep(heading, update)


def _scroll_to(heading: QWidget, inside: QWidget) -> None:
    """Shows as much of a section as fits, without losing its heading."""
    area, depth = heading.parentWidget(), 0
    while area and not isinstance(area, QScrollArea):
        area, depth = area.parentWidget(), depth + 1
    if isinstance(area, QScrollArea):
        # A change of height climbs one layout at each pass of the event loop.
        for _ in range(depth):
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        top, bottom = heading.mapTo(area, QPoint()).y(), inside.mapTo(area, QPoint(0, inside.height())).y()
        bar = area.verticalScrollBar()
        bar.setValue(bar.value() + min(top - 6, max(bottom - area.height(), 0)))

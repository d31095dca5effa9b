"""Sections that fold away under a heading, and cost nothing while they do."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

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

        def toggle() -> None:
            self.open ^= {name}
            form.refresh()

        heading.setAccessibleName(name)
        heading.clicked.connect(toggle)
        form.keep(heading, update)

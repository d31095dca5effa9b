"""Changing what a scroll area holds."""

from PySide6.QtWidgets import QScrollArea, QWidget


def replace_content(area: QScrollArea, content: QWidget) -> None:
    """`setWidget` alone would destroy the old content at once, perhaps in the middle of one of its buttons' clicks."""
    if old := area.takeWidget():
        old.setParent(area)
        old.hide()
        old.deleteLater()
    area.setWidget(content)
    content.show()

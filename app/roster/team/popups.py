"""Menus that are made when they are asked for, so that they tell of the team as it is."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtWidgets import QMenu, QWidget


@contextmanager
def popup(under: QWidget) -> Iterator[QMenu]:
    """Shows the menu once the block has filled it."""
    menu = QMenu(under.window())  # What is chosen may do away with `under`.
    menu.setToolTipsVisible(True)
    menu.setStyleSheet("QMenu { menu-scrollable: 1; }")
    yield menu
    menu.exec(under.mapToGlobal(under.rect().bottomLeft()))
    menu.deleteLater()

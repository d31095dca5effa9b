"""Menus that are made when they are asked for, so that they tell of the team as it is."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from PySide6.QtCore import QPoint
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QMenu, QWidget


def popup(under: QWidget) -> AbstractContextManager[QMenu]:
    """Shows the menu once the block has filled it."""
    return popup_at(under, under.mapToGlobal(under.rect().bottomLeft()))


@contextmanager
def popup_at(owner: QWidget, at: QPoint | None = None) -> Iterator[QMenu]:
    """By default at the pointer, or in the middle of its `owner` if the pointer is elsewhere."""
    if at is None:
        inside = owner.rect().contains(owner.mapFromGlobal(QCursor.pos()))
        at = QCursor.pos() if inside else owner.mapToGlobal(owner.rect().center())
    menu = QMenu(owner.window())  # What is chosen may do away with `owner`.
    menu.setToolTipsVisible(True)
    menu.setStyleSheet("QMenu { menu-scrollable: 1; }")
    yield menu
    menu.exec(at)
    menu.deleteLater()

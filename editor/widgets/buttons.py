"""Buttons that make little of themselves: a bare glyph, a quiet one for under a list, and a whole row."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QMenu, QPushButton, QToolButton

from editor.drawing.icons import icon
from editor.widgets.keys import ENTER, shortcut
from editor.widgets.labels import literal, tooltip


def icon_button(name: str, glyph: str, run: Callable[[], object], tip: str = "") -> QToolButton:
    """By default its tooltip is its name."""
    button = QToolButton()
    button.setIcon(icon(glyph))
    button.setAccessibleName(name)
    button.setToolTip(tooltip(tip or name))
    button.clicked.connect(lambda: run())
    return button


def action_icon(action: QAction) -> QToolButton:
    """A click leaves the focus where it is."""
    button = QToolButton()
    button.setDefaultAction(action)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return button


def menu_button(name: str, glyph: str, menu: QMenu, tip: str = "") -> QToolButton:
    """A glyph that opens a menu. A click leaves the focus where it is."""
    button = QToolButton()
    button.setIcon(icon(glyph))
    button.setAccessibleName(name)
    button.setToolTip(tooltip(tip or name))
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    menu.setToolTipsVisible(True)
    button.setMenu(menu)
    return button


def quiet_button(name: str, glyph: str, run: Callable[[], object], label: str = "") -> QPushButton:
    """By default its label is its name."""
    button = QPushButton(icon(glyph), literal(label or name))
    button.setProperty("role", "quiet")
    button.setAccessibleName(name)
    button.clicked.connect(lambda: run())
    return button


def tile_button(name: str, tip: str, run: Callable[[], object]) -> QPushButton:
    """A blank card, for its owner to lay out."""
    tile = QPushButton()
    tile.setAccessibleName(name)
    tile.setToolTip(tooltip(tip))
    tile.setProperty("role", "tile")
    tile.setCursor(Qt.CursorShape.PointingHandCursor)
    tile.clicked.connect(lambda: run())
    return tile


def leave_to_keys(button: QAbstractButton, keys: str) -> None:
    """Tab passes it by, as a shortcut does its job."""
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    button.setProperty("keys", shortcut(keys))


class RowButton(QAbstractButton):
    """As wide as its panel, and painted by a subclass. Enter presses it, and a click leaves the focus where it is."""

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.click()
        else:
            super().keyPressEvent(event)

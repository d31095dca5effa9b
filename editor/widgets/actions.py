"""Actions that show their shortcut, and say why when they are disabled."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QToolButton, QWidget

from editor.drawing import icons
from editor.widgets import keys
from editor.widgets.labels import tooltip


class Action(QAction):
    def __init__(
        self,
        parent: QObject,
        text: str,
        run: Callable[[], object],
        shortcut: str | QKeySequence.StandardKey = "",
        *,
        icon: str = "",
        tip: str = "",
        checkable: bool = False,
    ) -> None:
        """`icon` is a Material Design name, such as "play". `tip` is a sentence on what the action does."""
        super().__init__(text, parent)
        self.reason = ""
        """Why it is disabled."""
        self._tip = tip
        self._run = run
        self._shown: tuple[str, str, QKeySequence] | None = None
        self.setCheckable(checkable)
        if isinstance(shortcut, str):
            self.setShortcut(keys.shortcut(shortcut))
            # By its first word, macOS would take “Exit marker” for Quit, and move it to the program's own menu.
            self.setMenuRole(QAction.MenuRole.NoRole)
        else:
            self.setShortcuts(shortcut)
        if icon:
            self.setIcon(icons.icon(icon))
            self.setIconVisibleInMenu(not checkable)
        self.triggered.connect(self._on_triggered)
        self.disable_because("")

    def also_on(self, *others: str) -> None:
        """More shortcuts. One that was listed twice would be ambiguous, and so do nothing."""
        own = self.shortcuts()
        self.setShortcuts(own + [sequence for sequence in map(keys.shortcut, others) if sequence not in own])

    def disable_because(self, reason: str | None) -> None:
        """Disables the action and shows the reason. With no reason, enables it."""
        self.reason = reason or ""
        if self._shown == (showing := (self.reason, self.text(), self.shortcut())):
            return
        self._shown = showing
        shortcut = self.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        name = f"{label_of(self)}  ({shortcut})" if shortcut else label_of(self)
        self.setEnabled(not reason)
        self.setToolTip(tooltip(f"{name}\n{reason or self._tip}".strip()))
        self.setStatusTip(self.reason)

    def _on_triggered(self) -> None:
        self._run()


def label_of(action: QAction) -> str:
    """An action's text as the user reads it, without its shortcut ampersand or its ellipsis."""
    return "&".join(part.replace("&", "") for part in action.text().split("&&")).removesuffix("…")


def action_button(action: QAction, *, primary: bool = False) -> QToolButton:
    """A push button that follows an action: its text, icon, tooltip and whether it is enabled."""
    button = QToolButton()
    button.setDefaultAction(action)
    button.setProperty("role", "primary" if primary else "button")
    style = Qt.ToolButtonStyle
    # An icon is drawn in the colour of ordinary text, which would not read on the accent.
    plain = primary or action.icon().isNull()
    button.setToolButtonStyle(style.ToolButtonTextOnly if plain else style.ToolButtonTextBesideIcon)
    # The style leaves no gap after an icon, so the icon brings its own.
    button.setIconSize(QSize(24, 16))
    return button


def remove_actions(holder: QWidget) -> None:
    """Empties a menu or a toolbar. PySide's own `clear` would also destroy actions that belong to others."""
    for action in holder.actions():
        holder.removeAction(action)
        if action.parent() is holder:
            action.deleteLater()


def tool_button(action: QAction) -> QToolButton:
    """An action's icon alone. A click leaves the focus where it is."""
    button = QToolButton()
    button.setDefaultAction(action)
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return button

"""What the window asks of each view on its rail."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import QByteArray, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDockWidget, QMainWindow, QWidget

from editor.widgets import dialogs

Menus = Mapping[str, Sequence[QAction | None]]
"""Actions by the title of their menu, with None for a separator."""

_HIDDEN_ON_PURPOSE = Qt.WidgetAttribute.WA_WState_ExplicitShowHide


class Workspace(QMainWindow):
    """A view, with a central widget and panels of its own. It also works alone, outside the window."""

    status_requested = Signal(str)
    state_changed = Signal()
    """Emit this when `caption`, `is_modified` or `can_save` may have changed."""
    menus_changed = Signal()
    """Emit this when `menus` would give other actions."""
    file_used = Signal(Path)
    """Emit this when a file has been opened, made or saved, so that it joins the recent files."""

    def __init__(self) -> None:
        super().__init__()
        self.setWindowFlags(Qt.WindowType.Widget)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.panels: list[QDockWidget] = []
        self.usual_folder: Callable[[], Path] = Path.home
        """Where a file dialog begins, if the view has no file of its own."""

    def add_panel(self, title: str, content: QWidget, width: int = 320, *, left: bool = False) -> QDockWidget:
        """Docks a panel at one side, under the others. The window remembers its place by its title."""
        panel = QDockWidget(title, self)
        panel.setObjectName(title)
        panel.setFeatures(QDockWidget.DockWidgetFeature.DockWidgetMovable)
        panel.setAllowedAreas(Qt.DockWidgetArea.LeftDockWidgetArea | Qt.DockWidgetArea.RightDockWidgetArea)
        panel.setWidget(content)
        self.addDockWidget(
            Qt.DockWidgetArea.LeftDockWidgetArea if left else Qt.DockWidgetArea.RightDockWidgetArea, panel
        )
        self.resizeDocks([panel], [width], Qt.Orientation.Horizontal)
        self.panels.append(panel)
        return panel

    def restore_places(self, state: QByteArray) -> None:
        """Puts the panels where `saveState` had them. Whether each one shows is still for the view to say."""
        hidden = {panel: panel.isHidden() and panel.testAttribute(_HIDDEN_ON_PURPOSE) for panel in self.panels}
        if self.restoreState(state):
            for panel, hide in hidden.items():
                panel.setHidden(hide)

    def menus(self) -> Menus:
        """What this view adds to the menu bar and the command palette while it is showing.

        "File", "Edit" and "View" join the window's own menus, and any other title makes a new one. The window
        already has New, Open, Save and Save As, and keeps F5, F6, F8,
        Ctrl+E, Ctrl+K, Ctrl+P, Ctrl+[, Ctrl+] and Ctrl+1 to Ctrl+6.
        """
        return {}

    @property
    def caption(self) -> str:
        """What is open here, for the title bar."""
        return ""

    @property
    def is_modified(self) -> bool:
        """Whether anything here is unsaved."""
        return False

    @property
    def caption_is_modified(self) -> bool:
        """Whether what `caption` names is unsaved, for a view that holds more than that."""
        return self.is_modified

    @property
    def can_save(self) -> bool:
        """Whether File > Save and Save As apply. A view that says so overrides `save` and `save_as`."""
        return False

    def save(self) -> bool:
        """Returns whether it was saved. The window shows any `BreachplanError` that this raises."""
        return False

    def save_as(self) -> bool:
        return self.save()

    def may_close(self) -> bool:
        """Whether what is open may be put away, after offering to save any changes."""
        return not self.is_modified or dialogs.offer_to_save(self, self.caption, self.save)

    def release(self) -> None:
        """Lets go of files and timers. The window calls it once, when it closes."""

    def show_status(self, message: str) -> None:
        self.status_requested.emit(message)

"""What the Campaign view's pages have in common."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from app.roster.desk import Desk
from app.shell.workspace import Menus


class Page(QWidget):
    """One that is hidden waits until it is shown, so a change costs only what is on screen."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self._stale = True
        desk.changed.connect(self.invalidate)

    def refresh(self) -> None:
        """Shows what the desk now has. There is always a campaign by then."""
        raise NotImplementedError

    def menus(self) -> Menus:
        """What it adds to the menu bar while it is showing."""
        return {}

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self.invalidate()
        super().showEvent(event)

    def invalidate(self) -> None:
        """Refreshes it now, or when it is next shown."""
        self._stale = not (self.isVisible() and self.desk.has_campaign)
        if not self._stale:
            self.refresh()

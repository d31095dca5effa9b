"""Starts Qt."""

from PySide6.QtCore import QLoggingCategory
from PySide6.QtWidgets import QApplication

from editor.drawing.fonts import font

_TEXT_PIXELS = 13


def application(*, on_screen: bool) -> QApplication:
    """The one `QApplication`, set in the packaged font. Off screen, it needs no display."""
    running = QApplication.instance()
    if isinstance(running, QApplication):
        return running
    if not on_screen:
        # That platform warns of what it lacks, such as a folder of fonts, though none of it is needed.
        QLoggingCategory.setFilterRules("*.warning=false")
    app = QApplication(["breachplan"] if on_screen else ["breachplan", "-platform", "offscreen"])
    app.setApplicationName("Breachplan")
    app.setFont(font(_TEXT_PIXELS))
    return app

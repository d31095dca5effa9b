"""Runs the program as `python -m app` does, and leaves as soon as its window has been painted."""

import os

from PySide6.QtCore import QTimer

from app.shell.window import Window
from app.start.installed import main


def leave_after_this_frame(window, event):
    print(window.windowTitle(), flush=True)
    QTimer.singleShot(0, lambda: os._exit(0))


if __name__ == "__main__":
    Window.paintEvent = leave_after_this_frame
    main()

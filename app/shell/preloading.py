"""Imports the slow database layer while the user is still looking round, so that no click has to wait for it."""

import gc
from contextlib import suppress
from importlib import import_module

from PySide6.QtCore import QCoreApplication, QThread

_SLOW_MODULES = ("campaign.store", "sqlalchemy.dialects.sqlite")


class Preloader(QThread):
    def __init__(self, app: QCoreApplication) -> None:
        super().__init__(app)
        self.finished.connect(self._resume_collecting)
        app.aboutToQuit.connect(self.wait)

    def begin(self) -> None:
        # A collection runs on whichever thread sets it off, and Qt's objects must not be destroyed on this one.
        gc.disable()
        self.start(QThread.Priority.LowPriority)

    def run(self) -> None:
        # Any failure comes again, and is reported, when the module is needed.
        with suppress(Exception):
            for name in _SLOW_MODULES:
                import_module(name)

    def _resume_collecting(self) -> None:
        gc.enable()

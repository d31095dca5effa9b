"""Work that is done on another thread, so that the window does not wait for it."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QObject, QThread, Signal

from app.shell.collector import hold_collector, release_collector


class Errand(QThread):
    """Runs one job at a time. A job must touch nothing of Qt's."""

    done = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: Callable[[], None] | None = None
        self.finished.connect(self._conclude_if_finished)
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.conclude)

    @property
    def is_under_way(self) -> bool:
        return self._job is not None

    def begin(self, job: Callable[[], None]) -> None:
        self.conclude()
        # A collection runs on whichever thread sets it off, and Qt's objects must not be destroyed on this one.
        hold_collector(self)
        self._job = job
        self.start(QThread.Priority.LowPriority)

    def conclude(self) -> None:
        """Waits for any job to end, and emits `done` for it."""
        if self._job is None:
            return
        self.wait()
        self._job = None
        release_collector(self)
        self.done.emit()

    def run(self) -> None:
        assert self._job is not None
        self._job()

    def _conclude_if_finished(self) -> None:
        # The news may be of an earlier job, which has been waited for.
        if not self.isRunning():
            self.conclude()

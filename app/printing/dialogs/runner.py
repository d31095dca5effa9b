"""Long work on the window's own thread, a slice at a time."""

from collections.abc import Callable
from time import perf_counter
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from core.board.work import Work
from core.files.errors import BreachplanError

T = TypeVar("T")
_SLICE_SECONDS = 0.03


class Runner(QObject):
    progressed = Signal(float)
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: tuple[Work[Any], Callable[[Any], object]] | None = None
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._carry_on)

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def begin(self, work: Work[T], then: Callable[[T], object]) -> None:
        """Whatever was under way is dropped."""
        self.cancel()
        self._job = work, then
        self._timer.start()

    def cancel(self) -> None:
        if self._job:
            self._job[0].close()
        self._job = None

    def _carry_on(self) -> None:
        if self._job is None:
            return
        (work, then), deadline, self._job = self._job, perf_counter() + _SLICE_SECONDS, None
        try:
            while (share := next(work)) < 1 and perf_counter() < deadline:
                pass
        except StopIteration as end:
            then(end.value)
        except BreachplanError as error:
            self.failed.emit(str(error))
        else:
            self._job = work, then
            self._timer.start()
            self.progressed.emit(share)

"""The worker processes that the whole window shares, and a way to watch a study run on them."""

from functools import cache
from time import perf_counter
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from core.files.errors import BreachplanError

if TYPE_CHECKING:  # The engine is slow to import, and the window makes a crew as it starts.
    from core.lab.batch import Going
    from core.lab.study import Study
    from core.lab.workers import Workers

_POLL_MILLISECONDS = 40
_SECONDS_BETWEEN_NEWS, _SLICE_SECONDS = 0.3, 0.02


class Crew(QObject):
    switched = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.estimating = False
        """Whether it also works unasked, on the estimates in the Editor and the campaign."""
        self._workers: Workers | None = None

    @property
    def workers(self) -> "Workers":
        from core.lab.workers import Processes, cores

        self._workers = self._workers or Processes(cores(), polite=True)
        return self._workers

    def set_estimating(self, estimating: bool) -> None:
        self.estimating = estimating
        self.switched.emit()

    def dismiss(self) -> None:
        """It waits for the games that are being played."""
        self.set_estimating(False)
        if self._workers:
            self._workers.close()


crew = cache(Crew)


class Watch(QObject):
    """It only ever looks at what has come in, so the window never waits for a game."""

    changed = Signal()
    """There is news, or it has started or stopped."""

    def __init__(self, parent: QObject, lots_in_hand: int | None = None) -> None:
        super().__init__(parent)
        self.study: Study | None = None
        self.fault = ""
        self._going: Going | None = None
        self._lots_in_hand, self._told, self._untold = lots_in_hand, 0.0, False
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._look)

    @property
    def is_running(self) -> bool:
        return self._going is not None

    def begin(self, study: "Study") -> None:
        from core.lab.batch import Bench

        self._end()
        self.study, self.fault = study, ""
        self._going = study.run(Bench(crew().workers, 0, self._lots_in_hand))
        self._timer.start()
        self.changed.emit()

    def stop(self) -> None:
        """What is in is kept."""
        if self._going:
            self._end()
            self.changed.emit()

    def _end(self) -> None:
        self._timer.stop()
        if self._going:
            self._going.close()
        self._going = None

    def _look(self) -> None:
        assert self._going
        start = perf_counter()
        try:
            while next(self._going):
                self._untold = True
                if perf_counter() > start + _SLICE_SECONDS:
                    break
        except StopIteration:
            self.stop()
        except BreachplanError as error:
            self.fault = str(error)
            self.stop()
        except Exception:
            self.stop()
            raise
        else:
            if self._untold and start > self._told + _SECONDS_BETWEEN_NEWS:
                self._told, self._untold = start, False
                self.changed.emit()

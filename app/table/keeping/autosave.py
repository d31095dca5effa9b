"""Keeps the game on the table in the cupboard, never more than a moment behind."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from app.shell.errand import Errand
from app.table.keeping.cupboard import Claim, Cupboard
from core.files.errors import BreachplanError
from core.files.writing import make_folder
from core.play.sitting import Sitting
from core.play.snapshots import SaveWriter, Snapshot

_DELAY_MILLISECONDS = 200
"""Long enough for a click to have been answered first."""
_RETRY_MILLISECONDS = 3000


@dataclass
class _Kept:
    sitting: Sitting
    writer: SaveWriter
    claim: Claim | None
    """None until it has been played, so that a game which is only looked at leaves no file."""
    as_seated: object
    written: object
    """The `edition` that is on the disk."""


class Autosave(QObject):
    fault_changed = Signal()

    def __init__(self, cupboard: Cupboard, parent: QObject) -> None:
        super().__init__(parent)
        self.fault = ""
        """Why the game cannot be kept at present."""
        self._cupboard = cupboard
        self._kept: _Kept | None = None
        self._latest_fault = ""
        self._errand = Errand(self)
        self._errand.done.connect(self._take_stock)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._begin)

    @property
    def is_behind(self) -> bool:
        kept = self._kept
        if kept is None or self._cupboard.folder is None:
            return False
        return edition(kept.sitting) != kept.written if kept.claim else _play_in(kept.sitting) != kept.as_seated

    def keep(self, sitting: Sitting, claim: Claim | None = None) -> None:
        """In place of the game before. `claim` is of the file in the cupboard that it was read from."""
        self.stop()
        writer = SaveWriter(sitting.game.scenario)
        self._kept = _Kept(sitting, writer, claim, _play_in(sitting), edition(sitting) if claim else None)

    def follow(self) -> None:
        # A running timer is left to run, or bots that play on would put the save off for ever.
        if not self._timer.isActive() and self.is_behind:
            self._timer.start(_RETRY_MILLISECONDS if self.fault else _DELAY_MILLISECONDS)

    def catch_up(self) -> None:
        """Returns once the game is kept, or there is a `fault`."""
        self._errand.conclude()
        self._begin()
        self._errand.conclude()

    def stop(self) -> None:
        self.catch_up()
        self._timer.stop()
        if self._kept and self._kept.claim:
            self._kept.claim.give_up()
        self._kept = None

    def _begin(self) -> None:
        kept = self._kept
        if kept is None or self._errand.is_under_way or not self.is_behind:
            return
        kept.claim = kept.claim or Claim(self._cupboard.new_place(kept.sitting.game.scenario.mission.title))
        # If the disk is failing, the write fails too and says why.
        with suppress(BreachplanError):
            make_folder(kept.claim.path.parent)
            kept.claim.take()
        self._errand.begin(
            partial(self._write, kept, kept.claim.path, Snapshot.of(kept.sitting), edition(kept.sitting))
        )

    def _write(self, kept: _Kept, path: Path, snapshot: Snapshot, written: object) -> None:
        """On the other thread."""
        try:
            make_folder(path.parent)
            kept.writer.write(path, snapshot)
            kept.written, self._latest_fault = written, ""
        except Exception as error:  # Whatever it is, the user must hear of it.
            self._latest_fault = (str(error) or type(error).__name__).replace(str(path), str(path.parent))

    def _take_stock(self) -> None:
        if bool(self._latest_fault) != bool(self.fault):
            self.fault = self._latest_fault
            self.fault_changed.emit()
        self.follow()


def edition(sitting: Sitting) -> object:
    """Differs whenever a save of the sitting would."""
    timeline = sitting.timeline
    return _play_in(sitting), timeline.branch, timeline.left_at, timeline.end, dict(sitting.bots), sitting.orders


def _play_in(sitting: Sitting) -> object:
    """Differs once people have played or pinned a note, or have watched bots play by themselves."""
    timeline = sitting.timeline
    stops = {branch: len(branch.stops) for branch in (timeline.branch, *timeline.others)}
    return stops, sitting.notes, None if sitting.people else len(timeline.branch.decisions())

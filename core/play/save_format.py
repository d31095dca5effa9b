"""What can be known about saved games without the cost of loading the engine."""

import json
from contextlib import suppress
from pathlib import Path

from core.files.formats import FileFormat
from core.files.record import Record

SAVE_FORMAT = FileFormat(
    "breachplan-game",
    version=1,
    noun="saved game",
    suffix=".game.json",
    max_megabytes=64,
    unfolded=frozenset({"checkpoints", "replies", "events"}),
)

_HEAD_CHARACTERS = 4096


class Summary(Record):
    """Comes first in a save, so that a list of games need not read the rest."""

    title: str
    turn: int
    turn_word: str = "turn"
    outcome: str = ""
    """Such as "Victory". Empty until the game is over."""
    players: str = ""
    campaign: str = ""
    chapter: str = ""
    ticket: str = ""
    """These three are from its ticket, if it is played for a campaign."""

    @classmethod
    def read(cls, path: Path) -> "Summary | None":
        with suppress(OSError, ValueError, RecursionError), path.open(encoding="utf-8", errors="replace") as file:
            rest = file.read(_HEAD_CHARACTERS).partition('"summary":')[2]
            return cls.model_validate(json.JSONDecoder().raw_decode(rest.lstrip())[0])
        return None

    @property
    def progress(self) -> str:
        if self.outcome:
            return f"{self.outcome} in {self.turn_word} {max(self.turn, 1)}"
        return f"{self.turn_word.capitalize()} {self.turn}" if self.turn else "Setting up"

"""What the window remembers between runs. It is never worth an error: a damaged file just means the defaults."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from pydantic import Field, JsonValue, ValidationError

from app.printing.paper import Order
from core.files.errors import BreachplanError
from core.files.home import home_folder
from core.files.json_layout import json_bytes
from core.files.reading import parse_json, read_text
from core.files.record import Record
from core.files.writing import write_atomically
from core.mission.model import DEFAULT_RULESET

if TYPE_CHECKING:
    from core.play.ruleset import Ruleset

_MOST_RECENT = 8
_MOST_PLANS = 40


class Preferences(Record):
    theme: Literal["dark", "light"] = "dark"
    game: str = DEFAULT_RULESET
    """The one that was last chosen for a new mission."""
    printing: Order = Order()
    estimates: bool = True
    """Whether bots play in the background, for the estimates in the Editor and the campaign."""
    speed: str = ""
    """How fast the Table acts moves out."""
    toured: bool = False
    """Whether the editor's tour has been given."""
    recent: tuple[str, ...] = ()
    geometry: str = ""
    layouts: dict[str, str] = Field(default_factory=dict)
    """Where each view's panels are, as Qt saves it."""
    plans: dict[str, JsonValue] = Field(default_factory=dict)
    """How each mission's last game was set up, oldest first. The Table reads them, so a faulty one spoils no more."""


class Settings:
    def __init__(self, path: Path | None) -> None:
        """With no path, it starts from the defaults and keeps nothing."""
        self._path = path
        self.recovery_folder = path.parent / "recovery" if path else None
        self.versions_folder = path.parent / "versions" if path else None
        self.games_folder = path.parent / "games" if path else None
        self.now = Preferences()
        self._reread()

    @classmethod
    def of_the_user(cls) -> "Settings":
        return cls(home_folder() / "settings.json")

    @property
    def recent_files(self) -> list[Path]:
        return [Path(name) for name in self.now.recent if os.path.isfile(name)]

    @property
    def last_folder(self) -> Path:
        """Where a file dialog should begin."""
        return next((path.parent for path in self.recent_files), Path.home())

    @property
    def usual_game(self) -> "Ruleset":
        """The one that was last chosen, unless it is unknown."""
        from core.rules.registry import RULESETS

        return RULESETS.get(self.now.game) or RULESETS[DEFAULT_RULESET]

    def is_kept_copy(self, path: Path) -> bool:
        """Whether it is a recovery copy, a previous version or a kept game, which Breachplan looks after itself."""
        folders = filter(None, (self.recovery_folder, self.versions_folder, self.games_folder))
        return any(Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)) for folder in folders)

    def remember_file(self, path: Path) -> None:
        if self.is_kept_copy(path):
            return
        self._reread()
        self.change(recent=tuple(dict.fromkeys([str(path.resolve()), *self.now.recent]))[:_MOST_RECENT])

    def remember_plan(self, mission: str, plan: JsonValue) -> None:
        self._reread()
        others = [(name, kept) for name, kept in self.now.plans.items() if name != mission]
        self.change(plans=dict([*others, (mission, plan)][-_MOST_PLANS:]))

    def change(self, **changes: Any) -> None:
        self._reread()
        self.now = self.now.but(**changes)
        if self._path:
            with suppress(OSError, UnicodeError, BreachplanError):
                self._path.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(self._path, json_bytes(self.now.to_json()))

    def _reread(self) -> None:
        """Another window may have changed them since."""
        if self._path:
            with suppress(OSError, BreachplanError, ValidationError):
                self.now = Preferences.model_validate(parse_json(read_text(self._path, max_megabytes=1), self._path))

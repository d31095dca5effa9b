"""The views on the rail, and which of them opens a file."""

from contextlib import suppress
from enum import Enum
from pathlib import Path

from campaign.format import SUFFIX as CAMPAIGN_SUFFIX
from core.mission.file import MISSION_FORMAT
from core.play.save_format import SAVE_FORMAT

FILE_FILTERS = (
    f"Missions, games and campaigns (*{MISSION_FORMAT.suffix} *{SAVE_FORMAT.suffix} *{CAMPAIGN_SUFFIX});;All files (*)"
)


class View(Enum):
    HOME = "Home", "home-outline"
    EDITOR = "Editor", "pencil-ruler"
    TABLE = "Table", "dice-multiple-outline"
    CAMPAIGN = "Campaign", "account-group-outline"

    def __init__(self, title: str, glyph: str) -> None:
        self.title, self.glyph = title, glyph


def view_for(path: Path) -> View:
    """Goes by how the file begins, and failing that by its name. The editor explains whatever is left."""
    beginning = b""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                beginning = file.read(64)
    name = path.name.lower()
    if MISSION_FORMAT.name.encode() in beginning:
        return View.EDITOR
    if beginning.startswith(b"SQLite format 3") or name.endswith(CAMPAIGN_SUFFIX):
        return View.CAMPAIGN
    return View.TABLE if SAVE_FORMAT.name.encode() in beginning or name.endswith(SAVE_FORMAT.suffix) else View.EDITOR

"""The views on the rail, and which of them opens a file."""

from enum import Enum
from pathlib import Path

from campaign.format import DESIGN_FORMAT, EXPORT_FORMAT
from campaign.format import SUFFIX as CAMPAIGN_SUFFIX
from core.content.pack import PACK_FORMAT
from core.files.bundles import SUFFIX as BUNDLE_SUFFIX
from core.files.reading import beginning_of
from core.interchange.recognition import SUFFIXES as MAP_SUFFIXES
from core.mission.file import MISSION_FORMAT
from core.play.save_format import SAVE_FORMAT

_SUFFIXES = MISSION_FORMAT.suffix, SAVE_FORMAT.suffix, CAMPAIGN_SUFFIX, DESIGN_FORMAT.suffix, EXPORT_FORMAT.suffix
SHEET_SUFFIXES = ".csv", ".tsv", ".xlsx"
_ALSO = PACK_FORMAT.suffix, BUNDLE_SUFFIX, *MAP_SUFFIXES
FILE_FILTERS = (
    f"Missions, games, campaigns, packs, bundles and maps (*{' *'.join((*_SUFFIXES, *_ALSO))});;All files (*)"
)

_SQLITE = b"SQLite format 3"


class View(Enum):
    HOME = "Home", "home-outline"
    EDITOR = "Editor", "pencil-ruler"
    TABLE = "Table", "dice-multiple-outline"
    LAB = "Lab", "flask-outline"
    CAMPAIGN = "Campaign", "account-group-outline"
    LIBRARY = "Library", "cards-outline"

    def __init__(self, title: str, glyph: str) -> None:
        self.title, self.glyph = title, glyph


def view_for(path: Path) -> View:
    """Goes by how the file begins, and failing that by its name. The editor explains whatever is left."""
    beginning, name = beginning_of(path), path.name.lower()
    if MISSION_FORMAT.name.encode() in beginning:
        return View.EDITOR
    if f'"{PACK_FORMAT.name}"'.encode() in beginning or name.endswith((PACK_FORMAT.suffix, *SHEET_SUFFIXES)):
        return View.LIBRARY
    if beginning.startswith(_SQLITE) or name.endswith(CAMPAIGN_SUFFIX) or is_design(path) or is_export(path):
        return View.CAMPAIGN
    return View.TABLE if SAVE_FORMAT.name.encode() in beginning or name.endswith(SAVE_FORMAT.suffix) else View.EDITOR


def is_design(path: Path) -> bool:
    beginning = beginning_of(path)
    by_name = path.name.lower().endswith(DESIGN_FORMAT.suffix) and not beginning.startswith(_SQLITE)
    return DESIGN_FORMAT.name.encode() in beginning or by_name


def is_export(path: Path) -> bool:
    beginning = beginning_of(path)
    by_name = path.name.lower().endswith(EXPORT_FORMAT.suffix) and not beginning.startswith(_SQLITE)
    return f'"{EXPORT_FORMAT.name}"'.encode() in beginning or by_name

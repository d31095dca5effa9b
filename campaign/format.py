"""What can be known about campaign files without the cost of loading the database layer."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import resources
from campaign.connections import connect
from core.files.errors import RefusedError, UnreadableError, explain_os_error
from core.files.formats import FileFormat
from core.files.places import same_file

SUFFIX = ".campaign"
DEFAULT_TEAM_NAME = "The Crew"
MAX_BUDGET = 999_999_999
MAX_NAME_LENGTH = 60
MAX_NOTES_LENGTH = 10_000
APPLICATION_ID = b"BrPl"
"""SQLite keeps four bytes of its header for saying whose file it is."""

DESIGN_FORMAT = FileFormat(
    "breachplan-campaign-design", version=1, noun="campaign design", suffix=".design.json", max_megabytes=64
)

EXPORT_FORMAT = FileFormat(
    "breachplan-campaign", version=1, noun="campaign export", suffix=".campaign.json", max_megabytes=256
)

_SQLITE = b"SQLite format 3\0"

STARTER = resources.DESIGNS / f"keepalive{DESIGN_FORMAT.suffix}"
"""The design that a newcomer is offered."""


def shipped_designs() -> list[Path]:
    return sorted(resources.DESIGNS.glob(f"*{DESIGN_FORMAT.suffix}"))


def unless_shipped(design_path: Path) -> Path | None:
    """A shipped design is used as a copy with no file: it may not be saved over, and it moves with each install."""
    return None if any(same_file(design_path, each) for each in shipped_designs()) else design_path


def refuse_to_overwrite_a_campaign(path: Path) -> None:
    """For an export, which could otherwise take the place of the only copy."""
    if is_campaign(path):
        raise RefusedError(f"{path}: is a campaign, and an export never replaces one.")


def is_campaign(path: Path) -> bool:
    """Of any version, sound or damaged."""
    try:
        check_header(path)
    except UnreadableError:
        return False
    return True


def check_header(path: Path) -> None:
    """Comes first, because SQLite may write to a stranger's database merely by opening it in the usual way."""
    try:
        if path.exists() and not path.is_file():
            raise OSError("it is not an ordinary file")
        if _is_ours(path):
            return
        with path.open("rb") as file:
            header = file.read(72)
    except OSError as error:
        raise UnreadableError(f"{path}: cannot be read: {explain_os_error(error, path)}.") from None
    if not header.startswith(_SQLITE) or header[68:] != APPLICATION_ID:
        raise UnreadableError(f"{path}: is not a Breachplan campaign.")


def _is_ours(path: Path) -> bool:
    """Asks SQLite, since closing a file that was opened any other way drops the locks that all our threads hold on it.

    It cannot tell for one that is damaged.
    """
    with suppress(sqlite3.Error, UnicodeDecodeError), closing(connect(path, peeking=True)) as connection:
        return bool(connection.execute("PRAGMA application_id").fetchone()[0] == int.from_bytes(APPLICATION_ID))
    return False

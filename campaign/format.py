"""What can be known about campaign files without the cost of loading the database layer."""

from pathlib import Path

from core.files.errors import RefusedError, UnreadableError, explain_os_error
from core.files.formats import FileFormat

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


def refuse_to_overwrite_a_campaign(path: Path) -> None:
    """For an export, which could otherwise take the place of the only copy."""
    try:
        check_header(path)
    except UnreadableError:
        return
    raise RefusedError(f"{path}: is a campaign, and an export never replaces one.")


def check_header(path: Path) -> None:
    """Reads the bytes itself, because SQLite may write to a stranger's database merely by opening it."""
    try:
        if path.exists() and not path.is_file():
            raise OSError("it is not an ordinary file")
        with path.open("rb") as file:
            header = file.read(72)
    except OSError as error:
        raise UnreadableError(f"{path}: cannot be read: {explain_os_error(error, path)}.") from None
    if not header.startswith(_SQLITE) or header[68:] != APPLICATION_ID:
        raise UnreadableError(f"{path}: is not a Breachplan campaign.")

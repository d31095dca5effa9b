"""Puts a backup in a campaign's place. What was there is always kept."""

import shutil
from contextlib import closing
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from campaign.backups import Reason
from campaign.connections import connect, copy, journal_of
from campaign.database import Database
from campaign.store import Campaign
from core.files.errors import BreachplanError, UnreadableError, UnwritableError, explain_os_error
from core.files.places import patiently
from core.files.writing import replacing


def restore(backup: Path, path: Path) -> Campaign:
    """The backup is never changed: a copy of it is checked, and upgraded if it is of an older version."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        sound = _sound_copy(backup, Path(folder) / backup.name)
        try:
            campaign = Campaign.open(path)
            campaign.overview()
        except UnreadableError:
            _replace(path, sound)
        else:
            _overwrite(campaign.database, sound)
    return Campaign.open(path)


def _sound_copy(backup: Path, draft: Path) -> Path:
    try:
        shutil.copyfile(backup, draft)
        Campaign.open(draft).overview()
    except OSError as error:
        raise UnreadableError(f"{backup}: cannot be read: {explain_os_error(error, backup)}.") from None
    except BreachplanError as error:
        raise type(error)(str(error).replace(str(draft), str(backup))) from None
    return draft


def _overwrite(database: Database, sound: Path) -> None:
    """Under one lock, so that nothing can be written between the backup and the restore."""
    with database.explaining(), closing(connect(database.path)) as live, closing(connect(sound)) as source:
        # With the mode set first, it would keep a read lock while it waited, and so hold up the writer it waits for.
        for statement in ("BEGIN EXCLUSIVE", "PRAGMA locking_mode = EXCLUSIVE", "COMMIT"):
            live.execute(statement)
        database.backups.take(Reason.RESTORE, live)
        copy(source, live)


def _replace(path: Path, sound: Path) -> None:
    """A journal that is left would be played back into the wrong file."""
    names = (f"{path.name}.damaged-{number}" for number in count(1))
    aside = next(place for place in map(path.with_name, names) if not place.exists())
    journal = journal_of(path)
    try:
        if path.exists():
            shutil.copyfile(path, aside)
        if journal.exists():
            patiently(lambda: journal.replace(f"{aside}-journal"))
    except OSError as error:
        raise UnwritableError(f"{path}: cannot be set aside: {explain_os_error(error, aside)}.") from None
    with replacing(path) as draft:
        shutil.copyfile(sound, draft)

"""Makes a folder of files whole or not at all, and never in the place of anything else."""

import os
import secrets
import shutil
from collections.abc import Mapping
from itertools import count
from pathlib import Path

from core.files.errors import UnwritableError
from core.files.names import is_plain_name
from core.files.places import patiently
from core.files.writing import make_folder


def write_new_folder(parent: Path, name: str, files: Mapping[str, bytes]) -> Path:
    """Returns the folder, which has a number after its `name` if that was taken."""
    for unfit in (each for each in (name, *files) if not is_plain_name(each)):
        raise UnwritableError(f"{parent}: “{unfit}” cannot be the name of a file in it.")
    make_folder(parent)
    draft = parent / f".breachplan-{secrets.token_hex(8)}.tmp"
    try:
        draft.mkdir()
        for file_name, content in files.items():
            with (draft / file_name).open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
        places = (parent / (name if number == 1 else f"{name} {number}") for number in count(1))
        folder = next(place for place in places if not os.path.lexists(place))
        # Should another program take the name meanwhile, the rename fails rather than replace any file.
        patiently(lambda: draft.rename(folder))
        return folder
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        raise UnwritableError(f"{parent}: a folder cannot be written in it: {cause}.") from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)

"""Where a kept copy came from. It is noted relative to the keeper, so that folders can move and no path is shared."""

import os
from pathlib import Path


def relative_source(path: Path | None, folder: Path) -> str:
    if path is None:
        return ""
    try:
        source = Path(os.path.relpath(os.path.realpath(path), os.path.realpath(folder))).as_posix()
    except ValueError:  # It is on another drive.
        source = path.absolute().as_posix()
    return source.encode(errors="replace").decode()


def source_file(source: str, folder: Path) -> Path | None:
    """None unless an ordinary file is there. The name may be a stranger's, and reading a pipe would never end."""
    return folder / source if source and os.path.isfile(folder / source) else None

"""`breachplan examples`."""

from pathlib import Path
from typing import Annotated

import typer

from app.cli.conventions import AsJson, print_json
from core.files.errors import RefusedError, UnwritableError
from core.files.writing import write_atomically
from core.mission.file import read_mission, shipped_missions


def examples(
    folder: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FOLDER", help="Copy them into this folder.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List the missions that come with Breachplan, or copy them out."""
    paths = shipped_missions() if folder is None else _copy(shipped_missions(), folder)
    missions = {path: read_mission(path) for path in paths}
    if as_json:
        print_json([{"file": str(path), "title": m.title, "ruleset": m.ruleset} for path, m in missions.items()])
    else:
        for path, mission in missions.items():
            typer.echo(f"{mission.title} ({mission.ruleset}): {path}")


def _copy(originals: list[Path], folder: Path) -> list[Path]:
    copies = {folder / path.name: path.read_bytes() for path in originals}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        changed = [copy for copy, content in copies.items() if copy.exists() and copy.read_bytes() != content]
    except OSError as error:
        raise UnwritableError(f"{folder}: cannot be used as a folder: {str(error.strerror).lower()}.") from None
    if changed:
        raise RefusedError(f"{changed[0]}: differs from the example, so nothing was copied. Choose another folder.")
    for copy, content in copies.items():
        write_atomically(copy, content)
    return list(copies)

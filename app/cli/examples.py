"""`breachplan examples`."""

from pathlib import Path
from typing import Annotated

import typer

from app.cli.conventions import AsJson, print_json
from campaign.design.file import read_design
from campaign.format import shipped_designs
from core.files.errors import RefusedError, UnwritableError
from core.files.writing import write_atomically
from core.mission.file import read_mission, shipped_missions


def examples(
    folder: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FOLDER", help="Copy them into this folder.")
    ] = None,
    campaigns: Annotated[bool, typer.Option("--campaigns", help="The campaign designs, not the missions.")] = False,
    as_json: AsJson = False,
) -> None:
    """List the missions or the campaigns that come with Breachplan, or copy them out."""
    originals = shipped_designs() if campaigns else shipped_missions()
    paths = originals if folder is None else _copy(originals, folder)
    works = {path: read_design(path) if campaigns else read_mission(path) for path in paths}
    if as_json:
        print_json([{"file": str(path), "title": w.title, "ruleset": w.ruleset} for path, w in works.items()])
    else:
        for path, work in works.items():
            typer.echo(f"{work.title} ({work.ruleset}): {path}")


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

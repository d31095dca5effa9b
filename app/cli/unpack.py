"""`breachplan unpack`."""

from pathlib import Path
from typing import Annotated

import typer

from app.cli.conventions import AsJson, print_json


def unpack(
    path: Annotated[Path, typer.Argument(metavar="BUNDLE", help="A *.bundle file.", readable=False)],
    folder: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FOLDER",
            help="Where to make the new folder. [default: beside the bundle]",
            readable=False,
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Unpack a shared mission or campaign design into a new folder of its own."""
    from app.bundling import open_bundle

    file = open_bundle(path, folder)
    if as_json:
        print_json({"file": str(file), "folder": str(file.parent)})
    else:
        typer.echo(f"Unpacked {file}.")

"""`breachplan export`."""

from pathlib import Path
from typing import Annotated

import typer

from app.cli.conventions import MissionPath
from app.missions import open_mission
from app.printing.paper import Paper
from core.files.errors import UnwritableError


def export(
    path: MissionPath,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="OUT.pdf", help="The file to write.", readable=False)
    ],
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help="The size of the pages.")] = Paper.A4,
) -> None:
    """Write a mission's setup sheet as a PDF."""
    if output.suffix.lower() != ".pdf":
        cause = f"cannot export “{output.suffix}” files" if output.suffix else "the name has no extension"
        raise UnwritableError(f"{output}: {cause}. End the name with .pdf, for the setup sheet.")
    mission, ruleset = open_mission(path)

    from app.printing.sheet import export_sheet
    from app.qt import application

    application(on_screen=False)
    export_sheet(mission, ruleset, output, paper)
    typer.echo(f"Wrote {output}.")

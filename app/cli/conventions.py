"""The arguments and the output that commands share."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

MissionPath = Annotated[Path, typer.Argument(metavar="MISSION", help="A *.mission.json file.", readable=False)]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value, for scripts.")]


def print_json(value: Any) -> None:
    """In ASCII, so that it means the same whatever the terminal's encoding."""
    typer.echo(json.dumps(value, indent=2))

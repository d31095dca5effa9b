"""The arguments and the output that commands share."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from core.files.errors import BreachplanError
from core.mission.problems import Problem

if TYPE_CHECKING:
    from campaign.design.checks import Flaw

MissionPath = Annotated[Path, typer.Argument(metavar="MISSION", help="A *.mission.json file.", readable=False)]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value, for scripts.")]


def print_json(value: Any) -> None:
    """In ASCII, so that it means the same whatever the terminal's encoding."""
    typer.echo(json.dumps(value, indent=2))


def problem_line(problem: "Problem | Flaw") -> str:
    return f"{problem.severity}: {problem.message} [{problem.code}]"


def split_pairs(arguments: list[str]) -> dict[str, str]:
    """KEY=VALUE arguments."""
    pairs: dict[str, str] = {}
    for argument in arguments:
        key, equals, value = (part.strip() for part in argument.partition("="))
        if not (key and equals):
            raise BreachplanError(f"“{argument}” should be a name and a value, with “=” between them.")
        # Bytes that are not in the terminal's encoding arrive as halves of characters.
        if (legible := argument.encode(errors="replace").decode()) != argument:
            raise BreachplanError(f"“{legible}” has something in it that is not text. Type it again.")
        if key in pairs:
            raise BreachplanError(f"“{key}” is given twice.")
        pairs[key] = value
    return pairs

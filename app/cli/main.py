"""The entry point: picks the command, and turns a failure into a message and an exit status."""

import io
import os
import sys
from importlib.metadata import PackageNotFoundError, version
from typing import Annotated

import typer

from app.cli import campaign, cards, check, examples, export, inspect, odds, play
from app.cli.open import open_app
from core.files.errors import BreachplanError

cli = typer.Typer(
    help="Design, playtest and print missions for Human Interface. With no command, opens the app.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
cli.command("open")(open_app)
cli.command("check")(check.check)
cli.command("inspect")(inspect.inspect)
cli.command("export")(export.export)
cli.command("play")(play.play)
cli.command("odds")(odds.odds)
cli.command("examples")(examples.examples)
cli.add_typer(cards.commands, name="cards")
cli.add_typer(campaign.commands, name="campaign")


def _show_version(asked: bool) -> None:
    if asked:
        try:
            typer.echo(f"Breachplan {version('breachplan')}")
        except PackageNotFoundError:
            typer.echo("Breachplan, from a checkout that is not installed")
        raise typer.Exit


@cli.callback()
def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A mission's title may hold characters that the terminal's encoding lacks.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    sys.exit(run(sys.argv[1:]))


def run(arguments: list[str]) -> int:
    """Runs a command line and returns its exit status."""
    try:
        cli(_with_command(arguments), prog_name="breachplan")
    except BreachplanError as error:
        typer.echo(error, err=True)
        return error.exit_status
    except SystemExit as stop:
        return int(stop.code or 0)
    return 0


def _with_command(arguments: list[str]) -> list[str]:
    """`open` may be left out. A bare word that names no file is taken for a command, so that a slip gets a hint."""
    first = arguments[0] if arguments else ""
    names = [command.name for command in cli.registered_commands] + [group.name for group in cli.registered_groups]
    if first in names or first in ("-h", "--help", "--version") or (first.isalpha() and not os.path.exists(first)):
        return arguments
    return ["open", *arguments]

"""The entry point: picks the command, and turns a failure into a message and an exit status."""

import io
import os
import sys
from importlib import import_module
from typing import Annotated, TextIO

import typer

from core.files.errors import BreachplanError

_COMMANDS = {
    "open": "open_app",
    "check": "check",
    "inspect": "inspect",
    "export": "export",
    "import": "import_map",
    "generate": "generate",
    "unpack": "unpack",
    "play": "play",
    "simulate": "simulate",
    "compare": "compare",
    "sweep": "sweep",
    "tune": "tune",
    "odds": "odds",
    "examples": "examples",
    "cards": "commands",
    "campaign": "commands",
}
"""Each is a module here, and this is its function or its group of commands."""
_MODULES = {"import": "importing"}
"""Where a module cannot have its command's name."""


def program_for(first: str = "") -> typer.Typer:
    """If `first` is a command, only that is imported, so that the window need not wait for the engine."""
    program = typer.Typer(
        help="Design, playtest and print missions for skirmish board games. With no command, opens the app.",
        callback=_options,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name in [first] if first in _COMMANDS else _COMMANDS:
        command = getattr(import_module(f"app.cli.{_MODULES.get(name, name)}"), _COMMANDS[name])
        if isinstance(command, typer.Typer):
            program.add_typer(command, name=name)
        else:
            # Left alone, the list of commands would cut each summary off at the end of its line.
            program.command(name, short_help=command.__doc__.partition(". ")[0].rstrip(".") + ".")(command)
    return program


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import PackageNotFoundError, version

        try:
            typer.echo(f"Breachplan {version('breachplan')}")
        except PackageNotFoundError:
            typer.echo("Breachplan, from a checkout that is not installed")
        raise typer.Exit


def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    sys.stdout, sys.stderr = _fit_for_any_text(sys.stdout), _fit_for_any_text(sys.stderr)
    sys.exit(run(sys.argv[1:]))


def _fit_for_any_text(stream: TextIO | None) -> TextIO:
    """A file or a pipe gets UTF-8, where Windows would lose what its code page lacks. `pythonw` has no streams."""
    if isinstance(stream, io.TextIOWrapper):
        is_chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
        stream.reconfigure(encoding=None if is_chosen else "utf-8", errors="replace")
    return stream or io.StringIO()


def run(arguments: list[str]) -> int:
    """Runs a command line and returns its exit status."""
    try:
        arguments = _with_command(arguments)
        program_for(arguments[0])(arguments, prog_name="breachplan")
    except BreachplanError as error:
        typer.echo(error, err=True)
        return error.exit_status
    except SystemExit as stop:
        return int(stop.code or 0)
    return 0


def _with_command(arguments: list[str]) -> list[str]:
    """`open` may be left out. A bare word that names no file is taken for a command, so that a slip gets a hint."""
    first = arguments[0] if arguments else ""
    if first in (*_COMMANDS, "-h", "--help", "--version") or (first.isalpha() and not os.path.exists(first)):
        return arguments
    return ["open", *arguments]

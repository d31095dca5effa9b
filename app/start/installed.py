"""The `breachplan` command and `python -m app`: makes sure that Qt can load before anything imports it."""

import sys

from app.start import SetupError, qt_libraries


def main() -> None:
    try:
        qt_libraries.require(sys.argv[1:])
    except SetupError as error:
        print(error, file=sys.stderr)
        sys.exit(error.exit_status)

    from app.cli.main import main as run_command

    run_command()

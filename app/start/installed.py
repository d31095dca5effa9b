"""The `breachplan` command and `python -m app`: makes sure that Qt can load before anything imports it."""

import gc
import sys

from app.start import SetupError, qt_libraries


def main() -> None:
    try:
        qt_libraries.require(sys.argv[1:])
    except SetupError as error:
        print(error, file=sys.stderr)
        sys.exit(error.exit_status)

    # Nearly all that a start makes stays for good, so searching it for rubbish at the usual pace is wasted.
    gc.set_threshold(20_000)
    from app.cli.main import main as run_command

    run_command()

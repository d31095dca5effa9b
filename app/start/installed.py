"""The `breachplan` command and `python -m app`: makes sure that Qt can load before anything imports it."""

import gc
import sys

from app.start import SetupError, qt_libraries


def main() -> None:
    try:
        qt_libraries.require(sys.argv[1:])
        _run()
    except SetupError as error:
        print(error, file=sys.stderr)
        sys.exit(error.exit_status)


def _run() -> None:
    # Nearly all that a start makes stays for good, so searching it for rubbish at the usual pace is wasted.
    gc.set_threshold(20_000)
    from app.cli.main import main as run_command

    try:
        run_command()
    except ImportError:
        # Only its input shows whether some commands draw: an imported map may have a picture.
        qt_libraries.require(["export"])
        raise

"""Clicks and types at random in the window, offscreen and in a temporary folder, and reports whatever goes wrong."""

import faulthandler
import sys
from argparse import ArgumentParser
from itertools import count
from time import process_time

from PySide6.QtCore import QLoggingCategory

from app.qt import application
from app.shell.views import View
from tests.monkey.outing import Outing

_STEPS_TO_AN_OUTING = 300
_SECONDS_TO_A_HANG = 180


def main():
    views = {view.name.lower(): view for view in View}
    parser = ArgumentParser(prog="python -m tests.monkey", description=__doc__)
    parser.add_argument("view", nargs="?", choices=views, help="by default, each in turn")
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--seconds", type=float, default=120, help="of processor time for each view (%(default)s)")
    length.add_argument("--steps", type=int, help="in one window, printing each: this replays a failure")
    parser.add_argument("--seed", type=int, default=0, help="of the first window; each new one takes the next")
    asked = parser.parse_args()

    faulthandler.enable()
    application(on_screen=False)
    QLoggingCategory.setFilterRules("")
    return any(_drive(view, asked) for view in ([views[asked.view]] if asked.view else View))


def _drive(view, asked):
    """Returns whether anything went wrong. It stops there, as Qt cannot be trusted afterwards."""

    def tell(line):
        faulthandler.dump_traceback_later(_SECONDS_TO_A_HANG, exit=True)
        # A crash leaves no chance to say afterwards which seed it was.
        if asked.steps or not line[0].isspace():
            print(line, flush=True)

    outings, start = [], process_time()
    for seed in count(asked.seed):
        outings.append(outing := Outing(view, seed).go(asked.steps or _STEPS_TO_AN_OUTING, tell))
        if outing.faults:
            print(f"\n{outing.story}\n", flush=True)
            return True
        if asked.steps or process_time() - start >= asked.seconds:
            break
    steps, tried = sum(each.steps for each in outings), set().union(*(each.tried for each in outings))
    seconds = process_time() - start
    print(f"{view.title}: no fault in {steps:,} steps at {len(tried):,} controls, in {seconds:.0f} s.", flush=True)
    return False


if __name__ == "__main__":
    sys.exit(main())

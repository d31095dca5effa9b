"""Damages sound files, offers each to its reader, and uses those that are accepted. A seed can be run again alone."""

import faulthandler
import shutil
import sys
import traceback
from argparse import ArgumentParser
from pathlib import Path
from tempfile import mkdtemp
from time import process_time

from tests.fuzz.limits import Hang, memory_limit, time_limit
from tests.fuzz.running import READERS, run_case

_MEGABYTES = 1024
_FRAMES_SHOWN = 6


def main():
    parser = ArgumentParser(prog="python -m tests.fuzz", description=__doc__)
    parser.add_argument("readers", nargs="*", metavar="READER", help=f"By default, all of: {', '.join(READERS)}.")
    parser.add_argument("--cases", type=int, default=200, help="For each reader.")
    parser.add_argument("--seed", type=int, default=0, help="The first case's.")
    parser.add_argument("--seconds", type=float, default=10, help="Of processor time, after which a case has hung.")
    asked = parser.parse_args()
    for unknown in set(asked.readers) - set(READERS):
        parser.error(f"there is no reader “{unknown}”")

    faulthandler.enable()
    folder, seeds = Path(mkdtemp(prefix="breachplan-fuzz-")), range(asked.seed, asked.seed + asked.cases)
    print(f"The files of a case that fails, or that brings Python down, stay in {folder}.")
    failures = sum(fuzz(name, seeds, folder, asked.seconds) for name in asked.readers or READERS)
    if not failures:
        folder.rmdir()
    return bool(failures)


def fuzz(name, seeds, folder, seconds):
    """Returns how many failed. Only the first to fail at each line is shown in full."""
    accepted, failed, start = 0, {}, process_time()
    for seed in seeds:
        own = folder / f"{name}-{seed}"
        try:
            # No signal reaches Python while SQLite or Qt is at work, so then the whole run has to end.
            faulthandler.dump_traceback_later(20 * seconds, exit=True)
            with time_limit(seconds), memory_limit(_MEGABYTES):
                accepted += run_case(READERS[name], seed, own)
        except (Exception, Hang) as error:
            place = type(error), *traceback.extract_tb(error.__traceback__)[-1][:2]
            if place not in failed:
                told = "".join(traceback.format_exception(error, limit=-_FRAMES_SHOWN, chain=False))
                print(f"\n{name} --seed {seed} --cases 1\n{told[:3000]}".encode(errors="replace").decode(), flush=True)
            failed.setdefault(place, []).append(seed)
        else:
            shutil.rmtree(own)
    faulthandler.cancel_dump_traceback_later()
    failing = sorted(seed for same in failed.values() for seed in same)
    took = f"{len(seeds):,} cases, {accepted:,} accepted, {process_time() - start:.0f} s"
    print(f"{name}: {took}. Failing seeds: {', '.join(map(str, failing)) or 'none'}.", flush=True)
    return len(failing)


if __name__ == "__main__":
    sys.exit(main())

"""Plays many seeded games on varied missions, checking each decision. A failing seed can be played again alone."""

import sys
from argparse import ArgumentParser
from multiprocessing import Pool
from time import monotonic

from tests.soak.games import Report, soak

_BATCH = 50


def main():
    parser = ArgumentParser(prog="python -m tests.soak", description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--workers", type=int, default=2)
    asked = parser.parse_args()
    if min(asked.games, asked.workers) < 1:
        parser.error("there must be at least one game and one worker")

    seeds, report, start = range(asked.first_seed, asked.first_seed + asked.games), Report(), monotonic()
    with Pool(asked.workers) as pool:
        for part in pool.imap(soak, [seeds[first : first + _BATCH] for first in range(0, len(seeds), _BATCH)]):
            for seed, failure in part.failures.items():
                print(f"Seed {seed} failed:\n{failure}", flush=True)
            report.add(part)

    decisions = sum(times for (sort, _), times in report.met.items() if sort == "decisions")
    print(f"{len(seeds):,} games and {decisions:,} decisions in {monotonic() - start:.0f} s.")
    for sort, names in report.never_met().items():
        print(f"{sort.capitalize()} never met: {', '.join(names) or 'none'}.")
    print(f"Failing seeds: {', '.join(map(str, report.failures)) or 'none'}.")
    return bool(report.failures)


if __name__ == "__main__":
    sys.exit(main())

"""Measures how near generated missions come to each difficulty: `python -m tests.generator_trials [--missions N]`.

Each rate is from the last third of a generation's games, whose seeds had no part in choosing the mission.
"""

import argparse
from statistics import mean
from time import perf_counter

from core.board.work import finished
from core.lab.generating.building import SIZES
from core.lab.generating.drafting import drafted
from core.lab.generating.generation import DIFFICULTIES, NEAR, Generation
from core.lab.workers import hire
from core.mission.checks import check
from core.rules.registry import find_ruleset
from tests.core.lab.missions import finish

FIRST_SEED = 50_000
"""Well past any that the generator was tried on while it was being written."""


def choices(number):
    """Any nine in a row have each difficulty in each size, and any 63 have those in each style."""
    sizes, levels, styles = list(SIZES), list(DIFFICULTIES), list(find_ruleset("human-interface").plotter.styles)
    return sizes[number // len(levels) % len(sizes)], styles[number % len(styles)], levels[number % len(levels)]


def trials(missions, workers, games=None):
    rules, studies = find_ruleset("human-interface"), []
    for number in range(missions):
        (size, style, difficulty), start = choices(number), perf_counter()
        studies.append(
            study := Generation(finished(drafted(rules, FIRST_SEED + number, size, style)), difficulty, games)
        )
        finish(study, workers)
        assert not check(study.mission, rules, rules.cards)
        rate, terms = study.tally.rate, " ".join(study.remarks()[1:])
        yield f"{study.seed} {size} {style} {difficulty}: {rate} of {rate.of}, {perf_counter() - start:.0f} s. {terms}"
    for difficulty, target in DIFFICULTIES.items():
        if theirs := [study for study in studies if study.difficulty == difficulty]:
            rates = [100 * study.tally.rate.value for study in theirs]
            yield (
                f"{difficulty}, {target}%: from {min(rates):.0f}% to {max(rates):.0f}%, "
                f"{mean(abs(rate - target) for rate in rates):.1f} points out on average, "
                f"{sum(study.on_target for study in theirs)} of {len(theirs)} within {NEAR}"
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--missions", type=int, default=18)
    parser.add_argument("--workers", type=int, help="by default, one for each core")
    given = parser.parse_args()
    with hire(given.workers) as hired:
        for line in trials(given.missions, hired):
            print(line, flush=True)

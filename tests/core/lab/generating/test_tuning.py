from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from core.board.work import finished
from core.lab.findings import verdict
from core.lab.generating.drafting import drafted
from core.lab.generating.generation import DIFFICULTIES, Generation
from core.lab.generating.ladder import Ladder
from core.lab.rates import Rate
from core.lab.tally import Ending, Tally
from core.lab.workers import InProcess
from core.mission.model import Mission
from tests.core.lab.generating.boxes import RULES
from tests.core.lab.generating.haste import haste
from tests.core.lab.missions import errand, finish, sealed, stroll
from tests.generator_trials import trials

__all__ = ["haste"]


def climbed(chances, target, luck):
    ladder = Ladder(len(chances), Fraction(target, 100))
    for _ in range(22):
        rung = ladder.next
        ladder.note(rung, Rate(sum(luck.random() < chances[rung] for _ in range(20)), 20))
    return chances[ladder.best]


@pytest.mark.parametrize("target", DIFFICULTIES.values())
def test_the_search_nearly_always_comes_within_ten_points_despite_its_luck(target):
    chances, luck = [1 / (1 + 1.4 ** (rung - 13)) for rung in range(32)], Random(1)
    assert sum(abs(100 * climbed(chances, target, luck) - target) <= 10 for _ in range(30)) >= 28


@pytest.mark.parametrize(("chances", "nearest"), [([1, 1, 0.9], 0.9), ([0.1, 0, 0], 0.1), ([0.3], 0.3)])
def test_a_target_that_is_off_the_ladder_gets_the_nearer_end(chances, nearest):
    assert climbed(chances, 55, Random(1)) == nearest


@pytest.mark.parametrize(("name", "target"), DIFFICULTIES.items())
def test_a_difficulty_has_the_name_that_the_lab_would_give_it(name, target):
    tally = Tally()
    tally.endings.update({Ending("win", 1): target, Ending("loss", 1): 100 - target})
    assert verdict(tally, errand()).lower() == name


@pytest.fixture(scope="module")
def draft():
    return finished(drafted(RULES, 0, "small"))


def plain(mission):
    """Without the file's own fields, which `check` would warn of."""
    return Mission(**{name: getattr(mission, name) for name in Mission.model_fields})


class Counting(InProcess):
    def __init__(self):
        self.seeds = []

    def submit(self, lot):
        self.seeds += lot.seeds
        return super().submit(lot)


def test_it_plays_exactly_its_games_never_picks_a_version_with_a_warning_and_owns_up_to_a_miss(draft):
    workers, versions = Counting(), [plain(stroll()), plain(stroll(turn_limit=1))]
    study = finish(Generation(replace(draft, versions=versions), "hard", games=15), workers)
    assert len(workers.seeds) == len(set(workers.seeds)) == 15
    assert study.mission.but(notes=()) == versions[0]
    assert not study.on_target
    assert "won 100% of 5 fresh games (95% interval: 57% to 100%)" in study.mission.notes[0].text
    assert "misses the target of 25%, so it may be easier" in study.headline


@pytest.mark.parametrize(("difficulty", "title"), [("easy", "Open"), ("hard", "Sealed")])
def test_it_picks_the_version_that_comes_nearest(draft, difficulty, title):
    versions = [plain(stroll(title="Open")), plain(sealed(title="Sealed", turn_limit=4))]
    assert finish(Generation(replace(draft, versions=versions), difficulty, games=9)).mission.title == title


def test_the_trials_report_each_mission_and_each_difficulty():
    mission, summary = trials(1, InProcess(), games=3)
    assert mission.startswith("50000 small heist easy: ")
    assert summary.endswith("0 of 1 within 10")

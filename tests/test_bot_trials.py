import pytest

from core.mission.file import read_mission
from tests import bot_trials


@pytest.mark.slow
def test_the_five_missions_can_still_be_played_and_made_harder():
    missions = [read_mission(path) for path in bot_trials.LAB_MISSIONS]
    assert len(missions) == 5
    assert len(list(bot_trials.harder(games=1))) == len(missions) * (1 + len(bot_trials.HARDER))


def test_each_shipped_skirmish_is_measured_from_both_seats():
    lines = list(bot_trials.skirmishes(games=2))
    assert [line.partition(":")[0] for line in lines[::4]] == ["Closing Bell", "Finders Keepers", "Load Shedding"]
    assert all(": 2 games" in line and line.endswith(" 0 errors") for line in lines[::4])

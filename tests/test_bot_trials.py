import pytest

from core.mission.file import read_mission
from tests import bot_trials


@pytest.mark.parametrize(("gained", "lost", "p"), [(0, 0, 1), (4, 4, 1), (6, 0, 0.03125), (2, 8, 0.109375)])
def test_mcnemars_p_is_exact_and_two_sided(gained, lost, p):
    assert bot_trials.mcnemar(gained, lost) == pytest.approx(p)


def test_the_five_missions_can_still_be_played_and_made_harder():
    missions = [read_mission(path) for path in bot_trials.LAB_MISSIONS]
    assert len(missions) == 5
    assert len(list(bot_trials.harder(games=1))) == len(missions) * (1 + len(bot_trials.HARDER))

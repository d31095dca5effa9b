"""The Lab, for each dice game."""

import pytest
from PySide6.QtWidgets import QCheckBox

from tests.dice_games import DICE_GAMES, first_mission


@pytest.mark.slow
@pytest.mark.parametrize("game", DICE_GAMES)
def test_it_simulates_and_offers_only_what_the_game_has(user, lab, answered, game):
    view = lab(first_mission(game), "Simulate", 3)
    user.keys("F6")
    study = answered()
    assert (study.tally.finished, study.tally.errors) == (3, 0)
    assert (study.subject.rules.id, "ROOMS" in user.sees, "Alarms" in user.sees) == (game, True, False)
    heats, bots = user.find("Heat"), user.find("Bot")
    assert [heats.tabText(n) for n in range(heats.count()) if heats.isTabVisible(n)] == ["Traffic", "Fights", "Wounds"]
    assert bots.findData("search") < 0 <= bots.findData("random")
    user.open_tab("Tune")
    ticks = {tick.text(): tick.isChecked() for tick in view.findChildren(QCheckBox) if tick.isVisible()}
    assert ([title for title, ticked in ticks.items() if ticked], "Terminal strength" in ticks) == (
        ["Round limit", "Budget"],
        False,
    )

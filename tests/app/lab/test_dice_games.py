"""The Lab, for each dice game."""

import pytest
from PySide6.QtWidgets import QCheckBox

from tests.app.table.test_dice_games import GAMES, first_mission_of


@pytest.mark.parametrize("game", GAMES)
def test_it_simulates_and_offers_only_what_the_game_has(user, lab, answered, game):
    view = lab(first_mission_of(game), "Simulate", 3)
    user.keys("F6")
    study = answered()
    assert (study.tally.finished, study.tally.errors) == (3, 0)
    assert (study.subject.rules.id, "ROOMS" in user.sees, "Alarms" in user.sees) == (game, True, False)
    heats, bots = user.find("Heat"), user.find("Bot")
    assert [heats.tabText(n) for n in range(heats.count()) if heats.isTabVisible(n)] == ["Traffic", "Fights", "Wounds"]
    assert bots.findData("search") < 0 <= bots.findData("random")
    user.open_tab("Tune")
    ticks = [tick.text() for tick in view.findChildren(QCheckBox) if tick.isVisible()]
    assert ("Budget" in ticks, "Terminal strength" in ticks) == (True, False)

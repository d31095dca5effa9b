"""Whole games, played by clicking only what the window offers."""

import pytest

from tests.app.table.tour import Curious, kinds_in_the_rules, kinds_met, sitting_for
from tests.core.play.checker import record

SEEDS = [23, 35, 1, 80, 18, 60]


@pytest.mark.slow
def test_between_them_these_games_meet_every_kind_of_decision(seat, ruleset):
    met = set()
    for seed in SEEDS:
        player, curious = seat(sitting_for(ruleset, seed)), Curious()
        while not player.table.game.over:
            player.give(curious.answer(player.table.game))
        kinds_met(alone := sitting_for(ruleset, seed))
        assert record(player.table.game) == record(alone.game), seed
        assert "The game is over" in player.user.sees
        met |= player.kinds_met
    assert met == kinds_in_the_rules(), "run `python -m tests.app.table.tour` for new seeds"

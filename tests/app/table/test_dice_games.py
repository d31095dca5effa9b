"""Each dice game, played through the window."""

import pytest

from app.table.moment import Phase
from app.table.panels.rows import FullRow, ModelRow
from core.mission.features import Feature
from core.mission.file import read_mission, shipped_missions
from core.play.decisions import Answer
from core.play.sitting import Sitting
from core.rules.registry import RULESETS

GAMES = [name for name, rules in RULESETS.items() if Feature.DICE in rules.features]


def first_mission_of(game):
    return read_mission(next(iter(shipped_missions(game))))


@pytest.fixture(params=GAMES)
def scenario(request):
    return RULESETS[request.param].prepare(first_mission_of(request.param))


def test_a_game_is_played_by_hand_until_dice_fall_and_the_bot_finishes_it(seat, scenario, user):
    player = seat(Sitting.new(scenario, 1))
    tray = user.find("Dice tray")
    player.play_while(lambda: len(player.table.game.replies) < 12 or not tray.accessibleDescription())
    assert player.table.host.phase is Phase.ASKING
    user.keys("Shift+G")
    player.wait()
    game = player.table.game
    assert scenario.statistics(game.state, game.events).verdict in user.sees
    assert f" {game.state.turn} {scenario.turn_word}" in user.sees


def test_a_pool_is_typed_in_one_go(seat, scenario, user):
    player = seat(Sitting.new(scenario, 1, typed=True))
    host, game = player.table.host, player.table.game
    while not (host.moment.chance and host.moment.chance.about.get("of", 1) > 1):
        if host.moment.chance:
            user.keys("Ctrl+R")
        else:
            user.keys("H")
            user.keys("Return")
        player.wait()
    chance, place = host.moment.chance, len(game.replies)
    faces = [chance.outcomes[-1], *["1"] * (chance.about["of"] - 1)]
    user.type(" ".join(faces) + " ")
    assert game.replies[place : place + len(faces)] == faces


@pytest.mark.parametrize("scenario", ["infinity-hacking"], indirect=True)
def test_zones_are_drawn_until_they_are_turned_off(seat, scenario, user):
    board = seat(Sitting.new(scenario, 1)).table.board
    hatched = board.grab().toImage()
    user.keys("Z")
    assert not user.menu_item("View > Hacking areas").isChecked()
    assert board.grab().toImage() != hatched
    user.press("Hacking areas")
    assert board.grab().toImage() == hatched


@pytest.mark.parametrize("scenario", ["fallout-factions"], indirect=True)
def test_in_a_large_team_only_the_acting_model_is_shown_in_full(seat, scenario, user):
    player = seat(Sitting.new(scenario, 1))
    player.play_while(lambda: not player.table.game.pending.offered("activate"))
    *_, last = player.table.game.pending.offered("activate")[0].targets
    player.give(Answer("activate", last))
    rows = [row for row in player.table.findChildren(ModelRow) if row.isVisible()]
    assert len(rows) == len(player.table.host.moment.status.dashboards)
    assert [row.dashboard.piece.id for row in rows if isinstance(row, FullRow)] == [last]

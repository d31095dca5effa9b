"""Each dice game, played through the window."""

import pytest

from app.table.moment import Phase
from app.table.panels.rows import FullRow, ModelRow
from core.play.decisions import Answer
from core.play.presentation.lines import Tone
from core.play.refereeing.terms import neutral_id
from core.play.sitting import Sitting
from core.play.tabletop.showing.events import TabletopEvents
from core.rules.infinity_hacking import verbs
from core.rules.registry import RULESETS
from tests.app.table.test_view import in_full_view
from tests.dice_games import DICE_GAMES, first_mission


@pytest.fixture(params=DICE_GAMES)
def scenario(request):
    return RULESETS[request.param].prepare(first_mission(request.param))


@pytest.mark.slow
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


def until_a_model_is_to_be_chosen(player):
    """Gives those that could be."""
    player.play_while(lambda: not player.table.game.pending.offered("activate"))
    return [model for offer in player.table.game.pending.offered("activate") for model in offer.targets]


def test_a_click_on_a_teammate_changes_ones_mind_until_the_first_has_done_something(seat, scenario, user):
    player = seat(Sitting.new(scenario, 1))
    first, second, *_ = until_a_model_is_to_be_chosen(player)
    table, before = player.table, list(player.table.game.replies)
    squares = {piece.id: piece.at for piece in table.board.shown_scene.pieces}
    player.give(Answer("activate", first))
    user.click(squares[second])
    player.wait()
    assert (table.game.replies, table.host.sitting.timeline.others) == ([*before, Answer("activate", second)], [])
    player.give(move := next(iter(table.host.question.squares.values()))[0])
    user.click(squares[first])
    assert table.game.replies[len(before) :][:2] == [Answer("activate", second), move]


def until_a_pool_is_rolled(player):
    host, user = player.table.host, player.user
    while not (host.moment.chance and host.moment.chance.about.get("of", 1) > 1):
        assert host.phase is not Phase.OVER, "The game rolled no pool."
        if host.moment.chance:
            user.keys("Ctrl+R")
        else:
            user.keys("H")
            user.keys("Return")
        player.wait()
    return host.moment.chance


@pytest.mark.slow
def test_a_pool_is_typed_in_one_go(seat, scenario, user):
    player = seat(Sitting.new(scenario, 1, typed=True))
    chance, game = until_a_pool_is_rolled(player), player.table.game
    place = len(game.replies)
    faces = [chance.outcomes[-1], *["1"] * (chance.about["of"] - 1)]
    user.type(" ".join(faces) + " ")
    assert game.replies[place : place + len(faces)] == faces


@pytest.mark.slow
def test_the_app_rolls_the_rest_of_a_pool_and_no_more(seat, scenario, user):
    player = seat(Sitting.new(scenario, 1, typed=True))
    chance, game = until_a_pool_is_rolled(player), player.table.game
    place = len(game.replies)
    user.press("Roll for me")
    assert sum(isinstance(reply, str) for reply in game.replies[place:]) == chance.about["of"]


@pytest.mark.parametrize("scenario", ["dice-tiers"], indirect=True)
def test_a_bystanders_fall_is_not_told_as_good_news(scenario):
    bystander = neutral_id(scenario.mission.neutrals[0].id)
    assert TabletopEvents(scenario.setup).on_down(bystander, "A1", "falls", None, stays=False).tone is Tone.PLAIN


def test_what_is_in_force_is_all_in_view_where_the_objectives_leave_room(seat, scenario, user):
    player = seat(Sitting.new(scenario, 1))
    until_a_model_is_to_be_chosen(player)
    notes = player.table.host.moment.status.notes
    assert [in_full_view(player, f"{note.label}: {note.value}") for note in notes] == [True] * max(1, len(notes))
    assert "no objectives" not in user.sees


@pytest.mark.parametrize("scenario", ["infinity-hacking"], indirect=True)
def test_a_hackers_programs_come_before_what_any_trooper_can_do(seat, scenario):
    player = seat(Sitting.new(scenario, 1))
    hacker, *_ = until_a_model_is_to_be_chosen(player)
    player.give(Answer("activate", hacker))
    order = [answer.verb for answer in player.table.host.question.buttons]
    assert order.index(verbs.SUPPORT) < order.index(verbs.DODGE)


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
    *_, last = until_a_model_is_to_be_chosen(player)
    player.give(Answer("activate", last))
    rows = [row for row in player.table.findChildren(ModelRow) if row.isVisible()]
    assert len(rows) == len(player.table.host.moment.status.dashboards)
    assert [row.dashboard.piece.id for row in rows if isinstance(row, FullRow)] == [last]

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from app.table.moment import Phase
from core.play.bots import bot_answer
from core.play.decisions import Answer
from tests.core.play.checker import record
from tests.ui import LEFT


def seen(player):
    return record(player.table.game), player.log, player.table.board.shown_scene


def play(player, answers):
    moments = []
    for _ in range(answers):
        moments.append(seen(player))
        player.give(bot_answer(player.table.game, "scripted"))
    return [*moments, seen(player)]


def scrub_to(player, place):
    timeline = player.user.find("Timeline")
    QTest.mouseClick(timeline, LEFT, pos=QPoint(round(timeline.x_of(place)), 15))


def test_undo_and_redo_go_by_one_answer_at_a_time(sit):
    player = sit()
    assert not player.user.menu_item("Edit > Undo").isEnabled()
    moments = play(player, 12)
    for moment in reversed(moments[:-1]):
        player.user.keys("Ctrl+Z")
        assert seen(player) == moment
    assert not player.user.menu_item("Edit > Undo").isEnabled()
    for moment in moments[1:]:
        player.user.keys("Ctrl+Shift+Z")
        assert seen(player) == moment
    assert not player.user.menu_item("Edit > Redo").isEnabled()


def test_undo_stops_what_is_being_acted_out(sit):
    player = sit().at_morgans_move()
    before = seen(player)
    player.user.click("E12")
    assert player.table.host.phase is Phase.PLAYING
    player.user.keys("Ctrl+Z")
    assert (seen(player), player.table.host.phase) == (before, Phase.ASKING)


def test_the_timeline_is_scrubbed_by_mouse_and_keys(sit):
    player = sit()
    moments = play(player, 10)
    scrub_to(player, player.table.host.sitting.timeline.branch.stops[4])
    assert seen(player) == moments[4]
    for key, number in (("Left", 3), ("Right", 4), ("Home", 0), ("End", 10)):
        player.user.keys(key)
        assert seen(player) == moments[number]


def test_playing_differently_from_the_past_keeps_the_old_game_as_a_branch(sit):
    player = sit().at_morgans_move()
    fork = player.table.host.sitting.timeline.place
    player.give(Answer("move", "E12"))
    player.give(Answer("end"))
    first = seen(player)
    scrub_to(player, fork)
    assert not player.user.find("Branches").isEnabled()
    player.give(Answer("move", "D13"))
    assert not player.user.menu_item("Edit > Redo").isEnabled()
    player.user.will_choose("Turn 1: Morgan moves from C12 to E12.\tPlayed to turn 1")
    player.user.press("Branches")
    player.user.until_answered()
    assert seen(player) == first


def test_a_finished_game_is_watched_as_a_replay_and_ends_as_it_did(sit, cold_storage):
    player = sit(mission=cold_storage.but(turn_limit=1))
    player.play_to_the_end("random")
    ending = seen(player)
    player.user.choose("Playtest > Watch the replay")
    assert (player.table.game.over, "Replay" in player.user.sees) == (False, True)
    player.wait()
    assert (seen(player), player.table.host.sitting.timeline.others) == (ending, [])


def test_at_a_bots_decision_the_game_waits_and_its_seat_can_be_taken(sit, skirmish):
    player = sit(mission=skirmish)
    play(player, 3)
    ours, theirs = player.table.game.scenario.sides
    player.user.keys("Ctrl+Z")
    assert player.table.game.pending.side == ours
    player.user.find("Timeline").setFocus()
    for _ in range(player.table.host.sitting.timeline.place):
        if player.table.game.pending.side == ours:
            player.user.keys("Left")
    assert "Paused" in player.user.sees
    player.user.press(f"Take over {player.table.game.scenario.side_name(theirs)}")
    assert player.table.host.sitting.people == [ours, theirs]

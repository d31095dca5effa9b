import errno
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from PySide6.QtWidgets import QFrame

from app.shell.crash import CrashHook
from app.shell.settings import Settings
from app.shell.views import View
from app.shell.window import Window
from app.table.moment import Phase
from core.play.decisions import Answer
from core.play.save_format import Summary
from core.play.saves import read_save
from core.play.sitting import Span
from core.rules.registry import find_ruleset
from tests.app.table.player import Player
from tests.core.play.checker import record
from tests.samples import COLD_STORAGE, PROJECT
from tests.ui import discard, words_in

PATIENCE = 60_000

PLAYER = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from app.qt import application
from app.shell.launch import run_window
from app.shell.views import View
from app.table.view import TableView
from core.play.bots import bot_answer
from tests.ui import every

def play_on():
    (table,) = every(TableView)
    table.host.skip()
    if table.host.question and table.game.state.turn < 4:
        table.host.reply(bot_answer(table.game, "scripted"))

app = application(on_screen=False)
timer = QTimer(interval=30, timeout=play_on)
timer.start()
run_window(Path(sys.argv[1]), View.TABLE)
"""


@pytest.fixture
def kept(home):
    """The files in the games folder."""
    return lambda: sorted(home.glob("games/*.game.json"))


def replies_in(path):
    return read_save(path, find_ruleset).sitting.game.replies


def from_the_list(user, row, button):
    user.will(lambda dialog: user.press(button, user.find(row, QFrame, dialog)))
    user.choose("File > Recent games")


@contextmanager
def another_window():
    window = Window(Settings.of_the_user())
    yield window
    discard(window)


def test_each_action_reaches_the_disk_unasked(sit, kept, qtbot):
    player = sit()
    for answer in (Answer("skip"), Answer("activate", "morgan"), Answer("end")):
        player.give(answer)
        qtbot.waitUntil(lambda: [replies_in(path) for path in kept()] == [player.table.game.replies], timeout=PATIENCE)
    assert not player.user.window.isWindowModified()


@pytest.mark.slow
def test_games_that_nobody_played_leave_no_file(user, kept):
    user.press("Cold Storage")
    for _ in range(3):
        user.keys("F5")
        Player(user).wait()
    user.keys("Ctrl+Q")
    assert kept() == []


def test_another_game_and_closing_ask_nothing_and_lose_nothing(sit, user, kept, home):
    first = sit(1).at_morgans_move().table.game.replies
    player = sit(2)
    player.give(Answer("skip"))
    user.keys("Ctrl+Q")
    assert not user.window.isVisible()
    assert sorted(map(replies_in, kept()), key=len) == [player.table.game.replies, first]
    assert sorted((home / "games").iterdir()) == kept()
    assert not user.window.rescue.offer()


def test_a_game_is_resumed_from_the_list_and_carries_on_in_its_own_file(sit, user, kept):
    player = sit().at_morgans_move()
    left = record(player.table.game), player.log
    sit(5)
    from_the_list(user, "Cold Storage: Turn 1", "Resume")
    assert (record(player.table.game), player.log) == left
    player.give(Answer("end"))
    user.keys("Ctrl+Q")
    assert [replies_in(path) for path in kept()] == [player.table.game.replies]
    assert user.window.settings.recent_files == []


@pytest.mark.slow
@pytest.mark.parametrize(("page", "button"), [("Home", "Resume Cold Storage"), ("Table", "Resume")])
def test_the_next_start_has_the_last_game_one_click_away(user, ruleset, cold_storage, page, button):
    with another_window() as earlier:
        earlier.table.start(cold_storage, ruleset, 0)
        earlier.table.host.skip()
        while earlier.table.host.phase is Phase.PLAYING:
            user.return_to_window()
        earlier.table.host.reply(Answer("skip"))
        left = record(earlier.table.game)
    user.press("Campaign")
    user.press(page)
    assert "Turn 1  ·  Today at" in user.sees
    user.press(button)
    assert (user.window.view, record(user.window.table.game)) == (View.TABLE, left)


def test_a_finished_game_is_replayed_from_its_start_to_the_same_end(sit, user):
    player = sit(1)
    player.table.host.lend_seat(Span.GAME)
    player.wait()
    game = player.table.game
    outcome = {"win": "Victory", "loss": "Defeat"}[game.result("crew")]
    sit(2)
    from_the_list(user, f"Cold Storage: {outcome} in turn {game.state.turn}", "Replay")
    assert (player.table.host.replaying, player.table.game.state.turn <= 1) == (True, True)
    player.wait()
    assert (player.table.host.phase, record(player.table.game)) == (Phase.OVER, record(game))


@pytest.mark.slow
def test_a_game_comes_back_after_its_program_is_killed(user, kept, qtbot):
    process = subprocess.Popen([sys.executable, "-c", PLAYER, COLD_STORAGE], cwd=PROJECT)
    try:
        qtbot.waitUntil(lambda: any(Summary.read(path).turn > 1 for path in kept()), timeout=PATIENCE)
        assert not user.window.rescue.offer(), "a game that is being played elsewhere is not lost"
    finally:
        process.kill()
        process.wait()
    (path,) = kept()
    left = replies_in(path)
    user.will_press("Resume")
    assert user.window.rescue.offer()
    assert "“Cold Storage”" in user.read[-1]
    assert (user.window.view, user.window.table.game.replies[: len(left)]) == (View.TABLE, left)
    assert not user.window.rescue.offer()


def test_an_unforeseen_fault_keeps_the_game_first(sit, user, kept):
    player = sit().at_morgans_move()
    user.will_press("Close")
    CrashHook(user.window)(ValueError, ValueError(), None)
    assert [replies_in(path) for path in kept()] == [player.table.game.replies]
    user.until_answered()
    assert "What you have played is safe" in user.read[-1]


def test_two_windows_never_write_over_each_others_game(sit, user, kept):
    player = sit().at_morgans_move()
    user.press("Home")
    with another_window() as other:
        other.offer_game(*kept())
        other.table.host.reply(Answer("end"))
        theirs = other.table.game.replies
    assert sorted(map(replies_in, kept()), key=len) == [player.table.game.replies, theirs]


def test_a_failing_disk_is_told_of_once_and_closing_then_asks(sit, user, kept, qtbot, monkeypatch, home):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "")

    player = sit()
    player.give(Answer("skip"))
    qtbot.waitUntil(lambda: bool(kept()), timeout=PATIENCE)
    before = kept()[0].read_bytes()
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        player.give(Answer("activate", "morgan"))
        qtbot.waitUntil(lambda: "not being saved automatically" in user.sees, timeout=PATIENCE)
        assert f"{home / 'games'}: cannot be written: there is no space left on the disk." in user.sees
        user.press("Dismiss")
        player.give(Answer("end"))
        user.will_press("Cancel")
        user.keys("Ctrl+Q")
        assert "Save “Game of Cold Storage”?" in user.read[-1]
        assert "not being saved" not in user.sees
        assert kept()[0].read_bytes() == before
    user.keys("Ctrl+Q")
    assert [replies_in(path) for path in kept()] == [player.table.game.replies]


def test_a_game_that_cannot_be_kept_can_be_saved_elsewhere(sit, user, qtbot, home, tmp_path):
    (home / "games").write_text("in the way", encoding="utf-8")
    player = sit().at_morgans_move()
    qtbot.waitUntil(lambda: "the folder cannot be made" in user.sees, timeout=PATIENCE)
    user.will_pick(mine := tmp_path / "mine.game.json")
    user.press("Save elsewhere")
    user.keys("Ctrl+Q")
    assert (user.window.isVisible(), replies_in(mine)) == (False, player.table.game.replies)


def test_a_file_of_the_users_changes_only_when_they_save(sit, user, kept, tmp_path):
    player = sit().at_morgans_move()
    user.will_pick(mine := tmp_path / "tonight.game.json")
    user.keys("Ctrl+S")
    saved = mine.read_bytes()
    user.window.offer_file(mine)
    user.keys("Ctrl+Z")
    user.keys("Ctrl+Shift+Z")
    user.press("Home")
    assert len(kept()) == 1, "looking at a file makes no copy of it"
    user.press("Table")
    player.give(Answer("end"))
    player.table.keeper.catch_up()
    assert (len(kept()), mine.read_bytes()) == (2, saved)
    user.keys("Ctrl+S")
    assert replies_in(mine) == player.table.game.replies


def test_a_game_that_only_bots_played_opens_paused(user, breachplan, tmp_path, kept):
    breachplan("play", COLD_STORAGE, "--stop-after-turn", 2, "--save", path := tmp_path / "bots.game.json")
    user.window.offer_file(path)
    assert (user.window.table.host.phase, user.window.table.game.state.turn) == (Phase.PAUSED, 3)
    user.keys("Ctrl+Q")
    assert kept() == []


def test_a_deleted_game_can_be_put_back(sit, user, kept):
    sit().at_morgans_move()
    sit(5)
    (path,) = kept()
    before = path.read_bytes(), int(path.stat().st_mtime)

    def delete_and_regret(dialog):
        user.press("Delete", dialog)
        assert (kept(), "Deleted" in words_in(dialog)) == ([], True)
        user.press("Put it back", dialog)
        dialog.reject()

    user.will(delete_and_regret)
    user.choose("File > Recent games")
    assert (path.read_bytes(), int(path.stat().st_mtime)) == before


def test_the_game_on_the_table_is_not_deleted_from_under_it(sit, user, kept):
    sit().at_morgans_move()

    def delete(dialog):
        user.press("Delete", dialog)
        assert "It is on the table" in words_in(dialog)
        dialog.reject()

    user.will(delete)
    user.choose("File > Recent games")
    assert len(kept()) == 1


def test_old_games_are_never_thrown_away_and_can_all_be_reached(sit, user, kept):
    sit().at_morgans_move()
    sit(5)
    (path,) = kept()
    for number in range(30):
        Path(path.parent, f"{number}.game.json").write_bytes(path.read_bytes())

    def page_on(dialog):
        assert words_in(dialog).count("Cold Storage") == 20
        user.press("Show older games", dialog)
        assert words_in(dialog).count("Cold Storage") == 31
        dialog.reject()

    user.will(page_on)
    user.choose("File > Recent games")

import shutil

import pytest
from PySide6.QtWidgets import QDockWidget

from app.shell.views import View
from app.table.moment import Phase
from core.board.squares import Square
from core.mission.checks import check
from core.mission.file import read_mission, write_mission
from core.mission.model import Note
from core.play.decisions import Answer
from core.play.saves import read_save, write_snapshot
from core.play.sitting import Sitting
from core.play.snapshots import Snapshot
from core.rules.registry import find_ruleset
from tests.app.table.player import Player
from tests.core.play.checker import record
from tests.core.play.sittings import play
from tests.samples import COLD_STORAGE

QUIET = Note(text="Too quiet", at="N10", turn=1)


@pytest.fixture
def mine(tmp_path):
    return shutil.copy(COLD_STORAGE, tmp_path / "mine.mission.json")


@pytest.fixture
def player(user, mine, monkeypatch):
    """At a playtest of a mission from a file."""
    monkeypatch.setattr("secrets.randbelow", lambda limit: 0)
    user.window.offer_file(mine)
    user.keys("F5")
    player = Player(user)
    player.wait()
    return player.at_morgans_move()


def pin(user, text, square=None):
    if square:
        user.hover(square)
    else:
        user.leave_board()
    user.keys("Ctrl+M")
    user.type(text)
    user.keys("Return")


def at_the_table(user):
    return user.window.table.host.sitting.notes


def test_a_note_on_a_square_is_in_the_editor_one_key_away_and_in_the_next_game(player, user, mine):
    before = record(player.table.game)
    pin(user, "Too quiet", "N10")
    assert (at_the_table(user), record(player.table.game)) == ((QUIET,), before)
    user.keys("F4")
    assert (user.window.view, user.window.mission.notes) == (View.EDITOR, (QUIET,))
    assert "Too quiet" in user.sees
    user.keys("Ctrl+S")
    assert read_mission(mine).notes == (QUIET,)
    user.keys("F5")
    assert (user.window.view, record(player.table.game)) == (View.TABLE, before)
    user.keys("F5")
    assert at_the_table(user) == (QUIET,)
    assert record(player.table.game) != before


def test_pins_are_drawn_on_both_boards(player, user):
    def pictures():
        for key in ("F4", "Ctrl+3"):
            user.keys(key)
            user.leave_board()
            corner = user.point("N10")
            yield user.canvas.viewport().grab().toImage().copy(corner.x(), corner.y() - 16, 16, 16)

    bare = list(pictures())
    pin(user, "Too quiet", "N10")
    assert [one != other for one, other in zip(pictures(), bare, strict=True)] == [True, True]


def test_with_no_square_a_note_goes_on_the_turn_and_its_letters_are_not_the_games_keys(player, user):
    before, focus = record(player.table.game), user.window.focusWidget()
    pin(user, text := "Hint: P, S, C, A, T, G [12] <b>&")
    assert (at_the_table(user), record(player.table.game)) == ((Note(text=text, turn=1),), before)
    assert user.window.focusWidget() is focus


@pytest.mark.slow
@pytest.mark.parametrize(("typed", "square"), [("n10", Square.named("N10")), ("A1", None), ("?", None)])
def test_a_square_can_be_typed(player, user, typed, square):
    before = record(player.table.game)
    user.keys("Ctrl+M")
    user.type("Here")
    user.keys("Tab")
    user.type(typed)
    assert ("is not on the board" in user.sees) == (square is None)
    user.keys("Return")
    assert (at_the_table(user), record(player.table.game)) == ((Note(text="Here", at=square, turn=1),), before)


@pytest.mark.slow
@pytest.mark.parametrize(("key", "kept"), [("Esc", []), ("F4", ["Half a th"]), ("F5", ["Half a th"])])
def test_only_escape_throws_away_what_is_typed(player, user, key, kept):
    user.keys("Ctrl+M")
    user.type("Half a th")
    user.keys(key)
    assert [note.text for note in user.window.mission.notes] == kept
    assert "Pin a note" not in user.sees


def test_a_note_that_is_being_typed_outlasts_the_window(sit, user, home):
    sit()
    user.keys("Ctrl+M")
    user.type("Half a th")
    user.keys("Ctrl+Q")
    (path,) = home.glob("games/*")
    assert [note.text for note in read_save(path, find_ruleset).sitting.notes] == ["Half a th"]


def test_digits_in_a_note_are_not_taken_for_typed_cards(seat, user, ruleset, cold_storage):
    sitting = Sitting.new(ruleset.prepare(cold_storage), 1, typed=True)
    while getattr(sitting.game.pending, "stream", "") != "cando":
        play(sitting, 1)
    before = record(seat(sitting).table.game)
    pin(user, "Drew 5 and 10")
    assert ([note.text for note in sitting.notes], record(sitting.game)) == (["Drew 5 and 10"], before)


def test_the_game_waits_while_a_note_is_written(player, user):
    player.table.host.reply(Answer("move", "E12"))
    assert player.table.host.phase is Phase.PLAYING
    user.keys("Ctrl+M")
    assert player.table.host.phase is not Phase.PLAYING


def test_the_boards_menu_pins_edits_and_removes_and_the_editor_undoes_each(player, user):
    user.will_choose("Pin a note to N10")
    user.right_click("N10")
    user.type("Too quiet")
    user.keys("Return")
    user.will_choose("Edit “Too quiet”")
    user.right_click("N10")
    user.type("R&D")
    user.keys("Return")
    assert at_the_table(user) == user.window.mission.notes == (QUIET.but(text="R&D"),)
    assert "Edit the note" not in user.sees
    user.will_choose("Remove “R&D”")
    user.right_click("N10")
    assert at_the_table(user) == ()
    user.keys("F4")
    for texts in ([], ["R&D"], ["Too quiet"], []):
        assert [note.text for note in user.window.mission.notes] == texts
        assert user.window.editor.findChild(QDockWidget, "Notes").isVisible() == bool(texts)
        user.keys("Ctrl+Z")


def test_a_note_that_was_dealt_with_in_the_editor_does_not_come_back(player, user):
    pin(user, "Too quiet", "N10")
    user.keys("F4")
    user.press("Delete “Too quiet”")
    user.keys("Ctrl+3")
    pin(user, "Slow")
    user.keys("F4")
    user.press("Edit “Slow”")
    user.type("Very slow")
    user.keys("Return")
    assert [note.text for note in user.window.mission.notes] == ["Very slow"]


def test_notes_and_f4_go_to_the_tab_that_is_being_played_even_once_it_is_renamed(player, user, mine, cold_storage):
    user.keys("F4")
    user.fill("Title", "Warm Storage")
    write_mission(cold_storage, twin := mine.with_name("twin.mission.json"))
    user.window.offer_file(twin)
    user.keys("Ctrl+3")
    pin(user, "Too quiet", "N10")
    user.keys("F4")
    document = user.window.editor.document
    assert (document.path, [draft.mission.notes for draft in document.drafts]) == (mine, [(QUIET,), ()])


@pytest.mark.slow
@pytest.mark.parametrize("gone", [False, True])
def test_a_resumed_game_finds_its_missions_file_or_brings_its_own_copy(player, user, mine, home, gone):
    user.keys("F4")
    user.keys("Ctrl+W")
    user.keys("Ctrl+3")
    pin(user, "Too quiet", "N10")
    user.press("Home")
    assert [read_save(path, find_ruleset).sitting.notes for path in home.glob("games/*.json")] == [(QUIET,)]
    if gone:
        mine.unlink()
    user.press("Resume Cold Storage")
    for _ in range(2):
        user.keys("F4")
        (draft,) = user.window.editor.document.drafts
        assert (draft.path, draft.mission.notes) == (None if gone else mine, (QUIET,))
        user.keys("Ctrl+3")


def test_f5_plays_a_resumed_game_again_with_no_mission_open(sit, user):
    player = sit().at_morgans_move()
    user.keys("F5")
    assert player.table.host.sitting.timeline.branch.stops == []
    assert user.window.mission.title == "Cold Storage"


def test_notes_change_neither_the_game_nor_the_checks(sit, ruleset, cold_storage):
    noted = cold_storage.but(notes=[QUIET, Note(text="Far off", at="CV99")])
    assert record(sit(3, noted).table.game) == record(sit(3).table.game)
    assert check(noted, ruleset, ruleset.cards) == check(cold_storage, ruleset, ruleset.cards)


def test_a_note_that_is_being_typed_stays_with_its_game_when_another_is_opened(sit, user, ruleset, skirmish, tmp_path):
    write_snapshot(other := tmp_path / "other.game.json", Snapshot.of(Sitting.new(ruleset.prepare(skirmish), 1)))
    first = sit().table.host.sitting
    user.keys("Ctrl+M")
    user.type("Half a th")
    user.window.offer_file(other)
    assert ([note.text for note in first.notes], at_the_table(user)) == (["Half a th"], ())

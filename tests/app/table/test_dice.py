"""The Table in a game of dice, with the example ruleset."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from app.table.board.odds_card import write_odds
from app.table.board.sheet import Sheet
from app.table.box.faces import next_face
from app.table.chronicle.dice_tray import DiceTray
from core.play.decisions import Answer
from core.play.presentation.previews import Addend, Odds, Score
from core.play.sitting import Sitting
from editor.drawing.colours import current_colours
from tests.app.table.test_chronicle import point_at
from tests.core.play.tabletop.boards import drawn


@pytest.fixture
def yard(seat, snowballs):
    """Two people, and it is for A to act."""

    def sit(*, typed=False):
        members, goal = {"A": "big-kid", "a": "big-kid"}, {"id": "o", "kind": "secure", "target": "objective-1"}
        mission = drawn(snowballs, "A . . a\n$ . . *", members, objectives=[goal])
        return seat(Sitting.new(snowballs.prepare(mission), 3, {}, typed=typed))

    return sit


def throw(player):
    player.give(player.table.game.pending.offered("throw")[0].answers()[0])


def faces(player):
    return [event.facts["face"] for event in player.table.game.events if event.kind == "attack"]


def tray(user):
    return user.find("Dice tray").accessibleDescription().splitlines()


def test_the_tray_keeps_the_rolls_latest_first_and_follows_an_undo(yard, user):
    player = yard()
    assert tray(user) == []
    throw(player)
    throw(player)
    first, second = faces(player)
    assert [roll.partition(" (")[0] for roll in tray(user)] == [f"a, 1d6: {second}", f"A, 1d6: {first}"]
    user.keys("Ctrl+Z")
    assert [roll.partition(" (")[0] for roll in tray(user)] == [f"A, 1d6: {first}"]


def test_a_roll_is_on_show_while_it_is_acted_out(yard, user):
    player = yard()
    user.click("D1")
    assert (player.table.host.question, len(tray(user))) == (None, 1)


def test_pointing_at_a_line_of_the_log_shows_its_dice_again(yard, user):
    player = yard()
    throw(player)
    (roll,) = tray(user)
    throw(player)
    point_at(player, "A throws")
    assert tray(user) == [roll]
    point_at(player, "Round 1")
    assert len(tray(user)) == 2


def test_the_tray_can_be_put_away_and_a_game_of_cards_has_none(yard, sit, user):
    (dice,) = yard().table.findChildren(DiceTray)
    user.keys("d")
    assert dice.isHidden()
    user.keys("d")
    assert dice.isVisible()
    sit()
    user.keys("d")
    assert dice.isHidden()


def test_the_table_uses_the_games_words_and_offers_nothing_that_it_lacks(yard, user):
    yard()
    assert user.find("Round 1 of 6, Activations")
    assert user.menu_item("Game > Let the bot play this round")
    assert not user.menu_item("Game > Choose the opposition’s order").isVisible()
    buttons = (each for each in user.window.findChildren(QAbstractButton) if each.isVisible())
    assert not [each for each in buttons if "standing orders" in each.accessibleName()]


def test_a_terminal_shows_who_holds_it(yard, user):
    player = yard()
    player.give(Answer("run", "A2"))
    player.give(Answer("wait"))
    player.give(Answer("claim", "terminal-1"))
    assert player.table.board.shown_scene.holders == {"terminal-1": 0}


def test_the_designer_chooses_the_next_die(yard, user):
    player = yard()
    user.keys("Ctrl+D")
    assert "NEXT DIE" in user.sees
    user.will_choose("1")
    user.press("The d6")
    user.keys("Ctrl+D")
    throw(player)
    assert faces(player) == [1]


def test_a_die_is_typed_or_clicked_and_can_be_taken_back(yard, user):
    player = yard(typed=True)
    throw(player)
    user.type("7")
    assert ("A d6 has no 7." in user.sees, faces(player)) == (True, [])
    user.type("2")
    player.wait()
    assert faces(player) == [2]
    user.keys("Backspace")
    user.press("5")
    assert faces(player) == [5]


def test_the_odds_give_the_working_only_of_a_pool_that_something_has_changed(qapp):
    jammed = Score("Combat", (Addend("Combat", 3, figure="2d8"), Addend("Jam", -1, figure="−1 DT")), "2d6")
    plain = Score("Defense", (Addend("Defense", 1, figure="2d4"),), "2d4")
    write_odds(sheet := Sheet(296, current_colours()), Odds((), jammed, plain))
    assert sheet.words == ["Combat", "2d6", "Combat", "2d8", "Jam", "−1 DT", "Defense", "2d4"]


@pytest.mark.parametrize(
    ("sides", "typed", "read", "left"),
    [
        (6, "163", [1, 6, 3], ""),
        (10, "3710", [3, 7, 10], ""),
        (10, "1 0,12", [1, 10, 1, 2], ""),
        (12, "12 11 1", [12, 11], "1"),
        (20, "2013 2\r0125", [20, 13, 2, 1, 2, 5], ""),
    ],
)
def test_faces_are_read_from_the_keys_alone(sides, typed, read, left):
    found = []
    while (step := next_face(typed, sides))[0]:
        face, typed = step
        found.append(face)
    assert (found, step[1]) == (read, left)

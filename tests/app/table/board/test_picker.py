import pytest
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtTest import QTest

from app.table.board.placement import place
from core.board.squares import Square
from core.play.bots import bot_answer
from core.play.decisions import Answer
from tests.core.rules.human_interface.plain_cards import weapon
from tests.core.rules.human_interface.positions import figure
from tests.ui import LEFT, settle

HALL = ("A . . . . . . . . . . .", ". . . . . . . . . . . .", "B . . . . . . . . . . a")


def test_a_square_tells_its_route_its_cost_and_the_door_on_the_way(draw):
    player = draw("A ./. . . . a")
    plain = player.user.colour_at("D1")
    player.user.hover("F1")
    assert player.reads.startswith("Move to F1 5 steps, 2 AP Opens the door at B1–C1. Seen there by a #1.")
    assert player.user.colour_at("C1") != plain
    player.user.leave_board()
    assert player.reads == ""


def test_a_route_names_who_could_react(draw):
    player = draw("A ./. . . . W")
    assert player.table.game.pending.side == "rivals"
    plain = player.table.board.viewport().grab(player.square_on_screen("A1")).toImage()
    player.user.hover("B1")
    assert "At C1, A may Fast Attack." in player.reads
    assert player.table.board.viewport().grab(player.square_on_screen("A1")).toImage() != plain


def test_a_target_tells_every_modifier_and_the_odds_of_each_attack(draw):
    player = draw("A . . a", tac=2)
    player.user.hover("D1")
    question = player.table.host.question
    plain, aimed = (question.preview(answer).odds.chances for answer in question.at(Square.named("D1")))
    assert f"{plain[0].figure} to hit {plain[1].figure} to wound" in player.reads
    assert "Attack 6 Physical* 6 Dodge 9 Speed* 4 Dodge +3 TAC +2 40 cards" in player.reads
    assert f"Aimed Attack with pistol {aimed[1].figure} {aimed[0].figure} 2 AP" in player.reads


def test_the_card_follows_the_menu_of_attacks(draw):
    player = draw("A . . a")
    read = []

    def look_then_aim(menu):
        aim = menu.actions()[1]
        menu.setActiveAction(aim)
        read.append(player.reads)
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(aim).center())

    player.user.will(look_then_aim)
    given = len(player.replies)
    player.user.click("D1")
    assert "Aimed Attack 9 Physical* 6 Aimed Attack +3" in read[0]
    assert player.replies[given].verb == "aim"


def test_the_card_never_covers_its_target_or_leaves_the_board(draw):
    player = draw("a . . b . . c", ". . . . . . .", "d . . A . . e", ". . . . . . .", "f . . g . . h")
    for target in player.table.host.question.things:
        player.user.hover(target)
        assert "to wound" in player.reads
        assert player.table.board.rect().contains(player.tip.geometry())
        assert not player.tip.geometry().intersects(player.square_on_screen(target))
        assert not player.tip.geometry().intersects(player.square_on_screen("D3"))


@pytest.mark.parametrize("corner", [(0, 0), (180, 130), (370, 270), (0, 140), (-90, 500)])
def test_a_card_shrinks_to_fit_a_small_board(corner):
    room, subject = QRectF(0, 0, 400, 300), QRectF(*corner, 30, 30)
    card = place(QSizeF(316, 420), subject, room, [])
    assert room.adjusted(-0.01, -0.01, 0.01, 0.01).contains(card)
    assert not card.intersects(subject)


def test_a_grenade_shows_who_it_would_catch(draw):
    player = draw("A . . . a", A=figure(equipment=["bombs"]), cards=[weapon("bombs", 5, 6, grenades=2, radius=1)])
    player.give(Answer("grenade", using="bombs"))
    player.user.hover("D1")
    assert "on target" in player.reads
    assert "the blast catches a #1." in player.reads


def test_an_enemy_is_clicked_for_its_reach_and_no_square_is_then_a_move(draw):
    player = draw(*HALL).until("activate")
    player.user.click("A1")
    player.wait()
    before, plain = player.replies, player.colour_beside("J2")
    player.user.click("L3")
    assert "It can move 4 steps, then 2 more." in player.reads
    assert player.colour_beside("J2") != plain
    player.user.hover("F1")
    assert player.reads.startswith("a #1 Move to F1: 6 steps, 2 AP")
    player.user.click("F1")
    assert (player.replies, player.colour_beside("J2")) == (before, plain)


def test_a_target_shows_its_reach_from_the_menu_until_esc(draw):
    player = draw("A . . . . . . . a . . .")
    plain = player.colour_beside("K1")
    player.user.will_choose("Show where a #1 can go")
    player.user.right_click("I1")
    assert player.colour_beside("K1") != plain
    player.table.board.setFocus()
    player.user.keys("Esc")
    assert player.colour_beside("K1") == plain


def test_what_is_not_allowed_says_why_and_marks_what_is_to_blame(draw):
    player = draw("A . a . b")
    plain = player.table.board.viewport().grab(player.square_on_screen("C1")).toImage()
    player.user.hover("E1")
    assert "No line of sight: a #1 is in the way." in player.reads
    assert player.table.board.viewport().grab(player.square_on_screen("C1")).toImage() != plain
    player.user.click("D1")
    assert player.user.status == "a #1 is in the way."


def test_a_square_that_is_plainly_too_far_says_so_only_when_it_is_clicked(draw):
    player = draw(HALL[0])
    player.user.hover("L1")
    assert player.reads == ""
    player.user.click("L1")
    assert player.reads == player.user.status == "Too far: it takes 11 steps, and A has 6."


def test_a_locked_door_says_why_and_is_not_taken_for_the_square_beside_it(draw):
    player = draw("A .1. 1")
    before = player.replies
    player.user.click("B1|C1")
    assert (player.user.status, player.replies) == ("The door at B1–C1 is locked, by Terminal 1.", before)


@pytest.mark.parametrize("hurried", [True, False])
def test_dropping_a_model_activates_it_and_moves_it(draw, qtbot, hurried):
    player = draw(*HALL)
    player.user.drag("A3", "B3", "F2")
    if hurried:
        player.wait()
    qtbot.waitUntil(lambda: player.table.host.question is not None)
    assert player.place_of("B") == "F2"
    assert [reply.verb for reply in player.replies[-2:]] == ["activate", "move"]


@pytest.mark.parametrize("third", ["C .", ". ."])
def test_dropping_a_teammate_ends_the_activation_and_says_so_first(draw, third):
    player = draw("A . . . .", "B . . . .", f"{third} . . .")
    player.user.drag("A1", "C1")
    player.wait()
    player.user.hold("A2")
    player.user.hover("D2")
    assert "Ends A’s activation, with 1 AP unspent." in player.reads
    player.user.let_go("D2")
    player.wait()
    assert (player.place_of("A"), player.place_of("B")) == ("C1", "D2")


@pytest.mark.parametrize(
    ("route", "said"),
    [
        (("A1", "K1"), "Too far: it takes 10 steps, and A has 6."),
        (("A1", "C1", "A1"), ""),
        (("L3", "K3"), "a #1 cannot be moved now. Designer’s mode moves any model."),
    ],
)
def test_a_drop_that_is_no_move_activates_nobody(draw, route, said):
    player = draw(*HALL)
    before = player.replies
    player.user.drag(*route)
    assert (player.replies, player.user.status) == (before, said)


def test_esc_puts_a_model_back(draw):
    player = draw(*HALL)
    before, at_rest = player.replies, player.user.colour_at("A1")
    player.user.hold("A1")
    player.user.hover("C1")
    player.user.keys("Esc")
    player.user.let_go("C1")
    assert (player.replies, player.user.colour_at("A1")) == (before, at_rest)


def test_a_hint_is_drawn_on_the_board_until_it_is_followed(draw):
    player = draw("A . . . *", objectives=[{"id": "get", "kind": "secure", "target": "E1"}])
    advice = bot_answer(player.table.game, "scripted")
    player.user.keys("H")
    assert player.reads.startswith(f"The bot would choose Move to {advice.target}")
    player.user.keys("Return")
    assert (player.replies[-1], player.reads) == (advice, "")


def test_the_keys_do_what_the_mouse_does(draw):
    player = draw("A . . . a", "B . . . .")
    for key in ("T", "T", "Return"):
        player.user.keys(key)
    player.wait()
    for key in ("Right", "Right", "Up"):
        player.user.keys(key)
    assert player.reads.startswith("Move to C1")
    player.user.keys("Return")
    player.wait()
    assert player.place_of("B") == "C1"
    player.user.keys("T")
    assert "to hit" in player.reads
    player.user.keys("R")
    assert "It can move" in player.reads
    player.user.keys("Esc")
    player.user.keys("Return")
    assert Answer("end") in player.replies


def test_the_designer_has_the_mouse_to_themselves(draw):
    player = draw("A . . . . a")
    before, banded = player.replies, player.colour_beside("C1")
    player.user.hover("F1")
    player.table.host.set_designing(True)
    settle()
    assert (player.reads, player.colour_beside("C1") != banded) == ("", True)
    player.user.click("C1", "F1")
    assert (player.reads, player.replies) == ("", before)
